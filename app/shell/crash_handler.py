"""What happens when the program itself goes wrong: the work is kept, and the user is told."""

import platform
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from importlib import metadata
from types import TracebackType

import PySide6
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QHBoxLayout,
    QPlainTextEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from braitenberg.app.state.studio import StudioState
from braitenberg.app.widgets.labels import plain_label

REPEAT_SECONDS = 5.0
MESSAGE = (
    "Something went wrong inside the studio, and the game has been paused. Your vehicle is "
    "still here and can be saved. The details help whoever mends this."
)


class CrashDialog(QDialog):
    """The dialog that shows an unexpected error, and offers to save the vehicle."""

    def __init__(self, parent: QWidget, save: Callable[[], object]) -> None:
        super().__init__(parent)
        self._save = save
        self.setWindowTitle("Unexpected error")
        self.details = QPlainTextEdit(readOnly=True)
        self.details.setAccessibleName("Details")
        self.buttons = {
            text: QPushButton(text) for text in ("Copy details", "Save vehicle", "Close")
        }
        row = QHBoxLayout()
        row.addStretch()
        for button, slot in zip(
            self.buttons.values(), (self._copy, self._on_save, self.hide), strict=True
        ):
            button.clicked.connect(slot)
            row.addWidget(button)
        column = QVBoxLayout(self)
        column.addWidget(plain_label(MESSAGE, wrap=True))
        column.addWidget(self.details)
        column.addLayout(row)
        self.resize(680, 400)

    def _copy(self) -> None:
        QApplication.clipboard().setText(self.details.toPlainText())

    def _on_save(self) -> None:
        self._save()


class CrashHandler(QObject):
    """The catcher of unexpected errors, which pauses the game and shows the details."""

    _caught = Signal(str)

    def __init__(self, window: QWidget, state: StudioState) -> None:
        super().__init__(window)
        self._window, self._state = window, state
        self._last_place = ""
        self._quiet_until = 0.0
        self.dialog: CrashDialog | None = None
        # Queued, since no dialog can be opened in the middle of painting.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = self.report

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """Tell the user of an error. One that repeats on every frame is told of once."""
        place, now = "".join(traceback.format_tb(trace)), time.monotonic()
        repeating = place == self._last_place and now < self._quiet_until
        self._last_place, self._quiet_until = place, now + REPEAT_SECONDS
        if not repeating:
            sys.__excepthook__(kind, error, trace)
            self._caught.emit("".join(traceback.format_exception(error)))

    def _show(self, text: str) -> None:
        with suppress(Exception):  # the fault may be in one of the panels that this redraws
            self._state.playback.halt()
            self._state.documents.interrupt()
        self.dialog = self.dialog or CrashDialog(self._window, self._state.files.save)
        self.dialog.details.setPlainText(
            f"Braitenberg Studio {metadata.version('braitenberg-studio')}, Python "
            f"{platform.python_version()}, Qt {PySide6.__version__}, {platform.platform()}"
            f"\n\n{text}"
        )
        self.dialog.show()
