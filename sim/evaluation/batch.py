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
from braitenberg.nodes.declare.wording import counted
from braitenberg.nodes.program.program import Program
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.runs.reporter import Interrupted, reporter
from braitenberg.sim.runs.workload import WORTH_COMPILING, engine_if_it_pays
from braitenberg.sim.worlds.registry import WORLDS

Cancelled: TypeAlias = Callable[[], bool]
Result = TypeVar("Result")
GameOutcome = TypeVar("GameOutcome")
WORKERS = Number(name="workers", whole=True, low=1, high=1024, null_means="one a core")
POLL_SECONDS = 0.1
BESIDE_WINDOW_WORK = 240_000
"""The node-ticks that may be played on the plain engine beside the window: a second or two."""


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
        self.waits_for_engine = False
        """Whether it is held up by the compiler at this moment."""

    def cancelled(self) -> bool:
        return self._stop.is_set()

    @property
    def total(self) -> int:
        return self.games * len(self.programs)

    @property
    def ticks(self) -> int:
        """The most that one game can last."""
        return int(WORLDS[self.scene.world].rules_of(self.scene)["tick_limit"])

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

    def game_at(self, turn: int) -> tuple[int, int]:
        """The number of the game that is played at a turn, and the index of its program."""
        return divmod(turn, len(self.programs))

    def keep(self, index: int, number: int, outcome: GameOutcome) -> None:
        self._results[index][number] = outcome

    def start(self, workers: Workers = None, beside_window: bool = False) -> None:
        """Start the workers, and return at once.

        Until the engine is compiled, one plays on the plain engine; more would only share Python's
        lock. `beside_window`, none does unless the batch is small, since that makes it stutter.

        A low priority would only hurt: put aside with Python's lock, a worker holds up all.
        """
        jobs: list[Callable[[], None]]
        if workers is None or isinstance(workers, int):
            threads = range(min(workers or cores(), self.total))
            jobs = [partial(self._work, at == 0, beside_window) for at in threads]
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
        self.start(workers)
        self.wait(on_progress)

    def _guard(self, job: Callable[[], None]) -> None:
        """Run a worker's job, keeping any error for `running` to raise."""
        try:
            job()
        except BaseException as error:
            self._error = error
            self.cancel()

    def _work(self, is_first: bool, beside_window: bool) -> None:
        self._await_engine(is_first, beside_window)
        while not self.cancelled() and (turn := next(self._turns)) < self.total:
            number, index = self.game_at(turn)
            if number not in self._results[index]:
                outcome = self.play_one(self.programs[index], number, self.cancelled)
                if outcome is not None:
                    self.keep(index, number, outcome)

    def _await_engine(self, is_first: bool, beside_window: bool) -> None:
        ticks = self.games * self.ticks
        worth_compiling = BESIDE_WINDOW_WORK if beside_window else WORTH_COMPILING
        job = engine_if_it_pays(self.scene, self.programs, ticks, worth_compiling)
        if job and is_first and not beside_window:
            job.wait_unless_compiling(self.cancelled)
        elif job:
            self.waits_for_engine = beside_window and not job.is_done
            job.wait(lambda: self.cancelled() or self.played >= self.total)
            self.waits_for_engine = False


def is_local(workers: Workers) -> bool:
    return workers is None or isinstance(workers, int)


def play_reported(batch: Batch[Any], workers: Workers, result: Callable[[], Result]) -> Result:
    """Play a batch behind the reporter's bar. At Ctrl-C, raises `Interrupted` with the result."""
    seed = f" with seed {batch.seed}" if hasattr(batch, "seed") else ""
    if batch.total:
        reporter().note(f"Playing {counted(batch.total, 'game')}{seed}.")
    try:
        with reporter().bar("Games") as show:
            batch.play(workers, lambda: show(batch.played, batch.total))
    except KeyboardInterrupt:
        batch.cancel()
        reporter().note(f"Stopped after {batch.played:,} of {batch.total:,} games.")
        raise Interrupted(result()) from None
    return result()
