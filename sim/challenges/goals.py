"""The kinds of goal that a challenge can set, each of which is a measure with a bound.

To add one, give it an entry in `GOALS` and run `python dev.py generate`. The file format, the
editor, marking and evolution all follow from that entry.
"""

from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from braitenberg.nodes.declare.parameters import Choice, Number, Parameter, Params
from braitenberg.nodes.measuring import meters as m
from braitenberg.nodes.runtime.percept import TICKS_PER_SECOND
from braitenberg.sim.engine.measures import MEASURES, PLACE
from braitenberg.vehicles.gallery import gallery_entries

LONGEST = 200_000
"""The most ticks that a challenge may last."""


@dataclass(frozen=True, kw_only=True)
class GoalKind:
    """The declaration of a kind of goal: its parameters, its measure, and the words for both."""

    title: str
    parameters: tuple[Parameter, ...] = ()
    """The last is the bound that the measure is held to, unless there is a `bound`."""
    measure: int | tuple[str, ...]
    """The kind of meter that takes it, or the fields of the vehicle's record that add up to it."""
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


tick = partial(Number, whole=True, low=0, high=LONGEST, unit="ticks", usual=(0, 3960))
SPAN = (
    tick(name="from", title="From tick", default=0, help="It counts from this tick."),
    tick(name="until", title="Until tick", null_means="the end", help="It counts up to this tick."),
)
amount = partial(Number, low=0, high=1e9)
CIRCLE = (
    *SPAN,
    *PLACE,
    amount(
        name="radius",
        title="Radius",
        default=50.0,
        unit="px",
        usual=(5, 400),
        help="Of the circle.",
    ),
)


def _length(default: float) -> Number:
    return amount(
        name="distance",
        title="Distance",
        default=default,
        unit="px",
        usual=(0, 4000),
        help="How far.",
    )


def _bounded(name: str, task: str, outcome: str, timed: bool = True) -> GoalKind:
    """The goal that one of a scene's measures comes to `least` or more."""
    kind = MEASURES[name]
    own = (each for each in kind.parameters if each.name != "title")
    least = Number(name="least", title="At least", default=0.5, help="What it must come to.")
    least = least if kind.meter == m.FORMULA else replace(least, low=0, high=1)
    return GoalKind(
        title=kind.title,
        parameters=(*(SPAN if timed else ()), *own, least),
        measure=kind.meter,
        measured=kind.meaning,
        wants="at least",
        task=task,
        outcome=outcome,
        miss="short",
        lasting=timed,
        only_for="cart" if kind.needs_table else None,
        circle="green" if kind.meter in (m.NEAR, m.HOME) else None,
    )


GOALS = {
    "reach": GoalKind(
        title="Reach a place",
        parameters=CIRCLE,
        measure=m.NEAREST,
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
        measure=m.NEAREST,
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
        measure=m.FURTHEST,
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
            amount(name="laps", title="Laps", default=2.0, usual=(0, 10), help="Either way."),
        ),
        measure=m.LAPS,
        measured="the laps it made",
        wants="at least",
        task="Go {laps:g} times round the mark",
        outcome="went {} times round",
        miss="too few",
    ),
    "travel": GoalKind(
        title="Cover a distance",
        parameters=(*SPAN, _length(500.0)),
        measure=m.PATH,
        measured="the distance it covered, in px",
        wants="at least",
        task="Cover {distance:,g} px",
        outcome="covered {} px",
        miss="px short",
    ),
    "roam": GoalKind(
        title="Get far from the start",
        parameters=(*SPAN, _length(300.0)),
        measure=m.ROAM,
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
        measure=m.TOP_SPEED,
        measured="its top speed, in px a tick",
        wants="at most",
        task="Keep still",
        outcome="moved at {} px a tick",
        miss="too fast",
        lasting=True,
    ),
    "survive": GoalKind(
        title="Survive",
        measure=("deaths",),
        measured="the lives it lost",
        wants="at most",
        bound=0,
        task="Survive",
        fails_if_lost=True,
        outcome="lost {} of its lives",
    ),
    "harmless": GoalKind(
        title="Hit nothing",
        measure=("hits", "bumps"),
        measured="the things it shot, smashed or touched",
        wants="at most",
        bound=0,
        task="Hit nothing",
        outcome="hit things in the scene, {} in all",
    ),
    "score": GoalKind(
        title="Score points",
        parameters=(
            amount(name="points", title="Points", default=1, whole=True, help="In each game."),
        ),
        measure=("score",),
        measured="its score",
        wants="at least",
        task="Score {points:,}",
        outcome="scored {}",
        miss="short",
    ),
    "shots": GoalKind(
        title="Fire few shots",
        parameters=(amount(name="shots", title="Shots", default=24, whole=True, help="At most."),),
        measure=("fired",),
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
        measure=("score",),
        measured="its mean score",
        wants="at least",
        task="Score more than {rival}, on average",
        outcome="scored {} on average",
        miss="short",
        pooled=True,
        only_for="ship",
    ),
    "near": _bounded(
        "near", "Spend {least:.0%} of the time in the green circle", "spent {} of the time there"
    ),
    "on_line": _bounded(
        "on_line", "Spend {least:.0%} of the time on the line", "spent {} of the time on the line"
    ),
    "coverage": _bounded("coverage", "Visit {least:.0%} of the world", "visited {} of it", False),
    "together": _bounded(
        "together", "End with {least:.0%} of the carts in one group", "grouped {} of them", False
    ),
    "aligned": _bounded("aligned", "End aligned to {least:g}", "ended aligned to {}", False),
    "heaped": _bounded(
        "heaped", "End with {least:.0%} of the pucks in one heap", "heaped {} of them", False
    ),
    "home": _bounded(
        "home",
        "End with {least:.0%} of the pucks in the green circle",
        "got {} of them there",
        False,
    ),
    "formula": _bounded("formula", "Average {least:g} in {text}", "averaged {}"),
}


def meter_of(goal: Params) -> Params | None:
    """The settings of the meter that measures a goal, if it needs one."""
    kind = GOALS[goal["kind"]]
    given = {each.name: goal[each.name] for each in kind.parameters}
    return {"meter": kind.measure, **given} if isinstance(kind.measure, int) else None


def bound_of(goal: Params) -> float:
    """The number that a goal's measure is held to."""
    kind = GOALS[goal["kind"]]
    return float(goal[kind.parameters[-1].name] if kind.bound is None else kind.bound)


def task_text(goal: Params) -> str:
    """What a goal asks for, in words."""
    kind, first, last = GOALS[goal["kind"]], goal.get("from"), goal.get("until")
    rival = {"rival": gallery_entries()[goal["rival"]].title} if "rival" in goal else {}
    words = kind.task.format_map({**goal, **rival}).replace("Go 1 times", "Go once")
    if first:
        words += f" from {seconds_text(first)} on"
    if last is not None:
        words += f" {'until' if kind.lasting else 'by'} {seconds_text(last)}"
    return words


def seconds_text(ticks: int) -> str:
    return f"{round(ticks / TICKS_PER_SECOND, 1):g} s"
