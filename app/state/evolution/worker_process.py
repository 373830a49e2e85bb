"""The window's end of the process that evolves or simplifies."""

import sys

from PySide6.QtCore import QObject, QProcess, Signal

from braitenberg.sim.evolution.messages import Failure, Request, Result, decode_reply, encode

MODULE = "braitenberg.sim.evolution.worker"


class WorkerProcess(QObject):
    """A process that is given one `Request`, and whose replies arrive as signals."""

    replied = Signal(object)
    """With any `Reply` but a `Failure`."""
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._process: QProcess | None = None

    @property
    def running(self) -> bool:
        return self._process is not None

    def start(self, request: Request) -> None:
        self.stop()
        process = self._process = QProcess(self)
        process.readyReadStandardOutput.connect(self._read)
        process.finished.connect(self._on_end)
        process.errorOccurred.connect(self._on_end)
        process.start(sys.executable, ["-P", "-m", MODULE])
        process.write(encode(request))

    def stop(self) -> None:
        """Kill the process. All that is worth keeping is in the checkpoint."""
        if process := self._process:
            self._process = None
            process.blockSignals(True)
            process.kill()
            process.waitForFinished()
            process.deleteLater()

    def _read(self) -> None:
        process = self._process
        while process and process is self._process and process.canReadLine():
            reply = decode_reply(bytes(process.readLine().data()))
            if isinstance(reply, Result | Failure):
                self.stop()
            if isinstance(reply, Failure):
                self.failed.emit(reply.cause)
            else:
                self.replied.emit(reply)

    def _on_end(self) -> None:
        if process := self._process:
            said = bytes(process.readAllStandardError().data()).decode(errors="replace").strip()
            cause = said.rpartition("\n")[2] or process.errorString()
            self.stop()
            self.failed.emit(f"its process has ended: {cause}")
