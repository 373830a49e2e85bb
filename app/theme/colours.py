"""Which colour each thing is drawn in: a wire, a part, a series in a plot.

Code names a colour by its role. `resources/themes/` gives each role a dark and a light value.
"""

import json
from collections.abc import Iterable
from functools import cache
from itertools import cycle

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPen

from braitenberg import resources
from braitenberg.nodes.declare.part import Part
from braitenberg.nodes.graph.elements import Node
from braitenberg.nodes.parts.registry import CATALOGUE

SERIES_ROLES = ("sensors", "inverter", "motors", "negative", "signals", "flame", "text", "dim")
SENSOR_ROLES = ("sensors", *(f"sensor_{number}" for number in range(2, 9)))

THEMES = resources.FOLDER / "themes"
_variant = "dark"


def variant() -> str:
    return _variant


@cache
def _colours(name: str) -> dict[str, QColor]:
    codes = json.loads((THEMES / f"{name}.json").read_text(encoding="utf-8"))
    return {role: QColor(code) for role, code in codes.items()}


def all_colours() -> dict[str, QColor]:
    return _colours(_variant)


def colour(role: str, opacity: float = 1.0) -> QColor:
    """The colour that has this role. It is shared, and must not be changed."""
    result = _colours(_variant)[role]
    if opacity < 1.0:
        result = QColor(result)
        result.setAlphaF(opacity)
    return result


def tile_colours(role: str) -> tuple[QColor, QColor]:
    """A tile's colour and its icon's. Both variants use the dark one's, which are brighter."""
    return _colours("dark")[role], _colours("dark")["canvas"]


def blend(role: str, ground: str, share: float) -> QColor:
    """A solid colour that looks like `role` at that opacity on `ground`, and is faster to draw."""
    top, base = colour(role), colour(ground)
    return QColor.fromRgbF(
        base.redF() + share * (top.redF() - base.redF()),
        base.greenF() + share * (top.greenF() - base.greenF()),
        base.blueF() + share * (top.blueF() - base.blueF()),
    )


def pen(role: str, width: float = 1.0, opacity: float = 1.0) -> QPen:
    """A pen in a role's colour. A width of 0 is a hairline at any zoom."""
    result = QPen(colour(role, opacity), width)
    result.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return result


def part_role(part: Part | None) -> str:
    """The role that gives a part's badge, ports and meters their colour."""
    return (_tint_of(part) or part.group) if part else "error"


def _tint_of(part: Part) -> str:
    """A part's own colour, unless it has none, or names one that the theme lacks."""
    return part.tint if part.tint in _colours(_variant) else ""


def series_role(number: int) -> str:
    """The role that gives the series with this number its colour in a plot."""
    return SERIES_ROLES[number % len(SERIES_ROLES)]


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


def choose(name: str) -> None:
    """Have `colour` answer from the light or the dark variant."""
    global _variant
    _variant = name
