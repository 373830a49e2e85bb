"""A sortable table of any rows, described by their columns."""

import math
import unicodedata
from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtWidgets import QTableView, QWidget

from braitenberg.app.theme.safe_text import one_line, tooltip
from braitenberg.sim.evaluation.columns import Column

ROOT = QModelIndex()
Role = Qt.ItemDataRole
WIDEST = 170


class RowModel(QAbstractTableModel):
    """The cells of a `RowTable`, worked out from its rows and columns."""

    def __init__(self, parent: QWidget, columns: Sequence[Column]) -> None:
        super().__init__(parent)
        self.columns = columns
        self.rows: list[Any] = []
        self.marks: dict[int, str] = {}
        """An arrow for the heading of the column that it is sorted by."""

    def rowCount(self, parent: QModelIndex | QPersistentModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: QModelIndex | QPersistentModelIndex = ROOT) -> int:
        return len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation == Qt.Orientation.Vertical:
            return None
        if role != Role.DisplayRole:
            return self._look(section, role)
        return self.columns[section].title + self.marks.get(section, "")

    def data(self, index: QModelIndex | QPersistentModelIndex, role: int = 0) -> Any:
        if role not in (Role.DisplayRole, Role.ToolTipRole):
            return self._look(index.column(), role)
        text = self.columns[index.column()].text(self.rows[index.row()])
        return one_line(text) if role == Role.DisplayRole else tooltip(text)

    def _look(self, column: int, role: int) -> Any:
        side = (
            Qt.AlignmentFlag.AlignRight
            if self.columns[column].number
            else Qt.AlignmentFlag.AlignLeft
        )
        return side | Qt.AlignmentFlag.AlignVCenter if role == Role.TextAlignmentRole else None


class RowTable(QTableView):
    """A table that sorts by any column, and keeps its selection as its rows change."""

    picked = Signal()
    opened = Signal(object)
    """A row has been double-clicked, or Enter pressed on it."""

    def __init__(
        self, name: str, columns: Sequence[Column], identity: Callable[[Any], object]
    ) -> None:
        """The selection stays with the row that has the same `identity`, wherever it moves."""
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        self.rows, self._identity = RowModel(self, columns), identity
        self._refilling, self._sorted_by = False, 0
        self.setModel(self.rows)
        self.setAccessibleName(name)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.verticalHeader().setDefaultSectionSize(24)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setStretchLastSection(True)
        header.setHighlightSections(False)
        header.setMinimumSectionSize(30)
        header.setResizeContentsPrecision(20)
        header.setSectionsClickable(True)
        header.setSortIndicator(0, Qt.SortOrder.AscendingOrder)
        header.sortIndicatorChanged.connect(self._resort)
        self.activated.connect(self._on_activated)
        self.selectionModel().selectionChanged.connect(self._on_selection)

    @property
    def chosen(self) -> Any:
        selected = self.selectionModel().selectedRows()
        return self.rows.rows[selected[0].row()] if selected else None

    def show_rows(self, rows: Sequence[Any], fit: bool = True) -> None:
        header, chosen = self.horizontalHeader(), self.chosen
        column = self.rows.columns[header.sortIndicatorSection()]

        def order(row: Any) -> tuple[float, str]:
            if column.number is None:
                return 0.0, unicodedata.normalize("NFKD", column.text(row)).casefold()
            return -math.inf if math.isnan(value := column.number(row)) else value, ""

        backwards = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
        self._refilling, scrolled = True, self.verticalScrollBar().value()
        self.rows.beginResetModel()
        self.rows.marks = {header.sortIndicatorSection(): " ↓" if backwards else " ↑"}
        self.rows.rows = sorted(rows, key=order, reverse=backwards)
        self.rows.endResetModel()
        if chosen is not None:
            identities = list(map(self._identity, self.rows.rows))
            if self._identity(chosen) in identities:
                self.selectRow(identities.index(self._identity(chosen)))
        self.verticalScrollBar().setValue(scrolled)
        self._refilling = False
        for at in range(len(self.rows.columns) if fit else 0):
            width = max(self.sizeHintForColumn(at) + 4, header.sectionSizeHint(at))
            is_last = at == len(self.rows.columns) - 1
            self.setColumnWidth(at, width if is_last else min(width, WIDEST))

    def unsort(self) -> None:
        self.horizontalHeader().setSortIndicator(0, Qt.SortOrder.AscendingOrder)

    def _resort(self, column: int) -> None:
        """Sort by a column. Figures go from the highest down at the first click."""
        is_new, self._sorted_by = column != self._sorted_by, column
        if is_new and column and self.rows.columns[column].number:
            self.horizontalHeader().setSortIndicator(column, Qt.SortOrder.DescendingOrder)
        self.show_rows(self.rows.rows, fit=False)

    def _on_activated(self, index: QModelIndex) -> None:
        self.opened.emit(self.rows.rows[index.row()])

    def _on_selection(self) -> None:
        if not self._refilling:
            self.picked.emit()
