"""A game of Asteroids, behind the world interface."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.program.program import Program
from braitenberg.nodes.runtime.bus import Bus
from braitenberg.nodes.runtime.kernel import Floats, Table, copy_array
from braitenberg.nodes.runtime.percept import KIND_NAMES, NO_EMITTERS, OPEN_SPACE, Percept
from braitenberg.sim.engine import compiler
from braitenberg.sim.engine.metering import connect_meters, metering_parts, with_measured_nodes
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.engine.trace import status_of
from braitenberg.sim.engine.world import WATCHED, Event, PoseEdit, Snapshot
from braitenberg.sim.worlds.asteroids.scene_to_state import (
    apply_posing,
    initial_state,
    new_event_table,
)
from braitenberg.sim.worlds.asteroids.stacking import STACKING
from braitenberg.sim.worlds.asteroids.state import ENDS, EVENT_KINDS, FIRST_SOLID, State
from braitenberg.sim.worlds.asteroids.state_to_scene import start_and_objects
from braitenberg.sim.worlds.asteroids.tick import advance

_NO_TRACE = np.zeros((0, 0))


class AsteroidsGame:
    """One game of Asteroids in progress, which follows the `World` protocol."""

    state: State
    _program: Program
    _bus: Bus
    stacking = STACKING
    page_kernels = (advance,)
    on_rebirth = None

    def __init__(self, scene: Scene, rules: Params) -> None:
        self.name, self._scene, self._rules = scene.world, scene, rules
        self._unread: list[Table] = []

    @property
    def tick(self) -> int:
        return int(self.state.arena[0]["tick"])

    @property
    def end(self) -> str | None:
        return ENDS[int(self.state.game[0]["end"])]

    @property
    def parts(self) -> frozenset[str]:
        return self._program.parts | metering_parts(self._scene)

    def reset(self, seed: int, programs: Sequence[Program]) -> None:
        self.set_up(seed, programs)
        self.step(1)

    def set_up(self, seed: int, programs: Sequence[Program]) -> None:
        self.state = initial_state(self._scene, self._rules, seed)
        program = with_measured_nodes(programs[0], self._scene)
        self._install(program, program.new_bus())
        self._unread = []

    def arrays(self) -> State:
        return self.state

    def page_facts(self) -> dict[str, Any]:
        return {"ends": ENDS, "events": EVENT_KINDS, "firstSolid": FIRST_SOLID}

    def load(self, slot: int, program: Program) -> None:
        bus = program.new_bus()._replace(memory=program.inherit(self._program, self._bus.memory))
        self._install(program, bus)

    def _install(self, program: Program, bus: Bus) -> None:
        self._program, self._bus = program, bus
        connect_meters(self._scene, self.state.meters, self.state.tallies, program)

    def step(self, ticks: int, trace: Floats | None = None) -> int:
        state, played = self.state, 0
        while played < ticks and not self.end:
            rows = _NO_TRACE if trace is None else trace[played:]
            engine = compiler.fastest(advance, self.parts)
            played += engine(state, self._program.code, self._bus, int(ticks - played), rows)
            if count := state.game[0]["events"]:
                self._unread.append(copy_array(state.events[:count]))
                state.game[0]["events"] = 0
        return played

    def snapshot(self) -> Snapshot:
        arrays = tuple(map(copy_array, (*self.state[:-1], *self._bus[1:])))
        return Snapshot(arrays, (self._program,))

    def restore(self, snapshot: Snapshot) -> None:
        arrays, split = list(map(copy_array, snapshot.arrays)), len(State._fields) - 1
        self._program = snapshot.programs[0]
        self.state = State._make([*arrays[:split], new_event_table()])
        self._bus = Bus(self._program.code.params, *arrays[split:])
        self._unread = []

    def fresh(self) -> "AsteroidsGame":
        return AsteroidsGame(self._scene, self._rules)

    def pose(self, posing: PoseEdit) -> None:
        self.state = apply_posing(self.state, posing)

    def as_scene(self) -> Scene:
        start, objects = start_and_objects(self.state)
        seed = int(self.state.arena[0]["seed"])
        return replace(self._scene, seed=seed, starts=(start,), objects=objects)

    def events(self, only: str = "") -> list[Event]:
        tables, self._unread = self._unread, []
        if only:
            tables = [table[table["kind"] == EVENT_KINDS.index(only)] for table in tables]
        return [
            Event(tick, EVENT_KINDS[kind], x, y, KIND_NAMES.get(subject, ""), thing)
            for table in tables
            for tick, kind, x, y, subject, thing in table[list(Event._fields)].tolist()
        ]

    def bodies(self) -> Table:
        return self.state.ships

    def status(self) -> tuple[float, ...]:
        return status_of(self.state.ships[WATCHED])

    def readings(self) -> Floats:
        return self.state.meters["value"]

    def stage(self) -> int:
        return int(self.state.game[0]["wave"])

    def program(self, slot: int) -> Program:
        return self._program

    def percept(self, slot: int) -> Percept:
        state = self.state
        ship, arena = state.ships[slot], state.arena[0]
        return Percept(
            ship, arena, state.things, state.outlines, state.roster, NO_EMITTERS, *OPEN_SPACE
        )

    def bus(self, slot: int) -> Bus:
        return self._bus
