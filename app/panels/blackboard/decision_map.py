"""Which want wins, over two facts, with the others held as they are."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from braitenberg.app import theme
from braitenberg.app.theme.number_text import signal_text
from braitenberg.app.theme.safe_text import elided
from braitenberg.app.widgets.controls import ComboBox
from braitenberg.app.widgets.labels import plain_label
from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.declare.spans import Span
from braitenberg.nodes.parts.blackboard.analysis import score_cases
from braitenberg.nodes.parts.blackboard.tables import names_in

CELLS = 80
LEFT, BOTTOM, KEY_WIDTH = 40, 20, 120


class MapPlot(QWidget):
    """The picture in which each cell has the colour of the want that wins there."""

    def __init__(self) -> None:
        super().__init__()
        self.winners = np.zeros((0, 0), np.int64)
        """By row from the top, and column."""
        self._wants: list[str] = []
        self._spans = (Span(0, 1), Span(0, 1))
        self._spot = (0.0, 0.0)
        self.setAccessibleName("Decision map")
        self.setMinimumHeight(80)

    def show_map(
        self,
        params: Params,
        facts: Mapping[str, float],
        axes: tuple[str, str],
        spans: Mapping[str, Span],
    ) -> None:
        self._wants, self._spans = names_in(params, "wants"), (spans[axes[0]], spans[axes[1]])
        self._spot = (facts[axes[0]], facts[axes[1]])
        middles = (np.arange(CELLS) + 0.5) / CELLS
        across, up = np.meshgrid(*(low + (high - low) * middles for low, high in self._spans))
        cases: dict[str, Any] = {**facts, axes[1]: up[::-1].ravel(), axes[0]: across.ravel()}
        self.winners = (
            score_cases(params, cases, CELLS * CELLS).scores.argmax(axis=0).reshape(CELLS, CELLS)
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.winners.size:
            return
        area = QRectF(self.rect()).adjusted(LEFT, 6, -KEY_WIDTH, -BOTTOM)
        inks = [theme.blend(theme.series_role(at), "panel", 0.75) for at in range(len(self._wants))]
        pixels = np.array([ink.rgb() for ink in inks], np.uint32)[self.winners]
        with QPainter(self) as painter:
            painter.drawImage(area, QImage(pixels.data, CELLS, CELLS, QImage.Format.Format_RGB32))
            painter.setFont(theme.font(12))
            painter.setPen(theme.colour("dim"))
            for share in (0.0, 0.5, 1.0):
                x, y = (signal_text(low + share * (high - low)) for low, high in self._spans)
                under = QRectF(area.left() + share * area.width() - 30, area.bottom(), 60, BOTTOM)
                painter.drawText(under, Qt.AlignmentFlag.AlignCenter, x)
                beside = QRectF(0, area.bottom() - share * area.height() - 8, LEFT - 4, 16)
                painter.drawText(beside, Qt.AlignmentFlag.AlignRight, y)
            painter.setPen(theme.colour("text"))
            for at, want in enumerate(self._wants):
                corner = area.topRight() + QPointF(14, 18 * at)
                painter.fillRect(QRectF(corner.x(), corner.y() + 2, 12, 12), inks[at])
                painter.drawText(
                    corner + QPointF(18, 13), elided(want, theme.font(12), KEY_WIDTH - 34)
                )
            across, up = (
                min(max((v - low) / (high - low), 0), 1)
                for v, (low, high) in zip(self._spot, self._spans, strict=True)
            )
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(theme.pen("canvas", 2))
            painter.setBrush(theme.colour("text"))
            painter.drawEllipse(
                area.bottomLeft() + QPointF(across * area.width(), -up * area.height()), 5, 5
            )


class DecisionMap(QWidget):
    """The map of winning wants, with a choice of fact for each axis."""

    def __init__(self) -> None:
        super().__init__()
        self.across, self.up, self.plot = ComboBox(), ComboBox(), MapPlot()
        self._facts: tuple[str, ...] = ()
        self._shown: object = None
        row, column = QHBoxLayout(), QVBoxLayout(self)
        for name, box in (("Across", self.across), ("Up", self.up)):
            box.setAccessibleName(name)
            box.setMinimumWidth(120)
            row.addWidget(plain_label(name))
            row.addWidget(box)
        row.addWidget(plain_label("The dot is at the facts on the left.", "dim"), 1)
        column.setContentsMargins(0, 6, 0, 0)
        column.addLayout(row)
        column.addWidget(self.plot, 1)

    def show_facts(
        self, params: Params, facts: Mapping[str, float], spans: Mapping[str, Span]
    ) -> None:
        if params["facts"] != self._facts:
            self._facts = params["facts"]
            for usual, box in enumerate((self.across, self.up)):
                was = box.currentText()
                box.clear()
                box.addItems(self._facts)
                box.setCurrentIndex(
                    self._facts.index(was) if was in self._facts else min(usual, box.count() - 1)
                )
        self.plot.setVisible(bool(facts))
        axes = (self.across.currentText(), self.up.currentText())
        if facts and (shown := (params, dict(facts), axes, dict(spans))) != self._shown:
            self._shown = shown
            self.plot.show_map(params, facts, axes, spans)
