"""New, open and save, and never dropping unsaved work without asking."""

import re
from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QWidget

from braitenberg.app import dialogs
from braitenberg.app.dialogs import Role
from braitenberg.app.look.words import one_line
from braitenberg.app.preferences import Preferences
from braitenberg.app.sheet import Sheet
from braitenberg.app.transport import OWN_SCENE, Transport
from braitenberg.app.workbench import Workbench
from braitenberg.nodes.problems import InputError
from braitenberg.sim import scene_file
from braitenberg.sim.checking import open_file
from braitenberg.sim.scene import Scene
from braitenberg.vehicles.document import Document
from braitenberg.vehicles.edits import Describe
from braitenberg.vehicles.gallery import gallery_path, in_gallery
from braitenberg.vehicles.storage import stem_of
from braitenberg.vehicles.vehicle import Vehicle
from braitenberg.vehicles.vehicle_file import SUFFIX

FIRST_VEHICLE = "hunter"
FIRST_SEED = 8
"""A game in which something happens in the first second."""


def file_stem(name: str) -> str:
    return re.sub(r"\W+", "-", name.lower()).strip("-")[:60] or "vehicle"


class Files:
    def __init__(
        self, window: QWidget, bench: Workbench, transport: Transport, preferences: Preferences
    ) -> None:
        self._window, self._bench, self._transport = window, bench, transport
        self._preferences = preferences

    def open_at_launch(self, path: Path | None, content: Vehicle | Scene | None) -> None:
        if not isinstance(content, Vehicle):
            self.open(gallery_path(FIRST_VEHICLE))
        if content is None:
            self._transport.restart(FIRST_SEED)
        if path and content:
            self._take(path, content)

    def new(self) -> None:
        if self.may_drop_work():
            self._bench.show(
                Sheet(Document(Vehicle()), scene_file.load_scene("practice"), "practice")
            )

    def choose_and_open(self) -> None:
        kinds = "Vehicles and scenes (*.json)"
        if path := dialogs.file_to_open(self._window, "Open", self.folder(), kinds):
            self.open(path)

    def open(self, path: Path) -> None:
        try:
            content = open_file(path)
            if isinstance(content, Vehicle) and self._bench.document.dirty:
                if not self.may_drop_work():
                    return
                content = open_file(path)  # saving may just have changed this very file
        except InputError as error:
            dialogs.complain(self._window, f"{path.name} cannot be opened.", str(error))
            return
        self._take(path, content)

    def save(self) -> bool:
        self._bench.settle()
        path = self._bench.document.path
        return self._write(path) if path else self.save_as()

    def save_as(self) -> bool:
        self._bench.settle()
        document = self._bench.document
        suggestion = document.path or self.folder() / f"{file_stem(document.vehicle.name)}{SUFFIX}"
        path = dialogs.file_to_write(self._window, "Save vehicle", suggestion, SUFFIX)
        if path and document.vehicle.name == Vehicle.name:
            self._bench.apply(Describe("name", stem_of(path)))
        return path is not None and self._write(path)

    def save_scene(self) -> None:
        playback, suffix = self._bench.playback, scene_file.SUFFIX
        suggestion = self.folder() / f"{file_stem(self._bench.sheet.scene_name or 'game')}{suffix}"
        if path := dialogs.file_to_write(self._window, "Save scene", suggestion, suffix):
            try:
                scene_file.save_scene(replace(playback.scene, seed=playback.run.seed), path)
            except InputError as error:
                dialogs.complain(self._window, "The scene was not saved.", str(error))

    def may_drop_work(self) -> bool:
        self._bench.settle()
        if not self._bench.document.dirty:
            return True
        answer = dialogs.ask(
            self._window,
            f"Save the changes to “{one_line(self._bench.vehicle.name)}”?",
            {"Save": Role.AcceptRole, "Discard": Role.DestructiveRole, "Cancel": Role.RejectRole},
        )
        return self.save() if answer == "Save" else answer == "Discard"

    def folder(self) -> Path:
        known = [self._bench.document.path, *self._preferences.recent_files()]
        return next((path.parent for path in known if path and path.parent.is_dir()), Path.cwd())

    def _take(self, path: Path, content: Vehicle | Scene) -> None:
        if not in_gallery(path):
            self._preferences.remember_file(path)
        if isinstance(content, Scene):
            self._transport.set_scene(content, stem_of(path))
            if warnings := list(scene_file.scene_warnings(content)):
                self._bench.refused.emit(f"{path.name}: {warnings[0]}")
            return
        document = Document(content, None if in_gallery(path) else path.absolute())
        own = scene_file.embedded_scene(content)
        self._bench.show(Sheet(document, own or Scene(), OWN_SCENE if own else ""))

    def _write(self, path: Path) -> bool:
        try:
            self._bench.document.save(path)
        except InputError as error:
            dialogs.complain(self._window, "The vehicle was not saved.", str(error))
            return False
        self._preferences.remember_file(path)
        self._bench.noted.emit(f"Saved {path}")
        return True
