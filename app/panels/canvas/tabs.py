"""A tab for each open vehicle."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QTabBar, QToolButton

from braitenberg.app.state.documents.open_documents import Workbench
from braitenberg.app.theme.icons import icon
from braitenberg.app.theme.safe_text import menu_text, tooltip

SIDE = QTabBar.ButtonPosition.RightSide


class VehicleTabs(QTabBar):
    close_wanted = Signal(object)

    def __init__(self, bench: Workbench) -> None:
        super().__init__(expanding=False, movable=True)
        self._bench = bench
        self.setObjectName("vehicles")
        self.setMinimumHeight(33)
        self.setAccessibleName("Open vehicles")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setElideMode(Qt.TextElideMode.ElideNone)
        self.currentChanged.connect(self._on_choice)
        self.tabMoved.connect(self._on_move)
        bench.sheets_changed.connect(self._refresh)
        bench.vehicle_changed.connect(self._refresh)
        bench.restyled.connect(self._empty)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        index = self.tabAt(event.position().toPoint())
        if event.button() == Qt.MouseButton.MiddleButton and index >= 0:
            self.close_wanted.emit(self._bench.sheets[index])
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
        sheets = self._bench.sheets
        self._resize(len(sheets))
        for index, sheet in enumerate(sheets):
            document = sheet.document
            text = menu_text(sheet.title[:32]) + (" •" if document.dirty else "")
            if text != self.tabText(index):
                self.setTabText(index, text)
            self.setTabToolTip(index, tooltip(str(document.path or "Not saved to a file")))
        if self._bench.sheet in sheets:
            with QSignalBlocker(self):
                self.setCurrentIndex(sheets.index(self._bench.sheet))

    def _on_choice(self, index: int) -> None:
        if self._bench.sheets[index] is not self._bench.sheet:
            self._bench.show(self._bench.sheets[index])

    def _on_move(self, old: int, new: int) -> None:
        self._bench.sheets.insert(new, self._bench.sheets.pop(old))

    def _on_close(self) -> None:
        index = next(i for i in range(self.count()) if self.tabButton(i, SIDE) is self.sender())
        self.close_wanted.emit(self._bench.sheets[index])
