"""Painting a sensor's field, lit by what it senses, for the canvas and the viewport alike."""

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter

from braitenberg.app import theme
from braitenberg.app.painting.headings import sector_path, toward
from braitenberg.nodes.declare.part import SensorArea
from braitenberg.nodes.runtime.kernel import Floats

GLOW_STEPS, DOT = 12, 2.0


def glow_of(nearness: Floats) -> tuple[int, ...]:
    """How brightly each ray is lit: 0 if it senses nothing, and more for a nearer object."""
    return tuple(0 if near < 0 else 1 + int(near * (GLOW_STEPS - 1)) for near in nearness.tolist())


class FieldShape:
    """The outline and rays of a sensor's field, with its mount at the origin and ahead up."""

    def __init__(self, field: SensorArea, length: float, role: str) -> None:
        self.field, self.role = field, role
        self.sector = sector_path(field.heading, field.spread, length)
        self.rays = [QLineF(QPointF(), toward(heading, length)) for heading in field.rays]

    def paint(
        self,
        painter: QPainter,
        glow: tuple[int, ...],
        strong: bool,
        line: float = 0,
        nearness: Floats | None = None,
    ) -> None:
        """Given its `nearness`, a ray that stops at what it meets ends there in a dot."""
        role = self.role
        if not self.rays:
            lit = glow[0] / GLOW_STEPS if glow else 0.0
            density = 0.5 if self.field.spread > 120 else 1.0
            painter.setPen(theme.pen(role, line, 0.95 if strong else 0.7 if lit else 0.38))
            opacity = (0.16 + 0.26 * lit if lit else 0.06) + (0.05 if strong else 0.0)
            painter.setBrush(theme.colour(role, density * opacity))
            painter.drawPath(self.sector)
            return
        quiet = 0.5 if len(self.rays) == 1 else 0.24
        painter.setPen(theme.pen(role, line, quiet + (0.25 if strong else 0.0)))
        rays, stops = self.rays, self.field.stops and nearness is not None and len(nearness)
        if stops and nearness is not None:
            shares = (1.0 - nearness.clip(0.0, 1.0)).tolist()
            rays = [
                QLineF(ray.p1(), ray.pointAt(at)) for ray, at in zip(rays, shares, strict=False)
            ]
        painter.drawLines(rays)
        painter.setBrush(theme.colour(role))
        for ray, level in zip(rays, glow, strict=False):
            if level:
                painter.setPen(theme.pen(role, line, 0.7 + 0.3 * level / GLOW_STEPS))
                painter.drawLine(ray)
                painter.drawLine(ray)  # twice, since a wider pen is several times slower
                if stops:
                    painter.drawEllipse(ray.p2(), DOT, DOT)
