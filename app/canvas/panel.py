"""The middle of the window: the vehicle's name, a notice while it cannot run, and the canvas."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from braitenberg.app.canvas.view import Canvas
from braitenberg.app.look import theme
from braitenberg.app.look.words import elided, plain_label
from braitenberg.app.workbench import Workbench


class CanvasPanel(QWidget):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench = bench
        self.canvas = Canvas(bench)
        self._name = plain_label(style="heading")
        self._name.setParent(self.canvas)
        self._name.move(theme.MARGIN, 10)
        self.banner = plain_label(style="banner", wrap=True)
        over = QVBoxLayout(self.canvas)  # over the canvas, so that its coming moves nothing
        over.setContentsMargins(0, 0, 0, 0)
        over.addStretch()
        over.addWidget(self.banner)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.canvas)
        bench.vehicle_changed.connect(self._refresh)

    def _refresh(self) -> None:
        sheet = self._bench.sheet
        name = elided(self._bench.vehicle.name, theme.font(15, bold=True), 260)
        self._name.setText(f"{name}  •" if sheet.document.dirty else name)
        self._name.adjustSize()
        effect = "the ship keeps its last good one" if sheet.has_run else "the ship is idle"
        self.banner.setText(f"This wiring cannot run, so {effect}. See Problems.")
        self.banner.setVisible(not sheet.can_run)
