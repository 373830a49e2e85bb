"""Where the docks go, how they share a window that changes size, and which has the keyboard."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow, QTabWidget, QWidget

from braitenberg.app.dock import Dock
from braitenberg.app.inspector.panel import Inspector

Area = Qt.DockWidgetArea
PALETTE_WIDTH = 186
SIDE_SHARE, BOTTOM_SHARE = 0.335, 0.22
GRIP_HEIGHT = 10
ROOMY = {"sweep": 0.32, "tournament": 0.55, "marking": 0.42, "blackboard": 0.4, "evolution": 0.36}
"""Panels that stay hidden until they are asked for, and the share of the height that each takes."""


class Panels(QObject):
    def __init__(self, window: QMainWindow, canvas: QWidget, docks: dict[str, Dock]) -> None:
        super().__init__(window)
        self._window, self._canvas, self.docks = window, canvas, docks
        self._raised = ""
        self.as_usual = True
        """Until the user moves a dock or a separator, the docks keep their shares of the window."""
        for dock in docks.values():
            dock.topLevelChanged.connect(self._on_rearranged)
        for name in ROOMY:
            docks[name].visibilityChanged.connect(self._on_raised)
        window.setTabPosition(Area.AllDockWidgetAreas, QTabWidget.TabPosition.North)
        window.setCorner(Qt.Corner.BottomRightCorner, Area.RightDockWidgetArea)
        window.installEventFilter(self)

    def reset(self) -> None:
        # Moved one by one, docks leave their old row of tabs behind on the window.
        for dock in self.docks.values():
            dock.setFloating(False)
            self._window.removeDockWidget(dock)
        for name, area in (
            ("parts", Area.LeftDockWidgetArea),
            ("game", Area.RightDockWidgetArea),
            ("inspector", Area.RightDockWidgetArea),
            ("why", Area.RightDockWidgetArea),
            ("events", Area.BottomDockWidgetArea),
            ("scopes", Area.BottomDockWidgetArea),
            ("problems", Area.BottomDockWidgetArea),
        ):
            self._window.addDockWidget(area, self.docks[name])
            self.docks[name].show()
        self._window.tabifyDockWidget(self.docks["scopes"], self.docks["problems"])
        self._window.tabifyDockWidget(self.docks["problems"], self.docks["events"])
        self._window.tabifyDockWidget(self.docks["inspector"], self.docks["why"])
        for name in ROOMY:
            self.docks[name].hide()
            self._window.tabifyDockWidget(self.docks["events"], self.docks[name])
        self.docks["scopes"].raise_()
        self.docks["inspector"].raise_()
        self.as_usual = True
        self._share_out()

    def enter(self, name: str) -> None:
        self.docks[name].present()
        content = self.docks[name].widget()
        if isinstance(content, Inspector):
            content.take_keyboard()
        elif content:
            content.setFocus(Qt.FocusReason.TabFocusReason)

    def enter_next(self) -> None:
        focus = QApplication.focusWidget() or self._canvas
        names = [name for name, dock in self.docks.items() if not dock.isHidden()]
        at = next((n for n, name in enumerate(names) if self.docks[name].isAncestorOf(focus)), -1)
        if at + 1 < len(names):
            self.enter(names[at + 1])
        else:
            self._canvas.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and self.as_usual:
            self._share_out()
        elif event.type() == QEvent.Type.MouseButtonPress and self._on_separator():
            self.as_usual = False
        return False

    def _on_raised(self, visible: bool) -> None:
        name = next(name for name in ROOMY if self.docks[name] is self.sender())
        raised = name if visible else "" if self._raised == name else self._raised
        if raised != self._raised:
            self._raised = raised
            if self.as_usual:
                QTimer.singleShot(0, self, self._share_out)

    def _on_rearranged(self) -> None:
        self.as_usual = False

    def _on_separator(self) -> bool:
        splitting = (Qt.CursorShape.SplitHCursor, Qt.CursorShape.SplitVCursor)
        return self._window.cursor().shape() in splitting

    def _share_out(self) -> None:
        window, docks = self._window, self.docks
        side = round(SIDE_SHARE * window.width())
        bottom = round(ROOMY.get(self._raised, BOTTOM_SHARE) * window.height())
        picture = side * 9 // 16 + GRIP_HEIGHT
        rest = max(window.height() - picture - 100, 100)
        window.resizeDocks(
            [docks["parts"], docks["game"]], [PALETTE_WIDTH, side], Qt.Orientation.Horizontal
        )
        window.resizeDocks(
            [docks[self._raised or "scopes"], docks["game"], docks["inspector"]],
            [bottom, picture, rest],
            Qt.Orientation.Vertical,
        )
