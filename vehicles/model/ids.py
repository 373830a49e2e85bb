"""Unique ids for new nodes, wires and notes."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from itertools import count

from braitenberg.nodes.graph.elements import End


def fresh_id(stem: str, taken: Container[str]) -> str:
    """The stem if that is free, or else the stem with the first free number: "eye-2"."""
    if stem not in taken:
        return stem
    stem = re.sub(r"-\d+$", "", stem)
    return next(id_ for number in count(2) if (id_ := f"{stem}-{number}") not in taken)


class FreshIds:
    """A giver of many fresh ids, which does not count up from 2 again for each."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._taken = set(taken)
        self._numbers: dict[str, Iterator[int]] = defaultdict(lambda: count(2))

    def claim(self, wanted: str) -> str:
        """As `fresh_id`, and that id is then taken."""
        id_, stem = wanted, re.sub(r"-\d+$", "", wanted)
        while id_ in self._taken:
            id_ = f"{stem}-{next(self._numbers[stem])}"
        self._taken.add(id_)
        return id_


def wire_stem(source: End, target: End) -> str:
    """What a new wire's id is made from: its two ends."""
    return re.sub(r"[^\w-]", "-", f"{source}-{target}")
