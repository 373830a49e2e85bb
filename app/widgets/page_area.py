"""The scrolling frame of an inspector, which shows one page at a time."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from braitenberg.app.widgets.parameter_form import ParameterForm

LEAST_WIDTH = 276


class PageArea(QScrollArea):
    """A panel whose page is replaced when the selection changes."""

    done = Signal()
    """Enter or Esc has been pressed, so the keyboard can go back."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumSize(LEAST_WIDTH, 90)
        self.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Keep Space, Delete and the like for the focused control, away from the window."""
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            held = event.modifiers() & ~Qt.KeyboardModifier.ShiftModifier
            if not held and not Qt.Key.Key_F1 <= event.key() <= Qt.Key.Key_F35:
                event.accept()
                return True
        return super().eventFilter(watched, event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape):
            self.done.emit()
        else:
            super().keyPressEvent(event)

    def turn_to(self, page: QWidget) -> None:
        if old := self.widget():
            for form in old.findChildren(ParameterForm):
                form.blockSignals(True)  # its subject may be gone, and losing focus would edit it
            if old.isAncestorOf(self.window().focusWidget() or self):
                self.done.emit()
            self.takeWidget()
            old.setParent(self)
            old.hide()
            old.deleteLater()
        self.setWidget(page)
        page.show()
