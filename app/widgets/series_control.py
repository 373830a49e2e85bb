"""The button that starts and stops a series of games, with its progress bar."""

import time
from typing import Any

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QPushButton, QWidget

from braitenberg.app.theme.number_text import compiling_text
from braitenberg.sim.compiling.jobs import compiling_share
from braitenberg.sim.evaluation.batch import Batch, spare_cores

POLL_MS = 100
REST = 12
"""Results are next shown after this many times as long as showing them took."""


class SeriesControl(QWidget):
    """A Start or Stop button and a progress bar, which poll a series while it plays."""

    wanted = Signal()
    advanced = Signal()
    """More games have finished, or the series has ended."""

    def __init__(self, verb: str) -> None:
        super().__init__()
        self._verb = verb
        self.series: Batch[Any] | None = None
        self.running = False
        self._next_showing = 0.0
        self.button, self.bar = QPushButton(verb, autoDefault=True), QProgressBar()
        self.button.setObjectName("primary")
        self.button.setMinimumWidth(76)
        self.bar.setAccessibleName("Games played")
        self.bar.hide()
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.button)
        row.addWidget(self.bar, 1)
        self._timer = QTimer(self, interval=POLL_MS)
        self._timer.timeout.connect(self._poll)
        self.button.clicked.connect(self._on_click)

    def play(self, series: Batch[Any]) -> None:
        self.stop()
        self.series, self._next_showing = series, 0.0
        series.start(spare_cores(), beside_window=True)
        self.bar.setRange(0, series.total)
        self._timer.start()
        self._poll()

    def stop(self) -> None:
        if self.series:
            self.series.cancel()

    def _on_click(self) -> None:
        if self.running:
            self.stop()
        else:
            self.wanted.emit()

    def _poll(self) -> None:
        assert self.series
        self.running = self.series.running
        self.button.setText("Stop" if self.running else self._verb)
        self.bar.setVisible(self.running)
        self.bar.setValue(self.series.played)
        counts = f"{self.series.played:,} of {self.series.total:,}"
        waiting = self.series.waits_for_engine
        self.bar.setFormat(compiling_text(compiling_share()) if waiting else counts)
        if not self.running:
            self._timer.stop()
        if not self.running or time.perf_counter() >= self._next_showing:
            now = time.perf_counter()
            self.advanced.emit()
            self._next_showing = now + max(0.4, REST * (time.perf_counter() - now))
