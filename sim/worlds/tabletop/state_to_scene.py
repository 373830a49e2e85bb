"""Turning a table in mid-game back into a scene."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from braitenberg.nodes.declare.parameters import Params
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.worlds.tabletop.scene_schema import DEFAULTS, LONGEST
from braitenberg.sim.worlds.tabletop.scene_to_state import MOVERS, count_of, slot_at
from braitenberg.sim.worlds.tabletop.sources import leg_at
from braitenberg.sim.worlds.tabletop.state import FIRST_THING, State
from braitenberg.vehicles.io.vehicle_file import vehicle_data
from braitenberg.vehicles.model.vehicle import Vehicle

COPY = "(copy)"
"""The key that marks a cart which only fills a population, and is in no scene."""


@dataclass(frozen=True)
class SceneItems:
    """The scene keys that each thing on a table was made from, by its row among the things."""

    items: tuple[Params, ...] = ()
    """After the edges, each thing's keys, with any changes by hand. A swarm's are repeated."""
    swarms: tuple[int, ...] = ()
    """For each of those, the place here of the first of its swarm."""
    deleted: frozenset[int] = frozenset()
    born: Mapping[int, Vehicle] = field(default_factory=dict)
    """The designs of the carts that are copies."""

    def as_placed(self, row: int) -> Params:
        return self.items[row - FIRST_THING]

    @property
    def present(self) -> list[Params | None]:
        """Each thing's keys, or `None` if it has been deleted."""
        rows = enumerate(self.items, FIRST_THING)
        return [None if row in self.deleted else item for row, item in rows]

    def with_items(self, items: Sequence[Params]) -> "SceneItems":
        placed, swarms = list(self.items), list(self.swarms)
        for item in items:
            swarms += [len(placed)] * count_of(item)
            placed += [item] * count_of(item)
        return replace(self, items=tuple(placed), swarms=tuple(swarms))

    def swarm_of(self, row: int) -> list[int]:
        """The rows of all that were placed together with this one."""
        first = self.swarms[row - FIRST_THING]
        return [row for row, own in enumerate(self.swarms, FIRST_THING) if own == first]

    def with_keys(self, rows: Sequence[int], values: Params) -> "SceneItems":
        """A value of `None` for `vehicle` takes that key away."""
        items = list(self.items)
        for row in rows:
            item = {**self.as_placed(row), **values}
            items[row - FIRST_THING] = _without(item, "vehicle" * (item.get("vehicle") is None))
        redesigned = set(rows) if "vehicle" in values else set()
        born = {row: each for row, each in self.born.items() if row not in redesigned}
        return replace(self, items=tuple(items), born=born)

    def with_rows(self, changes: Mapping[int, Params | None]) -> "SceneItems":
        """With other things in these rows. `None` deletes one."""
        items = (changes.get(row) or item for row, item in enumerate(self.items, FIRST_THING))
        deleted = self.deleted.difference(changes).union(r for r, new in changes.items() if not new)
        return replace(self, items=tuple(items), deleted=deleted)

    def with_births(self, designs: Mapping[int, Vehicle]) -> "SceneItems":
        return replace(self, born={**self.born, **designs})

    def without(self, row: int) -> "SceneItems":
        return replace(self, deleted=self.deleted | {row})

    def current_item(self, state: State, row: int) -> Params:
        """All of a thing's keys, with where it has got to. One of a swarm counts as on its own."""
        placed = self.as_placed(row)
        item = {"kind": placed["kind"], **DEFAULTS[placed["kind"]], **placed}
        if item["kind"] in MOVERS:
            item |= {"count": 1, "scatter": 0.0}
        if (slot := slot_at(state, row)) is not None:
            item |= {key: float(state.carts[slot][key]) for key in ("x", "y", "heading")}
            item |= {"vehicle": vehicle_data(self.born[row])} if row in self.born else {}
        elif item["kind"] == "puck" or item.get("path") or _may_regrow(state, item):
            item |= {key: float(state.things[row][key]) for key in "xy"}
        return item

    def current_scene(self, state: State, scene: Scene, watched: int) -> Scene:
        """The present moment as a scene, with the sources' times and paths counted from now."""
        arena = state.arena[0]
        tick, rows = int(arena["tick"]), np.flatnonzero(state.things["kind"]).tolist()[FIRST_THING:]
        items = {row: dict(self.current_item(state, row)) for row in (watched, *rows)}
        for row, item in items.items():
            if item["kind"] == "source":
                item["start"] = max(item["start"] - tick, -LONGEST if item["off"] else 0)
                item["stop"] = None if item["stop"] is None else max(item["stop"] - tick, 0)
                item["path"] = item["path"] and _path_from_here(state, row, item)
        return replace(_scene_of(scene, *items.values()), seed=int(arena["seed"]))

    def layout(self, scene: Scene, watched: int) -> Scene:
        """The scene with the changes by hand, but without the copies, which a new game remakes.

        A swarm stays one, of as many as have not been deleted.
        """
        swarms: dict[int, list[Params]] = {self.swarms[watched - FIRST_THING]: []}
        for row, item in enumerate(self.present, FIRST_THING):
            if item and (row == watched or not item.get(COPY) or "vehicle" in item):
                swarms.setdefault(self.swarms[row - FIRST_THING], []).append(item)
        items = (
            {**own[0], "count": len(own)} if count_of(own[0]) > 1 else own[0]
            for own in swarms.values()
        )
        return _scene_of(scene, *items)


def _may_regrow(state: State, item: Params) -> bool:
    return item["kind"] == "source" and bool(state.rules[0]["starve_after"])


def _path_from_here(state: State, row: int, item: Params) -> tuple[tuple[float, float], ...]:
    start, points = int(state.things[row]["path"]), tuple(item["path"])
    length = state.paths[start + 3 * (len(points) + 1)]
    passed = (
        leg_at(state.paths, start, item["speed"] * state.arena[0]["tick"] % (length or 1.0)) + 1
    )
    here = (item["x"], item["y"])
    return (here, *points[passed:], *points[: passed - (here == tuple(points[passed - 1]))])


def _without(item: Params, *keys: str) -> Params:
    return {key: value for key, value in item.items() if key not in keys}


def _scene_of(scene: Scene, watched: Params, *others: Params) -> Scene:
    carts = (_without(item, "kind", COPY) for item in others if item["kind"] == "cart")
    objects = tuple(item for item in others if item["kind"] != "cart")
    return replace(
        scene, starts=(_without(watched, "kind", "vehicle", COPY), *carts), objects=objects
    )
