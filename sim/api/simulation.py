"""A game in hand, to be played a tick at a time."""

import numpy as np

from braitenberg.nodes.runtime.kernel import Floats
from braitenberg.sim.api.games import TICKS
from braitenberg.sim.engine.world import WATCHED
from braitenberg.sim.runs.arguments import SceneLike, VehicleLike, checked, prepare
from braitenberg.sim.runs.poses import vehicle_poses
from braitenberg.sim.runs.reporter import reporter
from braitenberg.sim.runs.result import GameResult, result_of
from braitenberg.sim.runs.run import Run
from braitenberg.sim.runs.signals_file import signal_columns
from braitenberg.sim.runs.workload import engine_if_it_pays, next_stretch
from braitenberg.sim.scenes.scene_schema import SEED
from braitenberg.sim.worlds.registry import WORLDS, create_world


class Simulation:
    """A game that stands at tick 0 until it is stepped. The arguments are as for `play`.

    >>> from braitenberg.sim import Simulation
    >>> game = Simulation("book-2a", seed=1)
    >>> game.step(10), game.tick, game.signals["tick"], game.poses.shape
    (10, 10, 10.0, (1, 3))
    """

    def __init__(
        self,
        vehicle: VehicleLike,
        *,
        scene: SceneLike | None = None,
        rules: str | None = None,
        seed: int | None = None,
    ) -> None:
        _, self._program, self._scene = prepare(vehicle, scene, rules)
        self._seed, self._limit = (
            self._scene.seed or 0,
            WORLDS[self._scene.world].rules_of(self._scene)["tick_limit"],
        )
        self._asked = self._next_weighing = 0
        """Ticks in all, and the count at which a faster engine is next considered."""
        self.reset(seed)

    def reset(self, seed: int | None = None) -> None:
        """Start again with the present vehicle, and with the last seed unless one is given."""
        self._seed = self._seed if seed is None else checked(SEED, seed)
        self._run = Run(create_world(self._scene), self._program, self._seed)

    def step(self, ticks: int = 1) -> int:
        """Play so many ticks, or to the end of the game. Returns how many were played."""
        run, first = self._run, self.tick
        goal = min(first + checked(TICKS, ticks), self._limit)
        self._asked += goal - first
        if self._asked >= self._next_weighing:
            self._next_weighing = 2 * self._asked
            engine_if_it_pays(self._scene, [self._program], self._asked)
        if goal - first <= (stretch := next_stretch(run.world, self._scene)):
            return run.advance(goal - first)
        with reporter().bar("Ticks") as show:
            while run.advance(min(goal - run.tick, stretch)):
                show(run.tick - first, goal - first)
                stretch = next_stretch(run.world, self._scene)
        return run.tick - first

    def set_vehicle(self, vehicle: VehicleLike) -> None:
        """Go on with another vehicle of the same body. A node with the same id keeps its memory."""
        self._program = prepare(vehicle, self._scene, None)[1]
        self._run.rewire(self._program)
        self._next_weighing = 0

    @property
    def tick(self) -> int:
        return self._run.tick

    @property
    def is_over(self) -> bool:
        return self._run.world.end is not None

    @property
    def signals(self) -> dict[str, float]:
        """The values of this tick, by the names of the signals file's columns."""
        run = self._run
        row = np.concatenate([run.world.status(), run.signals().signals])
        program = run.program if run.tick in run.inputs else run.world.program(WATCHED)
        return {
            name: float(v[0]) for name, v in signal_columns(run.tick, row[None], program).items()
        }

    @property
    def poses(self) -> Floats:
        """Each vehicle's x, y and heading, with this one first. They are NaN while it is lost."""
        return vehicle_poses(self._run.world)

    @property
    def result(self) -> GameResult:
        """The game as it stands. One that is not over counts as out of time."""
        return result_of(self._scene, self._run.world, self._seed, self._run.events)

    def __repr__(self) -> str:
        return f"<Simulation of seed {self._seed} at tick {self.tick:,}>"
