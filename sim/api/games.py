"""Playing or recording one whole game."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from braitenberg.nodes.declare.parameters import Number
from braitenberg.nodes.program.program import Program
from braitenberg.nodes.runtime.kernel import Floats
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.engine.world import World
from braitenberg.sim.exports.paths_svg import paths_svg
from braitenberg.sim.runs.arguments import SceneLike, VehicleLike, checked, prepare
from braitenberg.sim.runs.headless import play_program
from braitenberg.sim.runs.paths import play_paths
from braitenberg.sim.runs.poses import vehicle_poses
from braitenberg.sim.runs.reporter import reporter
from braitenberg.sim.runs.result import GameResult
from braitenberg.sim.runs.run import Listener
from braitenberg.sim.runs.signals_file import signal_columns
from braitenberg.sim.runs.tabular import data_frame
from braitenberg.sim.scenes.scene_schema import SEED

TICKS = Number(name="ticks", whole=True, low=0, high=2**53)


class Game(NamedTuple):
    """All that is needed to play one game, as often as it is wanted."""

    program: Program
    scene: Scene
    seed: int | None
    ticks: int | None

    def play(
        self, listener: Listener | None = None, onlooker: Callable[[World], object] | None = None
    ) -> GameResult:
        with reporter().bar("Ticks") as show:
            return play_program(*self, listener, onlooker, on_progress=show)


def _game_of(
    vehicle: VehicleLike,
    scene: SceneLike | None,
    rules: str | None,
    seed: int | None,
    ticks: int | None,
) -> Game:
    seed, ticks = checked(SEED, seed), None if ticks is None else checked(TICKS, ticks)
    return Game(*prepare(vehicle, scene, rules)[1:], seed, ticks)


@dataclass(frozen=True)
class Recording:
    """A game's `result`, and its `signals`: an array for each column of the signals file.

    >>> from braitenberg.sim import record
    >>> from braitenberg.vehicles import load_vehicle
    >>> record(load_vehicle("coward"), ticks=3).signals["tick"].tolist()
    [0.0, 1.0, 2.0, 3.0]
    """

    result: GameResult
    signals: dict[str, Floats] = field(repr=False)
    _game: Game | None = field(default=None, repr=False, compare=False)

    @cached_property
    def poses(self) -> Floats:
        """By tick and vehicle: x, y and heading, which are NaN while that vehicle is lost.

        A swarm's are large, so the game is played again for them when they are first wanted.
        """
        poses: list[Floats] = []
        if self._game:
            self._game.play(onlooker=lambda world: poses.append(vehicle_poses(world)))
        return np.array(poses)

    def to_pandas(self) -> Any:
        """Its signals as a pandas `DataFrame`, with a row a tick."""
        return data_frame(self.signals).astype({"tick": int})

    def _repr_svg_(self) -> str | None:
        if self._game is None:
            return None
        program, scene, result = self._game.program, self._game.scene, self.result
        return paths_svg(scene, play_paths(program, scene, result.seed, result.ticks, games=10))


def play(
    vehicle: VehicleLike,
    *,
    scene: SceneLike | None = None,
    rules: str | None = None,
    seed: int | None = None,
    ticks: int | None = None,
) -> GameResult:
    """Play one game to its end, or for at most `ticks` ticks. Raises `InputError`.

    `scene` defaults to the one that the vehicle embeds, or else the usual game. `rules` replaces
    the scene's preset. `seed` defaults to the scene's, or else 0.

    >>> from braitenberg.sim import play
    >>> from braitenberg.vehicles import load_vehicle
    >>> play(load_vehicle("hunter"), rules="fair", seed=1).end
    'lives_lost'
    """
    return _game_of(vehicle, scene, rules, seed, ticks).play()


def record(
    vehicle: VehicleLike,
    *,
    scene: SceneLike | None = None,
    rules: str | None = None,
    seed: int | None = None,
    ticks: int | None = None,
) -> Recording:
    """Play a game as `play` does, and keep every signal of every tick, from tick 0.

    >>> from braitenberg.sim import record
    >>> from braitenberg.vehicles import load_vehicle
    >>> speeds = record(load_vehicle("hunter"), seed=8, ticks=660).signals["ship.speed"]
    >>> len(speeds), bool(speeds.max() > 0)
    (661, True)
    """
    stretches: list[dict[str, Floats]] = []

    def keep(first_tick: int, trace: Floats, program: Program) -> None:
        stretches.append(signal_columns(first_tick, trace, program))

    game = _game_of(vehicle, scene, rules, seed, ticks)
    result = game.play(keep)
    columns = {name: np.concatenate([each[name] for each in stretches]) for name in stretches[0]}
    return Recording(result, columns, game)
