"""Copies of unsaved work, which outlive a studio that is killed.

Each studio writes to a folder of its own and holds a lock in it. A folder whose lock is stale
was left by a studio that died.
"""

import secrets
import shutil
import time
from pathlib import Path
from typing import NamedTuple

import platformdirs
from PySide6.QtCore import QLockFile, QObject, QTimer

from braitenberg.app.state.documents.open_documents import OpenDocuments
from braitenberg.app.state.documents.open_vehicle import OpenVehicle
from braitenberg.app.state.persistence.drafts import draft_of, scene_beside, tab_from
from braitenberg.app.state.user.messages import Messages
from braitenberg.app.state.user.prompts import Prompts, Role
from braitenberg.app.theme.safe_text import one_line
from braitenberg.nodes.declare.problems import InputError
from braitenberg.sim.challenges.challenge import Challenge
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.scenes.scene_file import save_scene
from braitenberg.vehicles.io.vehicle_file import SUFFIX, read_vehicle, save_vehicle
from braitenberg.vehicles.model.vehicle import Vehicle

PERIOD_MS = 700
MOST_LISTED = 8


class Copy(NamedTuple):
    """The file that a tab's unsaved work was last copied to, and what went into it."""

    path: Path
    vehicle: Vehicle
    challenge: Challenge | None
    scene: Scene


def _lock_in(folder: Path) -> QLockFile | None:
    lock = QLockFile(str(folder / "studio.lock"))
    lock.setStaleLockTime(0)  # stale only once its process is gone, however long it has been held
    return lock if lock.tryLock(0) else None


class CrashRecovery(QObject):
    """The keeper of copies of unsaved tabs, which offers a dead studio's at launch."""

    def __init__(self, documents: OpenDocuments, messages: Messages, prompts: Prompts) -> None:
        super().__init__(documents)
        self._documents, self._messages, self._prompts = documents, messages, prompts
        self._root = platformdirs.user_state_path("braitenberg-studio") / "recovery"
        self._folder = self._root / secrets.token_hex(8)
        self._lock: QLockFile | None = None
        self._kept: dict[OpenVehicle, Copy] = {}
        self._failing = False
        self._timer = QTimer(self, interval=PERIOD_MS)
        self._timer.timeout.connect(self.keep)

    def start(self) -> None:
        self._timer.start()

    def keep(self) -> bool:
        """Bring the copies up to date. Returns whether that worked."""
        unsaved = [tab for tab in self._documents.tabs if tab.document.dirty]
        try:
            for tab in self._kept.keys() - set(unsaved):
                path = self._kept.pop(tab).path
                path.unlink(missing_ok=True)
                scene_beside(path).unlink(missing_ok=True)
            for tab in unsaved:
                self._write(tab)
        except (OSError, InputError) as error:
            if not self._failing:
                self._messages.refuse(f"Unsaved work is not being kept safe, so save it. {error}")
            self._failing = True
        else:
            self._failing = False
        return not self._failing

    def finish(self) -> None:
        """Delete this studio's copies, now that the user has saved or discarded everything."""
        self._timer.stop()
        self._kept.clear()
        if self._lock:
            self._lock.unlock()
            self._lock = None
            shutil.rmtree(self._folder, ignore_errors=True)

    def offer(self) -> None:
        """Offer the work that studios which died have left behind."""
        folders = sorted(set(self._root.glob("*/")) - {self._folder})
        locks = {folder: lock for folder in folders if (lock := _lock_in(folder))}
        drafts: dict[Path, Vehicle] = {}
        for path in sorted(path for folder in locks for path in folder.glob(f"*{SUFFIX}")):
            try:
                drafts[path] = read_vehicle(path)
            except InputError as error:
                self._messages.refuse(f"A copy of unsaved work is damaged, and is left: {error}")
        if drafts and self._ask_about(drafts):
            for path in drafts:
                path.unlink(missing_ok=True)
        for folder, lock in locks.items():
            lock.unlock()
            if not any(folder.glob(f"*{SUFFIX}")):
                shutil.rmtree(folder, ignore_errors=True)

    def _ask_about(self, drafts: dict[Path, Vehicle]) -> bool:
        """Ask about some old copies, and return whether they are no longer needed."""
        names = "\n".join(f"•  {one_line(each.name)}" for each in [*drafts.values()][:MOST_LISTED])
        more = "\n•  and more" if len(drafts) > MOST_LISTED else ""
        answer = self._prompts.ask(
            f"The studio stopped before this work was saved:\n\n{names}{more}",
            {"Recover": Role.ACCEPT, "Discard": Role.DESTRUCTIVE, "Later": Role.REJECT},
        )
        if answer != "Recover":
            return answer == "Discard"
        for copy, draft in drafts.items():
            recovered = tab_from(draft, copy)
            path = recovered.document.path
            twins = [tab for tab in self._documents.tabs if path and tab.document.path == path]
            self._documents.show(recovered)
            for tab in twins:
                if not tab.document.dirty:
                    self._documents.close(tab)
        return self.keep()

    def _write(self, tab: OpenVehicle) -> None:
        vehicle, kept = tab.document.settled, self._kept.get(tab)
        challenge, scene = tab.own_challenge, tab.playback.scene
        if kept and kept.vehicle is vehicle and kept.challenge is challenge and kept.scene is scene:
            return
        path = kept.path if kept else self._folder / f"{time.time_ns()}-{len(self._kept)}{SUFFIX}"
        self._folder.mkdir(parents=True, exist_ok=True)
        self._lock = self._lock or _lock_in(self._folder)
        if self._lock is None:
            raise OSError(f"{self._folder} cannot be locked")
        save_vehicle(draft_of(tab), path)
        save_scene(tab.playback.opening_scene, scene_beside(path))
        self._kept[tab] = Copy(path, vehicle, challenge, scene)
