"""The rating of a vehicle that keeps changing, beside that of an earlier version."""

from collections import deque
from dataclasses import replace
from typing import NamedTuple

from braitenberg.nodes.program.program import Program
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.evaluation.batch import spare_cores
from braitenberg.sim.evaluation.rating import (
    RatingFigures,
    Verdict,
    rated_scene,
    rating_change,
    rating_figures,
    verdict_on,
)
from braitenberg.sim.evaluation.series import Games, Series
from braitenberg.sim.runs.workload import work_a_tick
from braitenberg.sim.worlds.registry import WORLDS

GAMES, SEED = 1000, 0
MOST_WORK, FEWEST_GAMES = 2_000_000_000, 12
"""Node-ticks. A scene with a measure may be long or crowded, and then has fewer games."""
MOST_WORKERS = 4
REMEMBERED = 12
"""Versions whose games are kept, so that an undo or a change of tab plays nothing again."""


class ScorecardReading(NamedTuple):
    """What a scorecard shows at one moment."""

    card: RatingFigures
    change: RatingFigures | None
    """None if there is no earlier version, or it acts the same."""
    verdict: Verdict | None
    finished: bool


class Scorecard:
    """The rater of the vehicle being edited, which plays its games in the background."""

    def __init__(self, games: int = GAMES) -> None:
        self.games = games
        self.series: Series | None = None
        self._known: deque[tuple[Program, Scene, Games]] = deque(maxlen=REMEMBERED)

    def start_rating(self, program: Program, earlier: Program | None, scene: Scene) -> None:
        """Start rating a program, and an earlier one to compare with, in place of the last."""
        self.stop()
        scene = rated_scene(replace(scene, seed=None))
        programs = [program] if not earlier or earlier.acts_like(program) else [program, earlier]
        known = {at: self._recall(each, scene) for at, each in enumerate(programs)}
        games = max(
            self._games_for(program, scene), *(max(own, default=0) + 1 for own in known.values())
        )
        self.series = Series(programs, scene, SEED, games, known)
        self.series.start(min(spare_cores(), MOST_WORKERS), beside_window=True)

    def stop(self) -> None:
        """Cancel the games in play, and remember those that are finished."""
        if series := self.series:
            series.cancel()
            self.series = None
            for at, program in enumerate(series.programs):
                self._known.append((program, series.scene, series.results(at)))

    def reading(self) -> ScorecardReading | None:
        """The figures so far, or `None` until a game has finished."""
        series = self.series
        if series is None:
            return None
        finished, games = not series.running, series.results(0)
        if not games:
            return None
        if len(series.programs) == 1:
            return ScorecardReading(rating_figures(games), None, None, finished)
        change = rating_change(games, series.results(1))
        return ScorecardReading(
            rating_figures(games), change, verdict_on(change.rating, finished), finished
        )

    def _games_for(self, program: Program, scene: Scene) -> int:
        if not scene.measure:
            return self.games
        work = work_a_tick(program, scene) * WORLDS[scene.world].rules_of(scene)["tick_limit"]
        return int(min(self.games, max(MOST_WORK // max(work, 1), FEWEST_GAMES)))

    def _recall(self, program: Program, scene: Scene) -> Games:
        """Take out the remembered games of a program that acts the same in this scene."""
        for at, (other, where, games) in enumerate(self._known):
            if where == scene and other.acts_like(program):
                del self._known[at]
                return games
        return {}
