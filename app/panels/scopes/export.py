"""Saving the span that the scopes show: as numbers, as a picture, or as an animation."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QProgressDialog, QWidget

from braitenberg.app.painting.game_frame import frame_on_show
from braitenberg.app.panels.scopes.time_window import TimeWindow
from braitenberg.app.state.scopes.traces import Lane
from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.key_names import CTRL
from braitenberg.app.widgets.dialogs import Dialogs
from braitenberg.nodes.declare.problems import InputError
from braitenberg.vehicles.io.storage import atomic_write


class Cancelled(Exception):
    """The user has stopped an export."""


class SpanExport:
    """One export of the ticks that are in view. Each method asks where, and writes a file."""

    def __init__(self, parent: QWidget, state: StudioState, time: TimeWindow) -> None:
        self._parent, self._state, self._playback = parent, state, state.playback.current
        run = self._playback.run
        self._last = min(max(time.right, run.first), run.head)
        self._first = min(max(time.left, run.first), self._last)

    def save_csv(self, lanes: Sequence[Lane]) -> None:
        self._save(".csv", lambda path: self._write_csv(path, lanes))

    def save_png(self, picture: QPixmap) -> None:
        self._save(".png", lambda path: _write_png(path, picture))

    def save_gif(self, lanes: Sequence[Lane]) -> None:
        self._save(".gif", lambda path: self._write_gif(path, lanes))

    def _save(self, suffix: str, write: Callable[[Path], None]) -> None:
        state, dialogs = self._state, Dialogs(self._parent)
        suggestion = state.files.suggest(state.vehicle.name, f"-run{suffix}")
        title, failure = f"Export as {suffix[1:].upper()}", "Nothing was exported."
        try:
            with self._playback.held():  # so that the game is still as it was on show
                path = dialogs.save(title, suggestion, suffix, write, failure=failure)
        except Cancelled:
            state.messages.note("The export was cancelled.")
        else:
            if path:
                state.messages.note(f"Exported {path}")

    def _write_csv(self, path: Path, lanes: Sequence[Lane]) -> None:
        """Write a column a channel. They are named by ids, so no label can become a formula."""
        record, first, last = self._playback.run.record, self._first, self._last
        channels = [trace.channel for lane in lanes for trace in lane]
        columns = [
            np.arange(first, last + 1),
            *(record.read(name, first, last) for name in channels),
        ]
        with atomic_write(path) as file:
            file.write((",".join(["tick", *channels]) + "\n").encode())
            for tick, *values in zip(*columns, strict=True):
                cells = ("" if np.isnan(value) else f"{value:.7g}" for value in values)
                file.write((",".join([str(tick), *cells]) + "\n").encode())

    def _write_gif(self, path: Path, lanes: Sequence[Lane]) -> None:
        # Pillow is loaded only now, which keeps the launch quick.
        from braitenberg.app.painting.gif import LONGEST, MOST_LANES, write_gif

        playback, first, last = self._playback, self._first, self._last
        if last == first:
            raise InputError("the game has not begun, so nothing moves; let it play first")
        if last - first > LONGEST:
            raise InputError(
                f"an animation holds at most 60 s; zoom the scopes in with {CTRL} and the wheel"
            )
        dialog = QProgressDialog("Drawing the animation…", "Cancel", first, last + 1, self._parent)
        dialog.setWindowTitle("GIF")
        dialog.setWindowModality(Qt.WindowModality.WindowModal)
        dialog.setMinimumDuration(1500)

        def progress(tick: int) -> None:
            dialog.setValue(tick)
            if dialog.wasCanceled():
                raise Cancelled

        run = playback.run.copy()
        comparison = playback.comparison.run.copy() if playback.comparison else None
        look = replace(frame_on_show(self._state), run=run, comparison=comparison, culprits=None)
        try:
            write_gif(path, look, (first, last), lanes[:MOST_LANES], progress)
        finally:
            dialog.reset()
            dialog.deleteLater()


def _write_png(path: Path, picture: QPixmap) -> None:
    buffer = QBuffer()
    picture.save(buffer, "PNG")
    with atomic_write(path) as file:
        file.write(buffer.data().data())
