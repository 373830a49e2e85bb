"""Noticing when another program changes an open file.

It polls, which works on network drives and with editors that replace a file to save it.
"""

from PySide6.QtCore import QObject, QTimer

from braitenberg.app.state.documents.open_documents import OpenDocuments
from braitenberg.app.state.documents.open_vehicle import OpenVehicle
from braitenberg.app.state.user.messages import Messages
from braitenberg.app.state.user.prompts import Prompts, Role
from braitenberg.nodes.declare.problems import InputError
from braitenberg.sim.scenes.scene_file import embedded_scene_if_possible
from braitenberg.vehicles.edits.basic import ReplaceVehicle
from braitenberg.vehicles.io.storage import file_stamp
from braitenberg.vehicles.io.vehicle_file import read_vehicle

PERIOD_MS = 500


class FileWatcher(QObject):
    """The timer that reloads a tab whose file has changed, or asks whether to."""

    def __init__(self, documents: OpenDocuments, messages: Messages, prompts: Prompts) -> None:
        super().__init__(documents)
        self._documents, self._messages, self._prompts = documents, messages, prompts
        self._timer = QTimer(self, interval=PERIOD_MS)
        self._timer.timeout.connect(self.look)

    def start(self) -> None:
        self._timer.start()

    def look(self) -> None:
        """Check each tab's file, unless the user is in the middle of something."""
        if not (self._prompts.is_user_busy() or self._documents.current.document.attempting):
            for tab in self._documents.tabs:
                self._look_at(tab)

    def _look_at(self, tab: OpenVehicle) -> None:
        document, shown = tab.document, tab is self._documents.current
        stamp = file_stamp(document.path)
        if document.path is None or stamp == document.stamp:
            return
        if shown:
            self._documents.settle()
        edited = document.vehicle != document.saved
        if edited and not shown:
            return
        try:
            vehicle = read_vehicle(document.path)
            embedded_scene_if_possible(vehicle)
        except InputError as error:
            self._messages.refuse(
                f"{document.path.name} can no longer be read, so its tab is now the only copy: "
                f"{error.problems[0]}"
            )
            document.note_unreadable_file(stamp)
            return
        is_news = vehicle not in (document.saved, document.vehicle)
        reload = is_news and (not edited or self._ask(document.path.name))
        document.note_file(stamp, vehicle)
        if reload:
            document.apply(ReplaceVehicle(vehicle, "Reload"))
            self._messages.note(f"Reloaded {document.path.name}, which changed on disk")

    def _ask(self, name: str) -> bool:
        question = (
            f"{name} has been changed by another program, and you have unsaved changes here. "
            "If you reload it, Undo brings yours back."
        )
        answers = {"Keep mine": Role.REJECT, "Reload": Role.DESTRUCTIVE}
        return self._prompts.ask(question, answers) == "Reload"
