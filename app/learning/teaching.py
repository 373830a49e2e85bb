"""The commands of the Learn menu. What they show is built when it is first wanted."""

from functools import cached_property

from PySide6.QtWidgets import QWidget

from braitenberg.app.arranging.dock import Dock
from braitenberg.app.keeping.files import Files
from braitenberg.app.learning.browser import Browser
from braitenberg.app.learning.marking import MarkingPanel
from braitenberg.app.learning.school import School
from braitenberg.app.learning.setting import ChallengeForm
from braitenberg.app.workbench import Workbench


class Teaching:
    def __init__(self, window: QWidget, bench: Workbench, files: Files, school: School) -> None:
        self._window, self._bench, self._files, self._school = window, bench, files, school
        self.dock = Dock("Marking", lambda: self.marking)

    @cached_property
    def browser(self) -> Browser:
        return Browser(self._window, self._files, self._school)

    @cached_property
    def marking(self) -> MarkingPanel:
        return MarkingPanel(self._bench, self._files)

    def make_challenge(self) -> None:
        form = ChallengeForm(self._window, self._bench.sheet, self._files.folder())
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
