"""Numbers as the window shows them, and as people type them."""

import re
from contextlib import suppress
from typing import Any

from PySide6.QtCore import QLocale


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
    """Text as a parameter can read it.

    Where people write 1,5 a comma is always the decimal point. Elsewhere it is one unless it marks
    thousands. A point is a decimal point, as the window shows it, unless it plainly marks
    thousands, as in 1.234,5 or a German's 1.500.
    """
    text = text.replace("−", "-").strip()
    plain = re.sub(r"(?<=\d)[\s'’](?=\d{3}\b)", "", text)
    writes_comma = QLocale().decimalPoint() == ","
    dotted = re.fullmatch(r"[-+]?[1-9]\d{0,2}(\.\d{3})+(,\d*)?", plain)
    if dotted and (dotted[2] or (writes_comma and plain.endswith("0"))):
        plain = plain.replace(".", "")
    thousands = re.fullmatch(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?", plain)
    is_lone_comma = plain.count(",") == 1 and "." not in plain
    if thousands and not (is_lone_comma and writes_comma):
        plain = plain.replace(",", "")
    plain = plain.replace(",", ".")
    for kind in (int, float):
        with suppress(ValueError):
            return kind(plain)
    return text


def compiling_text(share: float | None) -> str:
    """What to show during a wait for the engine, given how far the compiler has got."""
    return "Starting…" if share is None else f"Compiling… {share:.0%}"
