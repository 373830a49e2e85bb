"""Opening and saving the current tab's scene: in the vehicle, as a file, or as a challenge."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from braitenberg.app.state.documents.file_places import FilePlaces
from braitenberg.app.state.documents.open_documents import OpenDocuments
from braitenberg.app.state.documents.scene_document import OWN_SCENE
from braitenberg.app.state.playback.playback_state import PlaybackState
from braitenberg.app.state.scenes.picture_import import PICTURE_SUFFIXES, picture_keys
from braitenberg.app.state.scenes.scene_editor import SceneEditor
from braitenberg.app.state.user.messages import Messages
from braitenberg.app.state.user.preferences import RECENT_SCENES, Preferences
from braitenberg.app.state.user.prompts import Prompts
from braitenberg.nodes.declare.problems import InputError
from braitenberg.sim.challenges import challenge_file
from braitenberg.sim.scene_editing import edits
from braitenberg.sim.scene_editing.challenge_draft import challenge_from
from braitenberg.sim.scenes import scene_file
from braitenberg.vehicles.io.storage import stem_of

FAILURE = "The scene was not saved."


class SceneFiles:
    """The files that a scene is written to, and the pictures that it takes in."""

    def __init__(
        self,
        documents: OpenDocuments,
        playback: PlaybackState,
        editor: SceneEditor,
        messages: Messages,
        prompts: Prompts,
        preferences: Preferences,
    ) -> None:
        self._documents, self._playback, self._editor = documents, playback, editor
        self._messages, self._prompts, self._preferences = messages, prompts, preferences
        self._places = FilePlaces(documents, preferences, prompts)

    def save(self) -> bool:
        """Write a scene to the file that it has, or a challenge to its own."""
        document = self._editor.document
        if document.draft.terms is not None:
            return self.save_challenge(document.challenge_path) is not None
        assert document.path
        return self._places.may_overwrite(document.path, document.stamp) and self._write(
            document.path
        )

    def save_as(self) -> bool:
        self._documents.settle()
        document, vehicle = self._editor.document, self._documents.current.document.vehicle
        name = vehicle.name if document.name == OWN_SCENE else document.name or "game"
        suggestion = document.path or self._places.suggest(name, scene_file.SUFFIX)
        path = self._prompts.file_to_write("Save the scene", suggestion, scene_file.SUFFIX)
        was_own = document.name == OWN_SCENE
        is_saved = path is not None and self._write(path)
        if is_saved and was_own and document.path:
            self._messages.note(
                f"Saved {stem_of(document.path)}, which Save now keeps up to date. The vehicle's "
                "file has its old scene until you choose File → Save the scene in the vehicle."
            )
        return is_saved

    def save_moment(self) -> None:
        """Write the game on show as a scene. The tab keeps its own."""
        write = partial(scene_file.save_scene, self._playback.run.world.as_scene())
        suggestion = self._places.suggest("moment", scene_file.SUFFIX)
        if path := self._prompts.save(
            "Save this moment", suggestion, scene_file.SUFFIX, write, failure=FAILURE
        ):
            self._preferences.remember_file(path, RECENT_SCENES)

    def save_challenge(self, path: Path | None = None) -> Path | None:
        """Write the challenge that is being made, asking where unless that is given."""
        self._documents.settle()
        document, suffix = self._editor.document, challenge_file.SUFFIX
        try:
            challenge = challenge_from(document.draft, self._documents.current.document.vehicle)
            suggestion = document.challenge_path or self._places.suggest(challenge.name, suffix)
            if path := path or self._prompts.file_to_write(
                "Save the challenge", suggestion, suffix
            ):
                challenge_file.save_challenge(challenge, path)
                document.note_challenge_saved(path)
                self._saved(path)
        except InputError as error:
            self._prompts.complain("The challenge was not saved.", error)
            return None
        return path

    def add_picture(self, path: Path | None = None, at: complex = 0j) -> None:
        """Lay a picture's file on the floor, asking which unless that is given."""
        kinds = f"Pictures ({' '.join(f'*{suffix}' for suffix in PICTURE_SUFFIXES)})"
        draft = self._editor.settled
        templates = (each for each in draft.world.templates if each.item.get("kind") == "picture")
        if (template := next(templates, None)) is None:
            self._messages.refuse(f"{draft.world.title} has no floor to lay a picture on.")
        elif path := path or self._prompts.file_to_open(
            "Lay a picture", self._places.folder(), kinds
        ):
            rules = draft.world.rules_of(draft.scene)
            try:
                keys = picture_keys(path, complex(rules["width"], rules["height"]))
            except InputError as error:
                self._prompts.complain("This picture cannot be opened.", error)
            else:
                edit, id_ = edits.add_under_lines(
                    draft, edits.new_item(draft, template, at, **keys)
                )
                if self._editor.apply(edit):
                    self._editor.select({id_})

    def _write(self, path: Path) -> bool:
        document = self._editor.document
        try:
            scene_file.save_scene(replace(document.scene, seed=self._playback.run.seed), path)
        except InputError as error:
            self._prompts.complain(FAILURE, error)
            return False
        if document.draft.terms is None and not self._editor.is_locked:
            document.note_saved(stem_of(path), path.absolute())
        self._preferences.remember_file(path, RECENT_SCENES)
        self._saved(path)
        return True

    def _saved(self, path: Path) -> None:
        self._preferences.remember_file(path)
        self._editor.note_saved()
        self._messages.note(f"Saved {path}")
