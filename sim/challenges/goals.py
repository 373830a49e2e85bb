"""The kinds of goal that a challenge can set, and how a game is measured against each.

To add one, give it an entry in `GOALS` and run `python dev.py generate`. The file format, the
editor, marking and evolution all follow from that entry.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple

import numpy as np

from braitenberg.nodes.declare.parameters import Choice, Number, Parameter, Params
from braitenberg.nodes.runtime.kernel import Floats
from braitenberg.nodes.runtime.maths import atan2, lengths
from braitenberg.nodes.runtime.percept import TICKS_PER_SECOND
from braitenberg.sim.engine.trace import STATUS
from braitenberg.sim.runs.result import GameResult
from braitenberg.vehicles.gallery import gallery_entries

LONGEST = 200_000
"""The most ticks that a challenge may last."""
TELEPORT = 76.0
"""A longer step is a wrap, a jump or a new life, and not travel."""


class Trajectory(NamedTuple):
    """A game as far as goals care: its result, and a row of `STATUS` a tick."""

    result: GameResult
    rows: Floats

    def column(self, name: str, goal: Params) -> Floats:
        """One column of `STATUS` over the goal's span of time.

        If the game ended before that, it is its last value.
        """
        last = len(self.rows) - 1
        until = last if goal.get("until") is None else goal["until"]
        return self.rows[min(goal.get("from", 0), last) : until + 1, STATUS.index(name)]

    def offsets(self, goal: Params) -> tuple[Floats, Floats]:
        """The vehicle's x and y from the goal's place, over the goal's span of time."""
        return self.column("x", goal) - goal["x"], self.column("y", goal) - goal["y"]

    def distances(self, goal: Params) -> Floats:
        return lengths(*self.offsets(goal))


@dataclass(frozen=True, kw_only=True)
class GoalKind:
    """The declaration of a kind of goal: its parameters, its measure, and the words for both."""

    title: str
    parameters: tuple[Parameter, ...] = ()
    """The last is the bound that the measure is held to, unless there is a `bound`."""
    measure: Callable[[Trajectory, Params], float]
    measured: str
    """The measure, in words."""
    wants: Literal["at least", "at most"]
    task: str
    """What to do, with its parameters in braces."""
    outcome: str
    """What a game did, with the measure as {}."""
    miss: str = ""
    """What follows the amount by which it was missed."""
    bound: float | None = None
    lasting: bool = False
    """It must hold all through its span, so a game that is lost before the end fails it."""
    pooled: bool = False
    """It is the mean over all the games that counts, and it must beat that of a `rival`."""
    fails_if_lost: bool = False
    """Its measure is of deaths, so a lost game is told and scored by the tick at which it ended."""
    only_for: str | None = None
    """The one body that the challenge editor offers it for, if it does not suit all."""
    circle: Literal["green", "red", "blue"] | None = None
    """The colour in which its circle is painted, if it has one."""


PLACE = tuple(
    Number(name=axis, title=axis, default=0.0, unit="px", help="Of its centre.") for axis in "xy"
)
tick = partial(Number, whole=True, low=0, high=LONGEST, unit="ticks")
SPAN = (
    tick(name="from", title="From tick", default=0, help="It counts from this tick."),
    tick(name="until", title="Until tick", null_means="the end", help="It counts up to this tick."),
)
amount = partial(Number, low=0, high=1e9)
CIRCLE = (
    *SPAN,
    *PLACE,
    amount(name="radius", title="Radius", default=50.0, unit="px", help="Of the circle."),
)


def _length(default: float) -> Number:
    return amount(name="distance", title="Distance", default=default, unit="px", help="How far.")


def _travel(trajectory: Trajectory, goal: Params) -> float:
    steps = lengths(np.diff(trajectory.column("x", goal)), np.diff(trajectory.column("y", goal)))
    return float(steps[steps < TELEPORT].sum())


def _roam(trajectory: Trajectory, goal: Params) -> float:
    x, y = trajectory.rows[0, :2]
    return float(trajectory.distances({**goal, "x": x, "y": y}).max())


def _laps(trajectory: Trajectory, goal: Params) -> float:
    """The net number of turns round a place.

    That is the change in bearing, and a turn for each pass below the place, where bearings jump.
    """
    x, y = trajectory.offsets(goal)
    on_left, sweep = np.signbit(x), y[:-1] * x[1:] - x[:-1] * y[1:]
    onward = np.count_nonzero(~on_left[:-1] & on_left[1:] & (sweep > 0))
    back = np.count_nonzero(on_left[:-1] & ~on_left[1:] & (sweep < 0))
    return float(abs((atan2(x[-1], y[-1]) - atan2(x[0], y[0])) / math.tau + onward - back))


