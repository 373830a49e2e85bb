"""A small picture of a vehicle's wiring, as SVG, for a list of pages."""

from xml.etree.ElementTree import Element

from braitenberg.nodes.declare.bodies import BODIES
from braitenberg.sim.exports.web.document import add
from braitenberg.vehicles.layout.card_faces import node_roles
from braitenberg.vehicles.layout.card_sizes import HULL_SCALE
from braitenberg.vehicles.layout.obstacles import box_of
from braitenberg.vehicles.layout.routing import Router
from braitenberg.vehicles.model.circuit_view import view_of
from braitenberg.vehicles.model.vehicle import Vehicle


def add_thumbnail(parent: Element, vehicle: Vehicle) -> None:
    view, router, roles = view_of(vehicle, ""), Router(), node_roles(vehicle.nodes)
    router.update(view)
    boxes = list(map(box_of, view.nodes))
    across = max([120, *(abs(box.x) + box.across for box in boxes)])
    top = min([-130, *(box.y - box.down for box in boxes)])
    bottom = max([130, *(box.y + box.down for box in boxes)])
    frame = f"{-across:.0f} {top:.0f} {2 * across:.0f} {bottom - top:.0f}"
    svg = add(parent, "svg", viewBox=frame, **{"aria-hidden": "true"})
    hull = (f"{x * HULL_SCALE:.0f},{-y * HULL_SCALE:.0f}" for x, y in BODIES[vehicle.body].hull)
    add(svg, "polygon", points=" ".join(hull))
    for wire in view.wires:
        line = router.routes[wire.id]
        points = " ".join(f"{p.real:.0f},{p.imag:.0f}" for p in (*line[:-1:3], line[-1]))
        add(svg, "polyline", points=points, stroke=f"var(--{roles[wire.source.node]})")
    for id_, x, y, wide, tall in boxes:
        size = {"width": 2 * wide, "height": 2 * tall, "rx": 14}
        add(svg, "rect", "", "", x=x - wide, y=y - tall, fill=f"var(--{roles[id_]})", **size)
