"""Simplifying the current vehicle in a worker process, and opening the result."""

from PySide6.QtCore import QObject, Signal

from braitenberg.app.state.documents.open_documents import OpenDocuments
from braitenberg.app.state.documents.open_vehicle import Lineage, OpenVehicle
from braitenberg.app.state.evolution.worker_process import WorkerProcess
from braitenberg.app.state.user.messages import Messages
from braitenberg.sim.evolution.messages import (
    CompilingProgress,
    Reply,
    Result,
    SimplifyProgress,
    SimplifyRequest,
)
from braitenberg.vehicles.document import Document


class SimplificationController(QObject):
    """The one simplification that can be in progress. The user goes on working meanwhile."""

    started = Signal(str)
    """With the vehicle's name."""
    advanced = Signal(int, int)
    """So many steps are done, of so many."""
    ended = Signal()

    def __init__(self, documents: OpenDocuments, messages: Messages) -> None:
        super().__init__(documents)
        self._documents, self._messages = documents, messages
        self._source = documents.current
        self._original = documents.current.document.vehicle
        self._worker = WorkerProcess(self)
        self._worker.replied.connect(self._on_reply)
        self._worker.failed.connect(self._on_failure)

    @property
    def running(self) -> bool:
        return self._worker.running

    def start(self) -> None:
        tab = self._source = self._documents.current
        self._original, scene = tab.document.vehicle, tab.playback.opening_scene
        self._worker.start(SimplifyRequest.of(self._original, scene, tab.challenge))
        self.started.emit(self._original.name)

    def stop(self) -> None:
        self._worker.stop()
        self.ended.emit()

    def _on_reply(self, reply: Reply) -> None:
        match reply:
            case SimplifyProgress():
                self.advanced.emit(reply.done, reply.total)
            case CompilingProgress(percent=int(percent)):
                self._messages.note(
                    f"Simplifying is slow until the engine is compiled: {percent}%."
                )
            case Result():
                self.ended.emit()
                self._open(reply)

    def _open(self, result: Result) -> None:
        """Give the result a tab, which takes the canvas only if the user has not moved on."""
        documents, source, simple = self._documents, self._source, result.vehicle()
        tab = OpenVehicle(Document(simple), source.playback.opening_scene, source.scene_name)
        if source.challenge:
            tab.start_challenge(source.challenge, as_guest=True)
        tab.document.count_as_unsaved()
        tab.set_lineage(Lineage(self._original, result.summary))
        untouched = documents.current is source and source.document.vehicle is self._original
        (documents.show if untouched else documents.add)(tab)
        self._messages.note(f"{simple.name} is in a tab.")

    def _on_failure(self, cause: str) -> None:
        self.ended.emit()
        self._messages.refuse(f"It was not simplified, because {cause}")
