"""Pieces of a vehicle, as they travel by the clipboard: each is a small vehicle file."""

import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import Any, TypeVar

from braitenberg.nodes.elements import End, Node
from braitenberg.nodes.problems import InputError
from braitenberg.vehicles import json_text
from braitenberg.vehicles.circuits import renamed_ports, with_contents
from braitenberg.vehicles.edits import Add
from braitenberg.vehicles.layout import Place
from braitenberg.vehicles.reading import embedded_vehicle, vehicle_from_data
from braitenberg.vehicles.vehicle import Note, Vehicle, claim_id
from braitenberg.vehicles.views import view_of

Placed = TypeVar("Placed", Node, Note)

MOST_STRAY_BRACES = 4
STRAIGHT_QUOTES = str.maketrans("“”„", '"""')


def fragment_of(vehicle: Vehicle, ids: Collection[str]) -> Vehicle:
    """These nodes and notes, with what is inside them and the wires among them."""
    ids = with_contents(vehicle, ids)
    nodes = (n if n.inside in ids else replace(n, inside="") for n in vehicle.nodes if n.id in ids)
    notes = (n if n.inside in ids else replace(n, inside="") for n in vehicle.notes if n.id in ids)
    return Vehicle(
        name=vehicle.name,
        body=vehicle.body,
        nodes=tuple(nodes),
        wires=tuple(w for w in vehicle.wires if w.source.node in ids and w.target.node in ids),
        notes=tuple(notes),
    )


def fragment_from_text(text: str) -> Vehicle:
    """A message may have words round the JSON, curly quotes in it, and no `format`."""
    if "{" not in text:
        raise InputError("the clipboard holds no parts; copy some, or a vehicle's JSON")
    data = _parse_message(text)
    return embedded_vehicle(data) if isinstance(data, dict) else vehicle_from_data(data)


def _parse_message(text: str) -> Any:
    with suppress(InputError):
        return json_text.parse(text)
    opening = re.search(r'\{\s*["“„]', text)
    start = opening.start() if opening else text.index("{")
    # Blanked and not cut, so that an error's line and column are still the message's.
    lead, stop = json_text.blank(text[:start]), len(text)
    for _ in range(MOST_STRAY_BRACES):
        stop = text.rfind("}", start, stop)
        inside = lead + text[start : stop + 1]
        for attempt in (inside, inside.translate(STRAIGHT_QUOTES)):
            with suppress(InputError):
                return json_text.parse(attempt)
    return json_text.parse(lead + text[start : text.rfind("}") + 1 or None])


def renumbered(fragment: Vehicle, vehicle: Vehicle) -> Vehicle:
    """With a number on each label, so that a copy can be told from its original."""
    taken, nodes = {node.label for node in vehicle.nodes}, []
    for node in fragment.nodes:
        stem = re.sub(r" \d+$", "", node.label)
        label = next(text for n in count(2) if (text := f"{stem} {n}") not in taken)
        taken.add(label)
        nodes.append(replace(node, label=label) if node.label and not node.inside else node)
    return replace(fragment, nodes=tuple(nodes))


def middle_of(fragment: Vehicle) -> Place:
    xs, ys = zip(*view_of(fragment, "").places.values(), strict=True)
    return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


def pasted(vehicle: Vehicle, fragment: Vehicle, shift: Place, verb: str = "Paste") -> Add:
    """Only ids that clash are changed."""
    taken = set(vehicle.taken | fragment.ids)
    new = {id_: id_ for id_ in ("", *fragment.ids)}
    for id_ in sorted(fragment.ids & vehicle.taken):
        new[id_] = claim_id(id_, taken)

    def moved(thing: Placed) -> Placed:
        (x, y), (dx, dy) = thing.position, (0, 0) if thing.inside else shift
        return replace(thing, id=new[thing.id], position=(x + dx, y + dy), inside=new[thing.inside])

    return Add(
        tuple(moved(renamed_ports(node, new)) for node in fragment.nodes),
        tuple(
            replace(
                wire,
                id=new[wire.id],
                source=End(new[wire.source.node], wire.source.port),
                target=End(new[wire.target.node], wire.target.port),
            )
            for wire in fragment.wires
        ),
        tuple(map(moved, fragment.notes)),
        verb,
    )
