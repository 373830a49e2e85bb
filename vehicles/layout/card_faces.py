"""What a node's card shows, wherever it is drawn: its caption, its icon and its colour's role."""

from collections.abc import Iterable
from functools import cache
from itertools import cycle

from braitenberg import resources
from braitenberg.nodes.declare.part import Part
from braitenberg.nodes.graph.elements import Node
from braitenberg.nodes.parts.field import QUALITY_ICONS
from braitenberg.nodes.parts.registry import CATALOGUE

SENSOR_ROLES = ("sensors", *(f"sensor_{number}" for number in range(2, 9)))


def caption_of(node: Node) -> str:
    if node.part is None:
        return "unknown part"
    if node.muted or node.bypassed:
        return "muted" if node.muted else "bypassed"
    return node.part.caption(node.params) if node.part.caption else node.part.brief


def icon_of(node: Node) -> str:
    """The name of a node's icon: its quality's, if it senses or gives off one, or its part's."""
    own = node.part.icon if node.part else "mdi6.help"
    return QUALITY_ICONS.get(str(node.params.get("quality")), own)


def part_role(part: Part | None) -> str:
    """The role that gives a part its colour: its own, if the theme has that, or its group's."""
    if part is None:
        return "error"
    return part.tint if part.tint in resources.theme_colours("dark") else part.group


@cache
def _role_of_type(type_: str) -> str:
    return part_role(CATALOGUE.get(type_))


def node_roles(nodes: Iterable[Node]) -> dict[str, str]:
    """The role that gives each node, its wires, its lanes and its field their colour.

    Sensors take turns through a set of colours, and any other node has its part's.
    """
    turns = cycle(SENSOR_ROLES)
    roles = ((node.id, _role_of_type(node.type)) for node in nodes)
    return {id_: next(turns) if role == "sensors" else role for id_, role in roles}
