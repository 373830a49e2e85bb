"""A program: a vehicle's graph as arrays for the kernels, with a map back to ids."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from braitenberg.nodes.graph.elements import End
from braitenberg.nodes.graph.graph import Graph
from braitenberg.nodes.runtime.bus import UNSEEN, Bus
from braitenberg.nodes.runtime.kernel import Floats, Integers, Record, Table, record_type
from braitenberg.nodes.runtime.maths import hypot

WIRE = record_type(floats="weight", places="source target")
MOTOR = record_type(places="signal channel node")
STEPS_A_RAY = 8


class Code(NamedTuple):
    """The arrays of a program, which are all that the kernels see of it."""

    nodes: Table
    wires: Table
    motors: Table
    remembering: Integers
    """The rows of `nodes` that have a `commit`."""
    params: Floats
    held: Floats
    """Empty, or for each signal the value that it is forced to, and NaN if it is free."""


@dataclass(frozen=True, eq=False)
class Program:
    """A vehicle made ready to run: its arrays, and where each node and wire is in them."""

    graph: Graph
    code: Code
    rows: Mapping[str, int]
    """Each node's row in `code.nodes`."""
    inputs: Mapping[End, int]
    outputs: Mapping[End, int]
    """Where each output, and each motor's level, is among the signals."""
    wire_ids: tuple[str, ...]
    """In the order of `code.wires`."""
    signal_count: int
    memory_size: int
    ray_count: int
    parts: frozenset[str]
    """The types of part that it runs, which a compiled engine must have been made for."""
    forces: Mapping[End, float] = field(default_factory=dict)

    @cached_property
    def wire_rows(self) -> Mapping[str, int]:
        return {id_: row for row, id_ in enumerate(self.wire_ids)}

    @cached_property
    def extra_work(self) -> int:
        return sum(node.running_part.work(node.params) for node in self.graph.order)

    @property
    def work(self) -> int:
        """The steps that one tick counts as. A plain node or wire is one, of a few nanoseconds."""
        return len(self.rows) + len(self.wire_ids) + STEPS_A_RAY * self.ray_count + self.extra_work

    @property
    def bus_size(self) -> int:
        """The bytes that each vehicle which runs it needs."""
        return 8 * (self.signal_count + self.memory_size + 3 * self.ray_count)

    @cached_property
    def reach(self) -> float:
        """How far from the vehicle's centre its sensors can find an outline."""
        areas = (node.area for node in self.graph.order if node.area and not node.muted)
        return max((a.reach + hypot(a.x, a.y) for a in areas if a.ranged), default=0.0)

    def row(self, id_: str) -> Record:
        """A node's record in `code.nodes`."""
        return self.code.nodes[self.rows[id_]]

    def rays_of(self, id_: str) -> slice:
        """A node's share of a bus's `readings`, `distances` and `sensed`."""
        first = int(self.row(id_)["rays"])
        return slice(first, first + self.graph.nodes[id_].ray_count)

    def acts_like(self, other: "Program") -> bool:
        """Whether the two differ at most in labels."""
        shapes = [(each.wire_ids, each.outputs, each.graph.built_body) for each in (self, other)]
        return shapes[0] == shapes[1] and all(
            ours.tobytes() == theirs.tobytes()
            for ours, theirs in zip(self.code, other.code, strict=True)
        )

    def forget(self, ids: Iterable[str], memory: Floats) -> None:
        """Wipe these nodes' share of `memory`."""
        for row in (self.row(id_) for id_ in ids if id_ in self.rows):
            memory[row["memory"] :][: row["memory_size"]] = 0.0

    def new_bus(self) -> Bus:
        return Bus(
            params=self.code.params,
            signals=np.zeros(self.signal_count),
            memory=np.zeros(self.memory_size),
            readings=np.zeros(self.ray_count),
            distances=np.full(self.ray_count, np.inf),
            sensed=np.full(self.ray_count, UNSEEN, np.int64),
        )

    def wire_values(self, signals: Floats) -> Floats:
        """What each wire carries, for one tick's signals or for a row of them a tick."""
        values: Floats = signals[..., self.code.wires["source"]] * self.code.wires["weight"]
        return values + 0.0  # so that a silent, negative wire reads 0 and not −0

    def inherit(self, old: "Program", old_memory: Floats) -> Floats:
        """This program's memory after an edit: kept where a node's id, type and size match."""
        if self.code.nodes is old.code.nodes:
            return old_memory.copy()
        memory = np.zeros(self.memory_size)
        for index in self.code.remembering:
            id_, new = self.graph.order[index].id, self.code.nodes[index]
            if id_ in old.rows:
                was, size = old.row(id_), new["memory_size"]
                if (was["part"], was["memory_size"]) == (new["part"], size):
                    memory[new["memory"] :][:size] = old_memory[was["memory"] :][:size]
        return memory
