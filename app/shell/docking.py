"""Where the docks go, how they share a window that changes size, and which has the keyboard."""

from itertools import pairwise

from PySide6.QtCore import QByteArray, QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow, QTabWidget, QToolBar, QWidget

from braitenberg.app.panels.inspector.panel import Inspector
from braitenberg.app.shell.panels import Panels
from braitenberg.app.state.studio import StudioState
from braitenberg.app.state.views.workspaces import HOMES, ROOMY, SIDE_PANELS, WORKSPACES
from braitenberg.app.widgets.dock import GRIP_HEIGHT
from braitenberg.app.widgets.page_area import LEAST_WIDTH

Area = Qt.DockWidgetArea
LEFT, RIGHT, BOTTOM = Area.LeftDockWidgetArea, Area.RightDockWidgetArea, Area.BottomDockWidgetArea
COLUMN_WIDTH, ROOMY_WIDTH = 284, 1500
"""In a window that is less than roomy, the docks give up more of their share."""
BARS_HEIGHT, TRANSPORT_HEIGHT = 96, 41
FIVE_LANES = 280
PALETTE_SHARE, THINGS_HEIGHT = 0.47, 330


class Docking(QObject):
    """The arranger of the docks, which makes them match the workspace that the state names."""

    def __init__(self, window: QMainWindow, state: StudioState, panels: Panels) -> None:
        super().__init__(window)
        self._window, self._panels, self.docks = window, panels, panels.docks
        self._layout, self._preferences = state.layout, state.preferences
        self._documents, docks = state.documents, panels.docks
        self._before_filling: tuple[QByteArray, Qt.WindowState] | None = None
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
        state.layout.filling_changed.connect(self._on_filling)
        state.layout.reset_wanted.connect(self._reset)
        state.layout.panel_wanted.connect(self._show)
        state.layout.focus_wanted.connect(self._focus)
        state.layout.next_focus_wanted.connect(self._focus_next)
        window.setTabPosition(Area.AllDockWidgetAreas, QTabWidget.TabPosition.North)
        window.installEventFilter(self)

    @property
    def _canvas(self) -> QWidget:
        """What is in the centre, and has the keyboard as a rule."""
        return self._panels.viewport if self._panels.canvas.isHidden() else self._panels.canvas

    def remember(self) -> None:
        layout = QByteArray() if self.as_usual else self._window.saveState()
        self._preferences.put(f"layout/{self._workspace}", layout)

    def restore(self) -> None:
        self._arrange()
        saved = self._preferences.blob(f"layout/{self._workspace}")
        self.as_usual = not self._window.restoreState(saved)
        if not self.as_usual and not saved.contains("weights".encode("utf-16-be")):
            # Release 1.0.0 had no such panel, and Qt would leave it in a place of its own.
            self._window.tabifyDockWidget(self.docks["scopes"], self.docks["weights"])
            self.docks["scopes"].raise_()
        self._canvas.setFocus()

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
        self._documents.settle()
        self.remember()
        self._workspace = self._layout.workspace
        self.restore()

    def _on_filling(self) -> None:
        """Give the game the whole screen, or put everything back as it was."""
        window, fills = self._window, self._layout.game_fills_screen
        self._panels.place_game(WORKSPACES[self._workspace].has_game_in_centre, alone=fills)
        if fills:
            self._before_filling = window.saveState(), window.windowState()
            for dock in self.docks.values():
                dock.hide()
            window.showFullScreen()
        elif before := self._before_filling:
            window.setWindowState(before[1])
            window.restoreState(before[0])
            self._before_filling = None
        for bar in (window.menuBar(), window.statusBar(), *window.findChildren(QToolBar)):
            bar.setHidden(fills)
        self._canvas.setFocus()

    def _reset(self) -> None:
        self._arrange()
        self.remember()

    def _show(self, name: str) -> None:
        if name == "game" and WORKSPACES[self._workspace].has_game_in_centre:
            return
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
        self._panels.place_game(space.has_game_in_centre, alone=False)
        docks["game"].toggleViewAction().setEnabled(not space.has_game_in_centre)
        for corner, area in (
            (Qt.Corner.BottomLeftCorner, LEFT),
            (Qt.Corner.BottomRightCorner, RIGHT),
        ):
            window.setCorner(corner, BOTTOM if space.wide else area)
        places = [(LEFT, s) for s in space.left] + [(RIGHT, s) for s in space.right]
        places += [(BOTTOM, space.bottom)] * bool(space.bottom)
        stacks = [(area, list(stack)) for area, stack in places]
        side = next(names for _, names in stacks if {"inspector", "settings"} & {*names})
        wide = next(names for _, names in stacks if "scopes" in names)
        for name in (name for name in docks if name not in space.panels):
            (side if name in SIDE_PANELS else wide).append(name)
        for area, names in stacks:
            for name in names:
                window.addDockWidget(area, docks[name])
                docks[name].setVisible(name in space.panels)
            for first, second in pairwise(names):
                window.tabifyDockWidget(docks[first], docks[second])
            docks[names[0]].raise_()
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
        if not self.as_usual or self._before_filling:
            return
        window, docks, space = self._window, self.docks, WORKSPACES[self._workspace]
        column = COLUMN_WIDTH if window.width() >= ROOMY_WIDTH else LEAST_WIDTH
        right = space.right_share * window.width() * min(window.width() / ROOMY_WIDTH, 1.0)
        right, tall = round(right) or column, window.height() - BARS_HEIGHT
        widths = {stack[0]: column for stack in space.left} | {space.right[0][0]: right}
        share = max(ROOMY.get(self._raised, 0.0), space.bottom_share)
        heights = (
            {self._raised or space.bottom[0]: round(share * window.height())}
            if space.bottom
            else {}
        )
        uppers = {
            "parts": round(PALETTE_SHARE * tall),
            "things": THINGS_HEIGHT,
            "game": min(
                right * 9 // 16 + GRIP_HEIGHT + TRANSPORT_HEIGHT,
                tall - max(round(share * tall), FIVE_LANES if tall > 2 * FIVE_LANES else 0),
            ),
        }
        for (upper, *_), (lower, *_) in (*pairwise(space.left), *pairwise(space.right)):
            front = self._raised if self._raised and lower == "scopes" else lower
            heights |= {upper: uppers[upper], front: tall - uppers[upper]}
        for sizes, way in ((widths, Qt.Orientation.Horizontal), (heights, Qt.Orientation.Vertical)):
            window.resizeDocks([docks[name] for name in sizes], list(sizes.values()), way)
