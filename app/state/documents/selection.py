"""Which cards, wires and notes are selected, and which path of signals is picked out."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from braitenberg.app.state.documents.open_documents import OpenDocuments
from braitenberg.vehicles.model.circuit_view import scope_of


class Spotlight(NamedTuple):
    """The path of a signal, to be picked out: its nodes and wires, and the objects sensed."""

    ids: frozenset[str]
    things: frozenset[int]


class Selection(QObject):
    """The selection in the current tab. Each tab remembers its own."""

    changed = Signal()
    reveal_wanted = Signal()
    """The selection should be brought into view."""
    spotlight_changed = Signal()
    pointed_changed = Signal()

    def __init__(self, documents: OpenDocuments) -> None:
        super().__init__(documents)
        self._documents = documents
        self._announced = self.ids
        self.spotlight: Spotlight | None = None
        self.pointed: frozenset[str] = frozenset()
        """The wires that the mouse is over, on the canvas or in a panel."""
        documents.edited.connect(self._on_edit)
        documents.refreshed.connect(self._announce)

    @property
    def ids(self) -> frozenset[str]:
        return self._documents.current.selected

    def select(self, ids: Iterable[str], reveal: bool = False) -> None:
        """Select just these. If all are out of view, go to the circuit that has the first."""
        wanted, documents = frozenset(ids), self._documents
        if wanted != self.ids:
            documents.finish_typing()
            tab = documents.current
            whole = tab.document.vehicle
            if wanted.isdisjoint(tab.view.ids) and (elsewhere := wanted & whole.ids):
                documents.enter_circuit(scope_of(whole, min(elsewhere)))
            tab.select(wanted)
            self._announce()
        if reveal:
            self.reveal()

    def reveal(self) -> None:
        self.reveal_wanted.emit()

    def set_spotlight(self, spotlight: Spotlight | None) -> None:
        if spotlight != self.spotlight:
            self.spotlight = spotlight
            self.spotlight_changed.emit()

    def point_at(self, ids: Iterable[str]) -> None:
        if (pointed := frozenset(ids)) != self.pointed:
            self.pointed = pointed
            self.pointed_changed.emit()

    def _on_edit(self) -> None:
        if self.ids != self._announced:
            self._announce()

    def _announce(self) -> None:
        self._announced = self.ids
        self.changed.emit()
