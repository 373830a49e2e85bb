"""A read-only mapping that is filled when it is first used."""

import threading
from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar

Value = TypeVar("Value")

_filling = threading.RLock()


class LazyMapping(Mapping[str, Value]):
    """A registry, or something derived from one, that loads nothing until it is looked into.

    Plug-ins import this package, so importing it must not import them.
    """

    def __init__(self, fill: Callable[[], Mapping[str, Value]]) -> None:
        self._fill = fill
        self._filled: Mapping[str, Value] | None = None

    def _entries(self) -> Mapping[str, Value]:
        if self._filled is None:
            with _filling:
                if self._filled is None:
                    self._filled = self._fill()
        return self._filled

    def __getitem__(self, name: str) -> Value:
        return self._entries()[name]

    def get(self, name: str, default: Any = None) -> Value | Any:
        """As `Mapping` has it, but quicker, since every node asks for its part."""
        return (self._filled or self._entries()).get(name, default)

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries())

    def __len__(self) -> int:
        return len(self._entries())
