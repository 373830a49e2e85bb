"""The rating of a vehicle that keeps changing, beside earlier versions and a ladder of rivals."""

from collections import deque
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from braitenberg.nodes.program.program import Program
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.evaluation.batch import spare_cores
from braitenberg.sim.evaluation.ladder import Ladder, ladder_of, rivals_in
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
FIRST_GAMES, RIVALS_GAMES = 40, 200
"""A vehicle plays the first before its rivals do, and the rest after."""
REMEMBERED = 48
"""Programs whose games are kept, so that an undo or a change of tab plays nothing again."""


class Change(NamedTuple):
    """How a vehicle's figures differ from an earlier version's."""

    figures: RatingFigures
    verdict: Verdict


class ScorecardReading(NamedTuple):
    """What a scorecard shows at one moment."""

    card: RatingFigures
    changes: Mapping[str, Change]
    """From each earlier version that acts differently."""
    ladder: Ladder | None
    finished: bool


class Scorecard:
    """The rater of the vehicle being edited, which plays its games in the background."""

    def __init__(self, games: int = GAMES) -> None:
        self.games = games
        self.series: Series | None = None
        self._known: deque[tuple[Program, Scene, Games]] = deque(maxlen=REMEMBERED)
        self._rounds: list[tuple[list[Program], int]] = []
        """What is still to be played after the present series."""
        self._program: Program | None = None
        self._earlier: dict[str, Program] = {}
        self._rivals: dict[str, Program] = {}

    def start_rating(self, program: Program, earlier: Mapping[str, Program], scene: Scene) -> None:
        """Start rating a program, and earlier ones to compare with, in place of the last."""
        self.stop()
        scene = rated_scene(replace(scene, seed=None))
        self._program, self._rivals = program, rivals_in(scene)
        self._earlier = {
            name: each for name, each in earlier.items() if not each.acts_like(program)
        }
        own, games = [program], self._games_for(program, scene)
        for each in self._earlier.values():
            own += [] if any(map(each.acts_like, own)) else [each]
        rivals, first = list(self._rivals.values()), min(games, FIRST_GAMES)
        rounds = [(own, first), (rivals, first), (own, min(games, RIVALS_GAMES))]
        rounds += [(rivals, min(max(games // 5, first), RIVALS_GAMES)), (own, games)]
        self._rounds = [each for each in rounds if each[0]]
        self._play_on(scene)

    def stop(self) -> None:
        """Cancel the games in play, and remember those that are finished."""
        if series := self.series:
            series.cancel()
            self.series = None
            for at, program in enumerate(series.programs):
                self._known.append((program, series.scene, series.results(at)))

    def reading(self) -> ScorecardReading | None:
        """The figures so far, or `None` until a game has finished. It starts the next round."""
        if self.series is None or self._program is None:
            return None
        if not (is_running := self.series.running) and self._rounds:
            self._play_on(self.series.scene)
            is_running = True
        finished = not (is_running or self._rounds)
        if not (games := self._games_of(self._program)):
            return None
        changes = {}
        for name, program in self._earlier.items():
            figures = rating_change(games, self._games_of(program))
            changes[name] = Change(figures, verdict_on(figures.rating, finished))
        rivals = {title: self._games_of(each) for title, each in self._rivals.items()}
        return ScorecardReading(rating_figures(games), changes, ladder_of(games, rivals), finished)

    def _play_on(self, scene: Scene) -> None:
        """Start the next round that has games left to play, or else the last."""
        self.stop()
        while True:
            programs, games = self._rounds.pop(0)
            known = {at: self._recall(each, scene) for at, each in enumerate(programs)}
            self.series = Series(programs, scene, SEED, games, known)
            if not self._rounds or any(len(own) < games for own in known.values()):
                break
            self.stop()
        self.series.start(min(spare_cores(), MOST_WORKERS), beside_window=True)

    def _games_of(self, program: Program) -> Games:
        assert self.series
        for at, other in enumerate(self.series.programs):
            if other is program or other.acts_like(program):
                return self.series.results(at)
        known = (each for each in self._known if each[1] == self.series.scene)
        return next((games for other, _, games in known if other.acts_like(program)), {})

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
