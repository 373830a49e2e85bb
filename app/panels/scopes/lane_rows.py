"""Where the lanes in view lie, and which of them are marked."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Literal, NamedTuple

from braitenberg.app.state.scopes.traces import Lane

EDGE_SHARE = 0.22


class Drop(NamedTuple):
    """What letting go of a dragged lane would do, and to which row."""

    act: Literal["move", "overlay", "plot"]
    row: int


@dataclass(frozen=True)
class LaneRows:
    """The lanes in view, from the top down, with their heights."""

    lanes: Sequence[Lane] = ()
    heights: Sequence[int] = ()
    pinned: int = 0
    """How many at the top are pinned."""
    plotted: frozenset[str] = frozenset()
    """The lanes, by their own channels, that show that against their second and not time."""
    selected: frozenset[str] = frozenset()
    pointed: frozenset[str] = frozenset()
    drop: Drop | None = None

    @cached_property
    def tops(self) -> list[int]:
        """Each lane's top, and then the last one's bottom."""
        return [0, *accumulate(self.heights)]

    def row_at(self, y: float) -> int:
        """The row at a height, or -1."""
        return bisect_right(self.tops, y) - 1 if y < self.tops[-1] else -1

    def is_plot(self, row: int) -> bool:
        return len(self.lanes[row]) > 1 and self.lanes[row][0].channel in self.plotted

    def tint(self, row: int) -> tuple[str, float]:
        """The role of the colour that marks a row, and how strongly."""
        lane = self.lanes[row]
        if any(trace.id in self.selected for trace in lane):
            return "accent", 0.24
        return lane[0].role, 0.16 * any(trace.id in self.pointed for trace in lane)

    def drop_at(self, y: float, is_on_curve: bool) -> Drop | None:
        """Near a lane's edge is a move. Its middle overlays on the name, and plots on the curve."""
        if (row := self.row_at(y)) < 0:
            return None
        share = (y - self.tops[row]) / self.heights[row]
        if not EDGE_SHARE < share < 1 - EDGE_SHARE:
            return Drop("move", row + (share > 0.5))
        return Drop("plot" if is_on_curve else "overlay", row)