GOALS = {
    "reach": GoalKind(
        title="Reach a place",
        parameters=CIRCLE,
        measure=lambda trajectory, goal: trajectory.distances(goal).min(),
        measured="the nearest it came to the green circle's centre, in px",
        wants="at most",
        circle="green",
        task="Get into the green circle",
        outcome="came within {} px of the green circle's centre",
        miss="px too far",
    ),
    "avoid": GoalKind(
        title="Avoid a place",
        parameters=CIRCLE,
        measure=lambda trajectory, goal: trajectory.distances(goal).min(),
        measured="the nearest it came to the red circle's centre, in px",
        wants="at least",
        circle="red",
        task="Keep out of the red circle",
        outcome="came within {} px of the red circle's centre",
        miss="px too near",
        lasting=True,
    ),
    "stay": GoalKind(
        title="Stay within a circle",
        parameters=CIRCLE,
        measure=lambda trajectory, goal: trajectory.distances(goal).max(),
        measured="the furthest it went from the blue circle's centre, in px",
        wants="at most",
        circle="blue",
        task="Stay inside the blue circle",
        outcome="went {} px from the blue circle's centre",
        miss="px too far",
        lasting=True,
    ),
    "orbit": GoalKind(
        title="Go round a place",
        parameters=(
            *SPAN,
            *PLACE,
            amount(name="laps", title="Laps", default=2.0, help="Either way."),
        ),
        measure=_laps,
        measured="the laps it made",
        wants="at least",
        task="Go {laps:g} times round the mark",
        outcome="went {} times round",
        miss="too few",
    ),
    "travel": GoalKind(
        title="Cover a distance",
        parameters=(*SPAN, _length(500.0)),
        measure=_travel,
        measured="the distance it covered, in px",
        wants="at least",
        task="Cover {distance:,g} px",
        outcome="covered {} px",
        miss="px short",
    ),
    "roam": GoalKind(
        title="Get far from the start",
        parameters=(*SPAN, _length(300.0)),
        measure=_roam,
        measured="the furthest it got from the start, in px",
        wants="at least",
        task="Get {distance:,g} px from the start",
        outcome="got {} px from the start",
        miss="px short",
    ),
    "rest": GoalKind(
        title="Keep still",
        parameters=(
            *SPAN,
            amount(
                name="speed",
                title="Top speed",
                default=0.05,
                unit="px a tick",
                help="Slower counts as still.",
            ),
        ),
        measure=lambda trajectory, goal: trajectory.column("speed", goal).max(),
        measured="its top speed, in px a tick",
        wants="at most",
        task="Keep still",
        outcome="moved at {} px a tick",
        miss="too fast",
        lasting=True,
    ),
    "survive": GoalKind(
        title="Survive",
        measure=lambda trajectory, goal: trajectory.result.deaths,
        measured="the lives it lost",
        wants="at most",
        bound=0,
        task="Survive",
        fails_if_lost=True,
        outcome="lost {} of its lives",
    ),
    "harmless": GoalKind(
        title="Hit nothing",
        measure=lambda trajectory, goal: trajectory.result.shots_hit,
        measured="the things it hit",
        wants="at most",
        bound=0,
        task="Hit nothing",
        outcome="hit {} of the things in the scene",
    ),
    "score": GoalKind(
        title="Score points",
        parameters=(
            amount(name="points", title="Points", default=1, whole=True, help="In each game."),
        ),
        measure=lambda trajectory, goal: trajectory.result.score,
        measured="its score",
        wants="at least",
        task="Score {points:,}",
        outcome="scored {}",
        miss="short",
    ),
    "shots": GoalKind(
        title="Fire few shots",
        parameters=(amount(name="shots", title="Shots", default=24, whole=True, help="At most."),),
        measure=lambda trajectory, goal: trajectory.result.shots_fired,
        measured="the shots it fired",
        wants="at most",
        task="Fire at most {shots:,} shots",
        outcome="fired {} shots",
        miss="too many",
        only_for="ship",
    ),
    "outscore": GoalKind(
        title="Outscore a gallery vehicle",
        parameters=(
            Choice(
                name="rival",
                title="Rival",
                default="hunter",
                options=dict.fromkeys(gallery_entries(), ""),
                help="It plays the same games, and its mean score must be beaten.",
            ),
        ),
        measure=lambda trajectory, goal: trajectory.result.score,
        measured="its mean score",
        wants="at least",
        task="Score more than {rival}, on average",
        outcome="scored {} on average",
        miss="short",
        pooled=True,
        only_for="ship",
    ),
}


def bound_of(goal: Params) -> float:
    """The number that a goal's measure is held to."""
    kind = GOALS[goal["kind"]]
    return float(goal[kind.parameters[-1].name] if kind.bound is None else kind.bound)


def task_text(goal: Params) -> str:
    """What a goal asks for, in words."""
    kind, first, last = GOALS[goal["kind"]], goal.get("from"), goal.get("until")
    rival = {"rival": gallery_entries()[goal["rival"]].title} if "rival" in goal else {}
    words = kind.task.format_map({**goal, **rival})
    if first:
        words += f" from {seconds_text(first)} on"
    if last is not None:
        words += f" {'until' if kind.lasting else 'by'} {seconds_text(last)}"
    return words


def seconds_text(ticks: int) -> str:
    return f"{round(ticks / TICKS_PER_SECOND, 1):g} s"
