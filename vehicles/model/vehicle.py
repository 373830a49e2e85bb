"""The vehicle: an immutable value that holds everything in its file."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar

from braitenberg.nodes.declare.bodies import Body, body_named
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.graph.elements import End, Node, Wire
from braitenberg.nodes.graph.graph import Graph
from braitenberg.nodes.parts.eye import EYE

MAX_NODES = 5_000
MAX_WIRES = 20_000
MAX_TOTAL_RAYS = 10_000
MAX_NOTES = 1_000
MAX_BENDS = 32


@dataclass(frozen=True)
class Note:
    """A piece of text on the canvas, or the title of a frame. It has no effect on behaviour."""

    id: str
    text: str = ""
    position: tuple[float, float] = (0.0, 0.0)
    """The middle of its top edge."""
    extra: Mapping[str, Any] = field(default_factory=dict)
    inside: str = ""
    around: tuple[str, ...] = ()
    """The ids of the cards that it frames."""


@dataclass(frozen=True)
class Vehicle:
    """A body with parts and wires on it. Get one from `load_vehicle`.

    Its `name`, `author`, `description`, `body`, `nodes`, `wires`, `changed` and `to_dict` are
    public; its other members are not.

    >>> from braitenberg.vehicles import load_vehicle
    >>> load_vehicle("coward").name
    '2A Coward'
    """

    name: str = "Untitled"
    author: str = ""
    description: str = ""
    body: str = "ship"
    nodes: tuple[Node, ...] = field(default=(), repr=False)
    wires: tuple[Wire, ...] = field(default=(), repr=False)
    notes: tuple[Note, ...] = field(default=(), repr=False)
    scene: Mapping[str, Any] | None = field(default=None, repr=False)
    extra: Mapping[str, Any] = field(default_factory=dict, repr=False)
    chassis: Mapping[str, float] = field(default_factory=dict, repr=False)
    """Those of a cart's measurements that are not the usual ones."""

    # These need the layers above this one, so `vehicles/methods.py` gives them.
    changed: ClassVar[Callable[["Vehicle", Mapping[str, Any]], "Vehicle"]]
    to_dict: ClassVar[Callable[["Vehicle"], dict[str, Any]]]
    _repr_svg_: ClassVar[Callable[["Vehicle"], str]]

    @cached_property
    def node_by_id(self) -> Mapping[str, Node]:
        return {node.id: node for node in self.nodes}

    @cached_property
    def wire_by_id(self) -> Mapping[str, Wire]:
        return {wire.id: wire for wire in self.wires}

    @property
    def note_by_id(self) -> Mapping[str, Note]:
        return {note.id: note for note in self.notes}

    @property
    def places(self) -> Mapping[str, tuple[float, float]]:
        """The position of everything that can be moved, by id."""
        movable: list[Node | Note] = [*self.nodes, *self.notes]
        return {each.id: each.position for each in movable}

    def with_framed(self, ids: Iterable[str]) -> set[str]:
        """These ids, and the cards in any frames among them."""
        ids = set(ids)
        framed = (id_ for note in self.notes if note.id in ids for id_ in note.around)
        return ids | (set(framed) & self.node_by_id.keys())

    @cached_property
    def ids(self) -> frozenset[str]:
        return frozenset((*self.node_by_id, *self.wire_by_id, *self.note_by_id))

    @property
    def taken(self) -> frozenset[str]:
        """The ids that a new thing may not have."""
        return self.ids

    @cached_property
    def has_circuits(self) -> bool:
        return any(node.is_circuit for node in self.nodes)

    def forget_indexes(self) -> None:
        """Drop the cached look-ups by id.

        They are rebuilt on demand, and a long undo history should not hold them all.
        """
        for name in ("node_by_id", "wire_by_id", "ids"):
            vars(self).pop(name, None)

    def graph(self, like: Graph | None = None) -> Graph:
        return Graph(self.nodes, self.wires, self.body, like, self.chassis)

    @property
    def built_body(self) -> Body:
        return body_named(self.body, self.chassis)

    def end_title(self, end: End) -> str:
        """The name that is shown for an end: its node's title, and its port."""
        title = self.node_by_id[end.node].title
        return f"{title} · {end.port}" if end.port else title

    def full_title(self, end: End) -> str:
        """An end's title, after that of the circuit that it is in."""
        circuit = self.node_by_id.get(self.node_by_id[end.node].inside)
        return (f"{circuit.title}: " if circuit else "") + self.end_title(end)

    def wire_title(self, wire: Wire) -> str:
        source, target = (self.node_by_id[end.node].inside for end in (wire.source, wire.target))
        circuit = self.node_by_id.get(source) if source == target else None
        lead = f"{circuit.title}: " if circuit else ""
        return f"{lead}{self.end_title(wire.source)} → {self.end_title(wire.target)}"


def differ_only_in_layout(a: Vehicle, b: Vehicle) -> bool:
    """Whether two vehicles have the same nodes, wires and scene, wherever their cards are.

    A quick test that may miss a likeness, but never claims a false one.
    """
    return (
        (a.body, a.chassis) == (b.body, b.chassis)
        and (a.wires is b.wires or _differ_only_in_bends(a.wires, b.wires))
        and a.extra is b.extra
        and a.scene is b.scene
        and [note.extra for note in a.notes] == [note.extra for note in b.notes]
        and len(a.nodes) == len(b.nodes)
        and all(
            m is n or replace(m, position=n.position) == n
            for m, n in zip(a.nodes, b.nodes, strict=True)
        )
    )


def _differ_only_in_bends(a: tuple[Wire, ...], b: tuple[Wire, ...]) -> bool:
    return len(a) == len(b) and all(
        v is w or (v.bends != w.bends and replace(v, bends=w.bends) == w)
        for v, w in zip(a, b, strict=True)
    )


def check_size(nodes: int = 0, wires: int = 0, rays: int = 0, notes: int = 0) -> None:
    """Raise `InputError` if any of these counts is more than a vehicle may have."""
    for amount, limit, noun in (
        (nodes, MAX_NODES, "nodes"),
        (wires, MAX_WIRES, "wires"),
        (rays, MAX_TOTAL_RAYS, "rays in all"),
        (notes, MAX_NOTES, "notes"),
    ):
        if amount > limit:
            raise InputError(f"{amount:,} {noun} is over the limit of {limit:,}")


def total_rays(nodes: tuple[Node, ...]) -> int:
    return sum(node.params["rays"] for node in nodes if node.type == EYE.type)
