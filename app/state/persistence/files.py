"""New, open, save and close, never dropping unsaved work without asking."""

import os
import re
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from braitenberg.app.state.challenges.challenge_controller import ChallengeController
from braitenberg.app.state.documents.open_documents import Workbench
from braitenberg.app.state.documents.open_vehicle import OpenVehicle, sheet_for
from braitenberg.app.state.playback.playback_state import Transport
from braitenberg.app.state.user.preferences import Preferences
from braitenberg.app.theme.safe_text import one_line
from braitenberg.app.widgets import dialogs
from braitenberg.app.widgets.dialogs import Role
from braitenberg.nodes.declare.problems import InputError
from braitenberg.sim.challenges.challenge import Challenge
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.open_file import Content, open_file
from braitenberg.sim.scenes import scene_file
from braitenberg.sim.worlds.registry import WORLDS
from braitenberg.vehicles.document import Document
from braitenberg.vehicles.edits.basic import Describe
from braitenberg.vehicles.gallery import gallery_path, in_gallery
from braitenberg.vehicles.io.storage import stamp_of, stem_of
from braitenberg.vehicles.io.vehicle_file import SUFFIX, read_vehicle
from braitenberg.vehicles.model.vehicle import Vehicle

PRACTICE = {"ship": "practice", "cart": "lamp"}
FIRST_VEHICLE = "hunter"
FIRST_SEED = 8
"""A game in which something happens in the first second."""


def file_stem(name: str) -> str:
    return re.sub(r"\W+", "-", name.lower()).strip("-")[:60] or "vehicle"


