"""Breakpoints, which pause a game when a signal crosses a level or a kind of event happens."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from braitenberg.sim.runs.timeline import Timeline


class LevelBreakpoint(NamedTuple):
    """A breakpoint on a signal: the value that it must cross, and in which direction."""

    value: float
    rising: bool


class BreakpointHit(NamedTuple):
    """The tick at which to pause, and the channel or kind of event that is the cause."""

    tick: int
    channel: str = ""
    event: str = ""


@dataclass
class Breakpoints:
    """The breakpoints that are set, on signals and on kinds of event."""

    levels: dict[str, LevelBreakpoint] = field(default_factory=dict)
    """By channel."""
    events: set[str] = field(default_factory=set)

    def __bool__(self) -> bool:
        return bool(self.levels or self.events)

    def first_stop(self, run: Timeline, after: int, until: int) -> BreakpointHit | None:
        """The earliest breakpoint that is hit after one tick and up to another, if any."""
        events = run.events_in(after, until) if self.events else ()
        stops = [
            BreakpointHit(event.tick, event=event.kind)
            for event in events
            if event.kind in self.events
        ]
        for channel, (value, rising) in self.levels.items():
            # The record's own precision, so that a signal exactly at the level is not beyond it.
            samples, level = run.record.read(channel, after, until), np.float32(value)
            beyond = samples > level if rising else samples < level
            crossings = np.flatnonzero(beyond[1:] & ~beyond[:-1])
            stops += [BreakpointHit(after + 1 + int(offset), channel) for offset in crossings[:1]]
        return min(stops, default=None)
