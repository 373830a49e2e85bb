"""Means with 95% intervals."""

import math
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from braitenberg.nodes.runtime.kernel import Floats
from braitenberg.nodes.runtime.maths import pow
from braitenberg.sim.runs.tabular import Tabular

NORMAL_95 = 1.9599639845400536
STUDENT_95 = (12.7062, 4.3027, 3.1824, 2.7764, 2.5706)
"""For 1 to 5 degrees of freedom, where the series in `student_95` is not close enough."""
SKEW_ALLOWANCE = 3.0
"""Student's interval assumes a bell curve, but a few games run far longer than the rest. Its
shortfall goes as the skewness squared over the count, and games' skewness is up to about √3."""


@dataclass(frozen=True)
class Estimate(Tabular):
    """A `mean` over `count` games. Its 95% interval is `mean` ± `margin`.

    With one game the margin is infinite, and with none the mean is NaN.

    >>> from braitenberg.sim import rate
    >>> from braitenberg.vehicles import load_vehicle
    >>> rating = rate(load_vehicle("coward"), games=20)
    >>> rating.count, rating.mean + rating.margin < 0
    (20, True)
    """

    mean: float
    margin: float
    count: int

    def _rows(self) -> list[dict[str, Any]]:
        return [asdict(self)]


def estimate(values: Iterable[float]) -> Estimate:
    """The mean of a sample, with its 95% interval."""
    sample = np.fromiter(values, np.float64)
    count = len(sample)
    if count < 2:
        return Estimate(float(sample[0]) if count else math.nan, math.inf, count)
    return Tally().plus(sample).estimate


def estimate_of_counts(values: Iterable[float]) -> Estimate:
    """The mean number of times that something happens in a game, with its 95% interval.

    What n games have not shown may still happen 3 times in n, so the margin is never less.
    """
    figure = estimate(values)
    return replace(figure, margin=max(figure.margin, 3 / max(figure.count, 1)))


class Tally(NamedTuple):
    """All that has to be kept of some games, for an estimate that more games can be added to."""

    games: int = 0
    mean: float = 0.0
    squares: float = 0.0
    """Of their distances from the mean."""

    def plus(self, values: Floats) -> "Tally":
        """The tally of its games and these further ones."""
        games, shift = self.games + len(values), float(values.mean()) - self.mean
        between = shift * shift * self.games * len(values) / games
        squares = self.squares + between + float(values.var()) * len(values)
        return Tally(games, self.mean + shift * len(values) / games, squares)

    @property
    def student_margin(self) -> float:
        """The margin by Student's t alone, which evolution ranks by. It needs two games or more."""
        return student_95(self.games - 1) * math.sqrt(self.squares / (self.games - 1) / self.games)

    @property
    def estimate(self) -> Estimate:
        """The mean with its interval. It needs two games or more."""
        margin = self.student_margin * (1 + SKEW_ALLOWANCE / self.games)
        return Estimate(self.mean, margin, self.games)


def student_95(freedom: int) -> float:
    """The 97.5th percentile of Student's t, by the Cornish–Fisher series."""
    if freedom <= len(STUDENT_95):
        return STUDENT_95[freedom - 1]
    z, square = NORMAL_95, NORMAL_95 * NORMAL_95
    terms = (
        1.0,
        (square + 1) / 4,
        ((5 * square + 16) * square + 3) / 96,
        (((3 * square + 19) * square + 17) * square - 15) / 384,
        ((((79 * square + 776) * square + 1482) * square - 1920) * square - 945) / 92160,
    )
    return z * math.fsum(term / pow(freedom, power) for power, term in enumerate(terms))


def figure_text(value: float, decimals: int = 0, signed: bool = False) -> str:
    """A number for people to read, with a true minus sign; a dash if it is not finite."""
    if not math.isfinite(value):
        return "–"
    rounded = round(value, decimals) + 0.0
    return f"{rounded:{'+' if signed and rounded else ''},.{decimals}f}".replace("-", "−")


def decimals_for(value: float) -> int:
    """How many decimals suit a measure of this size."""
    return 3 if abs(value) < 10 else 1 if abs(value) < 1000 else 0


def estimate_text(value: Estimate, decimals: int = 0, signed: bool = False) -> str:
    margin = f" ± {figure_text(value.margin, decimals)}" if value.count > 1 else ""
    return figure_text(value.mean, decimals, signed) + margin


def finite_or_none(value: float) -> float | None:
    """The value, or `None` for NaN and infinity, which JSON and CSV have no spelling for."""
    return value if math.isfinite(value) else None


def estimate_cells(name: str, figure: Estimate) -> dict[str, float | None]:
    """An estimate as two cells of a table's row."""
    return {name: finite_or_none(figure.mean), f"{name}_margin": finite_or_none(figure.margin)}
