"""Numbers and users' text, made fit to show. Qt would read some text as markup or a mnemonic."""

import html
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetricsF
from PySide6.QtWidgets import QLabel, QWidget

T = TypeVar("T")
LONGEST_LINE = 300


def signal_text(value: float | None) -> str:
    if value is None:
        return "–"
    size = abs(value)
    if size >= 99_500:
        text = f"{size / 1000:.0f}k" if size < 1e6 else f"{size / 1e6:.3g}M"
    else:
        text = f"{size:.2f}" if size < 9.995 else f"{size:.1f}" if size < 99.95 else f"{size:.0f}"
    return f"−{text}" if value <= -0.005 else text


def number_text(value: float) -> str:
    return str(value) if isinstance(value, int) else f"{value + 0.0:.10g}"


def typed_number(text: str) -> Any:
    """Text as a parameter can read it. A comma is a decimal point unless it marks thousands."""
    text = text.replace("−", "-").strip()
    thousands = re.fullmatch(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?", text)
    plain = text.replace(",", "" if thousands else ".")
    for kind in (int, float):
        with suppress(ValueError):
            return kind(plain)
    return text


def printable(text: str) -> str:
    """Control characters would be boxes on the screen, and are not allowed in an SVG file."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", " ", text)


def one_line(text: str) -> str:
    return " ".join(printable(text[:LONGEST_LINE]).split())


def elided(text: str, font: QFont, width: float) -> str:
    return QFontMetricsF(font).elidedText(one_line(text), Qt.TextElideMode.ElideRight, width)


def tooltip(text: str) -> str:
    return f"<p style='white-space:pre-wrap'>{html.escape(text[:2000])}</p>" if text else ""


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def menu_text(text: str) -> str:
    return shortened(one_line(text), 70).replace("&", "&&")


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def plain_label(text: str = "", style: str = "", wrap: bool = False) -> QLabel:
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setObjectName(style)
    label.setWordWrap(wrap)
    label.setText(text)
    return label


def best_matches(query: str, things: list[T], texts: Callable[[T], tuple[str, str]]) -> list[T]:
    """`texts` gives a title and other words. A match at the start of a title comes first."""
    words, whole = query.lower().split(), query.strip().lower()
    ranked = []
    for thing in things:
        title, rest = (text.lower() for text in texts(thing))
        if all(word in title or f" {word}" in f" {rest}" for word in words):
            in_title = all(word in title for word in words)
            ranked.append(((title != whole, not title.startswith(whole), not in_title), thing))
    return [thing for _, thing in sorted(ranked, key=lambda pair: pair[0])]


def restyle(widget: QWidget, style: str) -> None:
    if style != widget.objectName():
        widget.setObjectName(style)
        widget.style().polish(widget)
