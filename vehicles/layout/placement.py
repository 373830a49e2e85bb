"""Where cards go on the canvas: their sizes, and a tidy arrangement in layers."""

import math
from collections.abc import Collection, Sequence
from dataclasses import replace
from statistics import fmean

import numpy as np

from braitenberg.nodes.graph.elements import Node
from braitenberg.nodes.graph.graph import Graph
from braitenberg.nodes.sensing.area import direction
from braitenberg.vehicles.model.vehicle import Vehicle

Place = tuple[float, float]

HULL_SCALE = 11.0
"""Canvas units for each pixel of the vehicle."""
CARD_WIDTH, CARD_HEIGHT = 156.0, 52.0
PORT_WIDTH, PORT_ROW, INPUT_ROW = 54.0, 28.0, 14.0
BEAD = 40.0
GAP = 16.0
TOP_ROW, MOTOR_ROW, ROW_PITCH = -250.0, 210.0, 110.0
OTHER_ROWS = (0, 45, -45, 90, -90, 135, 180)
"""How far up or down a card may go to find room."""
HULL_HALF_WIDTH, HULL_HALF_HEIGHT = 80.0, 120.0
"""The room that cards leave round the hull."""


def is_bead(node: Node) -> bool:
    """What learns is drawn as a connection, with a bead in the place of a card."""
    return bool(node.part and node.part.learns)


def card_size(node: Node) -> tuple[float, float]:
    if is_bead(node):
        return BEAD, BEAD
    ports = max(len(node.inputs), len(node.outputs))
    rows = PORT_ROW * any(node.outputs) + INPUT_ROW * any(node.inputs)
    return max(CARD_WIDTH, ports * PORT_WIDTH), CARD_HEIGHT + rows


def port_offset(node: Node, side: str, port: str) -> float:
    """From the middle of its card, to the right."""
    ports = node.inputs if side == "input" else node.outputs
    if is_bead(node) or port not in ports:
        return 0.0
    return ((ports.index(port) + 0.5) / len(ports) - 0.5) * card_size(node)[0]


def with_tidy_places(vehicle: Vehicle, ids: Collection[str]) -> Vehicle:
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
    room = Room(fixed)
    return {id_: room.claim(graph.nodes[id_], places[id_]) for id_ in sorted(ids)}


def usual_place(vehicle: Vehicle, node: Node) -> Place:
    """A free place for a new card: a sensor above the hull, a motor below, others beside it."""
    side = _own_side(node) or 0.0
    beside = math.copysign(HULL_HALF_WIDTH + CARD_WIDTH / 2 + 2 * GAP, side or -1.0)
    if node.part and node.part.is_motor:
        wanted = (side * 3.5, MOTOR_ROW)
    else:
        wanted = (beside, 0.0 if node.inputs else TOP_ROW + CARD_HEIGHT)
    return Room(vehicle.nodes).claim(node, wanted)


class Room:
    """Finds places where a card covers neither another card nor the hull."""

    def __init__(self, nodes: Sequence[Node]) -> None:
        hull = (0.0, 0.0, 2 * HULL_HALF_WIDTH, 2 * HULL_HALF_HEIGHT)
        self._boxes = np.array([hull, *((*n.position, *card_size(n)) for n in nodes)])

    def claim(self, node: Node, wanted: Place) -> Place:
        """The free place nearest to the wanted one, which is then no longer free."""
        size = card_size(node)
        places = (self._in_row(wanted[0], wanted[1] + drop, *size) for drop in OTHER_ROWS)
        place = min(places, key=lambda place: math.dist(place, wanted))
        self._boxes = np.vstack([self._boxes, (*place, *size)])
        return place

    def is_free(self, node: Node) -> bool:
        """Whether it is clear of the other cards where it is."""
        cards = self._boxes[1:]
        gaps = np.abs(cards[:, :2] - node.position) - (cards[:, 2:] + card_size(node)) / 2
        return bool((gaps.max(axis=1) >= 0).all())

    def moved_if_covering(self, node: Node) -> Node:
        return (
            node if self.is_free(node) else replace(node, position=self.claim(node, node.position))
        )

    def _in_row(self, x: float, y: float, width: float, height: float) -> Place:
        xs, ys, widths, heights = self._boxes.T
        in_row = np.abs(ys - y) < (heights + height) / 2 + GAP
        xs, clearances = xs[in_row], (widths[in_row] + width) / 2 + GAP
        candidates = np.concatenate([[x], xs - clearances, xs + clearances])
        order = np.argsort(np.abs(candidates - x), kind="stable")
        free = (float(c) for c in candidates[order] if (np.abs(xs - c) >= clearances - 1).all())
        return next(free), y


def _rows(graph: Graph) -> list[list[str]]:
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
        for end in (wire.source for wire in graph.feeds[id_])
        if end.node in places
    ]
    below = [_own_side(graph.nodes[target]) or 0.0 for target in graph.links.successors(id_)]
    return fmean(above or [0.0]) + fmean(below or [0.0]) / HULL_SCALE


def _own_side(node: Node) -> float | None:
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
