"""A run that can go back: it keeps snapshots, and replays its inputs between them."""

import copy
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from dataclasses import replace
from operator import attrgetter

import numpy as np

from braitenberg.nodes.program.program import Program
from braitenberg.nodes.runtime.percept import TICKS_PER_SECOND
from braitenberg.sim.engine.world import Event, Snapshot, World, fork_of
from braitenberg.sim.runs.recorder import Recorder
from braitenberg.sim.runs.run import Run

FIRST_SPACING, WIDEST_SPACING = 256, 4096
"""Ticks between snapshots. The spacing doubles whenever they outgrow their share of memory."""
MOST_BYTES = 48 * 10**6
BYTES_A_PART = 300
"""Roughly what one node or wire adds to a program that is kept as an input."""
_tick_of = attrgetter("tick")


class Timeline(Run):
    def __init__(self, world: World, program: Program | None, seed: int) -> None:
        self.record = Recorder()
        super().__init__(world, program, seed, self.record)
        self.spacing = FIRST_SPACING
        self._marks, self._snapshots = [world.tick], [world.snapshot()]
        """Each snapshot is from before its tick's inputs."""

    @property
    def first(self) -> int:
        """The earliest tick that can be gone back to."""
        return self._marks[0] + 1 if self._marks[0] else 0

    @property
    def size(self) -> int:
        """In bytes, without the record of signals."""
        program = self.program
        an_input = BYTES_A_PART * (len(program.rows) + len(program.wire_ids))
        return len(self._snapshots) * _size_of(self._snapshots[-1]) + len(self.inputs) * an_input

    def seek(self, tick: int) -> None:
        """Beyond the head, this plays on."""
        tick = max(tick, self.first)
        mark = max(bisect_left(self._marks, tick) - 1, 0)
        if not self._marks[mark] <= self.tick <= tick:
            self._restore(mark)
        self.advance(tick - self.tick)

    def events_in(self, after: int, until: int) -> list[Event]:
        first, last = (bisect_right(self.events, tick, key=_tick_of) for tick in (after, until))
        return self.events[first:last]

    def note_edit(self, title: str) -> None:
        """A drag is one event, though it is an input on every tick."""
        recent = self.events_in(self.tick - TICKS_PER_SECOND, self.tick)
        earlier = self._stops[-2] if len(self._stops) > 1 else -TICKS_PER_SECOND
        last = next((event for event in reversed(self.events) if event.kind == "edit"), None)
        going_on = last is not None and (last in recent or self.tick - earlier <= 4)
        if not (going_on and last and last.subject == title):
            x, y, *_ = self.world.status()
            self.events.append(Event(self.tick, "edit", x, y, title))

    def copy(self) -> "Timeline":
        """One that goes its own way from here on. What cannot change is shared."""
        other = copy.copy(self)
        other.world = fork_of(self.world)
        other.record = other._listener = self.record.until(self.head)
        other.inputs = {t: replace(i, posings=list(i.posings)) for t, i in self.inputs.items()}
        other.events, other._stops = list(self.events), list(self._stops)
        other._memory_before = self._memory_before.copy()
        other._marks, other._snapshots = list(self._marks), list(self._snapshots)
        return other

    def retold(self, change: Callable[[World], None], lead: int) -> "Timeline":
        """The same game, after a change in what is watched and not in what happens.

        Its record begins up to `lead` ticks ago, but not before the last input.
        """
        past = self.copy()
        past.seek(max([self.tick - lead, *self._stops[: bisect_right(self._stops, self.tick)]]))
        past.world.load(0, past.program)
        change(past.world)
        other = Timeline(past.world, None, self.seed)
        other.advance(self.tick - other.tick)
        return other

    def cut(self) -> None:
        """Forget everything after the present tick."""
        self.head = tick = self.tick
        self.record = self._listener = self.record.until(tick)
        self.events = self.events_in(-1, tick)
        self._stops = self._stops[: bisect_right(self._stops, tick)]
        self.inputs = {stop: self.inputs[stop] for stop in self._stops}
        kept = bisect_right(self._marks, tick)
        del self._marks[kept:], self._snapshots[kept:]

    def _restore(self, mark: int) -> None:
        self.world.restore(self._snapshots[mark])
        self._memory_before, self._preview = np.zeros(self.world.program(0).memory_size), None
        self._arrive()

    def _next_stop(self, goal: int) -> int:
        return min(super()._next_stop(goal), (self.tick // self.spacing + 1) * self.spacing)

    def _arrive(self) -> None:
        if self.tick % self.spacing == 0 and self.tick > self._marks[-1]:
            self._marks.append(self.tick)
            self._snapshots.append(self.world.snapshot())
            if self.size > MOST_BYTES and len(self._marks) > 2:
                self._make_room()
        super()._arrive()

    def _make_room(self) -> None:
        if self.spacing < WIDEST_SPACING:
            self.spacing *= 2
            kept = [n for n, tick in enumerate(self._marks) if n == 0 or tick % self.spacing == 0]
        else:
            kept = list(range(max(1, len(self._marks) // 4), len(self._marks)))
        self._marks = [self._marks[n] for n in kept]
        self._snapshots = [self._snapshots[n] for n in kept]
        self._stops = self._stops[bisect_left(self._stops, self._marks[0]) :]
        self.inputs = {stop: self.inputs[stop] for stop in self._stops}
        self.events = self.events_in(self.first - 1, self.head)


def _size_of(snapshot: Snapshot) -> int:
    return sum(array.nbytes for array in snapshot.arrays)
