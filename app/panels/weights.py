"""The Weights panel: every wire as a cell of a matrix, which a spreadsheet can copy and paste."""

import csv
import io
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
)
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QHBoxLayout, QHeaderView, QTableView, QVBoxLayout

from braitenberg.app import theme
from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.number_text import number_text, typed_number
from braitenberg.app.theme.safe_text import shortened, tooltip
from braitenberg.app.widgets.buttons import link_button
from braitenberg.app.widgets.dock import DockPanel
from braitenberg.app.widgets.labels import plain_label
from braitenberg.sim.evaluation.csv_export import as_text
from braitenberg.vehicles.edits.weight_matrix import SetWeights, WeightMatrix
from braitenberg.vehicles.model.vehicle import Vehicle

Index = QModelIndex | QPersistentModelIndex
Role, Key, ROOT = Qt.ItemDataRole, QKeySequence.StandardKey, QModelIndex()
MOST_COPIED = 1_000_000
HINT = "Type a weight to make a wire, or Delete it. Copy and paste work with a spreadsheet."


class WeightModel(QAbstractTableModel):
    """The matrix as Qt's table sees it. A cell is tinted by its weight's sign and size."""

    def __init__(self, state: StudioState, parent: QObject) -> None:
        super().__init__(parent)
        self._state = state
        self.matrix = WeightMatrix(Vehicle())
        self._roles: dict[str, str] = {}
        self._largest = 1.0

    def follow(self) -> None:
        new = WeightMatrix(vehicle := self._state.vehicle)
        is_reshaped = (new.sources, new.targets) != (self.matrix.sources, self.matrix.targets)
        if is_reshaped:
            self.beginResetModel()
        self.matrix, self._roles = new, theme.node_roles(self._state.whole_vehicle.nodes)
        self._largest = max((abs(wire.weight) for wire in vehicle.wires), default=0.0) or 1.0
        if is_reshaped:
            self.endResetModel()
        else:
            self.layoutChanged.emit()

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.matrix.sources)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.matrix.targets)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        is_row = orientation == Qt.Orientation.Vertical
        end = (self.matrix.sources if is_row else self.matrix.targets)[section]
        if role == Role.DecorationRole and is_row:
            return theme.colour(self._roles[end.node])
        if role == Role.ToolTipRole:
            return tooltip(self.matrix.titles[end])
        return shortened(self.matrix.titles[end], 28) if role == Role.DisplayRole else None

    def data(self, index: Index, role: int = 0) -> Any:
        weight = self.matrix.weight(index.row(), index.column())
        if role == Role.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter
        if weight is None:
            return "" if role == Role.EditRole else None
        if role == Role.BackgroundRole:
            share = 0.14 + 0.4 * min(abs(weight) / self._largest, 1.0)
            return theme.blend("negative" if weight < 0 else "accent", "panel", share)
        if role == Role.DisplayRole:
            is_muted = all(wire.muted for wire in self.matrix.wires_at(index.row(), index.column()))
            return "muted" if is_muted else f"{weight:.4g}"
        return number_text(weight) if role == Role.EditRole else None

    def setData(self, index: Index, value: Any, role: int = 0) -> bool:
        return self.paste(f"{value}\n", index)

    def paste(self, text: str, corner: Index) -> bool:
        row, column, state = max(corner.row(), 0), max(corner.column(), 0), self._state

        def edit() -> None:
            state.documents.apply(self.matrix.pasted(text, row, column, typed_number))

        return state.messages.refusing_errors(edit)


