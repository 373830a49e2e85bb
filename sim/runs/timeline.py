"""A run that can go back: it keeps snapshots, and replays its inputs between them."""

import copy
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from dataclasses import replace
from operator import attrgetter

import numpy as np

from braitenberg.nodes.program.program import Program
from braitenberg.nodes.runtime.percept import TICKS_PER_SECOND
from braitenberg.sim.engine.world import WATCHED, Event, Snapshot, World, fork_of
from braitenberg.sim.runs.recorder import Recorder
from braitenberg.sim.runs.run import Run

FIRST_SPACING, WIDEST_SPACING = 256, 4096
"""Ticks between snapshots. The spacing doubles whenever they outgrow their share of memory."""
MOST_BYTES = 48 * 10**6
BYTES_A_PART = 300
"""Roughly what one node or wire adds to a program that is kept as an input."""
_tick_of = attrgetter("tick")


class Timeline(Run):
    """A `Run` that records its signals, and can go back to any earlier tick."""

    def __init__(self, world: World, program: Program | None, seed: int) -> None:
        self.record = Recorder()
        super().__init__(world, program, seed, self.record)
        self.spacing = FIRST_SPACING
        self._snapshot_ticks, self._snapshots = [world.tick], [world.snapshot()]
        """Each snapshot is from before its tick's inputs."""

    @property
    def first(self) -> int:
        """The earliest tick that can be gone back to."""
        return self._snapshot_ticks[0] + 1 if self._snapshot_ticks[0] else 0

    @property
    def size(self) -> int:
        """The bytes that its snapshots and inputs take, without the record of signals."""
        program = self.program
        an_input = BYTES_A_PART * (len(program.rows) + len(program.wire_ids))
        return len(self._snapshots) * _size_of(self._snapshots[-1]) + len(self.inputs) * an_input

    def seek(self, tick: int) -> None:
        """Go to a tick, by way of the nearest snapshot. Beyond the head, this plays on."""
        tick = max(tick, self.first)
        index = max(bisect_left(self._snapshot_ticks, tick) - 1, 0)
        if not self._snapshot_ticks[index] <= self.tick <= tick:
            self._restore(index)
        self.advance(tick - self.tick)

    def events_in(self, after: int, until: int) -> list[Event]:
        first, last = (bisect_right(self.events, tick, key=_tick_of) for tick in (after, until))
        return self.events[first:last]

    def note_edit(self, title: str) -> None:
        """Add an edit to the events. A drag is one event, though it is an input on every tick."""
        recent = self.events_in(self.tick - TICKS_PER_SECOND, self.tick)
        earlier = self._input_ticks[-2] if len(self._input_ticks) > 1 else -TICKS_PER_SECOND
        last = next((event for event in reversed(self.events) if event.kind == "edit"), None)
        going_on = last is not None and (last in recent or self.tick - earlier <= 4)
        if not (going_on and last and last.subject == title):
            x, y, *_ = self.world.status()
            self.events.append(Event(self.tick, "edit", x, y, title))

    def copy(self) -> "Timeline":
        """A timeline that goes its own way from here on. What cannot change is shared."""
        other = copy.copy(self)
        other.world = fork_of(self.world)
        other.record = other._listener = self.record.until(self.head)
        other.inputs = {t: replace(i, posings=list(i.posings)) for t, i in self.inputs.items()}
        other.events, other._input_ticks = list(self.events), list(self._input_ticks)
        other._memory_before = self._memory_before.copy()
        other._snapshot_ticks, other._snapshots = list(self._snapshot_ticks), list(self._snapshots)
        return other

    def with_new_viewpoint(self, change: Callable[[World], None], lead: int) -> "Timeline":
        """The same game, after a change in what is watched and not in what happens.

        Its record begins up to `lead` ticks ago, but not before the last input.
        """
        past = self.copy()
        past.seek(
            max(
                [self.tick - lead, *self._input_ticks[: bisect_right(self._input_ticks, self.tick)]]
            )
        )
        past.world.load(WATCHED, past.program)
        change(past.world)
        other = Timeline(past.world, None, self.seed)
        other.advance(self.tick - other.tick)
        return other

    def cut(self) -> None:
        """Forget everything after the present tick."""
        self.head = tick = self.tick
        self.record = self._listener = self.record.until(tick)
        self.events = self.events_in(-1, tick)
        self.first_nudge = None if (self.first_nudge or 0) > tick else self.first_nudge
        self._input_ticks = self._input_ticks[: bisect_right(self._input_ticks, tick)]
        self.inputs = {stop: self.inputs[stop] for stop in self._input_ticks}
        kept = bisect_right(self._snapshot_ticks, tick)
        del self._snapshot_ticks[kept:], self._snapshots[kept:]

    def _restore(self, index: int) -> None:
        self.world.restore(self._snapshots[index])
        self._memory_before, self._preview = np.zeros(self.world.program(WATCHED).memory_size), None
        self._apply_inputs()

    def _next_stop(self, goal: int) -> int:
        return min(super()._next_stop(goal), (self.tick // self.spacing + 1) * self.spacing)

    def _apply_inputs(self) -> None:
        if self.tick % self.spacing == 0 and self.tick > self._snapshot_ticks[-1]:
            self._snapshot_ticks.append(self.tick)
            self._snapshots.append(self.world.snapshot())
            if self.size > MOST_BYTES and len(self._snapshot_ticks) > 2:
                self._thin_snapshots()
        super()._apply_inputs()

    def _thin_snapshots(self) -> None:
        """Keep every second snapshot or, at the widest spacing, drop the oldest quarter."""
        if self.spacing < WIDEST_SPACING:
            self.spacing *= 2
            kept = [
                n
                for n, tick in enumerate(self._snapshot_ticks)
                if n == 0 or tick % self.spacing == 0
            ]
        else:
            kept = list(range(max(1, len(self._snapshot_ticks) // 4), len(self._snapshot_ticks)))
        self._snapshot_ticks = [self._snapshot_ticks[n] for n in kept]
        self._snapshots = [self._snapshots[n] for n in kept]
        self._input_ticks = self._input_ticks[
            bisect_left(self._input_ticks, self._snapshot_ticks[0]) :
        ]
        self.inputs = {stop: self.inputs[stop] for stop in self._input_ticks}
        self.events = self.events_in(self.first - 1, self.head)


def _size_of(snapshot: Snapshot) -> int:
    return sum(array.nbytes for array in snapshot.arrays)
