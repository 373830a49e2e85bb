"""A column of a table that people read, in the window, a terminal or a report."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple


class Column(NamedTuple):
    """A column's title, and how to get its text and its sort key from a row."""

    title: str
    text: Callable[[Any], str]
    number: Callable[[Any], float] | None = None
    """What it sorts by, if not its text."""
    optional: bool = False

    def is_shown(self, rows: Iterable[Any]) -> bool:
        """Whether to show it: an optional column is left out if all its cells are empty."""
        return not self.optional or any(map(self.text, rows))