class Files:
    def __init__(
        self,
        window: QWidget,
        bench: Workbench,
        transport: Transport,
        preferences: Preferences,
        school: ChallengeController,
    ) -> None:
        self._window, self._bench, self._transport = window, bench, transport
        self._preferences, self._school = preferences, school

    def open_at_launch(self, path: Path | None, content: "Content | None") -> None:
        """Without a vehicle to open, those of last time come back, or else Hunter."""
        if not isinstance(content, Vehicle | Challenge):
            for last in map(Path, self._preferences.words("open")):
                try:
                    self._take(last, open_file(last))
                except InputError as error:
                    self._bench.refused.emit(f"Not opened again: {error}")
            if not self._bench.sheets:
                self.open(gallery_path(FIRST_VEHICLE))
                self._transport.restart(FIRST_SEED)
        if path and content:
            self._take(path, content)

    def new(self, body: str = Vehicle.body) -> None:
        name = PRACTICE[body]
        self._bench.show(
            OpenVehicle(Document(Vehicle(body=body)), scene_file.load_scene(name), name)
        )

    def choose_instinct(self) -> Vehicle | None:
        path = dialogs.file_to_open(
            self._window, "Use as an instinct", self.folder(), "Vehicles (*.json)"
        )
        try:
            return read_vehicle(path) if path else None
        except InputError as error:
            dialogs.complain(self._window, "This file cannot be used.", error)
        return None

    def choose_and_open(self) -> None:
        kinds = "Vehicles, scenes, challenges and checkpoints (*.json)"
        if path := dialogs.file_to_open(self._window, "Open", self.folder(), kinds):
            self.open(path)

    def open(self, path: Path) -> None:
        try:
            self._take(path, open_file(path))
        except InputError as error:
            dialogs.complain(self._window, "This file cannot be opened.", error)

    def save(self) -> bool:
        self._bench.settle()
        document = self._bench.document
        if document.path is None:
            return self.save_as()
        if stamp_of(document.path) not in (document.stamp, None):
            question = f"{document.path.name} has been changed by another program. Overwrite it?"
            answers = {"Cancel": Role.RejectRole, "Overwrite": Role.DestructiveRole}
            if dialogs.ask(self._window, question, answers) != "Overwrite":
                return False
        return self._write(document.path)

    def save_as(self) -> bool:
        self._bench.settle()
        document = self._bench.document
        suggestion = document.path or self.folder() / f"{file_stem(document.vehicle.name)}{SUFFIX}"
        path = dialogs.file_to_write(self._window, "Save vehicle", suggestion, SUFFIX)
        if path and document.vehicle.name == Vehicle.name:
            self._bench.apply(Describe("name", stem_of(path)))
        return path is not None and self._write(path)

    def save_scene(self, this_moment: bool = False) -> None:
        playback, suffix = self._bench.playback, scene_file.SUFFIX
        scene = replace(playback.opening, seed=playback.run.seed)
        scene = playback.run.world.as_scene() if this_moment else scene
        suggestion = self.folder() / f"{file_stem(self._bench.sheet.scene_name or 'game')}{suffix}"
        write, failure = partial(scene_file.save_scene, scene), "The scene was not saved."
        dialogs.save(self._window, "Save scene", suggestion, suffix, write, failure=failure)

    def export(self, suffix: str) -> None:
        from braitenberg.app.panels.canvas.export import export_picture

        suggestion = self.folder() / f"{file_stem(self._bench.vehicle.name)}{suffix}"
        title, failure = "Export the schematic", "The picture was not saved."
        write = partial(export_picture, self._bench.vehicle)
        if path := dialogs.save(self._window, title, suggestion, suffix, write, failure=failure):
            self._bench.noted.emit(f"Exported {path}")

    def close(self, sheet: OpenVehicle) -> None:
        if self._may_drop([sheet]):
            if len(self._bench.sheets) == 1:
                self.new(sheet.document.vehicle.body)
            self._bench.close(sheet)

    def may_quit(self) -> bool:
        return self._may_drop(self._bench.sheets)

    def remember_tabs(self) -> None:
        """As they change and not on quitting, so that they also come back after a crash."""
        sheets = sorted(self._bench.sheets, key=lambda sheet: sheet is self._bench.sheet)
        self._preferences.put("open", [str(s.document.path) for s in sheets if s.document.path])

    def folder(self) -> Path:
        known = [self._bench.document.path, *self._preferences.recent_files()]
        return next((p.parent for p in known if p and os.path.isdir(p.parent)), Path.cwd())  # noqa: PTH112

    def _may_drop(self, sheets: list[OpenVehicle]) -> bool:
        self._bench.settle()
        unsaved = [sheet for sheet in sheets if sheet.document.dirty]
        for number, sheet in enumerate(unsaved):
            self._bench.show(sheet)
            rest = len(unsaved) - number
            discard_all = f"Discard all {rest}"
            answers = {"Save": Role.AcceptRole, "Discard": Role.DestructiveRole}
            if rest > 1:
                answers[discard_all] = Role.DestructiveRole
            question = f"Save the changes to “{one_line(self._bench.vehicle.name)}”?"
            answer = dialogs.ask(self._window, question, answers | {"Cancel": Role.RejectRole})
            if answer == discard_all:
                break
            if answer == "Cancel" or (answer == "Save" and not self.save()):
                return False
        return True

    def _take(self, path: Path, content: Content) -> None:
        if not in_gallery(path):
            self._preferences.remember_file(path)
        if isinstance(content, Challenge):
            self._school.open(content)
            return
        if isinstance(content, Scene):
            if (body := WORLDS[content.world].body) != self._bench.vehicle.body:
                self.new(body)
                self._bench.noted.emit(f"This scene is for a {body}, so here is a new one.")
            self._transport.set_scene(content, stem_of(path))
            if warnings := list(scene_file.scene_warnings(content)):
                self._bench.refused.emit(f"{path.name}: {warnings[0]}")
            return
        if not isinstance(content, Vehicle):
            self._bench.run_opened.emit(content)
            return
        document = Document(content, None if in_gallery(path) else path.absolute())
        already = (sheet for sheet in self._bench.sheets if _same(sheet.document, document))
        self._bench.show(next(already, None) or sheet_for(document))

    def _write(self, path: Path) -> bool:
        try:
            self._bench.document.save(path)
        except InputError as error:
            dialogs.complain(
                self._window,
                "The vehicle was not saved. File → Save as can put it elsewhere.",
                error,
            )
            return False
        self._preferences.remember_file(path)
        self.remember_tabs()
        self._bench.noted.emit(f"Saved {path}")
        return True


def _same(a: Document, b: Document) -> bool:
    """The same file, or the same gallery vehicle with no changes."""
    if a.path and b.path:
        return os.path.realpath(a.path) == os.path.realpath(b.path)
    return a.path == b.path and a.vehicle == b.vehicle
