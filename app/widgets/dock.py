"""A dockable panel whose title bar is only a grip, which keeps the window calm."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QDockWidget, QWidget

from braitenberg.app import theme

GRIP_HEIGHT = 10


class Grip(QWidget):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setStatusTip(f"{title}: drag to move this panel, or double-click to float it.")

    def sizeHint(self) -> QSize:
        return QSize(40, GRIP_HEIGHT)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour("border"))
            painter.drawRoundedRect(QRectF(self.width() / 2 - 14, 4, 28, 3), 1.5, 1.5)


class Dock(QDockWidget):
    def __init__(self, title: str, content: QWidget | Callable[[], QWidget]) -> None:
        """Content that is given as a function is made when the dock is first shown."""
        super().__init__(title)
        self.setObjectName(title.lower())
        self.setTitleBarWidget(Grip(title))
        self._make = None if isinstance(content, QWidget) else content
        if isinstance(content, QWidget):
            self.setWidget(content)
        self.visibilityChanged.connect(self._on_visibility)

    def present(self) -> None:
        self.show()
        self.raise_()

    def _on_visibility(self, visible: bool) -> None:
        """A panel that rests while it is behind another gets no show event when it comes out."""
        if visible and (catch_up := getattr(self.widget(), "catch_up", None)):
            QTimer.singleShot(0, self, catch_up)

    def showEvent(self, event: QShowEvent) -> None:
        if make := self._make:
            self._make = None
            self.setWidget(make())
        super().showEvent(event)
