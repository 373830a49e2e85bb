"""Playing a batch of games on a Dask cluster. A game is the same wherever it is played."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from importlib import metadata
from itertools import islice
from typing import Any

from braitenberg.nodes.declare.plugins import DISTRIBUTION
from braitenberg.nodes.declare.problems import BadArgument, InputError
from braitenberg.nodes.declare.wording import counted
from braitenberg.nodes.graph.graph import Graph
from braitenberg.nodes.program.builder import build_pruned_program
from braitenberg.sim.compiling.jobs import request_engine
from braitenberg.sim.compiling.plans import parts_needed
from braitenberg.sim.evaluation.batch import WORKERS, Batch, Workers
from braitenberg.sim.runs.arguments import checked
from braitenberg.sim.runs.reporter import reporter

PATIENCE = 5
"""Seconds that a scheduler has to answer."""
POLL_SECONDS = 0.02
GAMES_A_TASK, TASKS_OUT = 12, 2048


class Cluster:
    """A connection to a Dask scheduler, as an `Executor`."""

    def __init__(self, client: Any, address: str) -> None:
        self._client, self._address = client, address

    @property
    def threads(self) -> int:
        return sum(self._client.nthreads().values())

    def await_worker(self) -> None:
        try:
            self._client.wait_for_workers(1)
        except Exception as error:
            raise InputError(self._error_text(error), self._address) from None

    def play(self, batch: Batch[Any]) -> None:
        """Play a batch's games, until it is done or cancelled.

        Dask gives the tasks of a worker that is lost to another.
        """
        waiting, out = self._submitted(batch), dict[Any, tuple[int, range]]()
        try:
            while not batch.cancelled():
                out |= dict(islice(waiting, TASKS_OUT - len(out)))
                if not out:
                    return
                time.sleep(POLL_SECONDS)
                done = [task for task in out if task.done()]
                for task, outcomes in zip(done, self._client.gather(done), strict=True):
                    index, numbers = out.pop(task)
                    for number, outcome in zip(numbers, outcomes, strict=True):
                        batch.keep(index, number, outcome)
        except Exception as error:  # Dask has many, and passes on whatever a worker raises
            raise InputError(self._error_text(error), self._address) from None

    def _submitted(self, batch: Batch[Any]) -> Iterator[tuple[Any, tuple[int, range]]]:
        """Submit each task as it is asked for, and give it with its program's index and games."""
        release = metadata.version(DISTRIBUTION)
        for first in range(0, batch.games, GAMES_A_TASK):
            numbers = range(first, min(first + GAMES_A_TASK, batch.games))
            for index, program in enumerate(batch.programs):
                graph = program.graph.unpruned or program.graph
                task = _Task(batch, graph, numbers)
                yield self._client.submit(task.play, release, pure=False), (index, numbers)

    def _error_text(self, error: Exception) -> str:
        if self._client.status != "running" or isinstance(error, OSError):
            return "the scheduler has been lost"
        if isinstance(error, ImportError):
            return "a worker does not have Braitenberg Studio; install this release on each"
        return f"the cluster could not play a game: {error or type(error).__name__}"


class _Task:
    """Some games of one vehicle. Its program is built where it plays, as its arrays must be."""

    def __init__(self, batch: Batch[Any], graph: Graph, at: range) -> None:
        self._play_one: Callable[..., Any] = batch.play_one
        self._scene, self._numbers = batch.scene, at
        self._graph = (tuple(graph.nodes.values()), graph.wires, graph.body, None, graph.chassis)

    def play(self, release: str) -> list[Any]:
        if (own := metadata.version(DISTRIBUTION)) != release:
            raise InputError(f"a worker has release {own}, not {release}")
        program = build_pruned_program(Graph(*self._graph))
        request_engine(self._scene.world, parts_needed(self._scene, [program])).wait()
        return [self._play_one(program, number, lambda: False) for number in self._numbers]


@contextmanager
def connect_to_cluster(address: str) -> Iterator[Cluster]:
    """Connect to the cluster at an address, for the length of a `with` block.

    Raises `InputError` if Dask is not installed, or nothing answers there.
    """
    try:
        from distributed import Client
        from distributed.comm import get_address_host_port
    except ImportError:
        raise InputError(
            "a cluster needs Dask; in the folder of Braitenberg Studio, install it again with "
            '`uv tool install ".[cluster]"`, or the same with pipx or pip'
        ) from None
    try:
        get_address_host_port(address)
    except (ValueError, NotImplementedError):
        raise InputError("this is not an address; write it as tcp://HOST:PORT", address) from None
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    answer: Future[Any] = Future()

    def connect() -> None:
        try:
            answer.set_result(Client(address, timeout=PATIENCE, set_as_default=False))
        except Exception as error:
            answer.set_exception(error)

    # In a thread, since Dask waits longer than it is told to for a peer that stays silent.
    threading.Thread(target=connect, name="cluster", daemon=True).start()
    try:
        client = answer.result(PATIENCE + 1)
    except Exception:
        message = f"no Dask scheduler answered in {PATIENCE} s; is `dask scheduler` running there?"
        raise InputError(message, address) from None
    try:
        yield Cluster(client, address)
    finally:
        with suppress(Exception):
            client.close(timeout=2)


@contextmanager
def ready_workers(workers: int | None, scheduler: str | None) -> Iterator[Workers]:
    """A cluster if there is an address, and else so many threads of this machine."""
    if scheduler is None:
        yield checked(WORKERS, workers)
        return
    if workers is not None:
        raise BadArgument("a cluster has workers of its own", "workers")
    with connect_to_cluster(scheduler) as cluster:
        waiting = " Waiting for a `dask worker` to join it." * (not cluster.threads)
        reporter().note(f"The cluster has {counted(cluster.threads, 'thread')}.{waiting}")
        cluster.await_worker()
        yield cluster
