"""Commands that cut, copy, paste and duplicate."""

from PySide6.QtWidgets import QApplication

from braitenberg.app.state.studio import StudioState
from braitenberg.nodes.declare.problems import InputError, errors_in
from braitenberg.vehicles.edits.basic import Remove
from braitenberg.vehicles.edits.edit import CompoundEdit, selection_title
from braitenberg.vehicles.edits.fragments import fragment_of, middle_of, pasted, renumbered
from braitenberg.vehicles.io.clipboard import fragment_from_text
from braitenberg.vehicles.io.vehicle_file import vehicle_text
from braitenberg.vehicles.layout.card_sizes import CARD_HEIGHT
from braitenberg.vehicles.layout.free_space import FreeSpace, Place
from braitenberg.vehicles.model.vehicle import Vehicle

CASCADE = (24.0, CARD_HEIGHT + 16)


def copy(state: StudioState) -> None:
    QApplication.clipboard().setText(
        vehicle_text(fragment_of(state.whole_vehicle, state.selection.ids))
    )
    state.messages.note(f"Copied {selection_title(state.vehicle, state.selection.ids)} as JSON")


def cut(state: StudioState) -> None:
    copy(state)
    title = f"Cut {selection_title(state.vehicle, state.selection.ids)}"
    state.documents.apply(CompoundEdit([Remove(state.selection.ids)], title))


def paste(state: StudioState) -> None:
    """Add the parts that the clipboard holds.

    Into an empty ship, things keep their places; otherwise they go to the pointer.
    """
    try:
        fragment = fragment_from_text(QApplication.clipboard().text())
        if not fragment.places:
            raise InputError("there are no parts in it")
    except InputError as error:
        state.messages.refuse(f"Cannot paste: {errors_in(error.problems)[0]}")
        return
    point, (x, y) = state.canvas.take_pointer(), middle_of(fragment)
    if point is None or not state.vehicle.nodes:
        _add(state, fragment, _clear_shift(state, fragment), "Paste")
    else:
        _add(state, fragment, (point.x() - x, point.y() - y), "Paste")


def duplicate(state: StudioState, grab: bool = False) -> None:
    vehicle = state.vehicle
    fragment = fragment_of(state.whole_vehicle, state.selection.ids)
    _add(state, renumbered(fragment, vehicle), _clear_shift(state, fragment), "Duplicate")
    if grab and state.canvas.pointer:
        state.canvas.grab_selection()


def _clear_shift(state: StudioState, fragment: Vehicle) -> Place:
    """The first step down and across at which the fragment hides nothing."""
    vehicle = state.vehicle
    room, taken = FreeSpace(vehicle.nodes), {note.position for note in vehicle.notes}
    for steps in range(8):
        shift = (steps * CASCADE[0], steps * CASCADE[1])
        moved = pasted(vehicle, fragment, shift)
        if all(node.inside or room.is_free(node) for node in moved.nodes) and taken.isdisjoint(
            n.position for n in moved.notes
        ):
            return shift
    return CASCADE


def _add(state: StudioState, fragment: Vehicle, shift: Place, verb: str) -> None:
    edit = pasted(state.vehicle, fragment, shift, verb)
    if state.documents.apply(edit, one_sided=fragment.has_circuits):
        state.selection.select(edit.ids, reveal=True)
