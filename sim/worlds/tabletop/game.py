"""A table with carts on it, behind the world interface.

One cart is watched, and answers to the slot `WATCHED` whatever its own slot is.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from braitenberg.nodes.declare.bodies import Body
from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.parts.field import is_in_shadow, strength_at
from braitenberg.nodes.program.fleet import Fleet, build_fleet, reprogrammed
from braitenberg.nodes.program.program import Program
from braitenberg.nodes.runtime.bus import Bus
from braitenberg.nodes.runtime.kernel import Floats, Table, copy_array
from braitenberg.nodes.runtime.percept import EMITTER, KIND_NAMES, NOBODY, NOTHING, Percept
from braitenberg.sim.engine import compiler
from braitenberg.sim.engine.metering import connect_meters, metering_parts, with_measured_nodes
from braitenberg.sim.engine.scene import MAX_OBJECTS, Scene
from braitenberg.sim.engine.trace import status_of
from braitenberg.sim.engine.world import (
    HUNGER,
    SCENERY,
    VEHICLE,
    WATCHED,
    Event,
    PoseEdit,
    Rebirth,
    Snapshot,
)
from braitenberg.sim.worlds.tabletop.births import choose_parent, offspring_of, random_pose, rng_for
from braitenberg.sim.worlds.tabletop.chassis import slots_by_body, with_chassis
from braitenberg.sim.worlds.tabletop.embedded_carts import embedded_cart
from braitenberg.sim.worlds.tabletop.page_facts import table_facts
from braitenberg.sim.worlds.tabletop.placing import put_mover, revive_cart
from braitenberg.sim.worlds.tabletop.scene_to_state import (
    SCENERY_KINDS,
    USUAL_OBJECTS,
    count_of,
    empty_table,
    place_item,
    slot_at,
    with_items,
)
from braitenberg.sim.worlds.tabletop.scenery import with_scenery, with_scratch
from braitenberg.sim.worlds.tabletop.stacking import STACKING
from braitenberg.sim.worlds.tabletop.state import (
    DEATH,
    FIRST_SCRATCH,
    FIRST_SHARED,
    FIRST_THING,
    LAMP,
    TRAIL_POINTS,
    TRAIL_SPACING,
    State,
)
from braitenberg.sim.worlds.tabletop.state_to_scene import COPY, SceneItems
from braitenberg.sim.worlds.tabletop.tick import advance, surroundings
from braitenberg.vehicles.io.vehicle_file import vehicle_data
from braitenberg.vehicles.model.vehicle import Vehicle

_NO_TRACE = np.zeros((0, 0))
POSE_KEYS = ("x", "y", "heading")


class Tabletop:
    """One game on the table in progress, which follows the `World` protocol."""

    state: State
    _fleet: Fleet
    _items: SceneItems
    stacking = STACKING
    page_kernels = (advance, put_mover, revive_cart, strength_at, is_in_shadow)
    on_rebirth: Callable[[Rebirth], None] | None = None

    def __init__(self, scene: Scene, rules: Params) -> None:
        self.name, self._scene, self._rules = scene.world, scene, rules
        self._unread: list[Event] = []

    @property
    def tick(self) -> int:
        return int(self.state.arena[0]["tick"])

    @property
    def end(self) -> str | None:
        if not self._cart["alive"]:
            return "lives_lost"
        return "tick_limit" if self.tick >= self._rules["tick_limit"] else None

    @property
    def edges(self) -> str:
        return str(self._rules["edges"])

    @property
    def shows_centimetres(self) -> bool:
        return bool(self._rules["centimetres"])

    @property
    def _watched(self) -> int:
        return int(self.state.game[0]["watched"])

    @property
    def _cart(self) -> Table:
        return self.state.carts[self._watched]  # type: ignore[no-any-return]

    @property
    def parts(self) -> frozenset[str]:
        return self._fleet.parts | metering_parts(self._scene)

    def reset(self, seed: int, programs: Sequence[Program]) -> None:
        self.set_up(seed, programs)
        self.step(1)

    def set_up(self, seed: int, programs: Sequence[Program]) -> None:
        (first, *others), objects = self._scene.starts or ({},), self._scene.objects
        first = {key: value for key, value in first.items() if key != "vehicle"}
        starts = [{**start, "kind": "cart"} for start in (first, *others)]
        own = with_measured_nodes(programs[0], self._scene)
        programs = [
            program
            for start in starts
            for program in [embedded_cart(start)[1] if "vehicle" in start else own]
            * count_of(start)
        ]
        self.state = empty_table(self._scene, self._rules, seed)
        self._items, self._unread = SceneItems(), []
        self._place_items((*(USUAL_OBJECTS if objects is None else objects), *starts))
        self._fleet = build_fleet(programs + self._fill_population(programs))
        self._renew_scenery()
        self._connect()

    def arrays(self) -> State:
        return self.state

    def page_facts(self) -> dict[str, Any]:
        carts = map(self.placed_as, self.state.carts["thing"].tolist())
        return table_facts(self._scene, carts, self.slots_by_body())

    def slots_by_body(self) -> dict[Body, list[int]]:
        """The slots are those of `bodies`, with the watched cart first."""
        programs, watched = list(self._fleet.programs), self._watched
        programs[WATCHED], programs[watched] = programs[watched], programs[WATCHED]
        return slots_by_body(programs)

    def _fill_population(self, founders: Sequence[Program]) -> list[Program]:
        """Add exact copies of the scene's carts, in turn, up to the population."""
        slots = range(len(founders), self._rules["population"] or 0)
        if not slots:
            return []
        births = [offspring_of(founders[slot % len(founders)], 0, None) for slot in slots]
        poses = (random_pose(self.state, rng_for(self.state, slot)) for slot in slots)
        rows = enumerate(births, len(self.state.things))
        self._items = self._items.with_births({row: each.vehicle for row, each in rows})
        self._place_items([{"kind": "cart", COPY: True, **pose} for pose in poses], live=False)
        return [each.program for each in births]

    def load(self, slot: int, program: Program) -> None:
        """The watched cart's program is that of its live copies too."""
        changes = (
            self.state.carts["live"] > 0 if slot == WATCHED else np.zeros(len(self.state.carts))
        )
        changes[self._table_slot(slot)] = True
        programs = zip(changes.tolist(), self._fleet.programs, strict=True)
        self._install([program if change else old for change, old in programs])

    def step(self, ticks: int, trace: Floats | None = None) -> int:
        played = 0
        while played < ticks and not self.end:
            played += self._advance(ticks - played, _NO_TRACE if trace is None else trace[played:])
            self._take_events()
        return played

    def _advance(self, ticks: int, trace: Floats) -> int:
        _, code, shares, bus, _ = self._fleet
        return compiler.fastest(advance, self.parts)(
            self.state, code, bus, shares, int(ticks), trace
        )

    def _take_events(self) -> None:
        """Turn the kernel's events into `Event`s, and replace lost carts if the rules say so."""
        state = self.state
        for event in state.events[: state.game[0]["events"]]:
            slot, thing, lost = int(event["slot"]), int(event["thing"]), event["kind"] == DEATH
            subject = KIND_NAMES.get(event["subject"], "cart")
            if thing == state.carts[slot]["thing"]:
                subject, thing = HUNGER, -1
            if (own := slot == self._watched) or lost:
                kind = ("death" if own else "loss") if lost else "hit"
                place = float(event["x"]), float(event["y"])
                self._unread.append(Event(int(event["tick"]), kind, *place, subject, thing))
            if lost and self._rules["population"]:
                self._replace_cart(slot)
        state.game[0]["events"] = 0

    def _replace_cart(self, slot: int) -> None:
        """Put a copy of a survivor in the slot of a cart that is lost.

        The watched cart is the user's own design, and is put back as it was.
        """
        state, rng = self.state, rng_for(self.state, slot)
        cart, parent = state.carts[slot], choose_parent(state, rng)
        row, program = int(cart["thing"]), None
        if slot != self._watched and parent is not None:
            mutation_seed = rng.getrandbits(48) if rng.random() < self._rules["mutation"] else None
            generation = int(state.carts[parent]["generation"]) + 1
            birth = offspring_of(self._fleet.programs[parent], generation, mutation_seed)
            programs, program = self._fleet.programs, birth.program
            self._install([*programs[:slot], program, *programs[slot + 1 :]], reborn=slot)
            self._items = self._items.with_births({row: birth.vehicle})
            cart["generation"], cart["live"] = generation, 0
        x, y, heading = random_pose(state, rng).values()
        revive_cart(state, slot, x, y, heading)
        if self.on_rebirth:
            self.on_rebirth(Rebirth((x, y, heading), int(cart["generation"]), program))

    def _install(self, programs: Sequence[Program], reborn: int | None = None) -> None:
        pairs = zip(programs, self._fleet.programs, strict=True)
        is_rebuilt = any(a.graph.built_body is not b.graph.built_body for a, b in pairs)
        self._fleet = reprogrammed(self._fleet, programs, reborn)
        self._connect()
        if is_rebuilt:
            self._renew_scenery()
            self._advance(0, _NO_TRACE)

    def _connect(self) -> None:
        """Suit the meters and the list of emitters to the carts and their programs."""
        state, motors, shares = self.state, self._fleet.code.motors, self._fleet.shares
        connect_meters(self._scene, state.meters, state.tallies, self.program(WATCHED))
        lamps = np.cumsum([0, *(motors["channel"] == LAMP)])
        carried = np.count_nonzero(state.things["intensity"][state.carts["thing"]])
        room = (
            len(state.sources)
            + carried
            + (lamps[shares["motors_end"]] - lamps[shares["motors"]]).sum()
        )
        if room != len(state.emitters):
            kept, emitters = min(int(state.arena[0]["emitters"]), room), np.zeros(room, EMITTER)
            emitters[:kept], state.arena[0]["emitters"] = state.emitters[:kept], kept
            self.state = state._replace(emitters=emitters)

    def _renew_scenery(self) -> None:
        state = with_chassis(self.state, self._fleet.programs)
        self.state = with_scenery(state, self._rules, self._items.present)

    def snapshot(self) -> Snapshot:
        arrays = tuple(map(copy_array, (*self.state[:FIRST_SHARED], *self._fleet.bus[1:])))
        fleet = self._fleet._replace(bus=self._fleet.programs[0].new_bus())  # so that it holds none
        return Snapshot(
            arrays, fleet.programs, (fleet, self._items, self.state[FIRST_SHARED:FIRST_SCRATCH])
        )

    def restore(self, snapshot: Snapshot) -> None:
        arrays = list(map(copy_array, snapshot.arrays))
        fleet, self._items, shared = snapshot.extra
        scratch = [None] * (len(State._fields) - FIRST_SCRATCH)
        self.state = with_scratch(State._make([*arrays[:FIRST_SHARED], *shared, *scratch]))
        self._fleet = fleet._replace(bus=Bus(fleet.code.params, *arrays[FIRST_SHARED:]))
        self._unread = []

    def fresh(self) -> "Tabletop":
        return Tabletop(self._scene, self._rules)

    def pose(self, posing: PoseEdit) -> None:
        row, values = posing
        if row is None:
            self._add(values or {})
        elif values is None:
            self._remove(self._row(row))
        elif row == SCENERY:
            self._replace_scenery(values["objects"])
        elif self.state.things[row := self._row(row)]["kind"]:
            self._change(row, values)
        self._renew_scenery()
        self._connect()
        self._advance(0, _NO_TRACE)

    def _replace_scenery(self, objects: Sequence[Params]) -> None:
        """Give the rows of the scenery to these objects in turn. One that is the same is left."""
        placed = enumerate(self._items.items, FIRST_THING)
        rows = [row for row, item in placed if item["kind"] in SCENERY_KINDS]
        self.state = self.state._replace(outlines=self.state.outlines.copy())
        changes: dict[int, Params | None] = dict.fromkeys(rows[len(objects) :])
        for row, item in zip(rows, objects, strict=False):
            if row in self._items.deleted or item != self._items.as_placed(row):
                changes[row] = item
        for row, new in changes.items():
            was = self._items.as_placed(row)
            # A source that has only been dragged keeps its row, and so is seen to move.
            if not (
                new
                and new["kind"] == "source"
                and {**was, "x": 0, "y": 0} == {**new, "x": 0, "y": 0}
            ):
                self.state.things[row] = 0
                self.state.things[row]["slot"] = NOBODY
            if new:
                place_item(self.state, row, new)
        self._items = self._items.with_rows(changes)
        self._place_items(objects[len(rows) :])

    def _change(self, row: int, values: Params) -> None:
        """Change one thing's keys. To move one of a swarm changes this game, and not the scene."""
        now = self.item_of(row)
        if now.get("path") and "x" in values:
            dx, dy = values["x"] - now["x"], values["y"] - now["y"]
            values = {**values, "path": tuple((x + dx, y + dy) for x, y in now["path"])}
        self.state = self.state._replace(outlines=self.state.outlines.copy())
        place_item(self.state, row, {**now, **values})
        if count_of(self._items.as_placed(row)) > 1:
            values = {key: value for key, value in values.items() if key not in POSE_KEYS}
        self._items = self._items.with_keys([row], values)

    def item_of(self, thing: int) -> Params:
        """All of a thing's keys, as they are now. `thing` may be `VEHICLE`."""
        return self._items.current_item(self.state, self._row(thing))

    def vehicle_at(self, thing: int) -> Vehicle | None:
        """The vehicle of a cart that has one of its own, or else `None`."""
        if slot_at(self.state, thing) in (None, self._watched) or self.runs_watched_vehicle(thing):
            return None
        return embedded_cart(self.item_of(thing))[0]

    def runs_watched_vehicle(self, thing: int) -> bool:
        slot = slot_at(self.state, thing)
        return slot is not None and slot != self._watched and bool(self.state.carts[slot]["live"])

    def watch(self, thing: int, vehicle: Vehicle) -> None:
        """Turn to another cart. If it is another vehicle, the present one goes on as `vehicle`."""
        carts = self.state.carts
        if not self.runs_watched_vehicle(thing):
            design = {"vehicle": vehicle_data(replace(vehicle, scene=None))}
            self._items = self._items.with_keys(carts["thing"][carts["live"] > 0].tolist(), design)
            mates = [row for row in self._items.swarm_of(thing) if row not in self._items.born]
            self._items = self._items.with_keys(rows := [thing, *mates], {"vehicle": None})
            carts["live"] = np.isin(carts["thing"], rows)
        self.state.game[0]["watched"] = slot_at(self.state, thing)
        self._connect()

    def settled_for(self, thing: int) -> int:
        carts = self.state.carts[[self._watched, slot_at(self.state, thing) or 0]]
        return self.tick - int(carts["born"].max())

    def as_scene(self) -> Scene:
        return self._items.current_scene(self.state, self._scene, self._row(VEHICLE))

    def layout(self) -> Scene:
        return self._items.layout(self._scene, self._row(VEHICLE))

    def events(self, only: str = "") -> list[Event]:
        events, self._unread = self._unread, []
        return [event for event in events if only in ("", event.kind)]

    def bodies(self) -> Table:
        order = np.arange(len(self.state.carts))
        order[[WATCHED, self._watched]] = self._watched, WATCHED
        return self.state.carts[order] if self._watched else self.state.carts

    def trails(self) -> Floats:
        """For each living cart, its places from some seconds ago up to now; NaN where unknown."""
        alive, newest = self.state.carts["alive"] > 0, self.tick // TRAIL_SPACING % TRAIL_POINTS
        now = np.column_stack([self.state.carts[axis][alive] for axis in "xy"])
        return np.hstack([np.roll(self.state.trails[alive], -1 - newest, axis=1), now[:, None]])

    def status(self) -> tuple[float, ...]:
        return status_of(self._cart)

    def stage(self) -> int:
        return int(self.state.carts["alive"].sum())

    def program(self, slot: int) -> Program:
        return self._fleet.programs[self._table_slot(slot)]

    def percept(self, slot: int) -> Percept:
        """Its roster has all that is solid, in the order in which the kernel finds what is near."""
        state = self.state
        cart = state.carts[self._table_slot(slot)]
        things, arena = copy_array(state.things), copy_array(state.arena)
        things[cart["thing"]]["kind"] = NOTHING
        edges = np.arange(FIRST_THING, dtype=np.uint32)
        roster = np.concatenate([edges, state.blocks, state.order[: state.game[0]["movers"]]])
        arena["first_usual"], arena["listed"] = FIRST_THING, len(roster)
        seen = state._replace(things=things, roster=roster)
        return Percept(cart, arena[0], *surroundings(seen, cart["slot"]))

    def readings(self) -> Floats:
        return self.state.meters["value"]

    def placed_as(self, thing: int) -> Params:
        """The keys that a thing was given, which is quicker to get than `item_of`."""
        return self._items.as_placed(self._row(thing))

    def bus(self, slot: int) -> Bus:
        return self._fleet.bus_of(self._table_slot(slot))

    def _table_slot(self, slot: int) -> int:
        """The slot in `State.carts` that answers to this one: the watched cart's and 0 swap."""
        return {WATCHED: self._watched, self._watched: WATCHED}.get(slot, slot)

    def _row(self, thing: int) -> int:
        return int(self._cart["thing"]) if thing == VEHICLE else thing

    def _place_items(self, items: Sequence[Params], live: bool = True) -> None:
        self.state, self._items = with_items(self.state, items, live), self._items.with_items(items)

    def _add(self, item: Params) -> None:
        item = {key: value for key, value in item.items() if key not in ("count", "scatter")}
        is_cart, carts = item["kind"] == "cart", self.stage()
        others = np.count_nonzero(self.state.things["kind"][FIRST_THING:]) - carts
        if (carts if is_cart else others) >= MAX_OBJECTS:
            noun = "carts" if is_cart else "objects"
            raise InputError(f"a scene holds at most {MAX_OBJECTS:,} {noun}")
        if is_cart:
            program = embedded_cart(item)[1] if "vehicle" in item else self.program(WATCHED)
            self._fleet = reprogrammed(self._fleet, (*self._fleet.programs, program))
        self._place_items([item])

    def _remove(self, row: int) -> None:
        slot = slot_at(self.state, row)
        if slot == self._watched:
            raise InputError("this cart is on the canvas; click another before you delete it")
        if slot is not None:
            self.state.carts[slot]["alive"] = 0
        self.state.things[row]["kind"], self.state.things[row]["disc"] = NOTHING, 0.0
        self._items = self._items.without(row)
