"""The registry of parts: the `CATALOGUE` of those that are built in or come from plug-ins."""

from collections.abc import Iterator
from functools import cache
from typing import get_args

from braitenberg.nodes.declare.bodies import BODIES
from braitenberg.nodes.declare.lazy_mapping import LazyMapping
from braitenberg.nodes.declare.part import Group, Part
from braitenberg.nodes.declare.part_checks import declaration_faults
from braitenberg.nodes.declare.part_trial import trial_faults
from braitenberg.nodes.declare.plugins import admit, built_in_names
from braitenberg.nodes.measuring.meters import METERS
from braitenberg.nodes.parts.mute_and_bypass import SUBSTITUTES


def _faults(part: Part) -> Iterator[str]:
    yield from list(declaration_faults(part)) or trial_faults(part)
    if part.is_motor and not any(map(part.fits, BODIES)):
        yield "it is a motor, but no body lists it among its motors"


def _catalogue() -> dict[str, Part]:
    found = admit(Part, "part", lambda part: part.type, _faults).values()
    ordered = sorted(found, key=lambda p: (get_args(Group).index(p.group), p.rank, p.type))
    return {part.type: part for part in ordered}


def _numbers() -> dict[str, int]:
    ordered = sorted(RUNNABLE, key=lambda type_: (type_ not in built_in_parts(), type_))
    return {type_: number for number, type_ in enumerate(ordered)}


CATALOGUE = LazyMapping(_catalogue)
"""Every part that can be placed, by type, in order of group and then of `Part.rank`."""
RUNNABLE = LazyMapping(
    lambda: {**CATALOGUE, **{part.type: part for part in (*SUBSTITUTES, METERS)}}
)
"""The catalogue, and what runs in place of a muted or a bypassed node, and the meters."""
PART_NUMBERS = LazyMapping(_numbers)
"""How a program names a part to the kernel. Ours come first, so plug-ins do not renumber them."""


@cache
def built_in_parts() -> frozenset[str]:
    """The types that can run and do not come from another package."""
    return frozenset(RUNNABLE) - (CATALOGUE.keys() - built_in_names("part"))


def parts_for(body: str) -> list[Part]:
    """The parts that suit a body, in the catalogue's order."""
    return [part for part in CATALOGUE.values() if part.suits(body)]
