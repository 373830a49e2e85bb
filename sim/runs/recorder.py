"""Every signal of every tick of a game, for the scopes. Past a cap, the oldest are dropped."""

from bisect import bisect_right
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from braitenberg.nodes.program.program import Program
from braitenberg.nodes.runtime.kernel import Floats
from braitenberg.sim.engine.trace import STATUS
from braitenberg.sim.runs.signals_file import node_channel, wire_channel

Samples: TypeAlias = NDArray[np.float32]

MOST_BYTES = 64 * 10**6
PAGE_TICKS, PAGE_CELLS = 4096, 1 << 19


@dataclass
class Page:
    """A stretch of ticks over which the vehicle had the same channels."""

    first: int
    count: int
    rows: dict[str, int]
    samples: Samples
    """A row a channel, with room for more ticks."""


class Recorder:
    """A `Run`'s listener that keeps its signals in memory, to be read by channel and tick.

    Channels are named like the columns of the signals file.
    """

    def __init__(self) -> None:
        self._pages: list[Page] = []
        self._layout: object = None
        self._rows: dict[str, int] = {}

    @property
    def first(self) -> int:
        return self._pages[0].first if self._pages else 0

    @property
    def last(self) -> int:
        return self._pages[-1].first + self._pages[-1].count - 1 if self._pages else -1

    @property
    def channels(self) -> list[str]:
        """The names of the channels that the last tick has."""
        return list(self._pages[-1].rows) if self._pages else []

    @property
    def size(self) -> int:
        return sum(page.samples.nbytes for page in self._pages)

    def __call__(self, first_tick: int, trace: Floats, program: Program) -> None:
        if (layout := (program.outputs, program.wire_ids, program.signal_count)) != self._layout:
            self._layout, self._rows = layout, _rows_of(program)
        samples = np.hstack([trace, program.wire_values(trace[:, len(STATUS) :])]).T
        while samples.shape[1]:
            page = self._page_with_room(first_tick, len(samples))
            fits = min(samples.shape[1], page.samples.shape[1] - page.count)
            page.samples[:, page.count : page.count + fits] = samples[:, :fits]
            page.count += fits
            samples, first_tick = samples[:, fits:], first_tick + fits

    def read(self, channel: str, first: int, last: int) -> Samples:
        """A value for each tick from first to last; NaN where there is none."""
        values = np.full(max(last - first + 1, 0), np.nan, np.float32)
        start = max(bisect_right(self._pages, first, key=attrgetter("first")) - 1, 0)
        for page in self._pages[start:]:
            low, high = max(first, page.first), min(last + 1, page.first + page.count)
            if page.first > last:
                break
            if low < high and channel in page.rows:
                row = page.samples[page.rows[channel]]
                values[low - first : high - first] = row[low - page.first : high - page.first]
        return values

    def until(self, tick: int) -> "Recorder":
        """Another recorder with the same past. Only the last page, which will change, is copied."""
        other = Recorder()
        other._pages = [page for page in self._pages if page.first <= tick]
        if other._pages:
            page = other._pages[-1]
            count = min(page.count, tick - page.first + 1)
            other._pages[-1] = replace(page, count=count, samples=page.samples[:, :count].copy())
        return other

    def _page_with_room(self, tick: int, channels: int) -> Page:
        if self._pages:
            page = self._pages[-1]
            if page.count < page.samples.shape[1]:
                if page.rows is self._rows:
                    return page
                page.samples = page.samples[:, : page.count].copy()
        length = max(16, min(PAGE_TICKS, PAGE_CELLS // channels))
        self._pages.append(Page(tick, 0, self._rows, np.empty((channels, length), np.float32)))
        while self.size > MOST_BYTES and len(self._pages) > 1:
            del self._pages[0]
        return self._pages[-1]


def _rows_of(program: Program) -> dict[str, int]:
    first_wire = len(STATUS) + program.signal_count
    return {
        **{f"ship.{name}": row for row, name in enumerate(STATUS)},
        **{node_channel(end): len(STATUS) + place for end, place in program.outputs.items()},
        **{wire_channel(id_): row for row, id_ in enumerate(program.wire_ids, first_wire)},
    }
