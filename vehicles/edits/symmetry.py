"""Edits that work on both sides of a vehicle."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.declare.sides import other_side
from braitenberg.nodes.graph.elements import Node, Wire
from braitenberg.vehicles.edits.basic import Add, Remove, SetParams
from braitenberg.vehicles.edits.edit import Edit, selection_title, with_nodes, with_wires
from braitenberg.vehicles.edits.fragments import fragment_of
from braitenberg.vehicles.edits.part_type import ChangePartType
from braitenberg.vehicles.layout.free_space import FreeSpace
from braitenberg.vehicles.model.ids import claim_id, wire_stem
from braitenberg.vehicles.model.twins import (
    Twins,
    has_a_side,
    mirror_image,
    serves_both_sides,
    twins_of,
)
from braitenberg.vehicles.model.vehicle import Vehicle


def _with_twin_nodes(vehicle: Vehicle, twins: Twins, nodes: Iterable[Node]) -> Vehicle:
    """Give each node a twin, and record it in `twins`."""
    taken, room, images = set(vehicle.taken), FreeSpace(vehicle.nodes), []
    for node in nodes:
        if serves_both_sides(node):
            twins.pair(node.id, node.id)
            continue
        image = replace(mirror_image(node), id=claim_id(other_side(node.id), taken))
        image = room.moved_if_covering(image)
        twins.pair(node.id, image.id)
        images.append(image)
    return Add(tuple(images)).apply(vehicle)


def _with_twin_wires(vehicle: Vehicle, twins: Twins, wires: Iterable[Wire]) -> Vehicle:
    """Add each wire's mirror image, unless that is itself among these wires."""
    taken, images = set(vehicle.taken), []
    wires = list(wires)
    given = {(wire.source, wire.target) for wire in wires}
    for wire in wires:
        image = twins.image_of(wire, vehicle)
        if image and (image.source, image.target) not in given:
            images.append(replace(image, id=claim_id(wire_stem(image.source, image.target), taken)))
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
        ends = {end.node for wire in wires for end in (wire.source, wire.target)}
        lonely = [n for n in vehicle.nodes if n.id in self.ids | ends and not twins.of(n.id)]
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
        for id_, twin in followers.items():
            if id_ in edited.node_by_id:
                vehicle = _follow_node(
                    vehicle, before.node_by_id[id_], edited.node_by_id[id_], twin
                )
        for id_, twin in followers.items():
            if id_ in edited.wire_by_id:
                pair = before.wire_by_id[id_], before.wire_by_id[twin]
                vehicle = _follow_wire(vehicle, twins, edited.wire_by_id[id_], *pair)
        vehicle = _with_twin_wires(vehicle, twins, (w for w in edited.wires if w.id not in old))
        gone = frozenset(twin for id_, twin in followers.items() if id_ not in new)
        return Remove(gone).apply(vehicle) if gone else vehicle


def _follow_node(vehicle: Vehicle, old: Node, new: Node, twin_id: str) -> Vehicle:
    """Make to a twin the mirror image of the change from `old` to `new`."""
    was, image = mirror_image(old), mirror_image(new)
    if image.type != was.type:
        vehicle = ChangePartType(twin_id, image.type).apply(vehicle)
    elif changes := {n: value for n, value in image.params.items() if value != was.params[n]}:
        vehicle = SetParams(twin_id, changes).apply(vehicle)
    fields = ("label", "position", "muted", "bypassed")
    changed = {f: getattr(image, f) for f in fields if getattr(image, f) != getattr(was, f)}
    return with_nodes(vehicle, replace(vehicle.node_by_id[twin_id], **changed))


def _follow_wire(vehicle: Vehicle, twins: Twins, new: Wire, old: Wire, twin: Wire) -> Vehicle:
    """Make to a twin wire the mirror image of the change from `old` to `new`."""
    image = twins.image_of(new, vehicle)
    if image is None:
        return vehicle
    twin = replace(twin, source=image.source, target=image.target)
    if new.weight != old.weight:
        twin = replace(twin, weight=image.weight)
    if new.muted != old.muted:
        twin = replace(twin, muted=new.muted)
    if twin.id in vehicle.wire_by_id:
        return with_wires(vehicle, twin)
    return Add(wires=(twin,)).apply(vehicle)  # it went with a port that has only been renamed
