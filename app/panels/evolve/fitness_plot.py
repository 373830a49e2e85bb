"""The plot of fitness against generation."""

from collections.abc import Sequence

import numpy as np

from braitenberg.app.widgets.chart import Chart, line_pen
from braitenberg.sim.evolution.history import Generation

MOST_POINTS, TICKS = 400, 6


class FitnessPlot(Chart):
    """The best and the median fitness of each generation, as lines."""

    def __init__(self) -> None:
        super().__init__("Fitness against generation")
        self.setStatusTip("The best is scored again each generation, so a lucky one falls back.")

    def show_history(self, title: str, history: Sequence[Generation], last: int | None) -> None:
        self.begin("Generation", title)
        lines = history[::-1][:: len(history) // MOST_POINTS + 1][::-1]
        if not lines:
            return
        xs, medians, bests, margins = np.array(
            [(line.number, line.median, line.best.mean, line.best.margin) for line in lines]
        ).T
        end, start = max(last or 0, xs[-1], 5), history[0].best.mean
        step = max(1, round(end / TICKS, -int(np.log10(max(end / TICKS, 1)))))
        self.bottom.setTicks([[(x, f"{x:,.0f}") for x in np.arange(0, end + 1, step)]])
        self.line([0, end], [start, start], line_pen("dim", 1, 0.5))
        self.line(xs, medians, line_pen("inverter"))
        for way in (-1, 1):
            self.line(xs, bests + way * margins, line_pen("motors", 1, 0.3))
        self.line(xs, bests, line_pen("motors", 2))
        self.dots(xs[-1:], bests[-1:], "motors")
        ys = np.concatenate([medians, bests - margins, bests + margins, [start]])
        room = 0.14 * (np.ptp(ys) or 1.0)
        self.frame([0, end], [ys.min(), ys.max() + room])
        for share, text, role in (
            (0.0, "— best, ± 95%", "motors"),
            (0.38, "— median", "inverter"),
            (0.68, "— the start", "dim"),
        ):
            self.words(text, role, share * end, ys.max() + room, (0.0, 0.4))
