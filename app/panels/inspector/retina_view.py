"""What a retina sees, as a row of bars for each of its layers."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from braitenberg.app import theme
from braitenberg.app.theme.number_text import signal_text
from braitenberg.nodes.graph.elements import End, Node
from braitenberg.nodes.parts.retina import LAYERS, numbers_of
from braitenberg.sim.runs.readout import Readout

CAPTION, BARS, GAP = 15, 26, 5
FAINTEST = 0.02
"""A row is scaled to its peak, but not so far that nothing looks like something."""


class RetinaView(QWidget):
    """The rows of bars. The row that the ports give is the bright one."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: dict[str, list[float]] = {}
        self._given = ""
        self.setFixedHeight(len(LAYERS) * (CAPTION + BARS + GAP))
        self.setAccessibleName("What the retina sees")
        self.setStatusTip("Its receptors, from left to right. The bright row goes to its ports.")

    def show_live(self, node: Node, readout: Readout) -> None:
        self.rows = {
            name: [
                readout.output(End(node.id, f"{name}{n}")) or 0.0 for n in numbers_of(node.params)
            ]
            for name in LAYERS
        }
        self._given = "motion" if node.params["reads"] == "motion" else "sharp"
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setFont(theme.font(theme.SMALL))
        for number, (name, values) in enumerate(self.rows.items()):
            top, width = number * (CAPTION + BARS + GAP) + CAPTION, self.width() / len(values)
            # The first two rows share a scale, so that what inhibition takes away can be seen.
            peak = max(*(values if name == "motion" else self.rows["raw"]), FAINTEST)
            painter.setPen(theme.colour("text" if name == self._given else "dim"))
            words = f"{LAYERS[name].capitalize()} · at most {signal_text(max(values))}"
            painter.drawText(QPointF(0, top - 4), words)
            for at, value in enumerate(values):
                cell = QRectF(at * width, top, width - 2, BARS)
                painter.fillRect(cell, theme.colour("border", 0.45))
                cell.setTop(cell.bottom() - BARS * min(value / peak, 1.0))
                painter.fillRect(
                    cell, theme.colour("sensors", 1.0 if name == self._given else 0.45)
                )
