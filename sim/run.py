"""One game as it is played: its world, and the inputs that have reached it from outside."""

from typing import NamedTuple, Protocol

import numpy as np

from braitenberg.nodes.bus import Bus
from braitenberg.nodes.evaluator import evaluate
from braitenberg.nodes.kernel import Floats
from braitenberg.nodes.program import Program
from braitenberg.sim.world import STATUS, Event, World

TRACE_CELLS = 1 << 18
"""How many numbers one stretch of trace may hold."""


class Input(Protocol):
    """A change from outside the game."""

    def apply(self, world: World) -> None: ...


class Rewire(NamedTuple):
    program: Program
    slot: int = 0

    def apply(self, world: World) -> None:
        world.load(self.slot, self.program)


class Listener(Protocol):
    def __call__(self, first_tick: int, trace: Floats, program: Program) -> None: ...


class Run:
    def __init__(
        self, world: World, program: Program, seed: int, listener: Listener | None = None
    ) -> None:
        self.world = world
        self.seed = seed
        self.inputs: dict[int, list[Input]] = {}
        """By the tick after which they take effect."""
        self.events: list[Event] = []
        self._listener = listener
        self._first_program = program
        self._memory_before = np.zeros(program.memory_size)
        self._preview: Bus | None = None
        world.reset(seed, [program])
        if listener:
            listener(0, np.concatenate([world.status(), world.bus(0).signals])[None], program)

    @property
    def program(self) -> Program:
        """The program that the next tick will run."""
        waiting = [each for each in self.inputs.get(self.world.tick, ()) if type(each) is Rewire]
        return waiting[-1].program if waiting else self.world.program(0)

    def rewire(self, program: Program) -> None:
        """Only the last edit between two ticks counts, so one that is undone costs no memory."""
        waiting = self.inputs.setdefault(self.world.tick, [])
        waiting[:] = [*(each for each in waiting if type(each) is not Rewire), Rewire(program)]
        self._preview = None

    def advance(self, ticks: int) -> int:
        """Play so many ticks, or to the end of the game. Returns how many were played."""
        world = self.world
        start, goal = world.tick, world.tick + ticks
        self._preview = None
        while world.tick < goal and not world.end:
            for change in self.inputs.get(world.tick, ()):
                change.apply(world)
            stop = min((tick for tick in self.inputs if world.tick < tick < goal), default=goal)
            if world.program(0).memory_size:
                # The last tick goes alone, so that `signals` can know the memory it began with.
                stop = max(min(stop, goal - 1), world.tick + 1)
            self._memory_before = world.bus(0).memory.copy()
            self._play(stop - world.tick)
        self.events += world.events()
        return world.tick - start

    def signals(self) -> Bus:
        """This tick's signals under `program`, so that an edit shows before the next tick."""
        program, running = self.program, self.world.program(0)
        if program is running:
            return self.world.bus(0)
        percept = self.world.percept(0)
        if not percept.pose["alive"]:
            return program.new_bus()
        if self._preview is None:
            self._preview = evaluate(
                program, percept, program.inherit(running, self._memory_before)
            )
        return self._preview

    def replay(self, world: World, listener: Listener | None = None) -> "Run":
        """The same run from tick 0 in another world of the same scene, with its inputs to come."""
        again = Run(world, self._first_program, self.seed, listener)
        again.inputs = {tick: list(changes) for tick, changes in self.inputs.items()}
        return again

    def _play(self, ticks: int) -> None:
        if self._listener is None:
            self.world.step(ticks)
            return
        program, first = self.world.program(0), self.world.tick + 1
        width = len(STATUS) + program.signal_count
        trace = np.empty((min(ticks, max(1, TRACE_CELLS // width)), width))
        played = self.world.step(len(trace), trace)
        self._listener(first, trace[:played], program)
