"""Where to offer a new file, and whether an old one may be replaced."""

import os
import re
from pathlib import Path

from braitenberg.app.state.documents.open_documents import OpenDocuments
from braitenberg.app.state.user.preferences import Preferences
from braitenberg.app.state.user.prompts import Prompts, Role
from braitenberg.vehicles.io.storage import file_stamp


class FilePlaces:
    """What vehicles, scenes and exports share when they are saved."""

    def __init__(
        self, documents: OpenDocuments, preferences: Preferences, prompts: Prompts
    ) -> None:
        self._documents, self._preferences, self._prompts = documents, preferences, prompts

    def folder(self) -> Path:
        tab = self._documents.current
        known = [tab.document.path, tab.scene.path, *self._preferences.recent_files()]
        return next((p.parent for p in known if p and os.path.isdir(p.parent)), Path.cwd())

    def suggest(self, name: str, ending: str) -> Path:
        """A path to offer for a new file about something that has this name."""
        stem = re.sub(r"\W+", "-", name.lower()).strip("-")[:60] or "vehicle"
        return self.folder() / f"{stem}{ending}"

    def may_overwrite(self, path: Path, stamp: object) -> bool:
        """Ask, if a file has changed since it had this stamp."""
        question = f"{path.name} has been changed by another program or tab. Overwrite it?"
        answers = {"Cancel": Role.REJECT, "Overwrite": Role.DESTRUCTIVE}
        return file_stamp(path) in (stamp, None) or self._prompts.ask(question, answers) != "Cancel"
