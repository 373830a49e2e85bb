"""Places for cards: tidy ones among those that stay, and one for a new card."""

import math
from collections.abc import Collection
from dataclasses import replace

from braitenberg.nodes.graph.elements import Node
from braitenberg.vehicles.layout.card_sizes import (
    CARD_HEIGHT,
    CARD_WIDTH,
    GAP,
    HULL_HALF_WIDTH,
)
from braitenberg.vehicles.layout.free_space import FreeSpace, Place
from braitenberg.vehicles.layout.tidy import TidyDrawing, own_side
from braitenberg.vehicles.model.circuit_view import build_view
from braitenberg.vehicles.model.vehicle import Vehicle

TOP_ROW, MOTOR_ROW, ROW_PITCH = -250.0, 210.0, 110.0


def with_tidy_places(vehicle: Vehicle, ids: Collection[str]) -> Vehicle:
    """The vehicle with these nodes moved to their `tidy_places`."""
    if not ids:
        return vehicle
    places = tidy_places(vehicle, ids)
    nodes = tuple(replace(n, position=places[n.id]) if n.id in ids else n for n in vehicle.nodes)
    return replace(vehicle, nodes=nodes)


def tidy_places(vehicle: Vehicle, ids: Collection[str]) -> dict[str, Place]:
    """Places for these nodes, clear of the others: sensors on top, motors below, left on left."""
    places = TidyDrawing(vehicle).places
    fixed = [node for node in vehicle.nodes if node.id not in ids]
    if not fixed:
        return places
    room = FreeSpace(fixed)
    return {id_: room.claim(vehicle.node_by_id[id_], places[id_]) for id_ in sorted(ids)}


def default_place(vehicle: Vehicle, node: Node) -> Place:
    """A free place for a new card: a sensor above the hull, a motor below, others beside it."""
    side = own_side(node) or 0.0
    beside = math.copysign(HULL_HALF_WIDTH + CARD_WIDTH / 2 + 2 * GAP, side or -1.0)
    if node.part and node.part.is_motor:
        wanted = (side * 3.5, MOTOR_ROW)
    else:
        wanted = (beside, 0.0 if node.inputs else TOP_ROW + CARD_HEIGHT)
    return FreeSpace(vehicle.nodes).claim(node, wanted)


def with_missing_places(vehicle: Vehicle, unplaced: Collection[str]) -> Vehicle:
    """The vehicle with tidy places for the nodes that have none, a level at a time."""
    if not vehicle.has_circuits:
        return with_tidy_places(vehicle, unplaced)
    placed: dict[str, Node] = {}
    for scope in {vehicle.node_by_id[id_].inside for id_ in unplaced}:
        view = build_view(vehicle, scope)
        placed |= with_tidy_places(view, view.node_by_id.keys() & unplaced).node_by_id
    return replace(vehicle, nodes=tuple(placed.get(node.id, node) for node in vehicle.nodes))
