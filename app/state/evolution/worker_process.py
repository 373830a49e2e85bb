"""The process that evolves or simplifies, and the news that it sends."""

import json
import sys
from typing import Any

from PySide6.QtCore import QObject, QProcess, Signal

MODULE = "braitenberg.sim.evolution.worker"


class WorkerProcess(QObject):
    news = Signal(object)
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._process: QProcess | None = None

    @property
    def running(self) -> bool:
        return self._process is not None

    def start(self, errand: str, **details: Any) -> None:
        self.stop()
        process = self._process = QProcess(self)
        process.readyReadStandardOutput.connect(self._read)
        process.finished.connect(self._on_end)
        process.errorOccurred.connect(self._on_end)
        process.start(sys.executable, ["-P", "-m", MODULE])
        process.write(json.dumps({"errand": errand, **details}).encode() + b"\n")

    def stop(self) -> None:
        """At once. All that is worth keeping is in the checkpoint."""
        if process := self._process:
            self._process = None
            process.blockSignals(True)
            process.kill()
            process.waitForFinished()
            process.deleteLater()

    def _read(self) -> None:
        process = self._process
        while process and process is self._process and process.canReadLine():
            news = json.loads(bytes(process.readLine().data()))
            if "result" in news or "error" in news:
                self.stop()
            if "error" in news:
                self.failed.emit(news["error"])
            else:
                self.news.emit(news)

    def _on_end(self) -> None:
        if process := self._process:
            said = bytes(process.readAllStandardError().data()).decode(errors="replace").strip()
            cause = said.rpartition("\n")[2] or process.errorString()
            self.stop()
            self.failed.emit(f"its process has ended: {cause}")
