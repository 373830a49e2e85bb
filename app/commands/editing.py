"""Commands that edit the selection."""

import math

from PySide6.QtCore import QPointF

from braitenberg.app.state.documents.quick_fix import fix_problem
from braitenberg.app.state.studio import StudioState
from braitenberg.vehicles.edits import alignment
from braitenberg.vehicles.edits.basic import Add
from braitenberg.vehicles.edits.bends_and_frames import Frame
from braitenberg.vehicles.edits.rewiring import CrossWires
from braitenberg.vehicles.edits.symmetry import Mirror
from braitenberg.vehicles.model.ids import fresh_id
from braitenberg.vehicles.model.twins import twins_of
from braitenberg.vehicles.model.vehicle import Note

NUDGE = 4


def add_note(state: StudioState) -> None:
    vehicle, point = state.vehicle, state.canvas.take_pointer()
    if point is None:
        point = state.canvas.corner + QPointF(130, 30)
    note = Note(fresh_id("note", vehicle.taken), position=(point.x(), point.y()))
    if state.documents.apply(Add(notes=(note,))):
        state.canvas.edit_inline(note.id)


def put_in_frame(state: StudioState) -> None:
    """Frame the selected cards: in the frame that is selected with them, or in a new one."""
    vehicle, ids = state.vehicle, state.selection.ids
    old = next((note.id for note in vehicle.notes if note.around and note.id in ids), None)
    frame = old or fresh_id("frame", vehicle.taken)
    edit = Frame(ids.intersection(vehicle.node_by_id), frame)
    if state.documents.apply(edit, one_sided=True) and not old:
        state.canvas.edit_inline(frame)


def framed_cards(state: StudioState) -> frozenset[str]:
    return state.selection.ids & {id_ for note in state.vehicle.notes for id_ in note.around}


def take_out_of_frame(state: StudioState) -> None:
    state.documents.apply(Frame(framed_cards(state)), one_sided=True)


def bent_wires(state: StudioState) -> frozenset[str]:
    wires = state.vehicle.wire_by_id
    return frozenset(id_ for id_ in state.selection.ids if id_ in wires and wires[id_].bends)


def mirror(state: StudioState) -> None:
    before = state.vehicle
    if state.documents.apply(Mirror(state.selection.ids), one_sided=True):
        after = state.vehicle
        state.selection.select(
            (after.node_by_id.keys() - before.ids) or after.ids - before.ids, True
        )


def cross_wires(state: StudioState) -> None:
    wires = sorted(state.selection.ids & state.vehicle.wire_by_id.keys())
    if len(wires) == 1 and (twin := twins_of(state.vehicle).of(wires[0])):
        wires.append(twin)
    if len(wires) == 2:
        state.documents.apply(CrossWires(*wires))
    else:
        state.messages.refuse("Select two wires to cross: click one, and Shift-click the other.")


def nudge(state: StudioState, dx: int, dy: int) -> None:
    edit = alignment.nudged(state.vehicle, state.selection.ids, dx * NUDGE, dy * NUDGE)
    state.documents.apply(edit, series=("nudge", state.selection.ids))
    state.selection.reveal()


def align(state: StudioState, axis: int) -> None:
    state.documents.apply(alignment.aligned(state.vehicle, state.selection.ids, axis))


def space_evenly(state: StudioState) -> None:
    state.documents.apply(alignment.spaced(state.vehicle, state.selection.ids))


def lay_out(state: StudioState) -> None:
    state.documents.apply(alignment.laid_out(state.vehicle, state.selection.ids), one_sided=True)
    state.canvas.fit()
    if 1 < len(state.selection.ids & state.vehicle.node_by_id.keys()) < len(state.vehicle.nodes):
        state.messages.note("Tidied the selection. Select nothing to tidy everything.")


def fix_first_problem(state: StudioState) -> None:
    problem = next(problem for problem in state.tab.problems if problem.fix)
    fix_problem(state.documents, state.selection, problem)


def select_neighbour(state: StudioState, dx: int, dy: int) -> None:
    """Select the nearest card that way, favouring those that are straight ahead."""
    places = state.vehicle.places
    x, y = next((places[id_] for id_ in sorted(state.selection.ids) if id_ in places), (0, 0))
    offsets = {id_: (px - x, py - y) for id_, (px, py) in places.items()}
    costs = {
        id_: math.hypot(ox * dx + oy * dy, 2 * (ox * dy - oy * dx))
        for id_, (ox, oy) in offsets.items()
        if ox * dx + oy * dy > 0
    }
    if costs:
        state.selection.select({min(costs, key=costs.__getitem__)}, reveal=True)
