"""Text fields whose contents belong to the document, and so leave undo and redo to it."""

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from braitenberg.app.theme.icons import icon

LONGEST_EDITED = 30_000
"""Characters. Qt takes seconds and gigabytes to lay out megabytes of text."""


def editable_form(text: str) -> str:
    """The text or, if it is too long to edit, its start and a word on the rest."""
    if len(text) <= LONGEST_EDITED:
        return text
    return f"{text[:1000]}… [{len(text):,} characters are too many to edit here; all are kept]"


def claims(event: QEvent, *keys: QKeySequence.StandardKey) -> bool:
    """Whether an event offers a field one of these keys, before the window's shortcuts get it."""
    is_offer = event.type() == QEvent.Type.ShortcutOverride
    return is_offer and isinstance(event, QKeyEvent) and any(map(event.matches, keys))


def claims_undo(event: QEvent) -> bool:
    return claims(event, QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)


class TextField(QLineEdit):
    """A field for one line of a document's text."""

    def __init__(self) -> None:
        super().__init__(maxLength=2**24)
        self.setAcceptDrops(False)

    def event(self, event: QEvent) -> bool:
        return False if claims_undo(event) else super().event(event)


class NumberField(TextField):
    """A field for a number, which the first click selects whole, so that typing replaces it."""

    _is_fresh = False

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._is_fresh = event.reason() == Qt.FocusReason.MouseFocusReason

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if self._is_fresh and not self.hasSelectedText():
            self.selectAll()
        self._is_fresh = False


class TextBox(QPlainTextEdit):
    """A field for several lines of a document's text."""

    edited = Signal(str)

    def __init__(self, name: str, placeholder: str, parent: QWidget | None = None) -> None:
        super().__init__(parent, placeholderText=placeholder, tabChangesFocus=True)
        self.setAccessibleName(name)
        self.setUndoRedoEnabled(False)
        self.setAcceptDrops(False)
        self.setMinimumHeight(60)
        self._shown = ""
        self.textChanged.connect(self._on_change)

    def show_text(self, text: str) -> None:
        if text != self._shown:
            self._shown = text
            with QSignalBlocker(self):
                self.setPlainText(editable_form(text))
                self.setReadOnly(len(text) > LONGEST_EDITED)

    def event(self, event: QEvent) -> bool:
        if self.isReadOnly() and claims(event, QKeySequence.StandardKey.SelectAll):
            event.accept()  # as it would if it could be edited
            return True
        return False if claims_undo(event) else super().event(event)

    def _on_change(self) -> None:
        self._shown = self.toPlainText()
        self.edited.emit(self._shown)


def text_field(name: str, placeholder: str, style: str = "") -> QLineEdit:
    field = TextField()
    field.setPlaceholderText(placeholder)
    if style:
        pencil = icon("mdi6.pencil-outline", "dim")
        action = field.addAction(pencil, QLineEdit.ActionPosition.TrailingPosition)
        action.triggered.connect(field.selectAll)
    field.setObjectName(style)
    field.setAccessibleName(name)
    return field


def show_text(field: QLineEdit, text: str) -> None:
    if field.text() != text:
        field.setText(editable_form(text))
        field.setReadOnly(len(text) > LONGEST_EDITED)
        field.setCursorPosition(0)
