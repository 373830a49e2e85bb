"""The registry of parts: the `CATALOGUE` of all in `nodes/parts/`, in the palette's order."""

import importlib
import pkgutil
from typing import get_args

from braitenberg.nodes import parts
from braitenberg.nodes.declare.part import Group, Part
from braitenberg.nodes.parts.mute_and_bypass import BYPASSED, MUTED


def _discover() -> dict[str, Part]:
    found = [
        value
        for module in pkgutil.walk_packages(parts.__path__, f"{parts.__name__}.")
        for value in vars(importlib.import_module(module.name)).values()
        if isinstance(value, Part) and value is not MUTED and value is not BYPASSED
    ]
    found.sort(key=lambda part: (get_args(Group).index(part.group), part.rank, part.type))
    return {part.type: part for part in found}


CATALOGUE = _discover()
"""Every part that can be placed, by type, in order of group and then of `Part.rank`."""
RUNNABLE = CATALOGUE | {part.type: part for part in (MUTED, BYPASSED)}
"""The catalogue, and what runs in place of a muted or a bypassed node."""
PART_NUMBERS = {type_: number for number, type_ in enumerate(sorted(RUNNABLE))}
"""How a program names a part to the kernel."""


def parts_for(body: str) -> list[Part]:
    """The parts that fit a body, in the catalogue's order."""
    return [part for part in CATALOGUE.values() if part.fits(body)]
