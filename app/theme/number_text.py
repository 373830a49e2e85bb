"""Numbers as the window shows them, and as people type them."""

import re
from contextlib import suppress
from typing import Any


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


def compiling_text(share: float | None) -> str:
    """What to show during a wait for the engine, given how far the compiler has got."""
    return "Starting…" if share is None else f"Compiling… {share:.0%}"
