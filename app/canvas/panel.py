"""The middle of the window: a tab a vehicle, the canvas, and a notice while it cannot run."""

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from braitenberg.app.canvas.tabs import VehicleTabs
from braitenberg.app.canvas.view import Canvas
from braitenberg.app.look.words import plain_label
from braitenberg.app.workbench import Workbench
from braitenberg.nodes.problems import counted


class CanvasPanel(QWidget):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench = bench
        self.tabs, self.canvas = VehicleTabs(bench), Canvas(bench)
        self.banner = plain_label(style="banner", wrap=True)
        over = QVBoxLayout(self.canvas)  # over the canvas, so that its coming moves nothing
        over.setContentsMargins(0, 0, 0, 0)
        over.addStretch()
        self.notice = plain_label(style="aside", wrap=True)
        over.addWidget(self.notice)
        over.addWidget(self.banner)
        self.top = QHBoxLayout()
        self.top.setContentsMargins(0, 0, 6, 0)
        self.top.addWidget(self.tabs, 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addLayout(self.top)
        layout.addWidget(self.canvas)
        bench.vehicle_changed.connect(self._refresh)
        bench.frame.connect(self._show_notice)

    def _refresh(self) -> None:
        sheet = self._bench.sheet
        effect = "the ship keeps its last good one" if sheet.has_run else "the ship is idle"
        self.banner.setText(f"This wiring cannot run, so {effect}. See Problems.")
        self.banner.setVisible(not sheet.can_run)

    def _show_notice(self) -> None:
        playback, lines = self._bench.playback, []
        if playback.is_as_it_was:
            lines.append(
                "At this tick the vehicle was different; the values are those it had then."
            )
        if playback.forces:
            lines.append(
                f"{counted(len(playback.forces), 'output')} forced. Debug → Release all forces."
            )
        self.notice.setText(" ".join(lines))
        self.notice.setVisible(bool(lines))
