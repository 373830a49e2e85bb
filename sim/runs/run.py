"""One game as it is played: its world, and the inputs that have reached it from outside."""

from bisect import bisect_right, insort
from dataclasses import dataclass, field
from typing import Protocol

import numpy as np

from braitenberg.nodes.program.evaluator import evaluate
from braitenberg.nodes.program.program import Program
from braitenberg.nodes.runtime.bus import Bus
from braitenberg.nodes.runtime.kernel import Floats
from braitenberg.sim.engine.trace import STATUS
from braitenberg.sim.engine.world import SCENERY, WATCHED, Event, PoseEdit, World, fork_of

TRACE_CELLS = 1 << 18
"""How many numbers one stretch of trace may hold."""


@dataclass
class Inputs:
    """What came from outside at one tick."""

    posings: list[PoseEdit] = field(default_factory=list)
    """They show at that tick."""
    program: Program | None = None
    """It runs from the next tick. Only the last counts, so an undone edit costs no memories."""
    forgotten: frozenset[str] = frozenset()
    """Nodes whose memories are wiped."""


class Listener(Protocol):
    """A function that is given each newly played stretch of a run's trace."""

    def __call__(self, first_tick: int, trace: Floats, program: Program) -> None: ...


class Run:
    """One game in progress, which takes changes from outside and stamps each with its tick."""

    def __init__(
        self, world: World, program: Program | None, seed: int, listener: Listener | None = None
    ) -> None:
        """Start a game; or, with no program, take up a world that is in mid-game."""
        if program:
            world.reset(seed, [program])
        program = world.program(WATCHED)
        self.world = world
        self.seed = seed
        self.inputs: dict[int, Inputs] = {}
        self.head = world.tick
        """The furthest tick that has been played. Events and the listener follow only this."""
        self.first_nudge: int | None = None
        """The tick of the first change by hand that is not the scene's own."""
        self._input_ticks: list[int] = []
        self._listener = listener
        self._memory_before = np.zeros(program.memory_size)
        self._preview: Bus | None = None
        self.events: list[Event] = world.events()
        if listener:
            row = np.concatenate([world.status(), world.bus(WATCHED).signals])
            listener(world.tick, row[None], program)

    @property
    def tick(self) -> int:
        return self.world.tick

    @property
    def program(self) -> Program:
        """The program that the next tick will run."""
        waiting = self.inputs.get(self.tick)
        return (waiting and waiting.program) or self.world.program(WATCHED)

    def rewire(self, program: Program) -> None:
        """Run another program from the next tick."""
        self._inputs_now().program = program

    def pose(self, posing: PoseEdit) -> None:
        """Make a change by hand. Successive changes to one thing in a tick become one input."""
        self.world.pose(posing)
        if self.first_nudge is None and posing.thing != SCENERY:
            self.first_nudge = self.tick
        posings = self._inputs_now().posings
        last = posings[-1] if posings else None
        if (
            last
            and last.thing is not None
            and last.thing == posing.thing
            and last.values
            and posing.values
        ):
            posings[-1] = PoseEdit(posing.thing, {**last.values, **posing.values})
        else:
            posings.append(posing)

    def forget(self, ids: frozenset[str]) -> None:
        """Wipe the memories of these nodes."""
        self._inputs_now().forgotten |= ids
        self._wipe(ids)

    def advance(self, ticks: int) -> int:
        """Play so many ticks, or to the end of the game. Returns how many were played."""
        world = self.world
        start, goal = world.tick, world.tick + ticks
        while world.tick < goal and not world.end:
            self._preview = None
            if self.program is not world.program(WATCHED):
                world.load(WATCHED, self.program)
            stop = min(goal, self._next_stop(goal))
            if world.program(WATCHED).memory_size:
                # The last tick goes alone, so that `signals` can know the memory it began with.
                stop = max(min(stop, goal - 1), world.tick + 1)
            self._memory_before = world.bus(WATCHED).memory.copy()
            self._play(stop - world.tick)
            self._apply_inputs()
        return world.tick - start

    def signals(self) -> Bus:
        """This tick's signals as they are after its inputs, so that an edit shows at once."""
        if self.tick not in self.inputs:
            return self.world.bus(WATCHED)
        program, percept = self.program, self.world.percept(WATCHED)
        if self._preview is None:
            memory = program.inherit(self.world.program(WATCHED), self._memory_before)
            alive = percept.pose["alive"]
            self._preview = evaluate(program, percept, memory) if alive else program.new_bus()
        return self._preview

    def predict(self, ticks: int) -> tuple[Floats, list[Event]]:
        """The `STATUS` of each coming tick, and what will happen, played in another world."""
        world, program = fork_of(self.world), self.program
        world.load(WATCHED, program)
        trace = np.empty((ticks, len(STATUS) + program.signal_count))
        return trace[: world.step(ticks, trace), : len(STATUS)], world.events()

    def _inputs_now(self) -> Inputs:
        self._preview = None
        if self.tick not in self.inputs:
            insort(self._input_ticks, self.tick)
        return self.inputs.setdefault(self.tick, Inputs())

    def _next_stop(self, goal: int) -> int:
        """The next tick at which playing must break off: one that has inputs, or the head."""
        later = bisect_right(self._input_ticks, self.tick)
        stop = self._input_ticks[later] if later < len(self._input_ticks) else goal
        return min(stop, self.head) if self.tick < self.head else stop

    def _apply_inputs(self) -> None:
        """Make the changes that are stamped with the tick that has just been reached."""
        if inputs := self.inputs.get(self.tick):
            for posing in inputs.posings:
                self.world.pose(posing)
            self._wipe(inputs.forgotten)

    def _wipe(self, ids: frozenset[str]) -> None:
        for memory in (self.world.bus(WATCHED).memory, self._memory_before):
            self.world.program(WATCHED).forget(ids, memory)

    def _play(self, ticks: int) -> None:
        world, is_new = self.world, self.tick >= self.head
        if is_new and self._listener:
            program, first = world.program(WATCHED), world.tick + 1
            width = len(STATUS) + program.signal_count
            trace = np.empty((min(ticks, max(1, TRACE_CELLS // width)), width))
            self._listener(first, trace[: world.step(len(trace), trace)], program)
        else:
            world.step(ticks)
        events = world.events()
        if is_new:
            self.events += events
            self.head = world.tick
