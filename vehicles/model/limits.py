"""Limits on the parts that a vehicle may have, and on how many."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from braitenberg.nodes.declare.parameters import keyword
from braitenberg.nodes.declare.problems import InputError, Problem
from braitenberg.nodes.declare.wording import counted, did_you_mean, quoted
from braitenberg.nodes.parts.registry import CATALOGUE
from braitenberg.vehicles.model.vehicle import Vehicle


def node_count(vehicle: Vehicle) -> int:
    """The number of nodes that a limit counts: those inside circuits, but not the circuits."""
    return sum(not node.is_circuit for node in vehicle.nodes)


@dataclass(frozen=True)
class Limits:
    """The parts that a vehicle may use, and the most nodes that it may have."""

    parts: frozenset[str] | None = None
    """The types that are allowed, if not all."""
    nodes: int | None = None

    def breaches(self, vehicle: Vehicle) -> Iterator[Problem]:
        """A problem for each limit that the vehicle breaks."""
        if self.nodes is not None and (count := node_count(vehicle)) > self.nodes:
            yield Problem(f"it has {counted(count, 'node')}; the limit is {self.nodes:,}")
        used = {node.type for node in vehicle.nodes if node.part and not node.is_circuit}
        if self.parts is not None and (others := sorted(used - self.parts)):
            titles = ", ".join(CATALOGUE[type_].title for type_ in others)
            yield Problem(f"it has parts that are not allowed: {titles}")

    def __str__(self) -> str:
        words = [] if self.nodes is None else [f"at most {counted(self.nodes, 'node')}"]
        if self.parts is not None and (banned := sorted(set(CATALOGUE) - self.parts)):
            if len(banned) <= len(self.parts):
                words.append(f"no {', '.join(banned)}")
            else:
                words.append(f"only {', '.join(sorted(self.parts))}")
        return "; ".join(words)


def parts_named(names: Iterable[str]) -> frozenset[str]:
    """The types of part that these names stand for.

    Each name is a type, a type without its prefix, or a group such as "motors".
    """
    known: dict[str, set[str]] = {}
    for part in CATALOGUE.values():
        for name in (part.type, part.stem, part.group):
            known.setdefault(name, set()).add(part.type)
    types: set[str] = set()
    for name in filter(None, map(keyword, names)):
        if name not in known:
            raise InputError(f"there is no part {quoted(name)}{did_you_mean(name, known)}")
        types |= known[name]
    return frozenset(types)
