"""A table whose cells each say what they show, and which edit a new entry makes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import (
    QAbstractItemModel,
    QEvent,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    QTimer,
)
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QComboBox,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from braitenberg.app import theme
from braitenberg.app.state.studio import StudioState
from braitenberg.vehicles.edits.edit import Edit
from braitenberg.vehicles.edits.within_circuit import WithinCircuit

Index = QModelIndex | QPersistentModelIndex


class Cell(NamedTuple):
    """What one cell of a table shows, and the edit that typing in it makes."""

    text: str = ""
    edit: Callable[[str], Edit] | None = None
    options: Sequence[str] = ()
    role: str = "text"


class CellDelegate(QStyledItemDelegate):
    """The editor of a cell: a text field, or a list if the cell has options."""

    def __init__(self, grid: "Grid") -> None:
        super().__init__(grid)
        self._grid = grid

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        cell = self._grid.cells[index.row()][index.column()]
        if not cell.options:
            return QLineEdit(parent)
        box = QComboBox(parent)
        box.addItems(cell.options)
        box.activated.connect(self._on_choice)
        QTimer.singleShot(0, box, box.showPopup)
        return box

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        text = editor.property("currentText" if isinstance(editor, QComboBox) else "text")
        self._grid.enter(index.row(), index.column(), text)

    def _on_choice(self) -> None:
        box = self.sender()
        self.commitData.emit(box)
        self.closeEditor.emit(box)


class Grid(QTableWidget):
    """A table of `Cell`s, in which each entry is an undoable edit."""

    def __init__(self, name: str, state: StudioState) -> None:
        super().__init__()
        self._state = state
        self.cells: list[list[Cell]] = []
        self.setAccessibleName(name)
        self.setItemDelegate(CellDelegate(self))
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setStatusTip("Double-click a cell, or type, to change it.")
        self.verticalHeader().setDefaultSectionSize(28)
        self.verticalHeader().hide()
        self.horizontalHeader().setMinimumSectionSize(56)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.installEventFilter(self)

    def show_cells(self, headings: Sequence[str], cells: list[list[Cell]]) -> None:
        self.cells = cells
        self.setRowCount(len(cells))
        self.setColumnCount(len(headings))
        self.setHorizontalHeaderLabels(headings)
        self.horizontalHeader().setVisible(any(headings))
        for row, line in enumerate(cells):
            for column, cell in enumerate(line):
                item = QTableWidgetItem(cell.text)
                item.setForeground(theme.colour(cell.role if cell.edit else "dim"))
                if cell.edit is None:
                    item.setFlags(item.flags() & ~Qt.ItemFlag.ItemIsEditable)
                self.setItem(row, column, item)
        self.resizeColumnsToContents()
        for column in range(len(headings)):
            self.setColumnWidth(column, self.columnWidth(column) + 4)

    def enter(self, row: int, column: int, text: str) -> None:
        cell = self.cells[row][column]
        if cell.edit and text.strip() != cell.text:
            self._state.documents.apply(WithinCircuit(None, cell.edit(text.strip())))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Keep plain keys for typing in a cell, away from the window's shortcuts."""
        if (
            watched is self
            and event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
        ):
            plain = not event.modifiers() & ~(
                Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.KeypadModifier
            )
            event.setAccepted(plain and (bool(event.text()) or event.key() == Qt.Key.Key_F2))
            return event.isAccepted()
        return False
