"""New, open, save and close, never dropping unsaved work without asking."""

import os
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from braitenberg.app.state.challenges.challenge_controller import ChallengeController
from braitenberg.app.state.documents.file_places import FilePlaces
from braitenberg.app.state.documents.open_documents import OpenDocuments
from braitenberg.app.state.documents.open_vehicle import OpenVehicle, tab_for
from braitenberg.app.state.documents.scene_document import OWN_SCENE
from braitenberg.app.state.playback.playback_state import PlaybackState
from braitenberg.app.state.scenes.scene_files import SceneFiles
from braitenberg.app.state.user.messages import Messages
from braitenberg.app.state.user.preferences import RECENT_SCENES, Preferences
from braitenberg.app.state.user.prompts import Prompts, Role
from braitenberg.app.theme.safe_text import one_line
from braitenberg.nodes.declare.bodies import body_family
from braitenberg.nodes.declare.problems import InputError
from braitenberg.sim.challenges.challenge import Challenge
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.files.open_file import Content, open_file
from braitenberg.sim.scenes import scene_file
from braitenberg.sim.worlds.registry import WORLDS, usual_scene
from braitenberg.vehicles.document import Document
from braitenberg.vehicles.edits.basic import SetMetadata
from braitenberg.vehicles.gallery import MADE_FOR, gallery_path, in_gallery
from braitenberg.vehicles.io.storage import stem_of
from braitenberg.vehicles.io.vehicle_file import SUFFIX
from braitenberg.vehicles.model.vehicle import Vehicle

FIRST_VEHICLE = "hunter"
FIRST_SEED = 8
"""A game in which something happens in the first second."""


