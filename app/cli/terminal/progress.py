"""Long work at the terminal: its progress bars, its warnings, Ctrl-C, and its table."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import Any, TypeVar

import typer
from rich.console import Console
from rich.progress import BarColumn, Progress, TimeRemainingColumn
from rich.table import Table

from braitenberg.app.cli.terminal.output import tell, tell_problems
from braitenberg.nodes.declare.problems import BadArgument, Problem
from braitenberg.nodes.declare.wording import plain_line
from braitenberg.sim.compiling.jobs import watching_compiler
from braitenberg.sim.runs.reporter import Interrupted, Reporter, reporting_to

Result = TypeVar("Result")
INTERRUPTED = 130
"""The exit status that a shell gives a command stopped by Ctrl-C."""
ENDLESS_LINE = 10_000
COMPILING, PERCENT_A_LINE = "Compiling a faster engine", 20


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
        words = f"{done:,}/{total:,}" if total else f"{done:,}"
        bars.update(
            work, completed=done, total=total or None, done=words, visible=True, refresh=True
        )

    def show_compiler(percent: int | None) -> None:
        going = percent is not None
        bars.update(engine, completed=percent, done=f"{percent}%", visible=going, refresh=True)
        if bars.disable and percent is not None and percent // PERCENT_A_LINE not in told:
            told.add(percent // PERCENT_A_LINE)
            tell(f"{COMPILING}: {percent}%")

    with nullcontext() if bars.disable else bars, watching_compiler(show_compiler):
        yield show_work


class TerminalReporter(Reporter):
    """The reporter of a command, which writes to standard error."""

    def problems(self, source: object, problems: Iterable[Problem]) -> None:
        tell_problems(source, problems)

    def note(self, text: str) -> None:
        tell(text)

    def bar(self, title: str) -> Any:
        return progress_bar(title)


@contextmanager
def at_the_terminal() -> Iterator[None]:
    """Have the public functions report here, and a bad argument of theirs name its option."""
    try:
        with reporting_to(TerminalReporter()):
            yield
    except BadArgument as error:
        names = (f"--{each.strip('_').replace('_', '-')}" for each in error.source.split(", "))
        raise typer.BadParameter(error.problems[0].message, param_hint=", ".join(names)) from None


def until_interrupted(work: Callable[[], Result]) -> tuple[Result | None, int]:
    """The result of some work, or as much as there was at Ctrl-C, and the exit status."""
    try:
        with at_the_terminal():
            return work(), 0
    except Interrupted as stop:
        return stop.result, INTERRUPTED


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
