"""Random vehicles to draw, and counts of what makes a drawing hard to read."""

import random
from dataclasses import replace
from itertools import combinations

import numpy as np
import shapely

from braitenberg.app import theme
from braitenberg.app.panels.canvas.drawing.schematic import Schematic
from braitenberg.vehicles.edits.symmetry import Mirror
from braitenberg.vehicles.layout.card_sizes import card_size
from braitenberg.vehicles.model.circuit_view import view_of
from tests.support.builders import vehicle

MIDDLE = ("inverter", "modulator", "delay", "threshold", "neuron")


def random_cart(seed, size, one_sided=False):
    """A cart with no places of its own, with loops, and wires that skip rows."""
    chance = random.Random(seed)
    headings = range(10, 170) if one_sided else range(-170, 170)
    nodes = {
        f"s{n}": ("sensor.cone", {"heading": chance.choice(headings)}) for n in range(1 + size // 4)
    }
    middle = {f"m{n}": chance.choice(MIDDLE) for n in range(size - len(nodes))}
    wheels = {"l": "motor.wheel_left", "r": "motor.wheel_right"}
    ids, wires = [*nodes, *middle], []
    for at, id_ in enumerate(middle, len(nodes)):
        wires += [
            (source, id_) for source in chance.sample(ids[:at], min(at, chance.randint(1, 2)))
        ]
        if middle[id_] == "delay" and chance.random() < 0.5:
            wires.append((chance.choice(ids[at:]), id_))
    wires += [(id_, chance.choice("lr")) for id_ in ids if id_ not in dict(wires)]
    weights = (1, 1, -1, 0.25, 12.5)
    return vehicle(
        nodes | middle | wheels,
        [f"{a} {b} {chance.choice(weights)}" for a, b in wires],
        body="cart",
    )


def symmetric_cart(seed, size):
    half = random_cart(seed, size, one_sided=True)
    aside = tuple(replace(n, position=(-1000.0 - 200 * at, 0.0)) for at, n in enumerate(half.nodes))
    half = replace(half, nodes=aside)
    return Mirror(frozenset(half.node_by_id)).apply(half)


def drawn(design):
    schematic = Schematic(live=False)
    schematic.show(view_of(design, ""), frozenset(), (), theme.node_roles(design.nodes))
    return schematic


def outline(node):
    (x, y), (width, height) = node.position, card_size(node)
    return shapely.box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


def wires_through_cards(design, routes):
    cards = shapely.union_all([outline(node).buffer(-1) for node in design.nodes])
    lines = {i: shapely.LineString(np.column_stack([r.real, r.imag])) for i, r in routes.items()}
    return [id_ for id_, line in lines.items() if line.intersects(cards)]


def covered_labels(schematic):
    tags = {id_: tag.sceneBoundingRect() for id_, tag in schematic.tags.items()}
    others = [card.box for card in schematic.cards.values()]
    others += [frame.title_box for frame in schematic.frames.values()]
    on_cards = [id_ for id_, tag in tags.items() if any(map(tag.intersects, others))]
    return on_cards + [(a, b) for a, b in combinations(tags, 2) if tags[a].intersects(tags[b])]
