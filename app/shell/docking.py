"""Where the docks go, how they share a window that changes size, and which has the keyboard."""

from itertools import pairwise

from PySide6.QtCore import QByteArray, QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow, QTabWidget, QWidget

from braitenberg.app.panels.inspector.panel import Inspector
from braitenberg.app.state.studio import StudioState
from braitenberg.app.state.views.workspaces import HOMES, ROOMY, SIDE_PANELS, WORKSPACES
from braitenberg.app.widgets.dock import GRIP_HEIGHT, Dock

Area = Qt.DockWidgetArea
PALETTE_WIDTH = 186
SIDE_SHARE = 0.335
BARS_HEIGHT = 100


class Docking(QObject):
    """The arranger of the docks, which makes them match the workspace that the state names."""

    def __init__(
        self, window: QMainWindow, state: StudioState, canvas: QWidget, docks: dict[str, Dock]
    ) -> None:
        super().__init__(window)
        self._window, self._canvas, self.docks = window, canvas, docks
        self._layout, self._preferences = state.layout, state.preferences
        self._raised = ""
        self._workspace = state.layout.workspace
        """The one that the docks are arranged for."""
        self.as_usual = True
        """Until the user moves, hides or resizes a dock, they keep their shares of the window."""
        for dock in docks.values():
            dock.topLevelChanged.connect(self._on_rearranged)
            dock.toggleViewAction().triggered.connect(self._on_rearranged)
        for name in ROOMY:
            docks[name].visibilityChanged.connect(self._on_raised)
        state.layout.workspace_chosen.connect(self._on_workspace)
        state.layout.reset_wanted.connect(self._reset)
        state.layout.panel_wanted.connect(self._show)
        state.layout.focus_wanted.connect(self._focus)
        state.layout.next_focus_wanted.connect(self._focus_next)
        window.setTabPosition(Area.AllDockWidgetAreas, QTabWidget.TabPosition.North)
        window.installEventFilter(self)

    def remember(self) -> None:
        layout = QByteArray() if self.as_usual else self._window.saveState()
        self._preferences.put(f"layout/{self._workspace}", layout)

    def restore(self) -> None:
        self._arrange()
        self.as_usual = not self._window.restoreState(
            self._preferences.blob(f"layout/{self._workspace}")
        )

    def lift_floating(self) -> None:
        """Show floating docks again, now that there is a window for them to stay in front of."""
        for dock in self.docks.values():
            if dock.isFloating() and not dock.isHidden():
                place = dock.geometry()
                dock.hide()
                dock.show()
                dock.setGeometry(place)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._share_out()
        elif event.type() == QEvent.Type.MouseButtonPress and self._on_separator():
            self.as_usual = False
        return False

    def _on_workspace(self) -> None:
        self.remember()
        self._workspace = self._layout.workspace
        self.restore()
        self._canvas.setFocus()

    def _reset(self) -> None:
        self._arrange()
        self.remember()

    def _show(self, name: str) -> None:
        if self.docks[name].isHidden() and HOMES.get(name, self._workspace) != self._workspace:
            self._layout.switch_workspace(HOMES[name])
        self.docks[name].present()

    def _focus(self, name: str) -> None:
        content = self.docks[name].widget()
        if isinstance(content, Inspector):
            content.take_keyboard()
        elif content:
            content.setFocus(Qt.FocusReason.TabFocusReason)

    def _focus_next(self) -> None:
        focus = QApplication.focusWidget() or self._canvas
        names = [name for name, dock in self.docks.items() if not dock.isHidden()]
        at = next((n for n, name in enumerate(names) if self.docks[name].isAncestorOf(focus)), -1)
        if at + 1 < len(names):
            self._layout.focus_panel(names[at + 1])
        else:
            self._canvas.setFocus()

    def _arrange(self) -> None:
        """Put the docks where the workspace usually has them.

        Panels that the workspace does not show wait, hidden, where they would belong.
        """
        window, docks, space = self._window, self.docks, WORKSPACES[self._workspace]
        # Moved one by one, docks leave their old row of tabs behind on the window.
        for dock in docks.values():
            dock.setFloating(False)
            window.removeDockWidget(dock)
        corner = Area.BottomDockWidgetArea if space.wide else Area.RightDockWidgetArea
        window.setCorner(Qt.Corner.BottomRightCorner, corner)
        side = list(dict.fromkeys((*space.side, *SIDE_PANELS)))
        others = (name for name in docks if name not in ("game", "parts", *side))
        groups = [
            (Area.LeftDockWidgetArea, ["parts"]),
            (Area.RightDockWidgetArea, ["game", *side * space.wide]),
            (Area.RightDockWidgetArea, side * (not space.wide)),
            (Area.BottomDockWidgetArea, list(dict.fromkeys((*space.bottom, *others)))),
        ]
        for area, names in groups:
            for name in names:
                window.addDockWidget(area, docks[name])
                docks[name].setVisible(name in space.panels)
            for first, second in pairwise(names):
                window.tabifyDockWidget(docks[first], docks[second])
            for name in names[:1]:
                docks[name].raise_()
        self.as_usual, self._raised = True, ""
        self._share_out()
        QTimer.singleShot(0, self, self._share_out)  # panels that are new have their sizes by then

    def _on_raised(self, visible: bool) -> None:
        name = next(name for name in ROOMY if self.docks[name] is self.sender())
        raised = name if visible else "" if self._raised == name else self._raised
        if raised != self._raised:
            self._raised = raised
            QTimer.singleShot(0, self, self._share_out)

    def _on_rearranged(self) -> None:
        self.as_usual = False

    def _on_separator(self) -> bool:
        splitting = (Qt.CursorShape.SplitHCursor, Qt.CursorShape.SplitVCursor)
        return self._window.cursor().shape() in splitting

    def _share_out(self) -> None:
        """Give each dock its share of the window, unless the user has arranged them."""
        if not self.as_usual:
            return
        window, docks, space = self._window, self.docks, WORKSPACES[self._workspace]
        side = round(SIDE_SHARE * window.width())
        share = max(ROOMY.get(self._raised, 0.0), space.bottom_share)
        heights = {self._raised or space.bottom[0]: round(share * window.height())}
        if not space.wide:
            picture = side * 9 // 16 + GRIP_HEIGHT
            heights |= {"game": picture, space.side[0]: window.height() - picture - BARS_HEIGHT}
        widths = dict.fromkeys(space.left, PALETTE_WIDTH) | {"game": side}
        for sizes, way in ((widths, Qt.Orientation.Horizontal), (heights, Qt.Orientation.Vertical)):
            window.resizeDocks([docks[name] for name in sizes], list(sizes.values()), way)
