"""A vehicle's wiring as SVG, drawn without Qt, for a notebook."""

from braitenberg.nodes.graph.elements import Node
from braitenberg.vehicles.layout.card_faces import caption_of, node_roles
from braitenberg.vehicles.layout.card_sizes import HULL_SCALE, INPUT_ROW, is_bead, port_place
from braitenberg.vehicles.layout.obstacles import box_of
from braitenberg.vehicles.layout.routing import Router, is_crowded
from braitenberg.vehicles.layout.svg import Svg
from braitenberg.vehicles.layout.tag_places import TagPlaces
from braitenberg.vehicles.model.circuit_view import view_of
from braitenberg.vehicles.model.jacks import jacks
from braitenberg.vehicles.model.vehicle import Vehicle

MARGIN, LETTER = 40, 7.6
"""The room round the cards, and about the width of a letter."""


def wiring_svg(vehicle: Vehicle) -> str:
    view, router, roles = view_of(vehicle, ""), Router(), node_roles(vehicle.nodes)
    router.update(view)
    boxes = list(map(box_of, view.nodes))
    across = MARGIN + max([200, *(abs(box.x) + box.across for box in boxes)])
    top = min([-130, *(box.y - box.down for box in boxes)]) - 1.5 * MARGIN
    bottom = max([130, *(box.y + box.down for box in boxes)]) + MARGIN / 2
    svg = Svg(-across, top, 2 * across, bottom - top)
    svg.add("text", vehicle.name[:60], x=12 - across, y=top + 28, font_size=20, fill="dim")
    hull = (HULL_SCALE * complex(x, -y) for x, y in vehicle.built_body.hull)
    svg.line(hull, "polygon", fill="hull", stroke="hull_edge")
    for wire in view.wires:
        for piece in router.pieces(wire.id):
            svg.line(piece, stroke=roles[wire.source.node], stroke_width=2)
    for node in view.nodes:
        _add_card(svg, node, roles[node.id])
    places = TagPlaces(boxes, router.routes, len(view.wires))
    for wire in (w for w in view.wires if w.gain != 1 and not is_crowded(view)):
        text = "muted" if wire.muted else f"× {wire.weight:.3g}".replace("-", "−")
        half = complex(8 + LETTER * len(text) / 2, 11)
        if (at := places.claim(wire.id, router.routes[wire.id], half, True)[0]) is not None:
            role, corner = "negative" if wire.weight < 0 else roles[wire.source.node], at - half
            size = {"width": 2 * half.real, "height": 2 * half.imag, "rx": half.imag}
            svg.add("rect", "", x=corner.real, y=corner.imag, fill="card", stroke=role, **size)
            _add_words(svg, text, at + 5j, 14, "text")
    return str(svg)


def _add_card(svg: Svg, node: Node, role: str) -> None:
    _, x, y, across, down = box_of(node)
    size = {"width": 2 * across, "height": 2 * down, "rx": down if is_bead(node) else 8}
    svg.add("rect", "", x=x - across, y=y - down, fill="card", stroke=role, stroke_width=2, **size)
    if not is_bead(node):
        top, letters = complex(x, y - down + INPUT_ROW * any(node.inputs)), int(2 * across / LETTER)
        _add_words(svg, _shortened(node.title, letters - 3), top + 23j, 15, "text")
        _add_words(svg, _shortened(caption_of(node), letters + 2), top + 40j, 12, "dim")
    for end, side in jacks(node):
        at, way = port_place(node, side, end.port)
        svg.add("circle", cx=at.real, cy=at.imag, r=4.5, fill=role)
        if end.port and not is_bead(node):
            _add_words(svg, _shortened(end.port, 8), at - 13 * way + 4j, 12, "dim")


def _add_words(svg: Svg, text: str, at: complex, size: float, role: str) -> None:
    svg.add("text", text, x=at.real, y=at.imag, font_size=size, text_anchor="middle", fill=role)


def _shortened(text: str, letters: int) -> str:
    return text if len(text) <= letters else f"{text[: letters - 1]}…"
