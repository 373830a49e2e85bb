"""Which colour each thing is drawn in: a wire, a part, a series in a plot.

Code names a colour by its role. `resources/themes/` gives each role a dark and a light value.
"""

from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPen

from braitenberg import resources

SERIES_ROLES = ("sensors", "inverter", "motors", "negative", "signals", "flame", "text", "dim")

THEMES = resources.FOLDER / "themes"
_variant = "dark"


def variant() -> str:
    return _variant


@cache
def _colours(name: str) -> dict[str, QColor]:
    return {role: QColor(code) for role, code in resources.theme_colours(name).items()}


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


def series_role(number: int) -> str:
    """The role that gives the series with this number its colour in a plot."""
    return SERIES_ROLES[number % len(SERIES_ROLES)]


def choose(name: str) -> None:
    """Have `colour` answer from the light or the dark variant."""
    global _variant
    _variant = name