class Files(QObject):
    """Opening, saving and closing tabs' files, and remembering which are open."""

    checkpoint_opened = Signal(object)

    def __init__(
        self,
        documents: OpenDocuments,
        playback: PlaybackState,
        challenges: ChallengeController,
        scene_files: SceneFiles,
        messages: Messages,
        prompts: Prompts,
        preferences: Preferences,
    ) -> None:
        super().__init__(documents)
        self._documents, self._playback, self._challenges = documents, playback, challenges
        self._messages, self._prompts, self._preferences = messages, prompts, preferences
        self._scene_files, self._places = scene_files, FilePlaces(documents, preferences, prompts)
        self.suggest, self.folder = self._places.suggest, self._places.folder
        documents.tabs_changed.connect(self._remember_tabs)

    def open_at_launch(self, path: Path | None, content: "Content | None") -> None:
        """Open the file that the studio was started with.

        Without a vehicle to open, those of last time come back, or else Hunter.
        """
        if not isinstance(content, Vehicle | Challenge):
            for last in map(Path, self._preferences.words("open")):
                try:
                    self._take(last, open_file(last))
                except InputError as error:
                    self._messages.refuse(f"Not opened again: {error}")
            if not self._documents.tabs:
                self.open(gallery_path(FIRST_VEHICLE))
                self._playback.restart(FIRST_SEED)
        if path and content:
            self._take(path, content)

    def new(self, body: str = Vehicle.body, world: str | None = None) -> None:
        """Open an empty vehicle in a world, which by default is the usual one for its body."""
        kind = WORLDS[world or usual_scene(body).world]
        name = kind.practice_scene
        scene = scene_file.load_scene(name) if name else Scene(kind.name)
        self._documents.show(OpenVehicle(Document(Vehicle(body=body)), scene, name))

    def choose_and_open(self) -> None:
        kinds = "Vehicles, scenes, challenges and checkpoints (*.json)"
        if path := self._prompts.file_to_open("Open", self.folder(), kinds):
            self.open(path)

    def open(self, path: Path) -> None:
        try:
            self._take(path, open_file(path))
        except InputError as error:
            self._prompts.complain("This file cannot be opened.", error)

    def save(self) -> bool:
        """Save the current tab: its scene if that has a file of its own, and its vehicle."""
        self._documents.settle()
        document, scene = self._documents.current.document, self._documents.current.scene
        if scene.dirty and (scene.path or scene.draft.terms is not None):
            if not self._scene_files.save():
                return False
            if not document.dirty:
                return True
        if document.path is None:
            return self.save_as()
        return self._places.may_overwrite(document.path, document.stamp) and self._write(
            document.path
        )

    def keep_scene_in_vehicle(self) -> None:
        """Have the scene saved in the vehicle's file from now on, and save that."""
        scene = self._documents.current.scene
        scene.move_into_vehicle()
        self._playback.refresh()
        self.save()

    def choose_scene(self, scene: Scene, name: str, path: Path | None = None) -> None:
        """Play in another scene, once any changes to the present one are saved or given up."""
        self._documents.settle()
        if self._documents.current.scene.dirty:
            answers = {"Save": Role.ACCEPT, "Discard": Role.DESTRUCTIVE, "Cancel": Role.REJECT}
            answer = self._prompts.ask("Save the changes to this scene first?", answers)
            if answer == "Cancel" or (answer == "Save" and not self.save()):
                return
        self._playback.set_scene(scene, name, path)

    def save_as(self) -> bool:
        self._documents.settle()
        document = self._documents.current.document
        suggestion = document.path or self.suggest(document.vehicle.name, SUFFIX)
        path = self._prompts.file_to_write("Save vehicle", suggestion, SUFFIX)
        if path and document.vehicle.name == Vehicle.name:
            self._documents.apply(SetMetadata("name", stem_of(path)))
        return path is not None and self._write(path)

    def close(self, tab: OpenVehicle) -> None:
        if self._may_drop([tab]):
            if len(self._documents.tabs) == 1:
                self.new(tab.document.vehicle.body)
            self._documents.close(tab)

    def may_quit(self) -> bool:
        return self._may_drop(self._documents.tabs)

    def _remember_tabs(self) -> None:
        """Note which files are open.

        As they change and not on quitting, so that they also come back after a crash.
        """
        tabs = sorted(self._documents.tabs, key=lambda tab: tab is self._documents.current)
        paths = (path for tab in tabs for path in (tab.document.path, tab.scene.path))
        self._preferences.put("open", [str(path) for path in filter(None, paths)])

    def _may_drop(self, tabs: Sequence[OpenVehicle]) -> bool:
        """Ask about each of these tabs that is unsaved, and return whether all may go."""
        self._documents.settle()
        unsaved = [tab for tab in tabs if tab.dirty]
        for number, tab in enumerate(unsaved):
            self._documents.show(tab)
            rest = len(unsaved) - number
            discard_all = f"Discard all {rest}"
            answers = {"Save": Role.ACCEPT, "Discard": Role.DESTRUCTIVE}
            if rest > 1:
                answers[discard_all] = Role.DESTRUCTIVE
            question = f"Save the changes to {_unsaved_in(tab)}?"
            answer = self._prompts.ask(question, answers | {"Cancel": Role.REJECT})
            if answer == discard_all:
                break
            if answer == "Cancel" or (answer == "Save" and not self.save()):
                return False
        return True

    def _take(self, path: Path, content: Content) -> None:
        """Put what a file held where it belongs: a tab, the game's scene, or evolution."""
        if not in_gallery(path):
            self._preferences.remember_file(path)
        if isinstance(content, Challenge):
            self._challenges.open(content)
            return
        if isinstance(content, Scene):
            self._preferences.remember_file(path, RECENT_SCENES)
            body, tab = WORLDS[content.world].body, self._documents.current
            if body != body_family(tab.view.body) or tab not in self._documents.tabs:
                self.new(body)
                self._messages.note(f"This scene is for a {body}, so here is a new one.")
            self.choose_scene(content, stem_of(path), path.absolute())
            if warnings := list(scene_file.scene_warnings(content)):
                self._messages.refuse(f"{path.name}: {warnings[0]}")
            return
        if not isinstance(content, Vehicle):
            self.checkpoint_opened.emit(content)
            return
        document = Document(content, None if in_gallery(path) else path.absolute())
        already = (tab for tab in self._documents.tabs if _same(tab.document, document))
        preset = MADE_FOR.get(stem_of(path), "") if in_gallery(path) else ""
        self._documents.show(next(already, None) or tab_for(document, preset))

    def _write(self, path: Path) -> bool:
        tab = self._documents.current
        takes_scene = tab.scene.dirty and not tab.scene.path and tab.scene.draft.terms is None
        if takes_scene and tab.scene_name != OWN_SCENE and tab.document.vehicle.scene is not None:
            question = "This vehicle has a scene of its own. Put this one in its place?"
            answers = {"Replace": Role.DESTRUCTIVE, "Save it separately…": Role.ACCEPT}
            answer = self._prompts.ask(question, {"Cancel": Role.REJECT} | answers)
            takes_scene = answer == "Replace"
            if answer == "Cancel" or not (takes_scene or self._scene_files.save_as()):
                return False
        try:
            if takes_scene:
                tab.embed_scene()
            tab.document.save(path)
        except InputError as error:
            self._prompts.complain(
                "The vehicle was not saved. File → Save as can put it elsewhere.",
                error,
            )
            return False
        if takes_scene:
            tab.scene.note_saved(OWN_SCENE, None)
            self._playback.refresh()
        self._preferences.remember_file(path)
        self._documents.note_scene_change()
        self._messages.note(f"Saved {path}")
        return True


def _unsaved_in(tab: OpenVehicle) -> str:
    name = f"“{one_line(tab.document.vehicle.name)}”"
    scene = "scene" if tab.scene.draft.terms is None else "challenge"
    if tab.scene.dirty:
        return f"{name} and its {scene}" if tab.document.dirty else f"the {scene} of {name}"
    return name


def _same(a: Document, b: Document) -> bool:
    """Whether two documents are the same file, or the same gallery vehicle with no changes."""
    if a.path and b.path:
        return os.path.realpath(a.path) == os.path.realpath(b.path)
    return a.path == b.path and a.vehicle == b.vehicle
