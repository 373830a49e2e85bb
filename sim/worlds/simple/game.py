"""A game in a simple world, behind the world interface."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from braitenberg.nodes.declare.bodies import BODIES
from braitenberg.nodes.declare.parameters import Parameter, Params
from braitenberg.nodes.declare.part import as_number
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.program.program import Program
from braitenberg.nodes.runtime.bus import Bus
from braitenberg.nodes.runtime.kernel import Floats, Table, copy_array, record_type
from braitenberg.nodes.runtime.kernel_code import AnyKernel
from braitenberg.nodes.runtime.percept import (
    ARENA,
    EMITTER,
    MAX_CORNERS,
    NO_EMITTERS,
    NOTHING,
    OPEN_SPACE,
    Percept,
)
from braitenberg.sim.engine import compiler
from braitenberg.sim.engine.metering import (
    connect_meters,
    metering_parts,
    new_meters,
    with_measured_nodes,
)
from braitenberg.sim.engine.scene import MAX_OBJECTS, Scene
from braitenberg.sim.engine.trace import status_of
from braitenberg.sim.engine.world import VEHICLE, Event, PoseEdit, Snapshot
from braitenberg.sim.worlds.simple.objects import MOTION_KEYS, ObjectKind, place_object
from braitenberg.sim.worlds.simple.tick import (
    THING,
    VEHICLE_RECORD,
    State,
    face_heading,
    list_emitters,
)

START_KEYS = (*MOTION_KEYS, "heading")
_NO_TRACE = np.zeros((0, 0))


class Setting(NamedTuple):
    """What all games of one simple world have in common."""

    body: str
    rules: tuple[Parameter, ...]
    kinds: Mapping[str, ObjectKind]
    usual_objects: tuple[Params, ...]
    entry: AnyKernel


class SimpleGame:
    """One game in a simple world, which follows the `World` protocol. It has one life."""

    state: State
    _program: Program
    _bus: Bus

    def __init__(self, setting: Setting, scene: Scene, rules: Params) -> None:
        self._setting, self._scene, self._rules = setting, scene, rules
        self.name = scene.world
        self._unread: list[Event] = []

    @property
    def tick(self) -> int:
        return int(self.state.arena[0]["tick"])

    @property
    def end(self) -> str | None:
        if not self.state.vehicles[0]["alive"]:
            return "lives_lost"
        return "tick_limit" if self.tick >= self._rules["tick_limit"] else None

    @property
    def parts(self) -> frozenset[str]:
        return self._program.parts | metering_parts(self._scene)

    def reset(self, seed: int, programs: Sequence[Program]) -> None:
        self.state, self._unread = self._empty_state(seed), []
        self._move_vehicle(self._scene.starts[0] if self._scene.starts else {})
        given = self._scene.objects
        self._add(self._setting.usual_objects if given is None else given)
        program = with_measured_nodes(programs[0], self._scene)
        self._install(program, program.new_bus())
        self.step(1)

    def _empty_state(self, seed: int) -> State:
        declared = self._setting.rules
        numbers = tuple(as_number(rule, self._rules[rule.name]) for rule in declared)
        rules = np.array([numbers], record_type(floats=" ".join(rule.name for rule in declared)))
        arena, vehicles = np.zeros(1, ARENA), np.zeros(1, VEHICLE_RECORD)
        arena["width"], arena["height"] = rules["width"], rules["height"]
        arena["seed"], arena["tick"], vehicles["alive"], vehicles["lives"] = seed, -1, 1, 1
        levels = np.zeros(len(BODIES[self._setting.body].motors))
        things, outlines = np.zeros(0, THING), np.zeros((0, MAX_CORNERS, 2))
        lists, meters = (np.zeros(0, np.uint32), NO_EMITTERS), new_meters(self._scene, self._rules)
        return State(rules, arena, vehicles, levels, things, outlines, *lists, *meters)

    def _add(self, items: Sequence[Params]) -> None:
        old, kinds = self.state, self._setting.kinds
        count = len(old.things) + len(items)
        self.state = old._replace(
            things=np.concatenate([old.things, np.zeros(len(items), THING)]),
            outlines=np.concatenate([old.outlines, np.zeros((len(items), MAX_CORNERS, 2))]),
            roster=np.arange(count, dtype=np.uint32),
            emitters=np.zeros(count, EMITTER),
        )
        self.state.arena["listed"] = count
        for row, item in enumerate(items, len(old.things)):
            name = item["kind"]
            place_object(self.state, row, list(kinds).index(name), kinds[name], item)

    def _move_vehicle(self, values: Params) -> None:
        for key in values.keys() & START_KEYS:
            self.state.vehicles[0][key] = values[key]
        face_heading(self.state.vehicles[0])

    def load(self, slot: int, program: Program) -> None:
        bus = program.new_bus()._replace(memory=program.inherit(self._program, self._bus.memory))
        self._install(program, bus)

    def _install(self, program: Program, bus: Bus) -> None:
        self._program, self._bus = program, bus
        connect_meters(self._scene, self.state.meters, self.state.tallies, program)

    def step(self, ticks: int, trace: Floats | None = None) -> int:
        engine = compiler.fastest(self._setting.entry, self.parts)
        rows = _NO_TRACE if trace is None else trace
        played = int(engine(self.state, self._program.code, self._bus, int(ticks), rows))
        if played and self.end == "lives_lost":
            x, y, *_ = self.status()
            self._unread.append(Event(self.tick, "death", x, y, ""))
        return played

    def snapshot(self) -> Snapshot:
        return Snapshot(tuple(map(copy_array, (*self.state, *self._bus[1:]))), (self._program,))

    def restore(self, snapshot: Snapshot) -> None:
        arrays, split = list(map(copy_array, snapshot.arrays)), len(State._fields)
        self.state, self._program, self._unread = State(*arrays[:split]), snapshot.programs[0], []
        self._bus = Bus(self._program.code.params, *arrays[split:])

    def fresh(self) -> "SimpleGame":
        return SimpleGame(self._setting, self._scene, self._rules)

    def pose(self, posing: PoseEdit) -> None:
        row, values = posing
        if row == VEHICLE:
            if values is None:
                raise InputError("the game needs its vehicle, so that cannot be deleted")
            self._move_vehicle(values)
        elif row is None:
            if np.count_nonzero(self.state.things["kind"]) >= MAX_OBJECTS:
                raise InputError(f"a scene holds at most {MAX_OBJECTS:,} objects")
            self._add([values] if values else [])
        elif values is None:
            self.state.things[row]["kind"] = NOTHING
        else:
            for key in values.keys() & MOTION_KEYS:
                self.state.things[row][key] = values[key]

    def as_scene(self) -> Scene:
        names, state = list(self._setting.kinds), self.state
        start = {key: float(state.vehicles[0][key]) for key in START_KEYS}
        objects = tuple(
            {"kind": names[thing["type"]], **{key: float(thing[key]) for key in MOTION_KEYS}}
            for thing in state.things
            if thing["kind"]
        )
        seed = int(state.arena[0]["seed"])
        return replace(self._scene, seed=seed, starts=(start,), objects=objects)

    def events(self, only: str = "") -> list[Event]:
        events, self._unread = self._unread, []
        return [event for event in events if only in ("", event.kind)]

    def bodies(self) -> Table:
        return self.state.vehicles

    def status(self) -> tuple[float, ...]:
        return status_of(self.state.vehicles[0])

    def readings(self) -> Floats:
        return self.state.meters["value"]

    def stage(self) -> int:
        return int(np.count_nonzero(self.state.things["kind"]))

    def program(self, slot: int) -> Program:
        return self._program

    def percept(self, slot: int) -> Percept:
        state = self.state
        vehicle, arena = state.vehicles[0], state.arena[0]
        list_emitters(state)  # as they are after any change by hand
        return Percept(
            vehicle, arena, state.things, state.outlines, state.roster, state.emitters, *OPEN_SPACE
        )

    def bus(self, slot: int) -> Bus:
        return self._bus
