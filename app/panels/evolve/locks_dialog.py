"""The list in which the user ticks what evolution may change."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from braitenberg.app.theme.safe_text import one_line
from braitenberg.app.widgets.labels import plain_label
from braitenberg.vehicles.edits.settings import value_text
from braitenberg.vehicles.genetics.genes import Gene, genes_of
from braitenberg.vehicles.genetics.locks import Locks
from braitenberg.vehicles.model.vehicle import Vehicle

Flag, Ticked, Unticked = Qt.ItemFlag, Qt.CheckState.Checked, Qt.CheckState.Unchecked
Button = QDialogButtonBox.StandardButton
HELP = "What is not ticked is locked, and so is its twin. Tuning changes only numbers."


class LocksDialog(QDialog):
    """A dialog with a tick box for each weight and parameter."""

    def __init__(self, parent: QWidget, vehicle: Vehicle, locks: Locks) -> None:
        super().__init__(parent)
        self.setWindowTitle("What may change")
        self.resize(620, 520)
        self._vehicle = vehicle
        self.rows: list[tuple[Gene, QTreeWidgetItem]] = []
        self.tree = QTreeWidget(columnCount=2)
        self.tree.setHeaderHidden(True)
        self.tree.setAccessibleName("Weights and parameters")
        self._fill(set(genes_of(vehicle, locks)))
        buttons = QDialogButtonBox(Button.Ok | Button.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        for widget in (plain_label(HELP, "dim", wrap=True), self.tree, buttons):
            column.addWidget(widget)

    def locks(self) -> Locks:
        """The locks for whatever is not ticked.

        A node or wire with nothing ticked is locked whole, so breeding cannot move it either.
        """
        free = {gene.setting.id for gene, row in self.rows if row.checkState(0) == Ticked}
        names = (
            f"{id_}.{gene.setting.parameter.name}" if gene.setting.id in free else id_
            for gene, row in self.rows
            if row.checkState(0) != Ticked
            for id_ in filter(None, (gene.setting.id, gene.twin))
        )
        return Locks(tuple(dict.fromkeys(names)))

    def _fill(self, free: set[Gene]) -> None:
        vehicle, everything = self._vehicle, self._branch(self.tree, "Everything")
        branches: dict[str, QTreeWidgetItem] = {}
        for gene in genes_of(vehicle, Locks()):
            id_, twin = gene.setting.id, ", and its twin" if gene.twin else ""
            if node := vehicle.node_by_id.get(id_):
                key, heading, title = id_, node.title + twin, gene.setting.parameter.title
            else:
                key, heading = "", "Weights"
                title = vehicle.wire_title(vehicle.wire_by_id[id_]) + twin
            branches[key] = branches.get(key) or self._branch(everything, heading)
            value = value_text(gene.setting.value_in(vehicle))
            row = QTreeWidgetItem(branches[key], [one_line(title), value])
            row.setCheckState(0, Ticked if gene in free else Unticked)
            self.rows.append((gene, row))
        self.tree.expandAll()
        self.tree.setColumnWidth(0, 480)

    @staticmethod
    def _branch(parent: QTreeWidget | QTreeWidgetItem, title: str) -> QTreeWidgetItem:
        branch = QTreeWidgetItem(parent, [one_line(title)])
        branch.setFlags(branch.flags() | Flag.ItemIsAutoTristate | Flag.ItemIsUserCheckable)
        return branch
