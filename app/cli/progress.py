"""Playing a series of games at the terminal, with a progress bar, until it ends or Ctrl-C."""

import sys
from collections.abc import Iterable, Sequence
from typing import Any

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.table import Table

from braitenberg.app.cli.report import announce_compiling, printable, tell
from braitenberg.nodes.problems import counted
from braitenberg.sim.compiling import compile_now
from braitenberg.sim.engine import is_cached
from braitenberg.sim.judging.series import Batch, Series
from braitenberg.sim.worlds import WORLDS

INTERRUPTED = 130
"""The exit status that a shell gives a command stopped by Ctrl-C."""
ENDLESS_LINE = 10_000


def play_with_progress(series: Batch[Any], workers: int | None) -> bool:
    """Whether every game was played."""
    if series.needs_engine or is_cached(WORLDS[series.scene.world].entry):
        compile_now(series.scene.world, announce_compiling)
    seed = f" with seed {series.seed}" * isinstance(series, Series)
    tell(f"Playing {counted(series.total, 'game')}{seed}.")
    columns = ("Games", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    console = Console(stderr=True)
    try:
        with Progress(
            *columns,
            console=console,
            transient=True,
            auto_refresh=False,
            disable=not console.is_terminal,
        ) as bar:
            task = bar.add_task("", total=series.total)
            series.start(workers)
            series.wait(lambda: bar.update(task, completed=series.played, refresh=True))
    except KeyboardInterrupt:
        series.cancel()
        tell(f"Stopped after {series.played:,} of {series.total:,} games.")
    return series.played == series.total


def print_table(
    titles: Sequence[str], numbers: Sequence[bool], rows: Iterable[Sequence[str]]
) -> None:
    """Nothing is cut short to fit the terminal."""
    table = Table(box=None, pad_edge=False)
    for title, is_number in zip(titles, numbers, strict=True):
        table.add_column(title, justify="right" if is_number else "left", no_wrap=True)
    for row in rows:
        table.add_row(*map(printable, row))
    console = Console(markup=False, highlight=False, emoji=False, width=ENDLESS_LINE)
    with console.capture() as captured:
        console.print(table)
    sys.stdout.writelines(line.rstrip() + "\n" for line in captured.get().splitlines())
