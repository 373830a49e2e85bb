"""Jobs that make a compiled engine ready in the background, while games play on the plain one."""

import logging
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from braitenberg.nodes.parts.registry import RUNNABLE, built_in_parts
from braitenberg.nodes.runtime.kernel_code import NotCompilable
from braitenberg.nodes.runtime.machine_code import cause_of
from braitenberg.sim.compiling.plans import all_parts, plan_for
from braitenberg.sim.compiling.process import compile_in_process, exiting
from braitenberg.sim.engine import cache, compiler
from braitenberg.sim.worlds.registry import WORLDS

POLL_SECONDS = 0.1
KERNELS_SHARE = 0.92
"""Of the time that compiling takes. The rest is for joining the kernels, and loading."""

_jobs: dict[tuple[str, frozenset[str]], "EngineJob"] = {}
_jobs_lock = threading.Lock()
_turns: dict[str, threading.Lock] = defaultdict(threading.Lock)
"""A world's jobs take turns, since one may well make the next needless."""


class EngineJob:
    """A thread that finds or compiles an engine for a world and some parts, and loads it."""

    def __init__(self, world: str, parts: frozenset[str]) -> None:
        self.world, self.parts = world, parts
        self.share: float | None = None
        """How far it has got, while it is compiling."""
        self.fault = ""
        """Why there is to be no such engine."""
        self.finished_at: float | None = None
        self._done, self._loading = threading.Event(), False
        threading.Thread(target=self._run, name="compiler", daemon=True).start()

    @property
    def is_done(self) -> bool:
        return self._done.is_set()

    def wait(self, given_up: Callable[[], bool] = lambda: False) -> None:
        while not given_up() and not self._done.wait(POLL_SECONDS):
            pass

    def wait_unless_compiling(self, given_up: Callable[[], bool] = lambda: False) -> None:
        """Wait if the engine is only a moment away. A busy thread would slow its loading a lot."""
        self.wait(lambda: given_up() or (not self._loading and compiling_share() is not None))

    def _run(self) -> None:
        try:
            with _turns[self.world]:
                if not is_compiled(self.world, self.parts):
                    self._make()
        except Exception as error:
            cause = cause_of(error)
            self.fault = f"the engine cannot be compiled with {self._suspects(cause)}: {cause}"
            logging.getLogger("braitenberg").warning("warning: %s; its games are slow", self.fault)
        finally:
            self.share, self.finished_at = None, time.perf_counter()
            self._done.set()

    def _suspects(self, cause: str) -> str:
        """The plug-ins' parts whose file a cause names; failing that all of them, or the world."""
        foreign = sorted(self.parts - built_in_parts())
        files = {each: Path(RUNNABLE[each].step.__code__.co_filename).name for each in foreign}
        return (
            ", ".join([each for each in foreign if files[each] in cause] or foreign) or self.world
        )

    def _make(self) -> None:
        plan = plan_for(self.world, self.parts)
        if not plan.is_cached:
            self._advance(0.0)
            if cache.prepare(plan.key):
                compile_in_process(plan, self._advance)
        if not exiting.is_set():
            self._loading = True
            plan.load(self._advance)

    def _advance(self, share_of_kernels: float) -> None:
        self.share = KERNELS_SHARE * min(share_of_kernels, 1.0)


def is_compiled(world: str, parts: frozenset[str]) -> bool:
    return compiler.is_compiled(WORLDS[world].entry, parts)


def request_engine(world: str, parts: frozenset[str]) -> EngineJob:
    """The job that makes an engine for these parts ready, which is started if it is new."""
    with _jobs_lock:
        if job := job_for(world, parts):
            return job
        job = _jobs[world, parts] = EngineJob(world, parts)
        return job


def job_for(world: str, parts: frozenset[str]) -> EngineJob | None:
    """The job, done or not, that answers for these parts, if one has been requested."""
    wider = (job for job in list(_jobs.values()) if job.world == world and parts <= job.parts)
    usable = (job for job in wider if not job.fault or job.parts == parts)
    return min(usable, key=lambda job: not job.is_done, default=None)


def compiling_share() -> float | None:
    """How far along the compiler is, from 0 to 1, or `None` if none is at work."""
    shares = [job.share for job in list(_jobs.values())]
    return max((share for share in shares if share is not None), default=None)


@contextmanager
def watching_compiler(on_change: Callable[[int | None], object]) -> Iterator[None]:
    """Have a thread report each new percentage of compiling, and `None` when that has ended."""
    stop = threading.Event()

    def watch() -> None:
        told = None
        while not stop.wait(POLL_SECONDS):
            share = compiling_share()
            if (percent := None if share is None else int(100 * share)) != told:
                on_change(told := percent)

    thread = threading.Thread(target=watch, name="compiler", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


def compile_now(world: str, parts: frozenset[str] | None = None) -> None:
    """Wait for an engine, by default with every part. Raises `NotCompilable`."""
    job = request_engine(world, all_parts(world) if parts is None else parts)
    job.wait()
    if job.fault:
        raise NotCompilable(job.fault)


def prepare_everything(first: str) -> None:
    """Start getting an engine with every part for one world, and then each other into the cache.

    They go one after another, so that each is ready by the time that it is wanted.
    """

    def work() -> None:
        for parts in (all_parts(first), all_parts(first) & built_in_parts()):
            request_engine(first, parts).wait()
        for world in WORLDS:
            with suppress(NotCompilable), _turns[world]:
                plan = plan_for(world, all_parts(world) & built_in_parts())
                if not (plan.is_cached or exiting.is_set()) and cache.prepare(plan.key):
                    compile_in_process(plan, lambda share: None)

    threading.Thread(target=work, name="compiler", daemon=True).start()
