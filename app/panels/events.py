"""The list of what has happened in the game. A click goes to that tick."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QPushButton, QTableView, QVBoxLayout, QWidget

from braitenberg.app import theme
from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.event_text import clock_text, event_role, event_text
from braitenberg.app.theme.safe_text import one_line
from braitenberg.app.widgets.dock import DockPanel
from braitenberg.sim.engine.world import Event

ROOT = QModelIndex()


class EventModel(QAbstractTableModel):
    """The rows of the list of events: a time, a tick and what happened."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.rows: list[Event] = []

    def replace(self, rows: list[Event]) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def extend(self, rows: list[Event]) -> None:
        if rows:
            self.beginInsertRows(ROOT, len(self.rows), len(self.rows) + len(rows) - 1)
            self.rows += rows
            self.endInsertRows()

    def rowCount(self, parent: QModelIndex | QPersistentModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: QModelIndex | QPersistentModelIndex = ROOT) -> int:
        return 3

    def data(self, index: QModelIndex | QPersistentModelIndex, role: int = 0) -> Any:
        event = self.rows[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            cells = (clock_text(event.tick, 1), f"tick {event.tick:,}", one_line(event_text(event)))
            return cells[index.column()]
        if role == Qt.ItemDataRole.ForegroundRole:
            return theme.colour(event_role(event) if index.column() == 2 else "dim")
        return None


class EventsPanel(DockPanel):
    """The list of events, with buttons for the last death and the other game."""

    def __init__(self, state: StudioState) -> None:
        super().__init__()
        self._state = state
        self._source: list[Event] | None = None
        self._taken = 0
        self.model, self.table = EventModel(self), QTableView(showGrid=False)
        self.table.setModel(self.model)
        self.table.setAccessibleName("Events")
        self.table.setStatusTip(
            "Click to go to that tick. Double-click a death to see why it came."
        )
        self.table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.table.setTabKeyNavigation(False)
        self.table.horizontalHeader().setStretchLastSection(True)
        self.table.horizontalHeader().hide()
        self.table.verticalHeader().setDefaultSectionSize(22)
        self.table.verticalHeader().hide()
        self.hits = QCheckBox("List hits")
        self.hits.setChecked(True)
        self.death, self.other = QPushButton("Show last death"), QPushButton("The other game")
        side = QVBoxLayout()
        for control in (self.death, self.other, self.hits):
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            side.addWidget(control)
        side.addStretch()
        row = QHBoxLayout(self)
        row.setContentsMargins(theme.MARGIN, 0, 0, 0)
        row.addLayout(side)
        row.addWidget(self.table, 1)
        self.setFocusProxy(self.table)
        self.table.clicked.connect(self._go_to)
        self.table.activated.connect(self._look_into)
        self.hits.toggled.connect(self._refill)
        self.death.clicked.connect(state.playback.show_last_death)
        self.other.clicked.connect(state.playback.swap_games)
        state.playback.frame.connect(self._follow)

    def on_came_to_front(self) -> None:
        self._refill()

    def _refill(self) -> None:
        self._source = None
        self._list_new_events()

    def _follow(self) -> None:
        if self.is_in_sight:
            self._list_new_events()

    def _list_new_events(self) -> None:
        playback = self._state.playback.current
        events, bar = playback.run.events, self.table.verticalScrollBar()
        self.other.setEnabled(playback.other_game is not None)
        if events is not self._source:
            self._source, self._taken = events, 0
            self.model.replace([])
        if self._taken < len(events):
            at_end, hits = bar.value() == bar.maximum(), self.hits.isChecked()
            self.model.extend([e for e in events[self._taken :] if hits or e.kind != "hit"])
            self._taken = len(events)
            if at_end:
                self.table.scrollToBottom()

    def _go_to(self, index: QModelIndex) -> None:
        if not self._state.playback.current.speed_override:
            self._state.playback.seek(self.model.rows[index.row()].tick)

    def _look_into(self, index: QModelIndex) -> None:
        event = self.model.rows[index.row()]
        if event.kind == "death":
            self._state.playback.show_death(event)
        else:
            self._state.playback.seek(event.tick)
