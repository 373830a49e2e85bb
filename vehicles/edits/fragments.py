"""Pieces of a vehicle, as they travel by the clipboard: each is a small vehicle file."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import count
from typing import TypeVar

from braitenberg.nodes.graph.elements import End, Node
from braitenberg.vehicles.edits.basic import Add, with_bends_shifted
from braitenberg.vehicles.layout.free_space import Place
from braitenberg.vehicles.model.circuit_view import scope_of, view_of
from braitenberg.vehicles.model.circuits import renamed_ports, with_contents
from braitenberg.vehicles.model.ids import FreshIds
from braitenberg.vehicles.model.vehicle import Note, Vehicle

Placed = TypeVar("Placed", Node, Note)


def fragment_of(vehicle: Vehicle, ids: Collection[str]) -> Vehicle:
    """These nodes and notes, with what is inside them and the wires among them."""
    ids = with_contents(vehicle, vehicle.with_framed(ids))
    nodes = (n if n.inside in ids else replace(n, inside="") for n in vehicle.nodes if n.id in ids)
    notes = (n if n.inside in ids else replace(n, inside="") for n in vehicle.notes if n.id in ids)
    return Vehicle(
        name=vehicle.name,
        body=vehicle.body,
        nodes=tuple(nodes),
        wires=tuple(w for w in vehicle.wires if w.source.node in ids and w.target.node in ids),
        notes=tuple(notes),
    )


def renumbered(fragment: Vehicle, vehicle: Vehicle) -> Vehicle:
    """The fragment with a number on each label, so that a copy can be told from its original."""
    taken, nodes = {node.label for node in vehicle.nodes}, []
    numbers: dict[str, Iterator[int]] = defaultdict(lambda: count(2))
    for node in fragment.nodes:
        stem = re.sub(r" \d+$", "", node.label)
        label = next(text for n in numbers[stem] if (text := f"{stem} {n}") not in taken)
        taken.add(label)
        nodes.append(replace(node, label=label) if node.label and not node.inside else node)
    return replace(fragment, nodes=tuple(nodes))


def middle_of(fragment: Vehicle) -> Place:
    """The centre of the box round the places of a fragment's top-level cards and notes."""
    xs, ys = zip(*view_of(fragment, "").places.values(), strict=True)
    return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


def pasted(vehicle: Vehicle, fragment: Vehicle, shift: Place, verb: str = "Paste") -> Add:
    """The edit that adds a fragment to a vehicle, moved by `shift`.

    Only ids that clash are changed.
    """
    taken = FreshIds(vehicle.taken | fragment.ids)
    new = {id_: id_ for id_ in ("", *fragment.ids)}
    for id_ in sorted(fragment.ids & vehicle.taken):
        new[id_] = taken.claim(id_)

    def moved(thing: Placed) -> Placed:
        (x, y), (dx, dy) = thing.position, (0, 0) if thing.inside else shift
        return replace(thing, id=new[thing.id], position=(x + dx, y + dy), inside=new[thing.inside])

    return Add(
        tuple(moved(renamed_ports(node, new)) for node in fragment.nodes),
        tuple(
            replace(
                wire if scope_of(fragment, wire.id) else with_bends_shifted(wire, shift),
                id=new[wire.id],
                source=End(new[wire.source.node], wire.source.port),
                target=End(new[wire.target.node], wire.target.port),
            )
            for wire in fragment.wires
        ),
        tuple(
            replace(moved(note), around=tuple(new[id_] for id_ in note.around if id_ in new))
            for note in fragment.notes
        ),
        verb,
    )
