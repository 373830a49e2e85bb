"""The commands of the Learn menu. What they show is built when it is first wanted."""

from functools import cached_property

from PySide6.QtWidgets import QWidget

from braitenberg.app.panels.challenge.challenge_editor import ChallengeEditor
from braitenberg.app.panels.compete.marking_panel import MarkingPanel
from braitenberg.app.panels.gallery.browser import GalleryBrowser
from braitenberg.app.state.challenges.challenge_controller import ChallengeController
from braitenberg.app.state.documents.open_documents import Workbench
from braitenberg.app.state.persistence.files import Files
from braitenberg.app.widgets.dock import Dock


class Teaching:
    def __init__(
        self, window: QWidget, bench: Workbench, files: Files, school: ChallengeController
    ) -> None:
        self._window, self._bench, self._files, self._school = window, bench, files, school
        self.dock = Dock("Marking", lambda: self.marking)

    @cached_property
    def browser(self) -> GalleryBrowser:
        return GalleryBrowser(self._window, self._files, self._school)

    @cached_property
    def marking(self) -> MarkingPanel:
        return MarkingPanel(self._bench, self._files)

    def make_challenge(self) -> None:
        form = ChallengeEditor(self._window, self._bench.sheet, self._files.folder())
        form.exec()
        form.deleteLater()
        if form.path:
            self._files.open(form.path)
            self._bench.noted.emit(f"Saved {form.path}. This is what your pupils will see.")

    def mark_answers(self) -> None:
        self._bench.panel_wanted.emit("marking")
        if self._bench.sheet.challenge:
            self.marking.choose(self._bench.sheet.challenge)

    def stop(self) -> None:
        if self.dock.widget():
            self.marking.control.stop()
