"""A game's paths in their scene as SVG, drawn without Qt, for a notebook."""

import numpy as np

from braitenberg.nodes.runtime.percept import (
    BLOCK,
    PUCK,
    QUALITIES,
    ROCK,
    SMALL_ROCK,
    SOURCE,
    Percept,
)
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.engine.world import WATCHED
from braitenberg.sim.runs.paths import GamePaths
from braitenberg.vehicles.layout.svg import Svg

INKS = ("inverter", "motors", "negative", "signals", "flame", "sensors")
FEW, LONGEST_STEP, FOOTER = 24, 76, 0.035


def paths_svg(scene: Scene, game: GamePaths) -> str:
    """Things are shown where the game left them."""
    percept, result = game.world.percept(WATCHED), game.result
    width, height = float(percept.arena["width"]), float(percept.arena["height"])
    footer = FOOTER * max(width, height)
    svg = Svg(-width / 2, -height / 2, width, height + footer)
    for mark in (item for item in scene.objects or () if item["kind"] == "mark"):
        look = {
            "stroke_width": mark.get("width", 12),
            "opacity": 0.45 * (1 - mark.get("brightness", 0)),
        }
        shape = "polygon" if mark.get("closed") or mark.get("filled") else "polyline"
        paint = "fill" if mark.get("filled") else "stroke"
        svg.line(
            (complex(x, -y) for x, y in mark["points"]), shape, **look, **{paint: "floor_black"}
        )
    _add_things(svg, percept)
    pixel, few = 1 / svg.scale, len(game.poses) <= FEW
    for slot, poses in enumerate(game.poses):
        points, ink = poses[:, 0] - 1j * poses[:, 1], INKS[slot % len(INKS)]
        longest = min(max(LONGEST_STEP, 6 * game.every), height / 2)
        for piece in np.split(points, np.flatnonzero(~(abs(np.diff(points)) < longest)) + 1):
            if len(piece) > 1:
                svg.line(piece, stroke=ink, stroke_width=pixel * (1.6 if few else 0.6), opacity=0.8)
        living = points[~np.isnan(points)]
        for at, fill in zip(living[[0, -1]] if len(living) else (), ("card", ink), strict=False):
            radius = pixel * (4 if few else 2)
            svg.add(
                "circle",
                cx=at.real,
                cy=at.imag,
                r=radius,
                fill=fill,
                stroke=ink,
                stroke_width=pixel,
            )
    svg.add("rect", x=-width / 2, y=height / 2, width=width, height=footer, fill="hull")
    caption = f"Seed {result.seed}, {result.ticks:,} ticks. A path goes from a ring to a dot."
    place = {"x": 8 * pixel - width / 2, "y": height / 2 + 0.7 * footer, "font_size": 0.55 * footer}
    svg.add("text", caption, fill="dim", **place)
    return str(svg)


def _add_things(svg: Svg, percept: Percept) -> None:
    for thing, outline in zip(percept.objects, percept.outlines, strict=True):
        centre = {"cx": thing["x"], "cy": -thing["y"]}
        if thing["kind"] == SOURCE:
            for radius, opacity in ((thing["radius"], 1), (3 * thing["radius"], 0.2)):
                svg.add(
                    "circle", r=radius, fill=QUALITIES[thing["quality"]], opacity=opacity, **centre
                )
        elif thing["kind"] == PUCK:
            svg.add("circle", r=thing["radius"], fill="puck", **centre)
        elif thing["kind"] & (BLOCK | ROCK | SMALL_ROCK):
            corners = outline[: thing["corners"]] @ [1, 1j] * complex(thing["cos"], thing["sin"])
            svg.line((corners + complex(thing["x"], thing["y"])).conj(), "polygon", fill="block")
