"""A batch of games, played by worker threads or a cluster while the caller looks on.

The compiled engine lets go of Python's lock, so threads run side by side.
"""

import os
import sys
import threading
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import count
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from braitenberg.nodes.declare.parameters import Number
from braitenberg.nodes.program.program import Program
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.worlds.compilation import compile_in_background, compile_now, is_compiled

Cancelled: TypeAlias = Callable[[], bool]
GameOutcome = TypeVar("GameOutcome")
WORKERS = Number(name="workers", whole=True, low=1, high=1024, null_means="one a core")
POLL_SECONDS = 0.1


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def spare_cores() -> int:
    """The number of cores, less the one that the window needs, but at least one."""
    return max(1, cores() - 1)


class Executor(Protocol):
    """Something that plays a batch in place of this machine's threads, such as a cluster."""

    def play(self, batch: "Batch[Any]") -> None:
        """Play the batch's missing games, until it is cancelled."""


Workers: TypeAlias = int | Executor | None
"""With none, there is a thread for each core."""


class Batch(Generic[GameOutcome]):
    """The same number of games for each of some programs, and the outcomes so far.

    Game k is played for every program before game k + 1, so a stop leaves them level.
    """

    needs_engine = True
    """If not, the plain one will do while the other is being compiled."""

    def __init__(
        self,
        programs: Sequence[Program],
        scene: Scene,
        games: int,
        play_one: Callable[[Program, int, Cancelled], GameOutcome | None],
        known: Mapping[int, Mapping[int, GameOutcome]] | None = None,
    ) -> None:
        """Plan the games, without starting them.

        `play_one` is given a game's number, and returns None if it was cancelled.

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
        """Whether any worker is still playing. Raises whatever a worker has raised."""
        error, self._error = self._error, None
        if error:
            raise error
        return any(thread.is_alive() for thread in self._threads)

    def results(self, index: int) -> Mapping[int, GameOutcome]:
        """One program's outcomes so far, in the order of their games' numbers."""
        return dict(sorted(self._results[index].copy().items()))

    def keep(self, index: int, number: int, outcome: GameOutcome) -> None:
        self._results[index][number] = outcome

    def start(self, workers: Workers = None) -> None:
        """Start the workers, and return at once.

        A low priority would only hurt: put aside with Python's lock, a worker holds up all.
        """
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
        """Wait until the workers are done.

        Ctrl-C stops them, and leaves the finished games to be read.
        """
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
        """Play all the games, and wait for them."""
        if is_local(workers):
            compile_now(self.scene.world)
        self.start(workers)
        self.wait(on_progress)

    def _guard(self, job: Callable[[], None]) -> None:
        """Run a worker's job, keeping any error for `running` to raise."""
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
