"""Automatic layout: a tidy arrangement of cards in rows, and a place for a new card."""

import math
from collections.abc import Collection
from dataclasses import replace
from statistics import fmean

import numpy as np

from braitenberg.nodes.graph.elements import Node
from braitenberg.nodes.graph.graph import Graph
from braitenberg.nodes.sensing.area import direction
from braitenberg.vehicles.layout.card_sizes import (
    CARD_HEIGHT,
    CARD_WIDTH,
    GAP,
    HULL_HALF_HEIGHT,
    HULL_HALF_WIDTH,
    HULL_SCALE,
    card_size,
    port_offset,
)
from braitenberg.vehicles.layout.free_space import FreeSpace, Place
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
    graph = vehicle.graph()
    rows = _rows(graph)
    pitch = max(ROW_PITCH, (MOTOR_ROW - TOP_ROW) / max(1, len(rows) - 1))
    places: dict[str, Place] = {}
    for number, row in enumerate(rows):
        y = MOTOR_ROW if len(rows) == 1 and graph.motors else round(TOP_ROW + number * pitch)
        sides = {id_: _side(graph, id_, places) for id_ in row}
        nodes = [graph.nodes[id_] for id_ in sorted(row, key=sides.__getitem__)]
        on_left = sum(side < 0 for side in sides.values())
        xs = _spread(nodes, on_left if abs(y) < HULL_HALF_HEIGHT + CARD_HEIGHT else None)
        places |= {node.id: (x, float(y)) for node, x in zip(nodes, xs, strict=True)}
    fixed = [node for node in vehicle.nodes if node.id not in ids]
    if not fixed:
        return places
    room = FreeSpace(fixed)
    return {id_: room.claim(graph.nodes[id_], places[id_]) for id_ in sorted(ids)}


def default_place(vehicle: Vehicle, node: Node) -> Place:
    """A free place for a new card: a sensor above the hull, a motor below, others beside it."""
    side = _own_side(node) or 0.0
    beside = math.copysign(HULL_HALF_WIDTH + CARD_WIDTH / 2 + 2 * GAP, side or -1.0)
    if node.part and node.part.is_motor:
        wanted = (side * 3.5, MOTOR_ROW)
    else:
        wanted = (beside, 0.0 if node.inputs else TOP_ROW + CARD_HEIGHT)
    return FreeSpace(vehicle.nodes).claim(node, wanted)


def _rows(graph: Graph) -> list[list[str]]:
    """The nodes' ids in rows, from the sources down to the motors."""
    motors = set(graph.motors)
    layers = [[id_ for id_ in layer if id_ not in motors] for layer in graph.layers()]
    longest = max(6, math.ceil(math.sqrt(len(graph.nodes))))
    return [
        layer[start : start + longest]
        for layer in [*layers, graph.motors]
        for start in range(0, len(layer), longest)
    ]


def _side(graph: Graph, id_: str, places: dict[str, Place]) -> float:
    """How far to the right a node belongs, judged by itself or else by its neighbours."""
    if (own := _own_side(graph.nodes[id_])) is not None:
        return own
    above = [
        places[end.node][0] + port_offset(graph.nodes[end.node], "output", end.port)
        for end in (wire.source for wire in graph.wires_into[id_])
        if end.node in places
    ]
    below = [_own_side(graph.nodes[target]) or 0.0 for target in graph.links.successors(id_)]
    return fmean(above or [0.0]) + fmean(below or [0.0]) / HULL_SCALE


def _own_side(node: Node) -> float | None:
    """How far to the right a sensor or a motor belongs, by its mount. Others have no side."""
    if node.area:
        return node.area.x * HULL_SCALE + direction(node.area.heading)[0] * CARD_WIDTH
    return node.part.socket[0] * HULL_SCALE if node.part and node.part.socket else None


def _spread(nodes: list[Node], left_of_hull: int | None) -> list[float]:
    """Centres for a row, either centred, or parted round the hull after so many cards."""
    widths = np.array([card_size(node)[0] + GAP for node in nodes])
    xs = widths.cumsum() - widths / 2
    if left_of_hull is None:
        xs -= widths.sum() / 2
    else:
        xs -= widths[:left_of_hull].sum()
        xs += np.where(xs < 0, -HULL_HALF_WIDTH, HULL_HALF_WIDTH)
    return [float(x) for x in xs]


def with_missing_places(vehicle: Vehicle, unplaced: Collection[str]) -> Vehicle:
    """The vehicle with tidy places for the nodes that have none, a level at a time."""
    if not vehicle.has_circuits:
        return with_tidy_places(vehicle, unplaced)
    placed: dict[str, Node] = {}
    for scope in {vehicle.node_by_id[id_].inside for id_ in unplaced}:
        view = build_view(vehicle, scope)
        placed |= with_tidy_places(view, view.node_by_id.keys() & unplaced).node_by_id
    return replace(vehicle, nodes=tuple(placed.get(node.id, node) for node in vehicle.nodes))
