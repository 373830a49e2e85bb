"""How the public functions tell of problems and progress: to a script, or to the command line."""

import sys
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from braitenberg.nodes.declare.problems import Problem, VehicleWarning
from braitenberg.nodes.declare.wording import plain_line

QUIET_SECONDS = 1.5
"""A call that is over by then shows no bar."""


class Interrupted(KeyboardInterrupt):
    """The `KeyboardInterrupt` of a long call, with the `result` so far, which may be `None`.

    >>> from braitenberg.sim import Interrupted, sweep
    >>> try:
    ...     result = sweep("hunter", "eye.range", values=[200], games=2)
    ... except Interrupted as stop:
    ...     result = stop.result
    """

    def __init__(self, result: Any = None) -> None:
        super().__init__("what was finished, if anything, is in this exception's `result`")
        self.result = result


class Reporter:
    """The reporter of a script or a notebook: warnings, and a bar where someone is watching."""

    def problems(self, source: object, problems: Iterable[Problem]) -> None:
        for problem in problems:
            warnings.warn(plain_line(f"{source}: {problem}"), VehicleWarning, _callers_level())

    def note(self, text: str) -> None:
        """Tell of the work as it goes, which only the command line does."""

    @contextmanager
    def bar(self, title: str) -> Iterator[Callable[[int, int], None]]:
        """Give a function that says how many are done, of how many."""
        if not ("ipykernel" in sys.modules or (sys.stderr and sys.stderr.isatty())):
            yield lambda done, total: None
            return
        from tqdm import tqdm

        with tqdm(desc=title, delay=QUIET_SECONDS, leave=False, miniters=0, unit="") as bar:

            def show(done: int, total: int) -> None:
                bar.total = total
                bar.update(done - bar.n)

            yield show


_SCRIPTS = Reporter()
_current = ContextVar[Reporter]("reporter")


def reporter() -> Reporter:
    return _current.get(_SCRIPTS)


@contextmanager
def reporting_to(other: Reporter) -> Iterator[None]:
    token = _current.set(other)
    try:
        yield
    finally:
        _current.reset(token)


def _callers_level() -> int:
    """The `stacklevel` of the first caller outside this package, so that a warning points there."""
    level, frame = 1, sys._getframe(1)
    while frame.f_back and frame.f_globals.get("__name__", "").startswith("braitenberg."):
        level, frame = level + 1, frame.f_back
    return level