class WeightsPanel(DockPanel):
    """The table of weights, from the outputs down its side to the inputs along its top."""

    def __init__(self, state: StudioState) -> None:
        super().__init__()
        self._state = state
        self.table, self.model = QTableView(), WeightModel(state, self)
        self.table.setModel(self.model)
        self.table.setAccessibleName("Weights")
        self.table.setStatusTip(HINT)
        self.table.setMouseTracking(True)
        self.table.setSelectionMode(QTableView.SelectionMode.ContiguousSelection)
        self.table.verticalHeader().setDefaultSectionSize(24)
        self.table.horizontalHeader().setMinimumSectionSize(64)
        self.table.horizontalHeader().setResizeContentsPrecision(0)
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.table.horizontalHeader().setAccessibleName("Where wires go")
        self.table.verticalHeader().setAccessibleName("Where wires come from")
        for corner in self.table.findChildren(QAbstractButton):
            corner.setAccessibleName("Select all weights")
        self.table.installEventFilter(self)
        self.copy_all = link_button("Copy all", self._copy_all)
        self.paste = link_button("Paste", self._paste)
        top, column = QHBoxLayout(), QVBoxLayout(self)
        top.addWidget(plain_label("From each row, to each column", "dim"), 1)
        top.addWidget(self.copy_all)
        top.addWidget(self.paste)
        column.setContentsMargins(theme.MARGIN, 0, theme.SPACING, 4)
        column.addLayout(top)
        column.addWidget(self.table)
        self.setFocusProxy(self.table)
        self.table.clicked.connect(self._select)
        self.table.entered.connect(self._point_at)
        state.documents.vehicle_changed.connect(self._follow)
        state.selection.changed.connect(self._show_selection)

    def on_came_to_front(self) -> None:
        self.model.follow()
        self._show_selection()

    def leaveEvent(self, event: QEvent) -> None:
        self._state.selection.point_at(())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Keep typing and the clipboard's keys for the table, away from the window."""
        if not isinstance(event, QKeyEvent) or event.type() == QEvent.Type.KeyRelease:
            return False
        acts = {
            Key.Copy: self._copy,
            Key.Cut: self._cut,
            Key.Paste: self._paste,
            Key.Delete: self._clear,
        }
        act = next((act for key, act in acts.items() if event.matches(key)), None)
        act = self._clear if event.key() == Qt.Key.Key_Backspace else act
        if event.type() == QEvent.Type.ShortcutOverride:
            is_typed = event.text().strip().isprintable() and event.text().strip()
            has_control = event.modifiers() & Qt.KeyboardModifier.ControlModifier
            is_ours = event.matches(Key.SelectAll) or event.key() == Qt.Key.Key_F2
            event.setAccepted(bool(act or is_ours or (is_typed and not has_control)))
        elif act:
            act()
        return act is not None

    def _follow(self) -> None:
        if self.is_in_sight and not self._state.canvas.gesture:
            self.model.follow()

    def _wires_at(self, index: QModelIndex) -> set[str]:
        return {wire.id for wire in self.model.matrix.wires_at(index.row(), index.column())}

    def _select(self, index: QModelIndex) -> None:
        self._state.selection.select(self._wires_at(index))

    def _point_at(self, index: QModelIndex) -> None:
        self._state.selection.point_at(self._wires_at(index))

    def _show_selection(self) -> None:
        matrix, ids = self.model.matrix, self._state.selection.ids
        wire = self._state.vehicle.wire_by_id.get(min(ids, default=""))
        if (
            wire
            and not self.table.hasFocus()
            and wire.source in matrix.sources
            and wire.target in matrix.targets
        ):
            cell = matrix.sources.index(wire.source), matrix.targets.index(wire.target)
            self.table.setCurrentIndex(self.model.index(*cell))

    def _block(self) -> tuple[range, range]:
        """The selected rows and columns."""
        selection = self.table.selectionModel().selection()
        if not (spans := [selection.at(number) for number in range(selection.count())]):
            return range(0), range(0)
        rows = range(min(s.top() for s in spans), max(s.bottom() for s in spans) + 1)
        return rows, range(min(s.left() for s in spans), max(s.right() for s in spans) + 1)

    def _copy_all(self) -> None:
        self._put(range(self.model.rowCount()), range(self.model.columnCount()), titled=True)

    def _copy(self) -> None:
        self._put(*self._block(), titled=False)

    def _cut(self) -> None:
        self._copy()
        self._clear()

    def _put(self, rows: range, columns: range, titled: bool) -> None:
        if len(rows) * len(columns) > MOST_COPIED:
            self._state.messages.refuse(f"At most {MOST_COPIED:,} cells can be copied at once.")
            return
        matrix, text = self.model.matrix, io.StringIO()
        writer = csv.writer(text, "excel-tab", lineterminator="\n")
        if titled:
            writer.writerow(["", *(as_text(matrix.titles[end]) for end in matrix.targets)])
        for row in rows:
            weights = (matrix.weight(row, column) for column in columns)
            cells = ["" if weight is None else number_text(weight) for weight in weights]
            writer.writerow([as_text(matrix.titles[matrix.sources[row]])] * titled + cells)
        QGuiApplication.clipboard().setText(text.getvalue())
        self._state.messages.note("Copied. Paste it here or into a spreadsheet.")

    def _paste(self) -> None:
        rows, columns = self._block()
        corner = self.model.index(rows.start, columns.start)
        self.model.paste(QGuiApplication.clipboard().text(), corner)

    def _clear(self) -> None:
        (rows, columns), matrix = self._block(), self.model.matrix
        sources, targets = {matrix.sources[r] for r in rows}, {matrix.targets[c] for c in columns}
        cells = [cell for cell in matrix.wires if cell[0] in sources and cell[1] in targets]
        self._state.documents.apply(SetWeights(dict.fromkeys(cells)))
