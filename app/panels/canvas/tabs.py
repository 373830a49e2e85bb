"""A tab for each open vehicle."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QTabBar, QToolButton

from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.icons import icon
from braitenberg.app.theme.safe_text import menu_text, tooltip

SIDE = QTabBar.ButtonPosition.RightSide


class VehicleTabs(QTabBar):
    """The row of tabs over the canvas."""

    def __init__(self, state: StudioState) -> None:
        super().__init__(expanding=False, movable=True)
        self._state = state
        self.setObjectName("vehicles")
        self.setMinimumHeight(33)
        self.setAccessibleName("Open vehicles")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setElideMode(Qt.TextElideMode.ElideNone)
        self.currentChanged.connect(self._on_choice)
        self.tabMoved.connect(self._on_move)
        state.documents.tabs_changed.connect(self._refresh)
        state.documents.vehicle_changed.connect(self._refresh)
        state.appearance.changed.connect(self._empty)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        index = self.tabAt(event.position().toPoint())
        if event.button() == Qt.MouseButton.MiddleButton and index >= 0:
            self._state.files.close(self._state.documents.tabs[index])
        else:
            super().mouseReleaseEvent(event)

    def _empty(self) -> None:
        self._resize(0)

    def _resize(self, count: int) -> None:
        with QSignalBlocker(self):
            while self.count() > count:
                self.removeTab(self.count() - 1)
            while self.count() < count:
                button = QToolButton(self)
                button.setObjectName("flat")
                button.setIcon(icon("mdi6.close", "dim"))
                button.setFixedSize(20, 20)
                button.setAccessibleName("Close")
                button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
                button.clicked.connect(self._on_close)
                self.setTabButton(self.addTab(""), SIDE, button)

    def _refresh(self) -> None:
        tabs = self._state.documents.tabs
        self._resize(len(tabs))
        for index, tab in enumerate(tabs):
            document = tab.document
            text = menu_text(tab.title[:32]) + (" •" if tab.dirty else "")
            if text != self.tabText(index):
                self.setTabText(index, text)
            self.setTabToolTip(index, tooltip(str(document.path or "Not saved to a file")))
        if self._state.tab in tabs:
            with QSignalBlocker(self):
                self.setCurrentIndex(tabs.index(self._state.tab))

    def _on_choice(self, index: int) -> None:
        if self._state.documents.tabs[index] is not self._state.tab:
            self._state.documents.show(self._state.documents.tabs[index])

    def _on_move(self, old: int, new: int) -> None:
        self._state.documents.move_tab(old, new)

    def _on_close(self) -> None:
        index = next(i for i in range(self.count()) if self.tabButton(i, SIDE) is self.sender())
        self._state.files.close(self._state.documents.tabs[index])
