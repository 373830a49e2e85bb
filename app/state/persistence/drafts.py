"""Drafts: copies of unsaved tabs on disk, each a vehicle file and a scene file."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from braitenberg.app.state.documents.open_vehicle import OpenVehicle, challenge_tab, tab_for
from braitenberg.nodes.declare.bodies import body_family
from braitenberg.nodes.declare.problems import InputError
from braitenberg.sim.challenges.challenge_file import challenge_data, challenge_from_data
from braitenberg.sim.scene_editing.challenge_draft import draft_from_notes
from braitenberg.sim.scenes import scene_file
from braitenberg.sim.worlds.registry import WORLDS
from braitenberg.vehicles.document import Document
from braitenberg.vehicles.io.storage import file_stamp, stem_of
from braitenberg.vehicles.io.vehicle_file import read_vehicle
from braitenberg.vehicles.model.vehicle import Vehicle

ORIGIN = "recovered_from"
"""The path and the stamp of the file that a draft is a changed version of."""
SCENE = "recovered_scene"
CHALLENGE = "recovered_challenge"
SCENE_EDITS = "recovered_scene_edits"
"""The scene's file, whether it has changed, and any challenge that is being made of it."""


def draft_of(tab: OpenVehicle) -> Vehicle:
    """A tab's vehicle, with notes of its file, scene and challenge added."""
    document = tab.document
    notes: dict[str, Any] = {SCENE: tab.scene_name}
    scene = tab.scene
    notes[SCENE_EDITS] = {
        "path": scene.path and str(scene.path),
        "dirty": scene.dirty,
        "terms": scene.settled.terms,
        "goals": scene.settled.goals,
    }
    if document.path:
        notes[ORIGIN] = [str(document.path), *(document.stamp or ())]
    if tab.own_challenge:
        notes[CHALLENGE] = challenge_data(tab.own_challenge)
    return replace(document.settled, extra={**document.settled.extra, **notes})


def scene_beside(path: Path) -> Path:
    return path.with_name(stem_of(path) + scene_file.SUFFIX)


def tab_from(draft: Vehicle, path: Path) -> OpenVehicle:
    """The tab that a draft was made from.

    The vehicle comes back even if its challenge or its scene cannot be read.
    """
    document = _document_from(draft)
    if CHALLENGE in draft.extra:
        with suppress(InputError):
            challenge = challenge_from_data(draft.extra[CHALLENGE])
            if challenge.body == draft.body:
                return challenge_tab(document, challenge)
    with suppress(InputError):
        scene = scene_file.load_scene(scene_beside(path))
        if WORLDS[scene.world].body == body_family(draft.body):
            tab = OpenVehicle(document, scene, str(draft.extra.get(SCENE, "")))
            _restore_edits(tab, draft.extra.get(SCENE_EDITS))
            return tab
    return tab_for(document)


def _restore_edits(tab: OpenVehicle, notes: object) -> None:
    match notes:
        case {"path": path, "dirty": bool(dirty), "terms": terms, "goals": list(goals)}:
            scene = tab.scene.scene
            if isinstance(path, str):
                tab.set_scene(scene, tab.scene_name, Path(path))
            tab.scene.restore(draft_from_notes(scene, terms, goals), dirty)


def _document_from(draft: Vehicle) -> Document:
    own = {k: v for k, v in draft.extra.items() if k not in (ORIGIN, SCENE, SCENE_EDITS, CHALLENGE)}
    vehicle = replace(draft, extra=own)
    match draft.extra.get(ORIGIN):
        case [str(name), *numbers]:
            path, stamp, saved = Path(name), tuple(numbers) or None, None
            with suppress(InputError):
                if stamp == file_stamp(path):
                    saved = read_vehicle(path)
            document = Document(vehicle, path)
            # With the stamp of back then, a file that has changed since is asked about.
            document.note_file(stamp, saved)
        case _:
            document = Document(vehicle)
            document.count_as_unsaved()
    return document
