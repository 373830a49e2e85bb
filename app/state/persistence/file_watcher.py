"""Noticing when another program changes an open file.

It polls, which works on network drives and with editors that replace a file to save it.
"""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from braitenberg.app.state.documents.open_documents import Workbench
from braitenberg.app.state.documents.open_vehicle import OpenVehicle
from braitenberg.app.widgets import dialogs
from braitenberg.app.widgets.dialogs import Role
from braitenberg.nodes.declare.problems import InputError
from braitenberg.sim.scenes.scene_file import embedded_scene
from braitenberg.vehicles.edits.basic import Become
from braitenberg.vehicles.io.storage import stamp_of
from braitenberg.vehicles.io.vehicle_file import read_vehicle

PERIOD_MS = 500


class FileWatcher(QObject):
    def __init__(self, window: QWidget, bench: Workbench) -> None:
        super().__init__(window)
        self._window, self._bench = window, bench
        self._timer = QTimer(self, interval=PERIOD_MS)
        self._timer.timeout.connect(self.look)

    def start(self) -> None:
        self._timer.start()

    def look(self) -> None:
        """It waits while the user is in the middle of something."""
        if not (
            QApplication.activeModalWidget()
            or QApplication.activePopupWidget()
            or QApplication.mouseButtons()
            or self._bench.document.attempting
        ):
            for sheet in list(self._bench.sheets):
                self._look_at(sheet)

    def _look_at(self, sheet: OpenVehicle) -> None:
        document, shown = sheet.document, sheet is self._bench.sheet
        stamp = stamp_of(document.path)
        if document.path is None or stamp == document.stamp:
            return
        if shown:
            self._bench.settle()
        edited = document.vehicle != document.saved
        if edited and not shown:
            return
        try:
            vehicle = read_vehicle(document.path)
            embedded_scene(vehicle)
        except InputError as error:
            document.stamp, document.orphaned = stamp, True
            self._bench.refused.emit(
                f"{document.path.name} can no longer be read, so its tab is now the only copy: "
                f"{error.problems[0]}"
            )
            document.on_change()
            return
        is_news = vehicle not in (document.saved, document.vehicle)
        reload = is_news and (not edited or self._ask(document.path.name))
        document.stamp, document.saved, document.orphaned = stamp, vehicle, False
        if reload:
            document.apply(Become(vehicle, "Reload"))
            self._bench.noted.emit(f"Reloaded {document.path.name}, which changed on disk")
        document.on_change()

    def _ask(self, name: str) -> bool:
        question = (
            f"{name} has been changed by another program, and you have unsaved changes here. "
            "If you reload it, Undo brings yours back."
        )
        answers = {"Keep mine": Role.RejectRole, "Reload": Role.DestructiveRole}
        return dialogs.ask(self._window, question, answers) == "Reload"
