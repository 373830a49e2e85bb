"""The survival curve: how long a vehicle's lives last."""

from collections.abc import Iterable

import numpy as np

from braitenberg.nodes.runtime.kernel import Floats
from braitenberg.sim.runs.result import GameResult


def survival(games: Iterable[GameResult]) -> tuple[Floats, Floats]:
    """Ticks, and the share of lives that last longer than each (Kaplan and Meier's estimate).

    A life that the end of its game cut short counts only for as long as it was seen.
    """
    lives = [(ticks, at >= g.deaths) for g in games for at, ticks in enumerate(g.life_ticks)]
    ticks, survived = np.array(sorted(lives), np.float64).reshape(-1, 2).T
    shares = np.cumprod(1 - (1 - survived) / np.arange(len(ticks), 0, -1))
    return np.concatenate([[0.0], ticks]), np.concatenate([[1.0], shares])
