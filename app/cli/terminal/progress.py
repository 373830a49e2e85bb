"""Playing a series of games at the terminal, with a progress bar, until it ends or Ctrl-C."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import typer
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.table import Table

from braitenberg.app.cli.terminal.output import announce_compiling, printable, tell
from braitenberg.nodes.declare.wording import counted
from braitenberg.sim.engine.cache import is_cached
from braitenberg.sim.evaluation.batch import Batch, Workers, is_local
from braitenberg.sim.evaluation.cluster import connect_to_cluster
from braitenberg.sim.evaluation.series import Series
from braitenberg.sim.worlds.compilation import compile_now
from braitenberg.sim.worlds.registry import WORLDS

INTERRUPTED = 130
"""The exit status that a shell gives a command stopped by Ctrl-C."""
ENDLESS_LINE = 10_000


@contextmanager
def ready_workers(workers: int | None, scheduler: str | None, world: str) -> Iterator[Workers]:
    """A cluster if there is an address, and else this machine's engine, ready to play."""
    if scheduler is None:
        compile_now(world, announce_compiling)
        yield workers
        return
    if workers is not None:
        raise typer.BadParameter("a cluster has workers of its own", param_hint="--workers")
    with connect_to_cluster(scheduler) as cluster:
        threads = cluster.threads
        tell(
            f"The cluster has {counted(threads, 'thread')}."
            + " Waiting for a `dask worker` to join it." * (not threads)
        )
        cluster.await_worker()
        yield cluster


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[int, int], None]]:
    """Show a progress bar, and give a function that says how many are done, of how many."""
    columns = (title, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    console = Console(stderr=True)
    with Progress(
        *columns,
        console=console,
        transient=True,
        auto_refresh=False,
        disable=not console.is_terminal,
    ) as bar:
        task = bar.add_task("")
        yield lambda done, total: bar.update(task, completed=done, total=total, refresh=True)


def play_with_progress(series: Batch[Any], workers: Workers) -> bool:
    """Play a series behind a progress bar, and return whether every game was played."""
    world = series.scene.world
    if is_local(workers) and (series.needs_engine or is_cached(WORLDS[world].entry)):
        compile_now(world, announce_compiling)
    seed = f" with seed {series.seed}" if isinstance(series, Series) else ""
    tell(f"Playing {counted(series.total, 'game')}{seed}.")
    try:
        with progress_bar("Games") as show:
            series.start(workers)
            series.wait(lambda: show(series.played, series.total))
    except KeyboardInterrupt:
        series.cancel()
        tell(f"Stopped after {series.played:,} of {series.total:,} games.")
    return series.played == series.total


def print_table(
    titles: Sequence[str], numbers: Sequence[bool], rows: Iterable[Sequence[str]]
) -> None:
    """Print rows in aligned columns. Nothing is cut short to fit the terminal."""
    table = Table(box=None, pad_edge=False)
    for title, is_number in zip(titles, numbers, strict=True):
        table.add_column(title, justify="right" if is_number else "left", no_wrap=True)
    for row in rows:
        table.add_row(*map(printable, row))
    console = Console(markup=False, highlight=False, emoji=False, width=ENDLESS_LINE)
    with console.capture() as captured:
        console.print(table)
    sys.stdout.writelines(line.rstrip() + "\n" for line in captured.get().splitlines())
