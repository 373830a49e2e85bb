"""Unique ids for new nodes, wires and notes."""

import re
from collections.abc import Container
from itertools import count

from braitenberg.nodes.graph.elements import End


def fresh_id(stem: str, taken: Container[str]) -> str:
    """The stem if that is free, or else the stem with the first free number: "eye-2"."""
    if stem not in taken:
        return stem
    stem = re.sub(r"-\d+$", "", stem)
    return next(id_ for number in count(2) if (id_ := f"{stem}-{number}") not in taken)


def claim_id(stem: str, taken: set[str]) -> str:
    """A fresh id, which is then added to `taken`."""
    id_ = fresh_id(stem, taken)
    taken.add(id_)
    return id_


def wire_stem(source: End, target: End) -> str:
    """What a new wire's id is made from: its two ends."""
    return re.sub(r"[^\w-]", "-", f"{source}-{target}")
