"""Saving the span that the scopes show: as numbers, as a picture, or as an animation."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from PySide6.QtCore import QBuffer, Qt
from PySide6.QtWidgets import QProgressDialog

from braitenberg.app.panels.scopes.panel import Scopes
from braitenberg.app.state.documents.open_documents import Workbench
from braitenberg.app.state.persistence.files import Files, file_stem
from braitenberg.app.widgets import dialogs
from braitenberg.nodes.declare.problems import InputError
from braitenberg.vehicles.io.storage import replacing


class Cancelled(Exception):
    pass


class Sharing:
    def __init__(self, scopes: Scopes, bench: Workbench, files: Files) -> None:
        self._scopes, self._bench, self._files = scopes, bench, files

    def save_csv(self) -> None:
        self._save(".csv", self._write_csv)

    def save_png(self) -> None:
        self._save(".png", self._write_png)

    def save_gif(self, with_scopes: bool) -> None:
        self._save(".gif", lambda path: self._write_gif(path, with_scopes))

    def _span(self) -> tuple[int, int]:
        run, time = self._bench.playback.run, self._scopes.time
        last = min(max(time.right, run.first), run.head)
        return min(max(time.left, run.first), last), last

    def _save(self, suffix: str, write: Callable[[Path], None]) -> None:
        """The game waits meanwhile, so that the span is the one that was on show."""
        playback, window = self._bench.playback, self._scopes.window()
        playing, playback.playing = playback.playing, False
        suggestion = self._files.folder() / f"{file_stem(self._bench.vehicle.name)}-run{suffix}"
        title, failure = "Export the span in the scopes", "Nothing was exported."
        try:
            if path := dialogs.save(window, title, suggestion, suffix, write, failure=failure):
                self._bench.noted.emit(f"Exported {path}")
        except Cancelled:
            self._bench.noted.emit("The export was cancelled.")
        finally:
            playback.playing = playing

    def _write_csv(self, path: Path) -> None:
        """Columns are named by ids, as in the signals file, so no label can become a formula."""
        record, (first, last) = self._bench.playback.run.record, self._span()
        channels = [trace.channel for lane in self._scopes.all_lanes() for trace in lane]
        columns = [
            np.arange(first, last + 1),
            *(record.read(name, first, last) for name in channels),
        ]
        with replacing(path) as file:
            file.write((",".join(["tick", *channels]) + "\n").encode())
            for tick, *values in zip(*columns, strict=True):
                cells = ("" if np.isnan(value) else f"{value:.7g}" for value in values)
                file.write((",".join([str(tick), *cells]) + "\n").encode())

    def _write_png(self, path: Path) -> None:
        buffer = QBuffer()
        self._scopes.picture().save(buffer, "PNG")
        with replacing(path) as file:
            file.write(buffer.data().data())

    def _write_gif(self, path: Path, with_scopes: bool) -> None:
        from braitenberg.app.painting.gif import LONGEST, MOST_LANES, write_gif

        playback, (first, last) = self._bench.playback, self._span()
        if last - first > LONGEST:
            raise InputError(
                "an animation holds at most 60 s; zoom the scopes in with Ctrl and the wheel"
            )
        dialog = QProgressDialog(
            "Drawing the animation…", "Cancel", first, last + 1, self._scopes.window()
        )
        dialog.setWindowModality(Qt.WindowModality.WindowModal)
        dialog.setMinimumDuration(1500)

        def progress(tick: int) -> None:
            dialog.setValue(tick)
            if dialog.wasCanceled():
                raise Cancelled

        lanes = self._scopes.lanes[:MOST_LANES] if with_scopes else []
        rival = playback.rival.run.copy() if playback.rival else None
        try:
            write_gif(path, playback.run.copy(), (first, last), lanes, rival, progress)
        finally:
            dialog.reset()
            dialog.deleteLater()
