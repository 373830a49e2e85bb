"""The list of what is wrong with the vehicle. A click goes to the fault."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QListWidgetItem, QPushButton, QWidget

from braitenberg.app.state.documents.open_documents import Workbench
from braitenberg.app.theme.icons import icon
from braitenberg.app.theme.safe_text import one_line, sentence, tooltip
from braitenberg.nodes.declare.problems import Problem
from braitenberg.nodes.graph.elements import End
from braitenberg.vehicles.edits.circuit_view import Within
from braitenberg.vehicles.edits.quick_fixes import FIX_TITLES, quick_fix

MOST_ROWS = 200
MOST_FIXES = 10
NUMBER = Qt.ItemDataRole.UserRole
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
        self.fixes: dict[QPushButton, Problem] = {}
        self.setAccessibleName("Problems")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.itemClicked.connect(self._go_to)
        self.itemActivated.connect(self._go_to)
        bench.vehicle_changed.connect(self._refresh)
        bench.restyled.connect(self._forget)
        self.setWordWrap(True)

    def _refresh(self) -> None:
        sheet = self._bench.sheet
        if sheet.problems is self._problems:
            return
        self._problems = sheet.problems
        self.clear()
        self.fixes = {}
        icons = {severity: icon(name, severity) for severity, name in ICONS.items()}
        for number, problem in enumerate(sheet.problems[:MOST_ROWS]):
            item = QListWidgetItem(icons[problem.severity], self._wording(problem), self)
            item.setData(NUMBER, number)
            item.setToolTip(tooltip(str(problem)))
            if problem.fix and len(self.fixes) < MOST_FIXES:
                self._offer_fix(item, problem)
        unlisted = len(sheet.problems) - MOST_ROWS
        if unlisted > 0 or not sheet.problems:
            note = f"and {unlisted:,} more" if sheet.problems else "No problems."
            QListWidgetItem(note, self).setFlags(Qt.ItemFlag.NoItemFlags)
        self.counted.emit(len(sheet.problems))
        if self._could_run and not sheet.can_run:
            self.broke.emit()
        self._could_run = sheet.can_run

    def fix_first(self) -> None:
        self._fix(next(problem for problem in self._bench.sheet.problems if problem.fix))

    def _forget(self) -> None:
        self._problems = None

    def _offer_fix(self, item: QListWidgetItem, problem: Problem) -> None:
        """The button gets a row of its own, under the problem."""
        button, holder = QPushButton(FIX_TITLES[problem.fix]), QWidget()
        button.setObjectName("small")
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.clicked.connect(self._on_fix)
        row = QHBoxLayout(holder)
        row.setContentsMargins(24, 0, 0, 0)
        row.addWidget(button)
        row.addStretch()
        below = QListWidgetItem(self)
        below.setSizeHint(QSize(0, 32))
        below.setData(Qt.ItemDataRole.AccessibleTextRole, button.text())
        below.setData(NUMBER, item.data(NUMBER))
        self.setItemWidget(below, holder)
        self.fixes[button] = problem

    def _on_fix(self) -> None:
        self._fix(
            next(problem for button, problem in self.fixes.items() if button is self.sender())
        )

    def _fix(self, problem: Problem) -> None:
        before = self._bench.whole
        if self._bench.apply(Within(None, quick_fix(before, problem))):
            self._bench.select(self._bench.whole.node_by_id.keys() - before.ids, reveal=True)

    def _wording(self, problem: Problem) -> str:
        """With the titles that the cards show, in place of ids."""
        vehicle = self._bench.whole
        if problem.nodes:
            return f"{one_line(vehicle.full_title(End(problem.nodes[0])))}: {problem.message}"
        if problem.fix == "delay":
            stops = dict.fromkeys(vehicle.wire_by_id[id_].source.node for id_ in problem.wires)
            titles = [vehicle.node_by_id[id_].title for id_ in stops]
            return one_line(
                f"Illegal loop, with no delay in it: {' → '.join([*titles, titles[0]])}"
            )
        return sentence(str(problem))

    def _go_to(self, item: QListWidgetItem) -> None:
        if item.data(NUMBER) is not None:
            problem = self._bench.sheet.problems[item.data(NUMBER)]
            self._bench.select(problem.nodes or problem.wires, reveal=True)
