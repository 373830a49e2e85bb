"""New, open, save and close, never dropping unsaved work without asking."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from braitenberg.app.state.challenges.challenge_controller import ChallengeController
from braitenberg.app.state.documents.open_documents import OpenDocuments
from braitenberg.app.state.documents.open_vehicle import OpenVehicle, tab_for
from braitenberg.app.state.playback.playback_state import PlaybackState
from braitenberg.app.state.user.messages import Messages
from braitenberg.app.state.user.preferences import Preferences
from braitenberg.app.state.user.prompts import Prompts, Role
from braitenberg.app.theme.safe_text import one_line
from braitenberg.nodes.declare.problems import InputError
from braitenberg.sim.challenges.challenge import Challenge
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.open_file import Content, open_file
from braitenberg.sim.scenes import scene_file
from braitenberg.sim.worlds.registry import WORLDS, usual_scene
from braitenberg.vehicles.document import Document
from braitenberg.vehicles.edits.basic import SetMetadata
from braitenberg.vehicles.gallery import gallery_path, in_gallery
from braitenberg.vehicles.io.storage import file_stamp, stem_of
from braitenberg.vehicles.io.vehicle_file import SUFFIX
from braitenberg.vehicles.model.vehicle import Vehicle

FIRST_VEHICLE = "hunter"
FIRST_SEED = 8
"""A game in which something happens in the first second."""


def _file_stem(name: str) -> str:
    return re.sub(r"\W+", "-", name.lower()).strip("-")[:60] or "vehicle"


class Files(QObject):
    """Opening, saving and closing tabs' files, and remembering which are open."""

    checkpoint_opened = Signal(object)

    def __init__(
        self,
        documents: OpenDocuments,
        playback: PlaybackState,
        challenges: ChallengeController,
        messages: Messages,
        prompts: Prompts,
        preferences: Preferences,
    ) -> None:
        super().__init__(documents)
        self._documents, self._playback, self._challenges = documents, playback, challenges
        self._messages, self._prompts, self._preferences = messages, prompts, preferences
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
        self._documents.settle()
        document = self._documents.current.document
        if document.path is None:
            return self.save_as()
        if file_stamp(document.path) not in (document.stamp, None):
            question = f"{document.path.name} has been changed by another program. Overwrite it?"
            answers = {"Cancel": Role.REJECT, "Overwrite": Role.DESTRUCTIVE}
            if self._prompts.ask(question, answers) != "Overwrite":
                return False
        return self._write(document.path)

    def save_as(self) -> bool:
        self._documents.settle()
        document = self._documents.current.document
        suggestion = document.path or self.suggest(document.vehicle.name, SUFFIX)
        path = self._prompts.file_to_write("Save vehicle", suggestion, SUFFIX)
        if path and document.vehicle.name == Vehicle.name:
            self._documents.apply(SetMetadata("name", stem_of(path)))
        return path is not None and self._write(path)

    def save_scene(self, this_moment: bool = False) -> None:
        playback, suffix = self._playback.current, scene_file.SUFFIX
        scene = replace(playback.opening_scene, seed=playback.run.seed)
        scene = playback.run.world.as_scene() if this_moment else scene
        suggestion = self.suggest(self._documents.current.scene_name or "game", suffix)
        write, failure = partial(scene_file.save_scene, scene), "The scene was not saved."
        self._prompts.save("Save scene", suggestion, suffix, write, failure=failure)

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
        self._preferences.put("open", [str(s.document.path) for s in tabs if s.document.path])

    def suggest(self, name: str, ending: str) -> Path:
        """A path to offer for a new file about something that has this name."""
        return self.folder() / f"{_file_stem(name)}{ending}"

    def folder(self) -> Path:
        known = [self._documents.current.document.path, *self._preferences.recent_files()]
        return next((p.parent for p in known if p and os.path.isdir(p.parent)), Path.cwd())

    def _may_drop(self, tabs: Sequence[OpenVehicle]) -> bool:
        """Ask about each of these tabs that is unsaved, and return whether all may go."""
        self._documents.settle()
        unsaved = [tab for tab in tabs if tab.document.dirty]
        for number, tab in enumerate(unsaved):
            self._documents.show(tab)
            rest = len(unsaved) - number
            discard_all = f"Discard all {rest}"
            answers = {"Save": Role.ACCEPT, "Discard": Role.DESTRUCTIVE}
            if rest > 1:
                answers[discard_all] = Role.DESTRUCTIVE
            question = f"Save the changes to “{one_line(self._documents.current.view.name)}”?"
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
            if (body := WORLDS[content.world].body) != self._documents.current.view.body:
                self.new(body)
                self._messages.note(f"This scene is for a {body}, so here is a new one.")
            self._playback.set_scene(content, stem_of(path))
            if warnings := list(scene_file.scene_warnings(content)):
                self._messages.refuse(f"{path.name}: {warnings[0]}")
            return
        if not isinstance(content, Vehicle):
            self.checkpoint_opened.emit(content)
            return
        document = Document(content, None if in_gallery(path) else path.absolute())
        already = (tab for tab in self._documents.tabs if _same(tab.document, document))
        self._documents.show(next(already, None) or tab_for(document))

    def _write(self, path: Path) -> bool:
        try:
            self._documents.current.document.save(path)
        except InputError as error:
            self._prompts.complain(
                "The vehicle was not saved. File → Save as can put it elsewhere.",
                error,
            )
            return False
        self._preferences.remember_file(path)
        self._remember_tabs()
        self._messages.note(f"Saved {path}")
        return True


def _same(a: Document, b: Document) -> bool:
    """Whether two documents are the same file, or the same gallery vehicle with no changes."""
    if a.path and b.path:
        return os.path.realpath(a.path) == os.path.realpath(b.path)
    return a.path == b.path and a.vehicle == b.vehicle
