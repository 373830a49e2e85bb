"""A tab as one vehicle file, which notes the tab's file, scene and challenge in extra keys."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from braitenberg.app.learning.school import challenge_sheet
from braitenberg.app.sheet import Sheet, sheet_for
from braitenberg.nodes.problems import InputError
from braitenberg.sim.challenges.challenge_file import challenge_data, challenge_from_data
from braitenberg.sim.scene_file import built_in_scenes, load_scene
from braitenberg.vehicles.document import Document
from braitenberg.vehicles.storage import stamp_of
from braitenberg.vehicles.vehicle import Vehicle
from braitenberg.vehicles.vehicle_file import read_vehicle

ORIGIN = "recovered_from"
"""The path and the stamp of the file that a draft is a changed version of."""
SCENE = "recovered_scene"
CHALLENGE = "recovered_challenge"


def draft_of(sheet: Sheet) -> Vehicle:
    document = sheet.document
    notes: dict[str, Any] = {SCENE: sheet.scene_name}
    if document.path:
        notes[ORIGIN] = [str(document.path), *(document.stamp or ())]
    if sheet.own_challenge:
        notes[CHALLENGE] = challenge_data(sheet.own_challenge)
    return replace(document.settled, extra={**document.settled.extra, **notes})


def sheet_from(draft: Vehicle) -> Sheet:
    """The vehicle comes back even if its challenge cannot be read."""
    document, scene = _document_from(draft), str(draft.extra.get(SCENE))
    if CHALLENGE in draft.extra:
        with suppress(InputError):
            challenge = challenge_from_data(draft.extra[CHALLENGE])
            if challenge.body == draft.body:
                return challenge_sheet(document, challenge)
    if built_in := built_in_scenes().get(scene):
        return Sheet(document, load_scene(built_in), scene)
    return sheet_for(document)


def _document_from(draft: Vehicle) -> Document:
    own = {k: v for k, v in draft.extra.items() if k not in (ORIGIN, SCENE, CHALLENGE)}
    document = Document(replace(draft, extra=own))
    document.saved = None
    match draft.extra.get(ORIGIN):
        case [str(path), *stamp]:
            # With the stamp of back then, a file that has changed since is asked about.
            document.path, document.stamp = Path(path), tuple(stamp) or None
            with suppress(InputError):
                if document.stamp == stamp_of(document.path):
                    document.saved = read_vehicle(document.path)
    return document
