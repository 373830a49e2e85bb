"""A table with carts on it, behind the world interface.

One cart is watched, and answers to the slot `WATCHED` whatever its own slot is.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.program.fleet import Fleet, build_fleet, check_fleet_size
from braitenberg.nodes.program.program import Program
from braitenberg.nodes.runtime.bus import Bus
from braitenberg.nodes.runtime.kernel import Floats, Table, copy_array
from braitenberg.nodes.runtime.percept import KIND_NAMES, NOTHING, Percept
from braitenberg.sim.engine import compiler
from braitenberg.sim.engine.scene import MAX_OBJECTS, Scene
from braitenberg.sim.engine.trace import status_of
from braitenberg.sim.engine.world import HUNGER, VEHICLE, WATCHED, Event, PoseEdit, Snapshot
from braitenberg.sim.worlds.tabletop.births import choose_parent, offspring_of, random_pose, rng_for
from braitenberg.sim.worlds.tabletop.embedded_carts import embedded_cart
from braitenberg.sim.worlds.tabletop.scene_to_state import (
    USUAL_OBJECTS,
    empty_table,
    place_item,
    slot_at,
    with_items,
)
from braitenberg.sim.worlds.tabletop.state import (
    DEATH,
    FIRST_THING,
    TRAIL_POINTS,
    TRAIL_SPACING,
    State,
)
from braitenberg.sim.worlds.tabletop.state_to_scene import SceneItems
from braitenberg.sim.worlds.tabletop.tick import advance
from braitenberg.vehicles.io.vehicle_file import vehicle_data
from braitenberg.vehicles.model.vehicle import Vehicle

_NO_TRACE = np.zeros((0, 0))


class Tabletop:
    """One game on the table in progress, which follows the `World` protocol."""

    state: State
    _fleet: Fleet
    _items: SceneItems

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
    def _watched(self) -> int:
        return int(self.state.game[0]["watched"])

    @property
    def _cart(self) -> Table:
        return self.state.carts[self._watched]  # type: ignore[no-any-return]

    @property
    def parts(self) -> frozenset[str]:
        return self._fleet.parts

    def reset(self, seed: int, programs: Sequence[Program]) -> None:
        starts, objects = self._scene.starts or ({},), self._scene.objects
        carts = ({**start, "kind": "cart"} for start in starts)
        self.state, self._items, self._unread = empty_table(self._rules, seed), SceneItems(), []
        self._place_items((*(USUAL_OBJECTS if objects is None else objects), *carts))
        programs = [programs[0], *(embedded_cart(start)[1] for start in starts[1:])]
        programs += self._fill_population(programs)
        check_fleet_size(programs)
        self._fleet = build_fleet(programs, [program.new_bus() for program in programs])
        self.step(1)

    def _fill_population(self, founders: Sequence[Program]) -> list[Program]:
        """Add exact copies of the scene's carts, in turn, up to the population."""
        slots = range(len(founders), self._rules["population"] or 0)
        births = [offspring_of(founders[slot % len(founders)], 0, None) for slot in slots]
        items = [
            {"kind": "cart", **random_pose(self.state, rng_for(self.state, slot))} for slot in slots
        ]
        rows = enumerate(births, len(self.state.things))
        self._items = self._items.with_births({row: each.vehicle for row, each in rows})
        self._place_items(items)
        return [each.program for each in births]

    def load(self, slot: int, program: Program) -> None:
        memory = program.inherit(self.program(slot), self.bus(slot).memory)
        self._install(self._table_slot(slot), program, program.new_bus()._replace(memory=memory))

    def step(self, ticks: int, trace: Floats | None = None) -> int:
        played = 0
        while played < ticks and not self.end:
            _, code, shares, bus, parts = self._fleet
            rows = _NO_TRACE if trace is None else trace[played:]
            played += compiler.fastest(advance, parts)(
                self.state, code, bus, shares, int(ticks - played), rows
            )
            self._take_events()
        return played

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
        row = int(cart["thing"])
        if slot != self._watched and parent is not None:
            mutation_seed = rng.getrandbits(48) if rng.random() < self._rules["mutation"] else None
            generation = int(state.carts[parent]["generation"]) + 1
            birth = offspring_of(self._fleet.programs[parent], generation, mutation_seed)
            self._install(slot, birth.program, birth.program.new_bus())
            self._items = self._items.with_births({row: birth.vehicle})
            cart["generation"] = generation
        cart["alive"] = cart["awake"] = cart["lives"] = 1
        cart["born"] = cart["fed"] = self.tick
        state.levels[slot] = 0.0
        place_item(state, row, {**self._items.as_placed(row), **random_pose(state, rng)})

    def _install(self, slot: int, program: Program, bus: Bus) -> None:
        programs, buses = list(self._fleet.programs), self._buses()
        programs[slot], buses[slot] = program, bus
        self._fleet = build_fleet(programs, buses)

    def snapshot(self) -> Snapshot:
        arrays = tuple(map(copy_array, (*self.state[:-1], *self._fleet.bus[1:])))
        return Snapshot(arrays, self._fleet.programs, (self._fleet, self._items, self.state.events))

    def restore(self, snapshot: Snapshot) -> None:
        arrays, split = list(map(copy_array, snapshot.arrays)), len(State._fields) - 1
        fleet, self._items, events = snapshot.extra
        self.state = State._make([*arrays[:split], np.zeros_like(events)])
        self._fleet = fleet._replace(bus=Bus(fleet.code.params, *arrays[split:]))
        self._unread = []

    def fresh(self) -> "Tabletop":
        return Tabletop(self._scene, self._rules)

    def pose(self, posing: PoseEdit) -> None:
        row, values = posing
        if row is None:
            self._add(values or {})
        elif values is None:
            self._remove(self._row(row))
        elif self.state.things[row := self._row(row)]["kind"]:
            place_item(self.state, row, {**self.item_of(row), **values})
            self._items = self._items.with_keys(row, values)

    def item_of(self, thing: int) -> Params:
        """All of a thing's keys, as they are now. `thing` may be `VEHICLE`."""
        return self._items.current_item(self.state, self._row(thing))

    def vehicle_at(self, thing: int) -> Vehicle | None:
        """The vehicle of a cart other than the watched one, or else `None`."""
        slot = slot_at(self.state, thing)
        return None if slot in (None, self._watched) else embedded_cart(self.item_of(thing))[0]

    def watch(self, thing: int, vehicle: Vehicle) -> None:
        """Turn to another cart. `vehicle` is what the one that was watched goes on as."""
        design = {"vehicle": vehicle_data(replace(vehicle, scene=None))}
        self._items = self._items.with_keys(self._row(VEHICLE), design)
        self.state.game[0]["watched"] = slot_at(self.state, thing)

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
        state = self.state
        cart, things = state.carts[self._table_slot(slot)], copy_array(state.things)
        things[cart["thing"]]["kind"] = NOTHING
        return Percept(cart, state.arena[0], things, state.outlines, state.roster)

    def bus(self, slot: int) -> Bus:
        return self._fleet.bus_of(self._table_slot(slot))

    def _table_slot(self, slot: int) -> int:
        """The slot in `State.carts` that answers to this one: the watched cart's and 0 swap."""
        return {WATCHED: self._watched, self._watched: WATCHED}.get(slot, slot)

    def _row(self, thing: int) -> int:
        return int(self._cart["thing"]) if thing == VEHICLE else thing

    def _buses(self) -> list[Bus]:
        return list(map(self._fleet.bus_of, range(len(self._fleet.programs))))

    def _place_items(self, items: Sequence[Params]) -> None:
        self.state, self._items = with_items(self.state, items), self._items.with_items(items)

    def _add(self, item: Params) -> None:
        is_cart, carts = item["kind"] == "cart", self.stage()
        others = np.count_nonzero(self.state.things["kind"][FIRST_THING:]) - carts
        if (carts if is_cart else others) >= MAX_OBJECTS:
            raise InputError(
                f"a scene holds at most {MAX_OBJECTS} {'carts' if is_cart else 'objects'}"
            )
        if is_cart:
            program = embedded_cart(item)[1]
            check_fleet_size(programs := (*self._fleet.programs, program))
            self._fleet = build_fleet(programs, [*self._buses(), program.new_bus()])
        self._place_items([item])

    def _remove(self, row: int) -> None:
        slot = slot_at(self.state, row)
        if slot == self._watched:
            raise InputError("this cart is on the canvas; click another before you delete it")
        if slot is not None:
            self.state.carts[slot]["alive"] = 0
        self.state.things[row]["kind"] = NOTHING
        self._items = self._items.without(row)
