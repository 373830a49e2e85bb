"""The sizes of cards and of the hull on the canvas, and where ports sit on a card."""

from braitenberg.nodes.graph.elements import Node

HULL_SCALE = 11.0
"""Canvas units for each pixel of the vehicle."""
CARD_WIDTH, CARD_HEIGHT = 156.0, 52.0
PORT_WIDTH, PORT_ROW, INPUT_ROW = 54.0, 28.0, 14.0
BEAD = 40.0
GAP = 16.0
HULL_HALF_WIDTH, HULL_HALF_HEIGHT = 80.0, 120.0
"""The room that cards leave round the hull."""


def is_bead(node: Node) -> bool:
    """Whether a node is drawn as a bead on a connection and not as a card, as what learns is."""
    return bool(node.part and node.part.learns)


def card_size(node: Node) -> tuple[float, float]:
    if is_bead(node):
        return BEAD, BEAD
    ports = max(len(node.inputs), len(node.outputs))
    rows = PORT_ROW * any(node.outputs) + INPUT_ROW * any(node.inputs)
    return max(CARD_WIDTH, ports * PORT_WIDTH), CARD_HEIGHT + rows


def port_offset(node: Node, side: str, port: str) -> float:
    """How far a port is to the right of the middle of its card."""
    ports = node.inputs if side == "input" else node.outputs
    if is_bead(node) or port not in ports:
        return 0.0
    return ((ports.index(port) + 0.5) / len(ports) - 0.5) * card_size(node)[0]


def port_place(node: Node, side: str, port: str) -> tuple[complex, complex]:
    """Where a port is on the canvas, and the way out from it, each as x + yj."""
    centre, (width, height) = complex(*node.position), card_size(node)
    ports = node.inputs if side == "input" else node.outputs
    if is_bead(node) and port in ports[1:]:  # the link runs through, and the rest is at its sides
        out = complex(1 if (side == "input") == (centre.real > 0) else -1)
        if port in ports[2:]:
            return centre - out * width / 2 - 0.35j * height, -out
        return centre + out * width / 2, out
    out = 1j if side == "output" else -1j
    return centre + port_offset(node, side, port) + out * height / 2, out
