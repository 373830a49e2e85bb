"""The rating, one number for how well a vehicle plays, and how two versions compare by it."""

from collections.abc import Callable, Iterable
from enum import Enum
from typing import NamedTuple

from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.program.builder import build_pruned_program
from braitenberg.sim.engine.measures import MEASURES
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.evaluation.batch import WORKERS, play_reported
from braitenberg.sim.evaluation.estimates import (
    Estimate,
    estimate,
    estimate_of_counts,
    estimate_text,
)
from braitenberg.sim.evaluation.series import GAMES, Games, Series
from braitenberg.sim.runs.arguments import (
    SceneLike,
    VehicleLike,
    checked,
    prepare,
)
from braitenberg.sim.runs.result import GameResult
from braitenberg.sim.scenes.scene_schema import SEED
from braitenberg.sim.worlds.registry import WORLDS

RATED_TICKS = 12_000
DEATH_COST = 4_000
RATING_MEANING = f"points less {DEATH_COST:,} a death"
LONGEST_TITLE = 40
FEWEST_PAIRS = 10
"""Before so many, a vehicle that seldom dies shows too little spread to go by."""
CONCLUSIVE_MARGINS = 1.6
"""Margins. A verdict is read again and again as games finish, so one margin is often reached."""
HOW_TO_MEASURE = 'in World, choose what it is judged by (in a file, "measure": {"kind": "travel"})'


class Yardstick(NamedTuple):
    """What the rating is in one scene, in words, and the decimals that are shown of it."""

    title: str = "Rating"
    meaning: str = RATING_MEANING
    decimals: int = 0

    def text(self, figure: Estimate, signed: bool = False) -> str:
        return estimate_text(figure, self.decimals, signed)


def yardstick_of(scene: Scene) -> Yardstick:
    if not scene.measure:
        return Yardstick()
    kind = MEASURES[scene.measure["kind"]]
    title = " ".join(str(scene.measure.get("title", "")).split())[:LONGEST_TITLE]
    meaning = f"the mean of {scene.measure['text']}" if "text" in scene.measure else kind.meaning
    return Yardstick(title or kind.title, " ".join(meaning.split()), kind.decimals)


def is_rated(scene: Scene) -> bool:
    return bool(scene.measure) or WORLDS[scene.world].rated


def rated_scene(scene: Scene) -> Scene:
    """The scene under the rules of a rated game. Raises `InputError` if it has no rating.

    A scene with a measure is played as it is.
    """
    if not is_rated(scene):
        raise InputError(
            f"there is no rating for a {WORLDS[scene.world].body} until its scene has a measure; "
            f"{HOW_TO_MEASURE}"
        )
    if scene.measure:
        return scene
    return scene.with_rules(lives=None, stop_at_lives=None, tick_limit=RATED_TICKS)


def rating_of(game: GameResult) -> float:
    """The scene's measure or, if it has none, the points less the cost of the deaths."""
    return game.score - DEATH_COST * game.deaths if game.measure is None else game.measure


class RatingFigures(NamedTuple):
    """The rating over some games, and the points and deaths that it is made of."""

    rating: Estimate
    points: Estimate
    deaths: Estimate


FIGURES: tuple[Callable[[GameResult], float], ...] = (
    rating_of,
    lambda game: game.score,
    lambda game: game.deaths,
)


def rating_figures(games: Games) -> RatingFigures:
    """The rating, points and deaths of these games."""
    return _figures(*(map(measure, games.values()) for measure in FIGURES))


def differences(
    ours: Games, theirs: Games, measure: Callable[[GameResult], float]
) -> Iterable[float]:
    """Our measure less theirs, on each seed that both have played.

    Luck that they share cancels out.
    """
    return (measure(game) - measure(theirs[at]) for at, game in ours.items() if at in theirs)


def rating_change(new: Games, old: Games) -> RatingFigures:
    """How the rating, points and deaths of the new games differ from the old, seed by seed."""
    return _figures(*(differences(new, old, measure) for measure in FIGURES))


def _figures(
    ratings: Iterable[float], points: Iterable[float], deaths: Iterable[float]
) -> RatingFigures:
    return RatingFigures(estimate(ratings), estimate(points), estimate_of_counts(deaths))


class Verdict(Enum):
    """What can be said of a change in rating, in the words that are shown."""

    TOO_EARLY = "Too early to say"
    UNCHANGED = "Unchanged"
    BETTER = "Better"
    MAYBE_BETTER = "Probably better"
    MAYBE_WORSE = "Probably worse"
    WORSE = "Worse"


def verdict_on(change: Estimate, finished: bool) -> Verdict:
    """The verdict on a change. Until the games are `finished`, none is called unchanged."""
    if change.count < FEWEST_PAIRS:
        return Verdict.TOO_EARLY
    if abs(change.mean) > CONCLUSIVE_MARGINS * change.margin:
        return Verdict.BETTER if change.mean > 0 else Verdict.WORSE
    if abs(change.mean) > change.margin:
        return Verdict.MAYBE_BETTER if change.mean > 0 else Verdict.MAYBE_WORSE
    return Verdict.UNCHANGED if finished else Verdict.TOO_EARLY


def rate(
    vehicle: VehicleLike,
    *,
    games: int = 100,
    seed: int = 0,
    scene: SceneLike | None = None,
    rules: str | None = None,
    workers: int | None = None,
) -> Estimate:
    """The mean of points less 4,000 a death, in games of 12,000 ticks with unlimited lives.

    In a scene with a measure, it is the mean of that, in the scene's own games.
    `scene` and `rules` are as for `play`. Raises `InputError`.

    >>> from braitenberg.sim import rate
    >>> from braitenberg.vehicles import load_vehicle
    >>> hunter, archer = (rate(load_vehicle(name), games=40) for name in ("hunter", "archer"))
    >>> hunter.mean > archer.mean
    True
    """
    _, whole, scene = prepare(vehicle, scene, rules)
    program = build_pruned_program(whole.graph)
    series = Series([program], rated_scene(scene), checked(SEED, seed) or 0, checked(GAMES, games))
    return play_reported(
        series, checked(WORKERS, workers), lambda: rating_figures(series.results(0)).rating
    )
