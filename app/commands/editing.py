"""Commands that edit the selection."""

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from braitenberg.app.panels.canvas.canvas import Canvas
from braitenberg.nodes.declare.problems import InputError, errors_in
from braitenberg.vehicles.edits import alignment
from braitenberg.vehicles.edits.basic import Add, Remove, Several, named
from braitenberg.vehicles.edits.fragments import fragment_of, middle_of, pasted, renumbered
from braitenberg.vehicles.edits.rewiring import Cross
from braitenberg.vehicles.edits.symmetry import Mirror
from braitenberg.vehicles.io.clipboard import fragment_from_text
from braitenberg.vehicles.io.vehicle_file import vehicle_text
from braitenberg.vehicles.layout.placement import CARD_HEIGHT, Place, Room
from braitenberg.vehicles.model.twins import twins_of
from braitenberg.vehicles.model.vehicle import Note, Vehicle, fresh_id

NUDGE = 4
CASCADE = (24.0, CARD_HEIGHT + 16)


class Editing:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas, self._bench = canvas, canvas.bench

    def copy(self) -> None:
        bench = self._bench
        QApplication.clipboard().setText(vehicle_text(fragment_of(bench.whole, bench.selection)))
        bench.noted.emit(f"Copied {named(bench.vehicle, bench.selection)} as JSON")

    def cut(self) -> None:
        self.copy()
        bench = self._bench
        title = f"Cut {named(bench.vehicle, bench.selection)}"
        bench.apply(Several([Remove(bench.selection)], title))

    def paste(self) -> None:
        """Into an empty ship, things keep their places; otherwise they go to the pointer."""
        try:
            fragment = fragment_from_text(QApplication.clipboard().text())
            if not fragment.places:
                raise InputError("there are no parts in it")
        except InputError as error:
            self._bench.refused.emit(f"Cannot paste: {errors_in(error.problems)[0]}")
            return
        point, (x, y) = self._canvas.take_hover(), middle_of(fragment)
        if point is None or not self._bench.vehicle.nodes:
            self._add(fragment, self._clear_shift(fragment), "Paste")
        else:
            self._add(fragment, (point.x() - x, point.y() - y), "Paste")

    def duplicate(self, grab: bool = False) -> None:
        vehicle = self._bench.vehicle
        fragment = fragment_of(self._bench.whole, self._bench.selection)
        self._add(renumbered(fragment, vehicle), self._clear_shift(fragment), "Duplicate")
        if grab and self._canvas.hover:
            self._canvas.grab_selection()

    def add_note(self) -> None:
        vehicle, point = self._bench.vehicle, self._canvas.take_hover()
        if point is None:
            point = self._canvas.to_scene(self._canvas.rect().topLeft()) + QPointF(130, 30)
        note = Note(fresh_id("note", vehicle.taken), position=(point.x(), point.y()))
        if self._bench.apply(Add(notes=(note,))):
            self._canvas.typist.edit(note.id)

    def mirror(self) -> None:
        before = self._bench.vehicle
        if self._bench.apply(Mirror(self._bench.selection), one_sided=True):
            after = self._bench.vehicle
            self._bench.select(
                (after.node_by_id.keys() - before.ids) or after.ids - before.ids, True
            )

    def cross(self) -> None:
        wires = sorted(self._bench.selection & self._bench.vehicle.wire_by_id.keys())
        if len(wires) == 1 and (twin := twins_of(self._bench.vehicle).of(wires[0])):
            wires.append(twin)
        if len(wires) == 2:
            self._bench.apply(Cross(*wires))
        else:
            self._bench.refused.emit(
                "Select two wires to cross: click one, and Shift-click the other."
            )

    def nudge(self, dx: int, dy: int) -> None:
        bench = self._bench
        edit = alignment.nudged(bench.vehicle, bench.selection, dx * NUDGE, dy * NUDGE)
        bench.apply(edit, series=("nudge", bench.selection))
        bench.reveal_wanted.emit()

    def align(self, axis: int) -> None:
        self._bench.apply(alignment.aligned(self._bench.vehicle, self._bench.selection, axis))

    def space(self) -> None:
        self._bench.apply(alignment.spaced(self._bench.vehicle, self._bench.selection))

    def lay_out(self) -> None:
        bench = self._bench
        bench.apply(alignment.laid_out(bench.vehicle, bench.selection), one_sided=True)
        self._canvas.fit()
        if 1 < len(bench.selection & bench.vehicle.node_by_id.keys()) < len(bench.vehicle.nodes):
            bench.noted.emit("Laid out the selection. Select nothing to lay out everything.")

    def _clear_shift(self, fragment: Vehicle) -> Place:
        """The first step down and across at which the fragment hides nothing."""
        vehicle = self._bench.vehicle
        room, taken = Room(vehicle.nodes), {note.position for note in vehicle.notes}
        for steps in range(8):
            shift = (steps * CASCADE[0], steps * CASCADE[1])
            moved = pasted(vehicle, fragment, shift)
            if all(node.inside or room.is_free(node) for node in moved.nodes) and taken.isdisjoint(
                n.position for n in moved.notes
            ):
                return shift
        return CASCADE

    def _add(self, fragment: Vehicle, shift: Place, verb: str) -> None:
        edit = pasted(self._bench.vehicle, fragment, shift, verb)
        if self._bench.apply(edit, one_sided=fragment.has_circuits):
            self._bench.select(edit.ids, reveal=True)
