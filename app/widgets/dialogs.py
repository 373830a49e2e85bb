"""Questions, error messages and file dialogs. Their text is always shown as plain text."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox, QWidget

from braitenberg.app.state.user.prompts import Role
from braitenberg.app.widgets.values_dialog import ValuesDialog
from braitenberg.nodes.declare.parameters import Parameter, Params
from braitenberg.nodes.declare.problems import InputError, errors_in
from braitenberg.vehicles.io.storage import atomic_write

MOST_LINES = 8
BUTTON_ROLES = {
    Role.ACCEPT: QMessageBox.ButtonRole.AcceptRole,
    Role.DESTRUCTIVE: QMessageBox.ButtonRole.DestructiveRole,
    Role.REJECT: QMessageBox.ButtonRole.RejectRole,
}


class Dialogs:
    """The `Prompts`, asked in modal dialogs over a widget."""

    def __init__(self, parent: QWidget) -> None:
        self._parent = parent

    def is_user_busy(self) -> bool:
        return bool(
            QApplication.activeModalWidget()
            or QApplication.activePopupWidget()
            or QApplication.mouseButtons()
        )

    def ask(self, question: str, answers: dict[str, Role]) -> str:
        icon = QMessageBox.Icon.Question if len(answers) > 1 else QMessageBox.Icon.Information
        box = self._box(icon, question)
        buttons = {text: box.addButton(text, BUTTON_ROLES[role]) for text, role in answers.items()}
        box.setDefaultButton(next(iter(buttons.values())))
        box.exec()
        box.deleteLater()
        fallback = next(answer for answer, role in answers.items() if role == Role.REJECT)
        return next((a for a, button in buttons.items() if button is box.clickedButton()), fallback)

    def complain(self, headline: str, error: InputError) -> None:
        lines = [f"•  {problem}" for problem in errors_in(error.problems)]
        shown = "\n".join(lines[:MOST_LINES])
        box = self._box(QMessageBox.Icon.Warning, f"{headline}\n{error.source}\n\n{shown}")
        if len(lines) > MOST_LINES:
            box.setDetailedText("\n".join(lines))
        box.addButton("OK", BUTTON_ROLES[Role.ACCEPT])
        box.exec()
        box.deleteLater()

    def ask_values(
        self, title: str, parameters: tuple[Parameter, ...], values: Params, verb: str
    ) -> Params | None:
        return ValuesDialog(self._parent, title, parameters, values, verb).answer()

    def file_to_open(self, title: str, folder: Path, kinds: str) -> Path | None:
        filters = f"{kinds};;All files (*)"
        name, _ = QFileDialog.getOpenFileName(self._parent, title, str(folder), filters)
        return Path(name) if name else None

    def file_to_write(self, title: str, suggestion: Path, suffix: str) -> Path | None:
        extension = Path(f"x{suffix}").suffix
        name, _ = QFileDialog.getSaveFileName(self._parent, title, str(suggestion), f"*{suffix}")
        if not name:
            return None
        if sys.platform == "win32" and not os.path.exists(name):
            name = name.removesuffix(extension)  # its dialog gives a bare name only the last ending
        if name.lower().endswith(extension):
            return Path(name)
        path = Path(name.removesuffix(suffix.removesuffix(extension)) + suffix)
        answers = {"Cancel": Role.REJECT, "Replace": Role.DESTRUCTIVE}
        if (
            os.path.exists(path)
            and self.ask(f"{path.name} exists. Replace it?", answers) != "Replace"
        ):
            return None
        return path

    def save(
        self,
        title: str,
        suggestion: Path,
        suffix: str,
        write: Callable[[Path], None],
        *,
        failure: str,
    ) -> Path | None:
        path = self.file_to_write(title, suggestion, suffix)
        try:
            if path:
                write(path)
        except InputError as error:
            self.complain(failure, error)
            return None
        return path

    def export(self, what: str, suggestion: Path, content: Callable[[], bytes]) -> Path | None:
        def write(path: Path) -> None:
            with atomic_write(path) as file:
                file.write(content())

        failure = f"Could not export {what}."
        return self.save(f"Export {what}", suggestion, suggestion.suffix, write, failure=failure)

    def _box(self, icon: QMessageBox.Icon, text: str) -> QMessageBox:
        box = QMessageBox(icon, "Braitenberg Studio", "", parent=self._parent)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(text)
        return box
