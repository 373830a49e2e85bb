"""A text field that floats over the canvas, for typing a value in place."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget


class InlineField(QLineEdit):
    def __init__(self, canvas: QWidget) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self._accept: Callable[[str], object] | None = None
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.hide()

    def ask(
        self, name: str, text: str, centre: QPoint, width: int, accept: Callable[[str], object]
    ) -> None:
        self.finish()
        self._accept = accept
        self.setAccessibleName(name)
        self.setText(text)
        self.resize(width, self.sizeHint().height())
        self.move(centre - self.rect().center())
        self.show()
        self.selectAll()
        self.setFocus()

    def finish(self, keep: bool = True) -> None:
        accept, self._accept = self._accept, None
        if accept:
            if self.hasFocus():
                self._canvas.setFocus()
            self.hide()
            if keep and self.isModified():
                accept(self.text())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape):
            self.finish(keep=event.key() != Qt.Key.Key_Escape)
        else:
            super().keyPressEvent(event)
        event.accept()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self.finish()
