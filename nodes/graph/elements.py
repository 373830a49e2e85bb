"""Nodes and wires, the elements of a vehicle's graph.

They are immutable, so that an edit makes new ones and an undo keeps the old.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from braitenberg.nodes.declare.lazy_mapping import LazyMapping
from braitenberg.nodes.declare.parameters import Number, Params
from braitenberg.nodes.declare.part import MAIN, Part, SensorArea
from braitenberg.nodes.parts.mute_and_bypass import BYPASSED, MUTED
from braitenberg.nodes.parts.registry import CATALOGUE

LONGEST_TITLE = 1000
WEIGHT = Number(
    name="weight",
    title="Weight",
    help="The wire carries its source's output times this. A negative weight inhibits.",
    default=1.0,
    usual=(-2, 2),
)
_STEMS = LazyMapping(lambda: {part.stem: part for part in CATALOGUE.values()})


class End(NamedTuple):
    """One end of a wire: a node's id and one of its ports."""

    node: str
    port: str = MAIN

    def __str__(self) -> str:
        return f"{self.node}:{self.port}" if self.port else self.node


@dataclass(frozen=True)
class Node:
    """One part as it is placed in a vehicle, with its own id and parameters."""

    id: str
    type: str
    params: Params = field(default_factory=dict)
    """Every parameter that its part declares, then any unknown keys from its file."""
    label: str = ""
    position: tuple[float, float] = (0.0, 0.0)
    """The centre of its card, with y down and the hull's centre at the origin."""
    extra: Mapping[str, Any] = field(default_factory=dict)
    """Unknown keys from its file, kept for saving."""
    muted: bool = False
    bypassed: bool = False
    inside: str = ""
    """The id of the circuit that it is in."""

    @property
    def part(self) -> Part | None:
        return CATALOGUE.get(self.type)

    @property
    def is_circuit(self) -> bool:
        return self.type == "circuit"

    @property
    def running_part(self) -> Part:
        """The part whose kernels run for it. One of an unknown type is silent."""
        part = self.part
        if self.muted or part is None:
            return MUTED
        return BYPASSED if self.bypassed and part.passes_through else part

    @property
    def is_delayed(self) -> bool:
        """Whether its output depends on earlier ticks alone."""
        return self.running_part.is_delayed(self.params)

    @cached_property
    def title(self) -> str:
        """The name on its card: its label, if it has one.

        Without a label, a chosen id tells nodes apart, and so does the number in a made one.
        """
        if label := " ".join(self.label[:LONGEST_TITLE].split()):
            return label
        made = re.fullmatch(r"(.*?)(?:-(\d+))?", self.id)
        if self.part and made and (made[1] in _STEMS or self.part.is_motor):
            return f"{self.part.title} {made[2] or ''}".strip()
        return self.id

    @cached_property
    def inputs(self) -> tuple[str, ...]:
        return self.part.input_names(self.params) if self.part else (MAIN,)

    @cached_property
    def outputs(self) -> tuple[str, ...]:
        return self.part.output_names(self.params) if self.part else (MAIN,)

    @cached_property
    def signal_names(self) -> tuple[str, ...]:
        """The names of its signals: a motor's or a circuit's level, its outputs, its reports."""
        if self.part is None:
            return self.outputs
        level = (MAIN,) if self.is_circuit or self.part.is_motor else ()
        return (*level, *self.outputs, *self.part.reports(self.params))

    @cached_property
    def shape(self) -> tuple[object, ...]:
        """All that a graph's structure depends on."""
        return self.type, self.muted, self.bypassed, self.is_delayed, self.inputs, self.signal_names

    @cached_property
    def area(self) -> SensorArea | None:
        return self.part.field(self.params) if self.part and self.part.field else None

    @property
    def ray_count(self) -> int:
        return max(1, len(self.area.rays)) if self.area else 0


@dataclass(frozen=True)
class Wire:
    """A connection that carries one node's output, times a weight, to an input."""

    id: str
    source: End
    target: End
    weight: float = 1.0
    extra: Mapping[str, Any] = field(default_factory=dict)
    muted: bool = False
    bends: tuple[tuple[float, float], ...] = ()
    """Points on the canvas that it is drawn through."""

    @property
    def gain(self) -> float:
        """The weight in effect, which is 0 while it is muted."""
        return 0.0 if self.muted else self.weight
