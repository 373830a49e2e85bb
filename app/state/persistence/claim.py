"""A studio's claim on a file or a folder, by which other studios know to leave it alone.

On one computer a lock says whether its owner is alive. A lock from another computer that shares
the home folder says nothing, so the owner also keeps changing a small file: its pulse.
"""

import time
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer

PULSE_MS = 700
LONGEST_SILENCE = 60.0
"""Seconds. It allows for clocks that disagree."""


class Claim(QObject):
    """A lock file, and a pulse beside it for as long as this studio holds it."""

    def __init__(self, parent: QObject | None, lock: Path) -> None:
        super().__init__(parent)
        self._pulse, self._lock = lock.with_name(f"pulse.{lock.name}"), QLockFile(str(lock))
        self._lock.setStaleLockTime(0)  # stale only once its process is gone, however old it is
        self._timer = QTimer(self, interval=PULSE_MS)
        self._timer.timeout.connect(self.renew)

    def may_be_held(self) -> bool:
        """Whether its lock cannot be taken, and it has had a pulse lately."""
        if self._lock.tryLock(0):
            self._lock.unlock()
            return False
        with suppress(OSError):
            return time.time() - self._pulse.stat().st_mtime < LONGEST_SILENCE
        return False

    def pulse(self) -> bytes:
        """A value that keeps changing while the owner lives."""
        with suppress(OSError):
            return self._pulse.read_bytes()
        return b""

    def renew(self) -> None:
        """Take the claim, or go on holding it. Work is kept even where no lock can be had."""
        if not self._lock.isLocked():
            self._lock.tryLock(0)
        with suppress(OSError):
            self._pulse.write_bytes(str(time.time_ns()).encode())
        self._timer.start()

    def release(self) -> None:
        self._timer.stop()
        self._lock.unlock()
        with suppress(OSError):
            self._pulse.unlink()
