"""Questions and error messages. Their text is always shown as plain text."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from braitenberg.nodes.declare.problems import InputError, errors_in
from braitenberg.vehicles.io.storage import replacing

MOST_LINES = 8
Role = QMessageBox.ButtonRole


def _box(parent: QWidget, icon: QMessageBox.Icon, text: str) -> QMessageBox:
    box = QMessageBox(icon, "Braitenberg Studio", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box


def complain(parent: QWidget, headline: str, error: InputError) -> None:
    lines = [f"•  {problem}" for problem in errors_in(error.problems)]
    shown = "\n".join(lines[:MOST_LINES])
    box = _box(parent, QMessageBox.Icon.Warning, f"{headline}\n{error.source}\n\n{shown}")
    if len(lines) > MOST_LINES:
        box.setDetailedText("\n".join(lines))
    box.addButton("OK", Role.AcceptRole)
    box.exec()
    box.deleteLater()


def ask(parent: QWidget, question: str, answers: dict[str, QMessageBox.ButtonRole]) -> str:
    """The first answer is the default. Closing the box gives the one with the reject role."""
    box = _box(parent, QMessageBox.Icon.Question, question)
    buttons = {answer: box.addButton(answer, role) for answer, role in answers.items()}
    box.setDefaultButton(next(iter(buttons.values())))
    box.exec()
    box.deleteLater()
    fallback = next(answer for answer, role in answers.items() if role == Role.RejectRole)
    return next((a for a, button in buttons.items() if button is box.clickedButton()), fallback)


def file_to_open(parent: QWidget, title: str, folder: Path, kinds: str) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, str(folder), f"{kinds};;All files (*)")
    return Path(name) if name else None


def file_to_write(parent: QWidget, title: str, suggestion: Path, suffix: str) -> Path | None:
    """A name with no extension gets `suffix`."""
    extension = Path(f"x{suffix}").suffix
    name, _ = QFileDialog.getSaveFileName(parent, title, str(suggestion), f"*{extension}")
    if not name:
        return None
    if name.lower().endswith(extension):
        return Path(name)
    path = Path(name.removesuffix(suffix.removesuffix(extension)) + suffix)
    answers = {"Cancel": Role.RejectRole, "Replace": Role.DestructiveRole}
    if path.exists() and ask(parent, f"{path.name} exists. Replace it?", answers) != "Replace":
        return None
    return path


def save(
    parent: QWidget,
    title: str,
    suggestion: Path,
    suffix: str,
    write: Callable[[Path], None],
    *,
    failure: str,
) -> Path | None:
    """Ask where, and write it. Returns the file if that worked."""
    path = file_to_write(parent, title, suggestion, suffix)
    try:
        if path:
            write(path)
    except InputError as error:
        complain(parent, failure, error)
        return None
    return path


def export(
    parent: QWidget, what: str, suggestion: Path, content: Callable[[], bytes]
) -> Path | None:
    def write(path: Path) -> None:
        with replacing(path) as file:
            file.write(content())

    failure = f"Could not export {what}."
    return save(parent, f"Export {what}", suggestion, suggestion.suffix, write, failure=failure)
