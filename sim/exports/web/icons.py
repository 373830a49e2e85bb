"""The studio's icons as SVG paths, taken from the Material Design Icons that qtawesome carries."""

import json
import logging
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from braitenberg.nodes.declare.part import PLUGIN_ICON


@cache
def _font() -> tuple[Any, dict[str, str]]:
    """The font, and the code of each name. Importing qtawesome itself would import Qt."""
    from fontTools.ttLib import TTFont

    logging.getLogger("fontTools").setLevel(logging.ERROR)  # it remarks on this font's dates
    package = find_spec("qtawesome")
    assert package
    folder = Path(package.origin or "").parent / "fonts"
    codes = json.loads(next(folder.glob("materialdesignicons6-*charmap*.json")).read_bytes())
    return TTFont(next(folder.glob("materialdesignicons6-*.ttf")), lazy=True), codes


@cache
def icon_path(name: str) -> str:
    """The outline of an icon, in a box of 512 units whose top left is at (0, −448)."""
    from fontTools.pens.svgPathPen import SVGPathPen
    from fontTools.pens.transformPen import TransformPen

    font, codes = _font()
    code = codes.get(name.removeprefix("mdi6.")) or codes[PLUGIN_ICON.removeprefix("mdi6.")]
    glyphs = font.getGlyphSet()
    pen = SVGPathPen(glyphs, ntos=lambda number: str(round(number)))
    glyphs[font.getBestCmap()[int(code, 16)]].draw(TransformPen(pen, (1, 0, 0, -1, 0, 0)))
    return str(pen.getCommands())
