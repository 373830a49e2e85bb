"""Many games on the same seeds, played by worker threads while the caller looks on.

The compiled engine lets go of Python's lock, so threads run side by side.
"""

import os
import secrets
import sys
import threading
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from itertools import count
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from braitenberg.nodes.declare.parameters import Number
from braitenberg.nodes.program.program import Program
from braitenberg.nodes.runtime.rng import uniform
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.runs.headless import GameResult, result_of, stretch_for
from braitenberg.sim.worlds.compilation import compile_in_background, compile_now, is_compiled
from braitenberg.sim.worlds.registry import create_world

Games: TypeAlias = Mapping[int, GameResult]
"""One program's finished games, by their number in the series, from 0."""

Cancelled: TypeAlias = Callable[[], bool]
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
    program: Program, scene: Scene, seed: int, cancelled: Cancelled = lambda: False
) -> GameResult | None:
    world, stretch = create_world(scene), stretch_for(program, scene)
    world.reset(seed, [program])
    while not world.end:
        if cancelled():
            return None
        world.step(stretch)
    return result_of(scene, world, seed, world.events(only="death"))


class Executor(Protocol):
    """Workers other than this machine's threads."""

    def play(self, batch: "Batch[Any]") -> None:
        """Play the batch's missing games, until it is cancelled."""


Workers: TypeAlias = int | Executor | None
"""With none, there is a thread for each core."""


class Batch(Generic[Outcome]):
    """Game k is played for every program before game k + 1, so a stop leaves them level."""

    needs_engine = True
    """If not, the plain one will do while the other is being compiled."""

    def __init__(
        self,
        programs: Sequence[Program],
        scene: Scene,
        games: int,
        play_one: Callable[[Program, int, Cancelled], Outcome | None],
        known: Mapping[int, Mapping[int, Outcome]] | None = None,
    ) -> None:
        """`play_one` is given a game's number, and returns None if it was cancelled.

        `known` has games that need not be played again, by the program's index.
        """
        self.programs, self.scene, self.games, self.play_one = programs, scene, games, play_one
        self._results = [dict((known or {}).get(at, {})) for at in range(len(programs))]
        self._turns = count()
        self._stop = threading.Event()
        self._threads: list[threading.Thread] = []
        self._error: BaseException | None = None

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

    def keep(self, index: int, number: int, outcome: Outcome) -> None:
        self._results[index][number] = outcome

    def start(self, workers: Workers = None) -> None:
        """A low priority would only hurt: put aside with Python's lock, a worker holds up all."""
        jobs: list[Callable[[], None]]
        if workers is None or isinstance(workers, int):
            jobs = [self._work] * min(workers or cores(), self.total)
        else:
            jobs = [partial(workers.play, self)]
        for job in jobs:
            thread = threading.Thread(target=self._guard, args=(job,), name="games", daemon=True)
            self._threads.append(thread)
            thread.start()

    def cancel(self) -> None:
        self._stop.set()

    def wait(self, on_progress: Callable[[], object] = lambda: None) -> None:
        """Ctrl-C stops the workers, and leaves the finished games to be read."""
        try:
            while self.running:
                on_progress()
                if busy := next((each for each in self._threads if each.is_alive()), None):
                    busy.join(POLL_SECONDS)
        finally:
            self.cancel()
            for thread in self._threads:
                thread.join()

    def play(
        self, workers: Workers = None, on_progress: Callable[[], object] = lambda: None
    ) -> None:
        if is_local(workers):
            compile_now(self.scene.world)
        self.start(workers)
        self.wait(on_progress)

    def _guard(self, job: Callable[[], None]) -> None:
        try:
            job()
        except BaseException as error:
            self._error = error
            self.cancel()

    def _work(self) -> None:
        self._await_engine()
        while not self.cancelled() and (turn := next(self._turns)) < self.total:
            number, index = divmod(turn, len(self.programs))
            if number not in self._results[index]:
                outcome = self.play_one(self.programs[index], number, self.cancelled)
                if outcome is not None:
                    self.keep(index, number, outcome)

    def _await_engine(self) -> None:
        if self.needs_engine and not is_compiled(self.scene.world):
            compiler = compile_in_background(self.scene.world)
            while compiler.is_alive() and not self._stop.is_set():
                compiler.join(POLL_SECONDS)


def is_local(workers: Workers) -> bool:
    return workers is None or isinstance(workers, int)


def _play_numbered(
    scene: Scene, seed: int, program: Program, number: int, cancelled: Cancelled
) -> GameResult | None:
    return play_unwatched(program, scene, game_seed(seed, number), cancelled)


class Series(Batch[GameResult]):
    def __init__(
        self,
        programs: Sequence[Program],
        scene: Scene,
        seed: int,
        games: int,
        known: Mapping[int, Games] | None = None,
    ) -> None:
        super().__init__(programs, scene, games, partial(_play_numbered, scene, seed), known)
        self.seed = seed
