"""Painting the ladder: a track with a dot for each rival, and a knob for the vehicle."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from braitenberg.app import theme
from braitenberg.app.theme.safe_text import elided
from braitenberg.sim.evaluation.ladder import Ladder

KNOB, DOT = 7.0, 4.0


def paint_ladder(painter: QPainter, box: QRectF, ladder: Ladder | None) -> None:
    """Paint a ladder, or until there is one, its bare track."""
    y = box.top() + KNOB
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour("border"))
    painter.drawRoundedRect(QRectF(box.left(), y - 2, box.width(), 4), 2, 2)
    if ladder is None:
        return
    pitch = box.width() / len(ladder.rungs)
    own = min(max(box.left() + (ladder.place + 0.5) * pitch, box.left() + KNOB), box.right() - KNOB)
    painter.setBrush(theme.colour("motors"))
    painter.drawRoundedRect(QRectF(box.left(), y - 2, own - box.left(), 4), 2, 2)
    font = theme.font(theme.SMALL if pitch > 64 else theme.TINY)
    painter.setFont(font)
    for at, rung in enumerate(ladder.rungs):
        cell = QRectF(box.left() + at * pitch, y + KNOB, pitch, box.bottom() - y - KNOB)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour("motors" if rung.is_beaten else "dim"))
        painter.drawEllipse(QPointF(cell.center().x(), y), DOT, DOT)
        painter.setPen(theme.colour("dim" if rung.is_ahead else "text"))
        painter.drawText(cell, Qt.AlignmentFlag.AlignCenter, elided(rung.title, font, pitch))
    painter.setPen(theme.pen("panel", 2))
    painter.setBrush(theme.colour("text"))
    painter.drawEllipse(QPointF(own, y), KNOB, KNOB)
