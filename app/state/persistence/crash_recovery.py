"""Copies of unsaved work, which outlive a studio that is killed.

Each studio writes to a folder of its own and holds a claim on it. A folder whose claim has lapsed
was left by a studio that died.
"""

import os
import secrets
import shutil
import time
from contextlib import suppress
from functools import partial
from operator import is_
from pathlib import Path
from typing import NamedTuple

import platformdirs
from PySide6.QtCore import QObject, QTimer

from braitenberg.app.state.documents.open_documents import OpenDocuments
from braitenberg.app.state.documents.open_vehicle import OpenVehicle
from braitenberg.app.state.persistence.claim import Claim
from braitenberg.app.state.persistence.drafts import draft_of, scene_beside, tab_from
from braitenberg.app.state.user.messages import Messages
from braitenberg.app.state.user.prompts import Prompts, Role
from braitenberg.app.theme.safe_text import one_line
from braitenberg.nodes.declare.problems import InputError
from braitenberg.sim.challenges.challenge import Challenge
from braitenberg.sim.scene_editing.draft import SceneDraft
from braitenberg.sim.scenes.scene_file import save_scene
from braitenberg.vehicles.io.storage import make_folder
from braitenberg.vehicles.io.vehicle_file import SUFFIX, read_vehicle, save_vehicle
from braitenberg.vehicles.model.vehicle import Vehicle

PERIOD_MS = 700
WATCH_MS = 3000
"""How long a pulse must stand still for its studio to count as dead."""
LOCK = "studio.lock"
MOST_LISTED = 8


class Copy(NamedTuple):
    """The file that a tab's unsaved work was last copied to, and what went into it."""

    path: Path
    vehicle: Vehicle
    challenge: Challenge | None
    scene: SceneDraft
    is_scene_saved: bool


class CrashRecovery(QObject):
    """The keeper of copies of unsaved tabs, which offers a dead studio's at launch."""

    def __init__(self, documents: OpenDocuments, messages: Messages, prompts: Prompts) -> None:
        super().__init__(documents)
        self._documents, self._messages, self._prompts = documents, messages, prompts
        self._root = platformdirs.user_state_path("braitenberg-studio") / "recovery"
        self._folder = self._root / secrets.token_hex(8)
        self._claim = Claim(self, self._folder / LOCK)
        self._kept: dict[OpenVehicle, Copy] = {}
        self._failing = False
        self._timer = QTimer(self, interval=PERIOD_MS)
        self._timer.timeout.connect(self.keep)

    def start(self) -> None:
        self._timer.start()

    def keep(self) -> bool:
        """Bring the copies up to date. Returns whether that worked."""
        unsaved = [tab for tab in self._documents.tabs if tab.dirty]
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
        self._claim.release()
        shutil.rmtree(self._folder, ignore_errors=True)

    def offer(self) -> None:
        """Offer the work that dead studios have left behind. One in doubt is watched first."""
        folders: list[Path] = []
        with suppress(OSError):
            folders = sorted(set(self._root.glob("*/")) - {self._folder})
        claims = {folder: Claim(None, folder / LOCK) for folder in folders}
        pulses = {folder: claim.pulse() for folder, claim in claims.items() if claim.may_be_held()}
        self._offer([folder for folder in folders if folder not in pulses])
        if pulses:
            QTimer.singleShot(WATCH_MS, self, partial(self._offer_if_still, pulses))

    def _offer_if_still(self, pulses: dict[Path, bytes]) -> None:
        still = (each for each, was in pulses.items() if Claim(None, each / LOCK).pulse() == was)
        self._offer([folder for folder in still if os.path.isdir(folder)])

    def _offer(self, folders: list[Path]) -> None:
        claims = {folder: Claim(None, folder / LOCK) for folder in folders}
        for claim in claims.values():
            claim.renew()
        drafts: dict[Path, Vehicle] = {}
        for path in sorted(path for folder in claims for path in folder.glob(f"*{SUFFIX}")):
            try:
                drafts[path] = read_vehicle(path)
            except InputError as error:
                self._messages.refuse(f"A copy of unsaved work is damaged, and is left: {error}")
        if drafts and self._ask_about(drafts):
            for path in drafts:
                with suppress(OSError):
                    path.unlink()
        for folder, claim in claims.items():
            claim.release()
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
                if not tab.dirty:
                    self._documents.close(tab)
        return self.keep()

    def _write(self, tab: OpenVehicle) -> None:
        kept = self._kept.get(tab)
        path = kept.path if kept else self._folder / f"{time.time_ns()}-{len(self._kept)}{SUFFIX}"
        scene = tab.scene
        copy = Copy(path, tab.document.settled, tab.own_challenge, scene.settled, not scene.dirty)
        if kept and all(map(is_, kept, copy)) and path.exists():
            return
        make_folder(self._folder)
        self._claim.renew()
        save_scene(copy.scene.scene, scene_beside(path))
        save_vehicle(draft_of(tab), path)
        self._kept[tab] = copy
