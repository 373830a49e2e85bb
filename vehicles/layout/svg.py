"""Writing SVG in the light theme's colours. ElementTree keeps users' text as text."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element, SubElement, tostring

from braitenberg import resources
from braitenberg.nodes.declare.wording import plain_line

WIDEST, TALLEST = 680, 520


class Svg:
    """A picture with y down. A `fill` or a `stroke` is a role of the theme."""

    def __init__(self, left: float, top: float, width: float, height: float) -> None:
        self.scale = min(WIDEST / width, TALLEST / height)
        self._root = Element(
            "svg",
            {"font-family": "Inter, system-ui, sans-serif", "stroke-linejoin": "round"},
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"{left:g} {top:g} {width:g} {height:g}",
            width=f"{width * self.scale:.0f}",
            height=f"{height * self.scale:.0f}",
        )
        self.add("rect", x=left, y=top, width=width, height=height, fill="canvas")

    def add(self, tag: str, text: str = "", **keys: float | str) -> None:
        """Add a shape. An underscore in a key stands for a hyphen."""
        colours, attributes = resources.theme_colours("light"), {"fill": "none"}
        for key, value in keys.items():
            shown = value if isinstance(value, str) else f"{round(value, 2):g}"
            attributes[key.replace("_", "-")] = (
                colours[shown] if key in ("fill", "stroke") else shown
            )
        SubElement(self._root, tag, attributes).text = plain_line(text)

    def line(self, points: Iterable[complex], tag: str = "polyline", **keys: float | str) -> None:
        self.add(tag, "", points=" ".join(f"{p.real:.1f},{p.imag:.1f}" for p in points), **keys)

    def __str__(self) -> str:
        return tostring(self._root, encoding="unicode")
