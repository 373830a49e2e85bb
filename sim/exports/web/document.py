"""The HTML round a page: its head, its styles, its one script, and the policy that seals it."""

import base64
import hashlib
import re
from collections.abc import Sequence
from typing import Any
from xml.etree.ElementTree import Element, SubElement, tostring

from braitenberg import resources
from braitenberg.nodes.declare.wording import plain_line
from braitenberg.nodes.runtime.percept import KIND_NAMES, QUALITIES, TICKS_PER_SECOND, WHITE
from braitenberg.sim.engine.trace import STATUS
from braitenberg.sim.exports.web.baked_game import Baker
from braitenberg.sim.exports.web.icons import icon_path
from braitenberg.sim.exports.web.player_script import FOLDER, player_script
from braitenberg.sim.exports.web.pool import compact_json
from braitenberg.sim.runs.result import ENDING_TEXTS
from braitenberg.vehicles.io.storage import encode

BUTTON_ICONS = {
    "play": "play", "pause": "pause", "restart": "restart", "step": "skip-next", "undo": "undo",
    "seed": "dice-5-outline", "download": "download", "close": "close", "back": "arrow-left",
    "in": "plus", "out": "minus", "fit": "fit-to-screen-outline", "theme": "theme-light-dark",
    "met": "check-circle", "missed": "close-circle", "open": "circle-outline",
}  # fmt: skip
CREDIT = "Made with Braitenberg Studio. Icons: Material Design Icons, Apache License 2.0."


def add(parent: Element, tag: str, text: str = "", kind: str = "", **keys: float | str) -> Element:
    """Add a child element, with `kind` as its class and `keys` as its other attributes."""
    values = {k: v if isinstance(v, str) else f"{v:.1f}" for k, v in keys.items()}
    element = SubElement(parent, tag, values | ({"class": kind} if kind else {}))
    element.text = "\n".join(map(plain_line, text.split("\n")))
    return element


def theme_style() -> str:
    """Each role's colour as a CSS variable, for a theme that is chosen or else the system's."""
    dark, light = (
        f"color-scheme: {variant}; "
        + " ".join(f"--{role}: {code};" for role, code in resources.theme_colours(variant).items())
        for variant in ("dark", "light")
    )
    return (
        f":root {{ {dark} }}\n:root[data-theme=light] {{ {light} }}\n"
        f"@media (prefers-color-scheme: light) {{ :root:not([data-theme]) {{ {light} }} }}\n"
    )


def with_player(body: Element, baker: Baker, shows: Sequence[Any], entry: str) -> str:
    """Add the data of these shows to a page's body, and return the script that plays them."""
    data = {
        "shows": shows,
        "deflated": baker.pool.deflated(),
        "icons": {name: icon_path(glyph) for name, glyph in BUTTON_ICONS.items()},
        "kinds": KIND_NAMES,
        "qualities": QUALITIES,
        "status": STATUS,
        "endings": ENDING_TEXTS,
        "rate": TICKS_PER_SECOND,
        "white": WHITE,
    }
    holder = SubElement(body, "script", type="application/json", id="braitenberg-data")
    holder.text = compact_json(data).replace("<", "\\u003c")  # so that no text can end the element
    return player_script(entry, baker.engine)


def document(title: str, body: Element, styles: Sequence[str], script: str = "") -> bytes:
    """A whole page, which may load nothing and run only this script. `styles` names CSS files."""
    sheets = ((FOLDER / "styles" / name).read_text(encoding="utf-8") for name in styles)
    style = theme_style() + re.sub(r"\n\s*", "\n", "".join(sheets))
    policy = (
        f"default-src 'none'; script-src {_source_hash(script)}; style-src {_source_hash(style)}; "
        "img-src data:; base-uri 'none'; form-action 'none'"
    )
    page = Element("html", lang="en")
    head = SubElement(page, "head")
    SubElement(head, "meta", charset="utf-8")
    SubElement(head, "meta", {"http-equiv": "Content-Security-Policy"}, content=policy)
    SubElement(head, "meta", name="viewport", content="width=device-width, initial-scale=1")
    SubElement(head, "meta", name="generator", content=CREDIT)
    icon = base64.b64encode(resources.ICON.read_bytes()).decode()
    SubElement(head, "link", rel="icon", href=f"data:image/svg+xml;base64,{icon}")
    add(head, "title", title[:200])
    SubElement(head, "style").text = style
    page.append(body)
    if script:
        SubElement(body, "script").text = script
    return encode("<!doctype html>\n" + tostring(page, encoding="unicode", method="html"))


def _source_hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(encode(text)).digest()).decode()}'"
