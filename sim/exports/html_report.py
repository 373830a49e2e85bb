"""A tournament as one HTML page that needs nothing else. ElementTree keeps users' text as text."""

import math
from collections.abc import Callable, Mapping, Sequence
from xml.etree.ElementTree import Element, SubElement

import numpy as np

from braitenberg.sim.evaluation.entrant_names import entrant_names, shared_folder
from braitenberg.sim.evaluation.estimates import figure_text
from braitenberg.sim.evaluation.rating import yardstick_of
from braitenberg.sim.evaluation.standings import Standing, merits_of
from braitenberg.sim.evaluation.survival import survival
from braitenberg.sim.evaluation.tournament import Tournament
from braitenberg.sim.evaluation.tournament_tables import STANDING_COLUMNS, heading_of
from braitenberg.sim.exports.replays import add_replays
from braitenberg.sim.exports.web.document import add, document
from braitenberg.sim.exports.web.pages import PLAYER_STYLES

TITLE = "Braitenberg Studio tournament"
WIDTH, LEFT, RIGHT, ROW, AXIS = 900, 220, 30, 26, 44
CURVES, CURVE_POINTS, CURVE_HEIGHT = 8, 200, 300
LONGEST_NAME, LONGEST_CELL = 24, 120
METHOD = (
    "Each ± is a 95% interval. Neighbours are too close to call (≈) when the interval of their "
    "difference, on the same seeds, takes in zero."
)
BY_POINTS = (
    "Entrants that reach ten lives in more than half of their games come first, the quickest on "
    "top; the rest follow by mean score. "
)


def report_html(tournament: Tournament) -> bytes:
    whole = Element("body")
    body = add(whole, "main", kind="report")
    add(body, "h1", TITLE)
    add(body, "p", heading_of(tournament))
    _table(body, tournament.standings)
    measured = tournament.scene.measure and yardstick_of(tournament.scene).title
    add(body, "p", METHOD if measured else BY_POINTS + METHOD, kind="aside")
    script = ""
    if played := [standing for standing in tournament.standings if standing.games]:
        names = entrant_names(tournament.standings, LONGEST_NAME)
        add(body, "h2", measured or "Score")
        add(
            body, "p", "The middle half of the games, and the mean with its interval.", kind="aside"
        )
        _score_plot(body, played, names, measured or "points")
        add(body, "h2", "Survival")
        add(body, "p", "The share of lives that last longer than so many ticks.", kind="aside")
        _survival_plot(body, played[:CURVES], names)
        script = add_replays(whole, body, tournament, names)
    if tournament.left_out:
        add(body, "h2", "Left out")
        for error in tournament.left_out:
            add(body, "pre", str(error))
    styles = (*PLAYER_STYLES, "report.css") if script else ("base.css", "report.css")
    return document(TITLE, whole, styles, script)


def _table(body: Element, standings: Sequence[Standing]) -> None:
    """The standings. Each file has a line under its row, without the folder that all are in."""
    if folder := shared_folder([standing.file for standing in standings]):
        add(body, "p", f"The files are in {folder}", kind="aside")
    table = SubElement(add(body, "div", kind="wide"), "table")
    columns = [c for c in STANDING_COLUMNS if c.is_shown(standings) and c.title != "File"]
    names = entrant_names(standings, LONGEST_CELL)
    for standing in (None, *standings):
        group = SubElement(table, "tbody" if standing else "thead")
        row = SubElement(group, "tr")
        for column in columns:
            text = column.text(standing) if standing else column.title
            if standing and column.title == "Vehicle":
                text = names[standing.place].partition(" ")[2]
            kind = "number" if column.number else "words"
            add(row, "td" if standing else "th", text[:LONGEST_CELL], kind)
        if standing and standing.file:
            SubElement(row := SubElement(group, "tr"), "td")
            add(
                row, "td", standing.file.removeprefix(folder), "file", colspan=str(len(columns) - 1)
            )


def _chart(
    body: Element, height: float, top: float, unit: str, bottom: float = 0.0
) -> tuple[Element, Callable[[float], float]]:
    """A picture with an axis from `bottom` to `top`, and where along it a value falls."""
    svg = add(body, "svg", viewBox=f"0 0 {WIDTH} {height + AXIS}", role="img")
    add(svg, "title", unit)
    top = max(top, 5.0) if unit in ("points", "ticks") else max(top, bottom + 0.01)
    span = top - bottom

    def across(value: float) -> float:
        return LEFT + (WIDTH - LEFT - RIGHT) * min(max((value - bottom) / span, 0.0), 1.0)

    power = 10 ** math.floor(math.log10(span / 5))
    step = next(power * size for size in (1, 2, 5, 10) if span / (power * size) <= 8)
    decimals = max(0, -math.floor(math.log10(step)))
    for value in (n * step for n in range(math.ceil(bottom / step), int(top / step) + 1)):
        add(svg, "line", kind="grid", x1=across(value), x2=across(value), y1=0, y2=height)
        add(svg, "text", figure_text(value, decimals), "tick", x=across(value), y=height + 16)
    add(svg, "text", unit, "tick", x=across(bottom + span / 2), y=height + 36)
    return svg, across


def _score_plot(
    body: Element, standings: Sequence[Standing], names: Mapping[int, str], unit: str
) -> None:
    every = [value for standing in standings for value in merits_of(standing)[0]]
    svg, across = _chart(body, ROW * len(standings), max(0, *every), unit, min(0, *every))
    for row, standing in enumerate(standings):
        values, figure = merits_of(standing)
        y, mean, margin = ROW * (row + 0.5), figure.mean, figure.margin
        least, low, high, most = map(across, np.percentile(values, (0, 25, 75, 100)))
        group = add(svg, "g", kind=f"series{row % CURVES}")
        add(group, "text", names[standing.place], x=0, y=y + 4)
        add(group, "line", kind="range", x1=least, x2=most, y1=y, y2=y)
        add(group, "rect", x=low, width=high - low, y=y - 8, height=16)
        if math.isfinite(margin):
            ends = across(mean - margin), across(mean + margin)
            add(group, "line", kind="interval", x1=ends[0], x2=ends[1], y1=y, y2=y)
        add(group, "circle", cx=across(mean), cy=y, r=4)


def _survival_plot(body: Element, standings: Sequence[Standing], names: Mapping[int, str]) -> None:
    curves = [survival(standing.games) for standing in standings]
    top = max(float(np.percentile(ticks, 95)) for ticks, _ in curves)
    svg, across = _chart(body, CURVE_HEIGHT, top, "ticks")

    def up(share: float) -> float:
        return CURVE_HEIGHT - (CURVE_HEIGHT - 10) * share

    for share in (0.0, 0.5, 1.0):
        add(svg, "line", kind="grid", x1=LEFT, x2=WIDTH - RIGHT, y1=up(share), y2=up(share))
        add(svg, "text", f"{share:.0%}", "tick", x=LEFT - 20, y=up(share) + 4)
    for row, (standing, (ticks, shares)) in enumerate(zip(standings, curves, strict=True)):
        xs = np.linspace(0, min(top, ticks[-1]), CURVE_POINTS)
        ys = shares[np.searchsorted(ticks, xs, side="right") - 1]
        points = " ".join(f"{across(x):.1f},{up(y):.1f}" for x, y in zip(xs, ys, strict=True))
        group = add(svg, "g", kind=f"series{row}")
        add(group, "text", names[standing.place], x=0, y=ROW * (row + 1.5))
        add(add(group, "polyline", points=points), "title", names[standing.place])
