"""The stretch of ticks that the scopes show."""

from braitenberg.nodes.runtime.percept import TICKS_PER_SECOND
from braitenberg.sim.debug.playback import Playback

SPANS = tuple(s * TICKS_PER_SECOND for s in (1, 2, 5, 10, 20, 30, 60, 120, 300, 600, 1800, 3600))


class TimeWindow:
    """The span of ticks in view, and the tick at its right edge."""

    def __init__(self) -> None:
        self.span, self.right = 10 * TICKS_PER_SECOND, 0
        self._cursor: tuple[object, int] = (None, 0)

    @property
    def left(self) -> int:
        return self.right - self.span

    def follow(self, playback: Playback) -> None:
        """Keep the cursor in view, moving only when that does."""
        run = playback.run
        if self._cursor[0] is not run or (run.tick != self._cursor[1] and run.tick > self.right):
            self.right = run.tick
        elif run.tick != self._cursor[1] and run.tick < self.left:
            self.right = run.tick + (self.span if self.left - run.tick < 66 else self.span // 2)
        self._cursor = (run, run.tick)
        self.right = min(max(self.right, 0), latest_tick(playback))

    def pan(self, steps: int) -> None:
        self.right -= steps * self.span // 8

    def zoom(self, steps: int, about: int) -> None:
        span = SPANS[min(max(SPANS.index(self.span) - steps, 0), len(SPANS) - 1)]
        self.right, self.span = about + (self.right - about) * span // self.span, span


def latest_tick(playback: Playback) -> int:
    return max(playback.run.head, playback.comparison.run.head if playback.comparison else 0)
