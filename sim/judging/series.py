"""Many games on the same seeds, played by worker threads while the caller looks on.

The compiled engine lets go of Python's lock, so threads run side by side.
"""

import os
import secrets
import sys
import threading
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import count
from typing import Generic, TypeAlias, TypeVar

from braitenberg.nodes.chance import uniform
from braitenberg.nodes.parameters import Number
from braitenberg.nodes.program import Program
from braitenberg.sim.compiling import compile_in_background, compile_now, is_compiled
from braitenberg.sim.playing import GameResult, result_of, stretch_for
from braitenberg.sim.scene import Scene
from braitenberg.sim.worlds import create_world

Games: TypeAlias = Mapping[int, GameResult]
"""One program's finished games, by their number in the series, from 0."""

Outcome = TypeVar("Outcome")

GAMES = Number(name="games", title="Games", whole=True, low=1, high=100_000, default=10)
WORKERS = Number(name="workers", whole=True, low=1, high=1024, null_means="one a core")
GAME_SEEDS = 10**10
"""A spreadsheet would round a longer number."""
POLL_SECONDS = 0.1


def random_seed() -> int:
    return secrets.randbelow(10**6)


def game_seed(series_seed: int, number: int) -> int:
    return (_first_seed(series_seed) + number) % GAME_SEEDS


@lru_cache(maxsize=16)
def _first_seed(series_seed: int) -> int:
    return int(uniform(series_seed, 0, 0) * GAME_SEEDS)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def spare_cores() -> int:
    """All but the one that the window needs."""
    return max(1, cores() - 1)


def play_unwatched(
    program: Program, scene: Scene, seed: int, cancelled: Callable[[], bool] = lambda: False
) -> GameResult | None:
    world, stretch = create_world(scene), stretch_for(program, scene)
    world.reset(seed, [program])
    while not world.end:
        if cancelled():
            return None
        world.step(stretch)
    return result_of(scene, world, seed, world.events(only="death"))


class Batch(Generic[Outcome]):
    """Game k is played for every program before game k + 1, so a stop leaves them level."""

    needs_engine = True
    """If not, the plain one will do while the other is being compiled."""

    def __init__(
        self,
        programs: Sequence[Program],
        scene: Scene,
        seed: int,
        games: int,
        known: Mapping[int, Mapping[int, Outcome]] | None = None,
    ) -> None:
        """`known` has games that need not be played again, by the program's index."""
        self.programs, self.scene, self.seed, self.games = programs, scene, seed, games
        self._results = [dict((known or {}).get(at, {})) for at in range(len(programs))]
        self._turns = count()
        self._stop = threading.Event()
        self._threads: list[threading.Thread] = []
        self._error: BaseException | None = None

    def play_one(self, program: Program, number: int) -> Outcome | None:
        """None if it was cancelled."""
        raise NotImplementedError

    def cancelled(self) -> bool:
        return self._stop.is_set()

    @property
    def total(self) -> int:
        return self.games * len(self.programs)

    @property
    def played(self) -> int:
        return sum(map(len, self._results))

    @property
    def running(self) -> bool:
        """Raises whatever a worker has raised."""
        error, self._error = self._error, None
        if error:
            raise error
        return any(thread.is_alive() for thread in self._threads)

    def results(self, index: int) -> Mapping[int, Outcome]:
        return dict(sorted(self._results[index].copy().items()))

    def start(self, workers: int | None = None) -> None:
        """A low priority would only hurt: put aside with Python's lock, a worker holds up all."""
        for _ in range(min(workers or cores(), self.total)):
            thread = threading.Thread(target=self._work, name="games", daemon=True)
            self._threads.append(thread)
            thread.start()

    def cancel(self) -> None:
        self._stop.set()

    def wait(self, on_progress: Callable[[], object] = lambda: None) -> None:
        """Ctrl-C stops the workers, and leaves the finished games to be read."""
        try:
            while self.running:
                on_progress()
                next((t for t in self._threads if t.is_alive()), self._threads[0]).join(
                    POLL_SECONDS
                )
        finally:
            self.cancel()
            for thread in self._threads:
                thread.join()

    def play(self, workers: int | None = None) -> None:
        compile_now(self.scene.world)
        self.start(workers)
        self.wait()

    def _work(self) -> None:
        try:
            self._await_engine()
            while not self.cancelled() and (turn := next(self._turns)) < self.total:
                number, index = divmod(turn, len(self.programs))
                known = self._results[index]
                if number not in known and (result := self.play_one(self.programs[index], number)):
                    known[number] = result
        except BaseException as error:
            self._error = error
            self.cancel()

    def _await_engine(self) -> None:
        if self.needs_engine and not is_compiled(self.scene.world):
            compiler = compile_in_background(self.scene.world)
            while compiler.is_alive() and not self._stop.is_set():
                compiler.join(POLL_SECONDS)


class Series(Batch[GameResult]):
    def play_one(self, program: Program, number: int) -> GameResult | None:
        return play_unwatched(program, self.scene, game_seed(self.seed, number), self.cancelled)
