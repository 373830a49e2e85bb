"""Users' text, made safe to show. Qt would read some of it as markup or a mnemonic."""

import html
import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetricsF

LONGEST_LINE = 300


def printable(text: str) -> str:
    """Text with a space in place of each control character.

    Control characters would be boxes on the screen, and are not allowed in an SVG file.
    """
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", " ", text)


def one_line(text: str) -> str:
    return " ".join(printable(text[:LONGEST_LINE]).split())


def elided(text: str, font: QFont, width: float) -> str:
    return QFontMetricsF(font).elidedText(one_line(text), Qt.TextElideMode.ElideRight, width)


def tooltip(text: str) -> str:
    """Text as a tooltip that shows it as it is."""
    return f"<p style='white-space:pre-wrap'>{html.escape(text[:2000])}</p>" if text else ""


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def menu_text(text: str) -> str:
    """Text as a menu's entry: one short line, with no mnemonic."""
    return shortened(one_line(text), 70).replace("&", "&&")


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
