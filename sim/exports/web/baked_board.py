"""The patch board: a vehicle's nodes as a page runs and draws them, with any spare ones."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from braitenberg.nodes.declare.bodies import Body
from braitenberg.nodes.graph.elements import End, Node
from braitenberg.nodes.graph.nesting import inner_end
from braitenberg.nodes.parts.retina import LAYERS, RETINA
from braitenberg.nodes.program.builder import build_program
from braitenberg.nodes.program.program import Program
from braitenberg.sim.exports.web.baked_game import Baker
from braitenberg.sim.exports.web.dials import dials_of, row_of
from braitenberg.sim.exports.web.icons import icon_path
from braitenberg.sim.exports.web.pool import Pool, plain_number
from braitenberg.vehicles.io.vehicle_file import vehicle_data
from braitenberg.vehicles.io.vehicle_schema import VERSION
from braitenberg.vehicles.layout.card_faces import caption_of, icon_of, node_roles
from braitenberg.vehicles.layout.card_sizes import card_size, is_bead, port_place
from braitenberg.vehicles.layout.routing import Router
from braitenberg.vehicles.model.circuit_view import build_view
from braitenberg.vehicles.model.jacks import jacks
from braitenberg.vehicles.model.vehicle import Vehicle

ROW_FIELDS = ("part", "key", "inputs", "outputs", "end")
"""Those of a node's record that no edit on a page changes."""


def baked_board(
    baker: Baker, vehicle: Vehicle, spares: Sequence[Node] = ()
) -> tuple[dict[str, Any], Program]:
    """The board, and the program whose places among the signals it keeps to."""
    whole = replace(vehicle, nodes=(*vehicle.nodes, *spares))
    program, pool, body = build_program(whole.graph()), baker.pool, vehicle.built_body
    baker.parts |= program.parts
    roles, dials = node_roles(whole.nodes), dict[str, int]()
    ranks = {end: rank for rank, end in enumerate(sorted(program.outputs))}
    cards = []
    for node in (program.graph.nodes[each.id] for each in whole.nodes):
        if (look := repr((node.shape, node.params))) not in dials:
            dials[look] = pool.add(dials_of(node, vehicle.body, pool))
        cards.append(
            {"id": node.id, "title": node.title, "role": roles[node.id], "dials": dials[look]}
            | {"kind": pool.add(_kind_of(node, body, pool))}
            | {"record": [int(program.row(node.id)[name]) for name in ROW_FIELDS]}
            | {"jacks": _jacks_of(node, program, ranks)}
        )
    board = {
        "file": vehicle_data(vehicle),
        "newest": VERSION,
        "cards": cards,
        "motors": program.graph.motors,
        "signals": program.signal_count,
        "channels": {str(end): program.outputs[end] for end in ranks},
        "routes": _routes_of(vehicle),
        "hull": body.hull,
        "wheels": body.wheels,
    }
    return board, program


def _kind_of(node: Node, body: Body, pool: Pool) -> dict[str, Any]:
    """All about a node that its twins and spares are likely to share."""
    part, area = node.part, node.area
    assert part
    about = {
        "type": part.type,
        "name": part.title,
        "help": part.help,
        "group": part.group,
        "mirror": part.mirror_type or part.type,
        "socket": part.socket_on(body),
        "firesAt": part.fires_at,
        "learns": part.learns,
        "layers": list(LAYERS.items()) if part is RETINA else [],
        "channel": body.motors.index(part.type) if part.is_motor else None,
    }
    return {
        "part": pool.add(about),
        "caption": caption_of(node),
        "icon": pool.add(icon_path(icon_of(node))),
        "size": card_size(node),
        "bead": is_bead(node),
        "idle": node.running_part is not part,
        "commits": node.running_part.commit is not None,
        "row": list(map(plain_number, row_of(node))),
        "area": area
        and {
            "rays": [round(ray - area.heading, 2) for ray in area.rays],
            "ranged": area.ranged,
            "stops": area.stops,
        },
    }


def _jacks_of(node: Node, program: Program, ranks: dict[End, int]) -> list[list[Any]]:
    """For each port: its side, name, end, place among the signals, rank, and place on the card.

    A circuit's port has the end that it stands for. Wires are summed by their sources' ranks.
    """
    listed = []
    for end, side in jacks(node):
        real = inner_end(end, side, program.graph.nodes)
        signal = (program.inputs if side == "input" else program.outputs)[real]
        place = port_place(node, side, end.port)[0] - complex(*node.position)
        at = (plain_number(round(each, 1) + 0.0) for each in (place.real, place.imag))
        listed.append([int(side == "output"), end.port, str(real), signal, ranks.get(real, 0), *at])
    return listed


def _routes_of(vehicle: Vehicle) -> dict[str, list[float | str]]:
    """The line of each wire round the cards, as x and y in turn."""
    routes = {}
    for scope in sorted({node.inside for node in vehicle.nodes}):
        (router := Router()).update(build_view(vehicle, scope))
        for id_, line in router.routes.items():
            points = np.column_stack([line.real, line.imag]).round(1).ravel() + 0.0
            routes[id_] = list(map(plain_number, points.tolist()))
    return dict(sorted(routes.items()))
