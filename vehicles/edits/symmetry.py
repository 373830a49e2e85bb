"""Edits that work on both sides of a vehicle."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import count

from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.declare.sides import other_side
from braitenberg.nodes.graph.elements import Node, Wire
from braitenberg.vehicles.edits.basic import Add, Remove, with_params
from braitenberg.vehicles.edits.edit import Edit, selection_title, with_nodes, with_wires
from braitenberg.vehicles.edits.fragments import fragment_of
from braitenberg.vehicles.edits.part_type import ChangePartType
from braitenberg.vehicles.layout.free_space import FreeSpace
from braitenberg.vehicles.layout.tidy import own_side
from braitenberg.vehicles.model.ids import FreshIds, wire_stem
from braitenberg.vehicles.model.twins import (
    Twins,
    has_a_side,
    mirror_image,
    serves_both_sides,
    twins_of,
)
from braitenberg.vehicles.model.vehicle import Vehicle


class _SideNames:
    """The giver of names like "Left cone" to nodes that are about to get a twin."""

    def __init__(self, vehicle: Vehicle) -> None:
        self._taken = {node.label for node in vehicle.nodes}
        self._numbers: dict[str, Iterator[int]] = defaultdict(lambda: count(1))

    def label_for(self, node: Node) -> str:
        """Nothing, if its title tells it from its twin already."""
        if other_side(node.title) != node.title:
            return ""
        side = "Right" if (own_side(node) or node.position[0]) > 0 else "Left"
        stem = re.sub(r" \d+$", "", node.title)
        stem = stem[0].lower() + stem[1:] if stem[1:].islower() else stem
        labels = (f"{side} {stem} {n}".removesuffix(" 1") for n in self._numbers[stem])
        return next(each for each in labels if self._taken.isdisjoint((each, other_side(each))))


def _with_twin_nodes(vehicle: Vehicle, twins: Twins, nodes: Iterable[Node]) -> Vehicle:
    """Give each node a twin, and record it in `twins`."""
    taken, room, images = FreshIds(vehicle.taken), FreeSpace(vehicle.nodes), []
    names, named = _SideNames(vehicle), []
    for node in nodes:
        if serves_both_sides(node):
            twins.pair(node.id, node.id)
            continue
        if label := names.label_for(node):
            named.append(node := replace(node, label=label))
        image = replace(mirror_image(node), id=taken.claim(other_side(node.id)))
        image = room.moved_if_covering(image)
        twins.pair(node.id, image.id)
        images.append(image)
    return Add(tuple(images)).apply(with_nodes(vehicle, *named))


def _with_twin_wires(vehicle: Vehicle, twins: Twins, wires: Iterable[Wire]) -> Vehicle:
    """Add each wire's mirror image, unless that is itself among these wires."""
    taken, images = FreshIds(vehicle.taken), []
    wires = list(wires)
    given = {(wire.source, wire.target) for wire in wires}
    for wire in wires:
        image = twins.image_of(wire, vehicle)
        if image and (image.source, image.target) not in given:
            images.append(replace(image, id=taken.claim(wire_stem(image.source, image.target))))
    return Add(wires=tuple(images)).apply(vehicle)


@dataclass(frozen=True)
class Mirror:
    """The edit that copies nodes, with their wires, to the other side.

    Twins that are there already are used.
    """

    ids: frozenset[str]

    def title(self, vehicle: Vehicle) -> str:
        return f"Mirror {selection_title(vehicle, self.ids)}"

    def apply(self, vehicle: Vehicle) -> Vehicle:
        twins = twins_of(vehicle)
        wires = [
            wire
            for wire in vehicle.wires
            if not self.ids.isdisjoint((wire.id, wire.source.node, wire.target.node))
        ]
        reached = self.ids | {end.node for wire in wires for end in (wire.source, wire.target)}
        lonely = [n for n in vehicle.nodes if n.id in reached and not twins.of(n.id)]
        copied = [node for node in lonely if node.id in self.ids or has_a_side(node)]
        for node in lonely:
            twins.pair(node.id, node.id)
        mirrored = _with_twin_nodes(vehicle, twins, copied)
        present = {(wire.source, wire.target) for wire in vehicle.wires}
        images = ((wire, twins.image_of(wire, mirrored)) for wire in wires)
        missing = [
            w for w, image in images if image and (image.source, image.target) not in present
        ]
        mirrored = _with_twin_wires(mirrored, twins, missing)
        if mirrored == vehicle:
            raise InputError("the other side has all of this already")
        return mirrored


