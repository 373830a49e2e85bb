"""The list of what is wrong with the vehicle. A click goes to the fault."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from braitenberg.app.look.icons import icon
from braitenberg.app.look.words import one_line, sentence, tooltip
from braitenberg.app.workbench import Workbench
from braitenberg.nodes.problems import Problem

MOST_ROWS = 200
ICONS = {"error": "mdi6.alert-octagon", "warning": "mdi6.alert"}


class ProblemList(QListWidget):
    counted = Signal(int)
    broke = Signal()
    """The vehicle has just become unable to run."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench = bench
        self._problems: list[Problem] | None = None
        self._could_run = True
        self.setAccessibleName("Problems")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.itemClicked.connect(self._go_to)
        self.itemActivated.connect(self._go_to)
        bench.vehicle_changed.connect(self._refresh)

    def _refresh(self) -> None:
        sheet = self._bench.sheet
        if sheet.problems is self._problems:
            return
        self._problems = sheet.problems
        self.clear()
        icons = {severity: icon(name, severity) for severity, name in ICONS.items()}
        for problem in sheet.problems[:MOST_ROWS]:
            item = QListWidgetItem(icons[problem.severity], self._wording(problem), self)
            item.setToolTip(tooltip(str(problem)))
        unlisted = len(sheet.problems) - MOST_ROWS
        if unlisted > 0 or not sheet.problems:
            note = f"and {unlisted:,} more" if sheet.problems else "No problems."
            QListWidgetItem(note, self).setFlags(Qt.ItemFlag.NoItemFlags)
        self.counted.emit(len(sheet.problems))
        if self._could_run and not sheet.can_run:
            self.broke.emit()
        self._could_run = sheet.can_run

    def _wording(self, problem: Problem) -> str:
        if len(problem.nodes) == 1:
            title = one_line(self._bench.vehicle.node_by_id[problem.nodes[0]].title)
            return f"{title}: {problem.message}"
        return sentence(problem.message if len(problem.wires) > 1 else str(problem))

    def _go_to(self, item: QListWidgetItem) -> None:
        problems = self._bench.sheet.problems[:MOST_ROWS]
        if (row := self.row(item)) < len(problems):
            self._bench.select((*problems[row].nodes, *problems[row].wires), reveal=True)
