"""Playing a series of games at the terminal, with a progress bar, until it ends or Ctrl-C."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import Any

import typer
from rich.console import Console
from rich.progress import BarColumn, Progress, TimeRemainingColumn
from rich.table import Table

from braitenberg.app.cli.terminal.output import tell
from braitenberg.nodes.declare.wording import counted, plain_line
from braitenberg.sim.compiling.jobs import watching_compiler
from braitenberg.sim.evaluation.batch import Batch, Workers
from braitenberg.sim.evaluation.cluster import connect_to_cluster
from braitenberg.sim.evaluation.series import Series

INTERRUPTED = 130
"""The exit status that a shell gives a command stopped by Ctrl-C."""
ENDLESS_LINE = 10_000
COMPILING, PERCENT_A_LINE = "Compiling a faster engine", 20


@contextmanager
def ready_workers(workers: int | None, scheduler: str | None) -> Iterator[Workers]:
    """A cluster if there is an address, and else so many threads of this machine."""
    if scheduler is None:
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
def progress_bar(title: str = "") -> Iterator[Callable[[int, int], None]]:
    """Show a progress bar, and give a function that says how many are done, of how many.

    While the engine is being compiled, that has a bar too or, off a terminal, a few lines.
    """
    columns = ("{task.description}", BarColumn(), "{task.fields[done]}", TimeRemainingColumn())
    console = Console(stderr=True)
    bars = Progress(
        *columns,
        console=console,
        transient=True,
        auto_refresh=False,
        redirect_stdout=False,
        disable=not console.is_terminal,
    )
    work, engine = (bars.add_task(name, visible=False, done="") for name in (title, COMPILING))
    told: set[int] = set()

    def show_work(done: int, total: int) -> None:
        words = f"{done:,}/{total:,}"
        bars.update(work, completed=done, total=total, done=words, visible=True, refresh=True)

    def show_compiler(percent: int | None) -> None:
        going = percent is not None
        bars.update(engine, completed=percent, done=f"{percent}%", visible=going, refresh=True)
        if bars.disable and percent is not None and percent // PERCENT_A_LINE not in told:
            told.add(percent // PERCENT_A_LINE)
            tell(f"{COMPILING}: {percent}%")

    with nullcontext() if bars.disable else bars, watching_compiler(show_compiler):
        yield show_work


def play_with_progress(series: Batch[Any], workers: Workers) -> bool:
    """Play a series behind a progress bar, and return whether every game was played."""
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
        table.add_row(*map(plain_line, row))
    console = Console(markup=False, highlight=False, emoji=False, width=ENDLESS_LINE)
    with console.capture() as captured:
        console.print(table)
    sys.stdout.writelines(line.rstrip() + "\n" for line in captured.get().splitlines())