@dataclass(frozen=True)
class Symmetric:
    """An edit, and its mirror image on every twin that the edit itself leaves alone."""

    edit: Edit

    def title(self, vehicle: Vehicle) -> str:
        return self.edit.title(vehicle)

    def apply(self, vehicle: Vehicle) -> Vehicle:
        before, edited, twins = vehicle, self.edit.apply(vehicle), twins_of(vehicle)
        old = {**before.node_by_id, **before.wire_by_id}
        new = {**edited.node_by_id, **edited.wire_by_id}
        touched = {id_ for id_ in old if old[id_] != new.get(id_)}
        followers = {
            id_: twin for id_ in sorted(touched) if (twin := twins.of(id_)) and twin not in touched
        }
        added = [node for node in edited.nodes if node.id not in old]
        among = Twins(fragment_of(edited, {node.id for node in added}))  # a pasted pair, say
        twins.nodes |= {id_: twin for id_, twin in among.nodes.items() if id_ != twin}
        vehicle = _with_twin_nodes(edited, twins, (n for n in added if not among.of(n.id)))
        nodes = {id_: twin for id_, twin in followers.items() if id_ in edited.node_by_id}
        vehicle = _with_followed_nodes(vehicle, before, edited, nodes)
        wires = [
            _followed_wire(
                vehicle,
                twins,
                edited.wire_by_id[id_],
                before.wire_by_id[id_],
                before.wire_by_id[to],
            )
            for id_, to in followers.items()
            if id_ in edited.wire_by_id
        ]
        # One may have gone with a port that has only been renamed.
        lost = tuple(wire for wire in wires if wire and wire.id not in vehicle.wire_by_id)
        vehicle = Add(wires=lost).apply(with_wires(vehicle, *filter(None, wires)))
        vehicle = _with_twin_wires(vehicle, twins, (w for w in edited.wires if w.id not in old))
        gone = frozenset(twin for id_, twin in followers.items() if id_ not in new)
        return Remove(gone).apply(vehicle) if gone else vehicle


def _with_followed_nodes(
    vehicle: Vehicle, before: Vehicle, edited: Vehicle, twins: Mapping[str, str]
) -> Vehicle:
    """Make to each twin the mirror image of the change that an edit has made to its node."""
    fields, changed = ("label", "position", "muted", "bypassed"), {}
    params = {}
    for id_, twin in twins.items():
        was, image = mirror_image(before.node_by_id[id_]), mirror_image(edited.node_by_id[id_])
        if image.type != was.type:
            vehicle = ChangePartType(twin, image.type).apply(vehicle)
        elif changes := {n: value for n, value in image.params.items() if value != was.params[n]}:
            params[twin] = changes
        changed[twin] = {
            f: getattr(image, f) for f in fields if getattr(image, f) != getattr(was, f)
        }
    vehicle = with_params(vehicle, params) if params else vehicle
    nodes = (replace(vehicle.node_by_id[twin], **each) for twin, each in changed.items())
    return with_nodes(vehicle, *nodes) if changed else vehicle


def _followed_wire(vehicle: Vehicle, twins: Twins, new: Wire, old: Wire, twin: Wire) -> Wire | None:
    """A twin wire with the mirror image of the change from `old` to `new`, if there is one."""
    image = twins.image_of(new, vehicle)
    if image is None:
        return None
    twin = replace(twin, source=image.source, target=image.target)
    if new.weight != old.weight:
        twin = replace(twin, weight=image.weight)
    if new.muted != old.muted:
        twin = replace(twin, muted=new.muted)
    if new.bends != old.bends:
        twin = replace(twin, bends=image.bends)
    return twin
