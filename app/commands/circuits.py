"""Commands that make and unmake circuits, instincts and associations."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF

from braitenberg.app.panels.palette import instincts_for
from braitenberg.app.state.studio import StudioState
from braitenberg.app.state.user.prompts import SearchEntry
from braitenberg.nodes.declare.bodies import body_family
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.parts.circuit import CIRCUIT
from braitenberg.vehicles.edits.association import Associate
from braitenberg.vehicles.edits.edit import CompoundEdit, Edit
from braitenberg.vehicles.edits.grouping import Embed, Group, Ungroup
from braitenberg.vehicles.edits.within_circuit import WithinCircuit
from braitenberg.vehicles.gallery import gallery_path
from braitenberg.vehicles.io.vehicle_file import read_vehicle
from braitenberg.vehicles.model.vehicle import Vehicle

USUAL_PLACE = QPointF(-200, 0)


def selected_circuits(state: StudioState) -> list[str]:
    return [
        node.id
        for node in state.vehicle.nodes
        if node.is_circuit and node.id in state.selection.ids
    ]


def group(state: StudioState) -> None:
    _apply(state, WithinCircuit(None, Group(state.selection.ids)))


def ungroup(state: StudioState) -> None:
    _apply(
        state, WithinCircuit(None, CompoundEdit([Ungroup(id_) for id_ in selected_circuits(state)]))
    )


def open_selected(state: StudioState) -> None:
    state.documents.enter_circuit(selected_circuits(state)[0])


def associate(state: StudioState) -> None:
    _apply(state, WithinCircuit(state.tab.scope, Associate(state.selection.ids)))


def ask_for_instinct(state: StudioState) -> None:
    entries = [
        SearchEntry(part.title, partial(embed_from_gallery, state, part.type), "gallery", part)
        for part in instincts_for(state.vehicle.body)
    ]
    from_file = SearchEntry("A file…", partial(_embed_from_file, state), part=CIRCUIT)
    state.canvas.search("Add a vehicle as an instinct", [from_file, *entries])


def embed_from_gallery(state: StudioState, name: str) -> None:
    _embed(state, read_vehicle(gallery_path(name)))


def take_drop(state: StudioState, path: Path, point: QPointF) -> None:
    """Add a file that was dropped on the canvas as an instinct.

    Whatever cannot be an instinct here is opened. An empty hull needs none.
    """
    try:
        other = read_vehicle(path)
    except InputError:
        other = None
    if (
        other
        and body_family(other.body) == body_family(state.vehicle.body)
        and state.whole_vehicle.nodes
    ):
        if _embed(state, other, point):
            state.messages.note("Added as an instinct. To open a file, drop it off the canvas.")
    else:
        state.files.open(path)


def _embed_from_file(state: StudioState) -> None:
    path = state.prompts.file_to_open(
        "Use as an instinct", state.files.folder(), "Vehicles (*.json)"
    )
    try:
        other = read_vehicle(path) if path else None
    except InputError as error:
        state.prompts.complain("This file cannot be used.", error)
    else:
        if other:
            _embed(state, other)


def _embed(state: StudioState, other: Vehicle, point: QPointF = USUAL_PLACE) -> bool:
    state.documents.settle()
    return _apply(state, WithinCircuit(None, Embed(other, (point.x(), point.y()), state.tab.scope)))


def _apply(state: StudioState, edit: Edit) -> bool:
    """Make an edit, and select the cards that come into view."""
    before = state.vehicle
    if done := state.documents.apply(edit):
        state.selection.select(state.vehicle.places.keys() - before.ids, reveal=True)
    return done
