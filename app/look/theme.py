"""The one source of colours and fonts, in a dark and a light variant."""

import json
from functools import cache
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette, QPen
from PySide6.QtWidgets import QApplication

from braitenberg import resources
from braitenberg.nodes.elements import Node, Wire
from braitenberg.nodes.part import Part

MARGIN = 14
SPACING = 6
BODY, SMALL, TINY = 13, 11, 10
"""Font sizes in pixels."""
SERIES_ROLES = ("sensors", "inverter", "motors", "negative", "signals", "flame", "text", "dim")

_THEMES = resources.FOLDER / "themes"
_variant = "dark"


def variant() -> str:
    return _variant


@cache
def _colours(name: str) -> dict[str, QColor]:
    codes = json.loads((_THEMES / f"{name}.json").read_text(encoding="utf-8"))
    return {role: QColor(code) for role, code in codes.items()}


def colour(role: str, opacity: float = 1.0) -> QColor:
    """It is shared, and must not be changed."""
    result = _colours(_variant)[role]
    if opacity < 1.0:
        result = QColor(result)
        result.setAlphaF(opacity)
    return result


def blend(role: str, ground: str, share: float) -> QColor:
    """A solid colour that looks like `role` at that opacity on `ground`, and is faster to draw."""
    top, base = colour(role), colour(ground)
    return QColor.fromRgbF(
        base.redF() + share * (top.redF() - base.redF()),
        base.greenF() + share * (top.greenF() - base.greenF()),
        base.blueF() + share * (top.blueF() - base.blueF()),
    )


def pen(role: str, width: float = 1.0, opacity: float = 1.0) -> QPen:
    """A width of 0 is a hairline at any zoom."""
    result = QPen(colour(role, opacity), width)
    result.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return result


def part_role(part: Part | None) -> str:
    return (part.tint or part.group) if part else "error"


def series_role(number: int) -> str:
    return SERIES_ROLES[number % len(SERIES_ROLES)]


def wire_role(wire: Wire, source: Node) -> str:
    if wire.weight < 0:
        return "negative"
    return (source.part.tint if source.part else "") or "wire"


@cache
def _family() -> str:
    for path in sorted((resources.FOLDER / "fonts").glob("*.otf")):
        QFontDatabase.addApplicationFont(str(path))
    return "Inter"


@cache
def font(size: int = BODY, bold: bool = False) -> QFont:
    result = QFont(_family())
    result.setPixelSize(size)
    result.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    result.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    result.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return result


def choose(name: str) -> None:
    global _variant
    _variant = name


def dress(application: QApplication) -> None:
    """Give every widget the chosen variant."""
    role = QPalette.ColorRole
    palette = QPalette(colour("card"), colour("panel"))
    for ours, theirs in {
        "text": (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
        "field": (role.Base,),
        "card": (role.AlternateBase, role.ToolTipBase),
        "dim": (role.PlaceholderText,),
        "accent": (role.Highlight, role.Accent, role.Link),
        "on_accent": (role.HighlightedText,),
    }.items():
        for each in theirs:
            palette.setColor(each, colour(ours))
    codes = {name: value.name() for name, value in _colours(_variant).items()}
    sheet = Template((_THEMES / "widgets.qss").read_text(encoding="utf-8"))
    application.setFont(font())
    application.setPalette(palette)
    application.setStyleSheet(sheet.substitute(codes, faint=blend("dim", "card", 0.5).name()))
