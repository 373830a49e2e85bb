"""A dockable panel whose title bar is only a grip, which keeps the window calm."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QDockWidget, QWidget

from braitenberg.app import theme

GRIP_HEIGHT = 10


class Grip(QWidget):
    """A dock's title bar: a short line to drag it by."""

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


class DockPanel(QWidget):
    """A panel that draws nothing while it is out of sight. Its dock says when that ends."""

    @property
    def is_in_sight(self) -> bool:
        return not self.visibleRegion().isEmpty()

    def on_came_to_front(self) -> None:
        """Show whatever has happened while it was out of sight."""
        raise NotImplementedError

    def on_went_behind(self) -> None:
        """Take back whatever it had marked outside itself."""


class Dock(QDockWidget):
    """The movable frame round a panel."""

    came_to_front = Signal()
    """It has been shown, or its tab chosen. Qt sends its content no event for the second."""
    went_behind = Signal()

    def __init__(self, title: str, content: QWidget | Callable[[], QWidget]) -> None:
        """Content that is given as a function is made when it is first wanted."""
        super().__init__(title)
        self.setObjectName(title.lower())
        self.setTitleBarWidget(Grip(title))
        self._make = None if isinstance(content, QWidget) else content
        if isinstance(content, QWidget):
            self._hold(content)
        self.visibilityChanged.connect(self._on_visibility)

    def present(self) -> None:
        """Show it, in front of any others that share its place."""
        self.show()
        self._make_content()
        self.raise_()

    def showEvent(self, event: QShowEvent) -> None:
        self._make_content()
        super().showEvent(event)

    def _make_content(self) -> None:
        if make := self._make:
            self._make = None
            self._hold(make())

    def _hold(self, content: QWidget) -> None:
        self.setWidget(content)
        if isinstance(content, DockPanel):
            # Queued, since the dock has its place and size only once Qt has finished moving it.
            self.came_to_front.connect(content.on_came_to_front, Qt.ConnectionType.QueuedConnection)
            self.went_behind.connect(content.on_went_behind)

    def _on_visibility(self, visible: bool) -> None:
        (self.came_to_front if visible else self.went_behind).emit()
