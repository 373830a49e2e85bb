"""`Braitenberg-v0`, for one game and for many. A step is one tick, and a seed is a game's seed."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Box
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from braitenberg.nodes.declare.parameters import Number
from braitenberg.nodes.declare.problems import BadArgument
from braitenberg.nodes.runtime.bus import SIGNAL_LIMIT
from braitenberg.nodes.runtime.kernel import Floats
from braitenberg.sim.evaluation.series import GAME_SEEDS
from braitenberg.sim.gym.driven_games import DrivenGames
from braitenberg.sim.runs.arguments import SceneLike, VehicleLike, checked
from braitenberg.sim.scenes.scene_schema import SEED

NUM_ENVS = Number(name="num_envs", whole=True, low=1, high=100_000)
MOST_STEPS = Number(name="max_episode_steps", whole=True, low=1, high=2**31, null_means="no limit")


def _refuse_rendering(mode: object) -> None:
    if mode is not None:
        raise BadArgument('it does not draw; plot `info["x"]` and `info["y"]`', "render_mode")


def _spaces(games: DrivenGames) -> tuple[Any, Any]:
    """The observations, and the levels that make a difference. Only a wheel's go below 0."""
    limit = games.motor_limit
    lows = np.array([-limit * node.type.startswith("motor.wheel") + 0.0 for node in games.motors])
    observations = Box(-SIGNAL_LIMIT, SIGNAL_LIMIT, (len(games.sensor_names),), np.float64)
    return observations, Box(lows, np.full(len(lows), limit), dtype=np.float64)


def _levels(action: Any, shape: tuple[int, ...], games: DrivenGames) -> Floats:
    try:
        levels = np.asarray(action, np.float64)
        if levels.shape == shape and np.isfinite(levels).all():
            return levels.clip(-SIGNAL_LIMIT, SIGNAL_LIMIT)
    except (TypeError, ValueError):
        pass
    motors = ", ".join(games.motor_names)
    raise BadArgument(f"expected finite numbers in the shape {shape}, for {motors}", "action")


class BraitenbergEnv(gymnasium.Env[Floats, Floats]):
    """One game. `observation_names` and `action_names` are the columns of the signals file."""

    def __init__(
        self,
        vehicle: VehicleLike = "hunter",
        scene: SceneLike | None = None,
        rules: str | None = None,
        render_mode: None = None,
    ) -> None:
        _refuse_rendering(render_mode)
        self._games = games = DrivenGames(1, vehicle, scene, rules)
        self.observation_names, self.action_names = games.sensor_names, games.motor_names
        self.observation_space, self.action_space = _spaces(games)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Floats, dict[str, Any]]:
        super().reset(seed=(seed := checked(SEED, seed)))
        own = self.np_random.integers(GAME_SEEDS) if seed is None else seed
        self._games.restart(np.array([0]), np.array([own]))
        self._games.advance()
        return self._games.observations()[0], self._info()

    def step(self, action: Floats) -> tuple[Floats, float, bool, bool, dict[str, Any]]:
        games = self._games
        games.drive(_levels(action, (len(games.motors),), games)[None])
        reward, (decided, out_of_time) = games.advance()[0], games.ends()
        return (
            games.observations()[0],
            float(reward),
            bool(decided[0]),
            bool(out_of_time[0]),
            self._info(),
        )

    def _info(self) -> dict[str, Any]:
        return {name: values[0].item() for name, values in self._games.facts().items()}


class BraitenbergVectorEnv(VectorEnv[Floats, Floats, Any]):
    """Many games. One that has ended starts again at the next step, whose action it ignores."""

    def __init__(
        self,
        num_envs: int = 1,
        vehicle: VehicleLike = "hunter",
        scene: SceneLike | None = None,
        rules: str | None = None,
        render_mode: None = None,
        max_episode_steps: int | None = None,
    ) -> None:
        _refuse_rendering(render_mode)
        self._most_steps = checked(MOST_STEPS, max_episode_steps)
        self._is_reset = False
        self.num_envs = count = checked(NUM_ENVS, num_envs)
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}
        self._games = games = DrivenGames(count, vehicle, scene, rules)
        self.observation_names, self.action_names = games.sensor_names, games.motor_names
        self.single_observation_space, self.single_action_space = _spaces(games)
        self.observation_space = batch_space(self.single_observation_space, count)
        self.action_space = batch_space(self.single_action_space, count)
        self._ended, self._everyone = np.arange(count), np.ones(count, bool)

    def reset(
        self, *, seed: int | Sequence[int] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Floats, dict[str, Any]]:
        """Start games on the seeds from `seed` up, or on a list of seeds."""
        if options and "reset_mask" in options:
            raise BadArgument("games start again by themselves, so it takes no mask", "options")
        games = np.arange(self.num_envs)
        if seed is None:
            seeds = self.np_random.integers(GAME_SEEDS, size=self.num_envs)
        else:
            listed = np.ravel(seed) if np.ndim(seed) else checked(SEED, seed) + games
            seeds = np.array([checked(SEED, each) for each in listed if each is not None])
            if not len(seeds) == len(listed) == self.num_envs:
                raise BadArgument(f"expected one seed, or a list of {self.num_envs:,}", "seed")
            super().reset(seed=int(seeds[0]))
        self._games.restart(games, seeds)
        self._games.advance()
        self._ended, self._is_reset = games[:0], True
        return self._games.observations(), self._info()

    def step(self, actions: Floats) -> tuple[Floats, Any, Any, Any, dict[str, Any]]:
        if not self._is_reset:
            raise gymnasium.error.ResetNeeded("call `reset` before `step`")
        games = self._games
        games.drive(_levels(actions, (self.num_envs, len(games.motors)), games))
        if len(self._ended):
            games.restart(self._ended, self.np_random.integers(GAME_SEEDS, size=len(self._ended)))
        rewards, (decided, out_of_time) = games.advance(), games.ends()
        info = self._info()
        if self._most_steps:
            out_of_time = out_of_time | (info["tick"] >= self._most_steps)
        self._ended = np.flatnonzero(decided | out_of_time)
        return games.observations(), rewards, decided, out_of_time, info

    def _info(self) -> dict[str, Any]:
        """Gymnasium wants a mask beside each entry, of the games that have it."""
        facts = self._games.facts()
        return facts | {f"_{name}": self._everyone.copy() for name in facts}
