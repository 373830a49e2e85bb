"""Commands that make and unmake circuits, instincts and associations."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF

from braitenberg.app.commands.searches import Finding
from braitenberg.app.panels.palette import instincts_for
from braitenberg.app.state.documents.open_documents import Workbench
from braitenberg.app.state.persistence.files import Files
from braitenberg.app.widgets.search_box import SearchEntry
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.parts.circuit import CIRCUIT
from braitenberg.vehicles.edits.association import Associate
from braitenberg.vehicles.edits.basic import Edit, Several
from braitenberg.vehicles.edits.circuit_view import Within
from braitenberg.vehicles.edits.grouping import Embed, Group, Ungroup
from braitenberg.vehicles.gallery import gallery_path
from braitenberg.vehicles.io.vehicle_file import read_vehicle
from braitenberg.vehicles.model.vehicle import Vehicle

USUAL_PLACE = QPointF(-200, 0)


def selected_circuits(bench: Workbench) -> list[str]:
    return [
        node.id for node in bench.vehicle.nodes if node.is_circuit and node.id in bench.selection
    ]


class Nesting:
    def __init__(self, bench: Workbench, finding: Finding, files: Files) -> None:
        self._bench, self._finding, self._files = bench, finding, files

    def group(self) -> None:
        self._apply(Within(None, Group(self._bench.selection)))

    def ungroup(self) -> None:
        self._apply(Within(None, Several([Ungroup(id_) for id_ in selected_circuits(self._bench)])))

    def open_selected(self) -> None:
        self._bench.enter(selected_circuits(self._bench)[0])

    def associate(self) -> None:
        self._apply(Within(self._bench.sheet.scope, Associate(self._bench.selection)))

    def ask_for_instinct(self) -> None:
        entries = [
            SearchEntry(part.title, partial(self.embed_from_gallery, part.type), "gallery", part)
            for part in instincts_for(self._bench.vehicle.body)
        ]
        from_file = SearchEntry("A file…", self._embed_from_file, part=CIRCUIT)
        self._finding.offer("Add a vehicle as an instinct", [from_file, *entries])

    def embed_from_gallery(self, name: str) -> None:
        self._embed(read_vehicle(gallery_path(name)))

    def take_drop(self, path: Path, point: QPointF) -> None:
        """Whatever cannot be an instinct here is opened. An empty hull needs none."""
        try:
            other = read_vehicle(path)
        except InputError:
            other = None
        if other and other.body == self._bench.vehicle.body and self._bench.whole.nodes:
            if self._embed(other, point):
                self._bench.noted.emit(
                    "Added as an instinct. To open a file, drop it off the canvas."
                )
        else:
            self._files.open(path)

    def _embed_from_file(self) -> None:
        if other := self._files.choose_instinct():
            self._embed(other)

    def _embed(self, other: Vehicle, point: QPointF = USUAL_PLACE) -> bool:
        self._bench.settle()
        return self._apply(
            Within(None, Embed(other, (point.x(), point.y()), self._bench.sheet.scope))
        )

    def _apply(self, edit: Edit) -> bool:
        """The cards that come into view are selected."""
        before = self._bench.vehicle
        if done := self._bench.apply(edit):
            self._bench.select(self._bench.vehicle.places.keys() - before.ids, reveal=True)
        return done
