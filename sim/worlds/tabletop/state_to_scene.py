"""Turning a table in mid-game back into a scene."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from braitenberg.nodes.declare.parameters import Params
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.worlds.tabletop.scene_schema import DEFAULTS, LONGEST
from braitenberg.sim.worlds.tabletop.scene_to_state import slot_at
from braitenberg.sim.worlds.tabletop.state import FIRST_THING, State
from braitenberg.vehicles.io.vehicle_file import vehicle_data
from braitenberg.vehicles.model.vehicle import Vehicle


@dataclass(frozen=True)
class SceneItems:
    """The scene keys that each thing on a table was made from, by its row among the things."""

    items: tuple[Params, ...] = ()
    """After the edges, each thing's keys, with any changes by hand."""
    deleted: frozenset[int] = frozenset()
    born: Mapping[int, Vehicle] = field(default_factory=dict)
    """The designs of the carts that are copies."""

    def as_placed(self, row: int) -> Params:
        return self.items[row - FIRST_THING]

    def with_items(self, items: Sequence[Params]) -> "SceneItems":
        return replace(self, items=(*self.items, *items))

    def with_keys(self, row: int, values: Params) -> "SceneItems":
        at, item = row - FIRST_THING, {**self.as_placed(row), **values}
        born = {k: each for k, each in self.born.items() if k != row or "vehicle" not in values}
        return replace(self, items=(*self.items[:at], item, *self.items[at + 1 :]), born=born)

    def with_births(self, designs: Mapping[int, Vehicle]) -> "SceneItems":
        return replace(self, born={**self.born, **designs})

    def without(self, row: int) -> "SceneItems":
        return replace(self, deleted=self.deleted | {row})

    def current_item(self, state: State, row: int) -> Params:
        """All of a thing's keys, with where it has got to."""
        placed = self.as_placed(row)
        item = {"kind": placed["kind"], **DEFAULTS[placed["kind"]], **placed}
        if (slot := slot_at(state, row)) is not None:
            item |= {key: float(state.carts[slot][key]) for key in ("x", "y", "heading")}
            item |= {"vehicle": vehicle_data(self.born[row])} if row in self.born else {}
        elif state.rules[0]["starve_after"]:
            item |= {key: float(state.things[row][key]) for key in "xy"}
        return item

    def current_scene(self, state: State, scene: Scene, watched: int) -> Scene:
        """The present moment as a scene, with the sources' times counted from now."""
        arena = state.arena[0]
        tick, rows = int(arena["tick"]), np.flatnonzero(state.things["kind"]).tolist()[FIRST_THING:]
        items = {row: dict(self.current_item(state, row)) for row in (watched, *rows)}
        for item in items.values():
            if item["kind"] == "source":
                item["start"] = max(item["start"] - tick, -LONGEST if item["off"] else 0)
                item["stop"] = None if item["stop"] is None else max(item["stop"] - tick, 0)
        return replace(_scene_of(scene, *items.values()), seed=int(arena["seed"]))

    def layout(self, scene: Scene, watched: int) -> Scene:
        """The scene with the changes by hand, but without the copies, which a new game remakes."""
        others = (
            item
            for row, item in enumerate(self.items, FIRST_THING)
            if row not in (watched, *self.deleted) and (item["kind"] != "cart" or "vehicle" in item)
        )
        return _scene_of(scene, self.as_placed(watched), *others)


def _scene_of(scene: Scene, watched: Params, *others: Params) -> Scene:
    def without_keys(item: Params, *keys: str) -> Params:
        return {key: value for key, value in item.items() if key not in keys}

    carts = (without_keys(item, "kind") for item in others if item["kind"] == "cart")
    objects = tuple(item for item in others if item["kind"] != "cart")
    return replace(
        scene, starts=(without_keys(watched, "kind", "vehicle"), *carts), objects=objects
    )
