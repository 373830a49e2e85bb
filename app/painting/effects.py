"""Glows, trails, explosions and points won.

Each follows from the tick, so a rewind shows the same.
"""

import math
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainter, QRadialGradient

from braitenberg.app import theme
from braitenberg.app.painting.headings import toward
from braitenberg.app.painting.shapes import breaks_in
from braitenberg.nodes.runtime.percept import TICKS_PER_SECOND
from braitenberg.sim.engine.world import Event
from braitenberg.sim.runs.timeline import Timeline

TRAIL_TICKS, TRAIL_STEP, TRAIL_SHADES = 4 * TICKS_PER_SECOND, 3, 8
WIDE_FROM = 0.7
BURST_TICKS, MOST_BURSTS = 54, 24
BURSTS = {
    "hit": ("sensors", 12, 56.0),
    "death": ("flame", 22, 110.0),
    "jump": ("inverter", 12, 40.0),
    "loss": ("flame", 10, 44.0),
}
"""For each kind of event, its sparks' colour, number and reach."""


def paint_glow(
    painter: QPainter, centre: QPointF, radius: float, role: str, opacity: float
) -> None:
    glow = QRadialGradient(centre, radius)
    for share, strength in ((0.0, 1.0), (0.3, 0.5), (0.6, 0.14), (1.0, 0.0)):
        glow.setColorAt(share, theme.colour(role, min(opacity, 1.0) * strength))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(glow)
    painter.drawEllipse(centre, radius, radius)


def paint_trail(painter: QPainter, run: Timeline, role: str, scale: float) -> None:
    """Paint where the watched vehicle has lately been, fading with age."""
    first = run.tick - TRAIL_TICKS
    xs, ys = (run.record.read(f"ship.{axis}", first, run.tick)[::TRAIL_STEP] for axis in "xy")
    points = list(map(QPointF, xs.tolist(), (-ys).tolist()))
    breaks = breaks_in(xs, ys).tolist()
    fades = (shade * len(points) // TRAIL_SHADES for shade in range(TRAIL_SHADES + 1))
    for start, stop in pairwise(sorted({*fades, *breaks})):
        share = stop / len(points)
        width = (0.8 + share) / scale if share > WIDE_FROM else 0  # a hairline is much quicker
        pen = theme.pen(role, width, 0.8 * share * share + 0.12)
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        pen.setJoinStyle(Qt.PenJoinStyle.BevelJoin)
        painter.setPen(pen)
        if len(piece := points[start : stop + (stop not in breaks)]) > 1:
            painter.drawPolyline(piece)


def paint_events(painter: QPainter, run: Timeline, scale: float) -> None:
    """Paint an explosion for each recent event, and the points that each tick's hits won."""
    events = [e for e in run.events_in(run.tick - BURST_TICKS, run.tick) if e.kind in BURSTS]
    for event in events[-MOST_BURSTS:]:
        _paint_burst(painter, event, (run.tick - event.tick) / BURST_TICKS, scale)
    for event in {e.tick: e for e in events[-MOST_BURSTS:] if e.kind == "hit"}.values():
        before, after = run.record.read("ship.score", event.tick - 1, event.tick).tolist()
        if after > before:
            _paint_points(
                painter, event, after - before, (run.tick - event.tick) / BURST_TICKS, scale
            )


def _paint_burst(painter: QPainter, event: Event, age: float, scale: float) -> None:
    role, sparks, reach = BURSTS[event.kind]
    centre, spread = QPointF(event.x, -event.y), 0.15 + math.sqrt(age)
    if age < 0.6:
        flash = "inverter" if event.kind == "jump" else "flame"
        paint_glow(painter, centre, reach * (0.6 + age), flash, 0.85 * (1 - age / 0.6))
    if event.kind != "hit":
        painter.setPen(theme.pen(role, 1.5 / scale, 0.7 * (1 - age) ** 2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(centre, reach * spread, reach * spread)
    lines = []
    for spark in range(sparks):
        way, far = (
            toward(event.tick * 37 + spark * 137.5, reach * spread),
            0.55 + 0.15 * (spark % 4),
        )
        lines.append(QLineF(centre + way * (0.74 * far), centre + way * far))
    painter.setPen(theme.pen(role, 1.6 / scale, 1 - age))
    painter.drawLines(lines)


def _paint_points(painter: QPainter, event: Event, points: float, age: float, scale: float) -> None:
    painter.save()
    painter.translate(event.x, -event.y)
    painter.scale(1 / scale, 1 / scale)
    painter.setFont(theme.font(theme.BODY, bold=True))
    painter.setPen(theme.colour("sensors", min(2.5 * (1 - age), 1.0)))
    painter.drawText(QPointF(14, -10 - 22 * age), f"+{points:,.0f}")
    painter.restore()
