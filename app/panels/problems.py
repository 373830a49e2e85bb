"""The list of what is wrong with the vehicle. A click goes to the fault."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QListWidgetItem, QPushButton, QWidget

from braitenberg.app.state.documents.quick_fix import fix_problem
from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.icons import icon
from braitenberg.app.theme.safe_text import one_line, sentence, tooltip
from braitenberg.nodes.declare.problems import Problem
from braitenberg.nodes.graph.elements import End
from braitenberg.vehicles.edits.quick_fixes import FIX_TITLES

MOST_ROWS = 200
MOST_FIXES = 10
NUMBER = Qt.ItemDataRole.UserRole
ICONS = {"error": "mdi6.alert-octagon", "warning": "mdi6.alert"}


class ProblemList(QListWidget):
    """The panel that lists errors and warnings, with a button for those that have a fix."""

    counted = Signal(int)
    broke = Signal()
    """The vehicle has just become unable to run."""

    def __init__(self, state: StudioState) -> None:
        super().__init__()
        self._state = state
        self._problems: list[Problem] | None = None
        self._could_run = True
        self.fixes: dict[QPushButton, Problem] = {}
        self.setAccessibleName("Problems")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.itemClicked.connect(self._go_to)
        self.itemActivated.connect(self._go_to)
        state.documents.vehicle_changed.connect(self._refresh)
        state.appearance.changed.connect(self._forget)
        self.setWordWrap(True)

    def _refresh(self) -> None:
        tab = self._state.tab
        if tab.problems is self._problems:
            return
        self._problems = tab.problems
        self.clear()
        self.fixes = {}
        icons = {severity: icon(name, severity) for severity, name in ICONS.items()}
        for number, problem in enumerate(tab.problems[:MOST_ROWS]):
            item = QListWidgetItem(icons[problem.severity], self._wording(problem), self)
            item.setData(NUMBER, number)
            item.setToolTip(tooltip(str(problem)))
            if problem.fix and len(self.fixes) < MOST_FIXES:
                self._offer_fix(item, problem)
        unlisted = len(tab.problems) - MOST_ROWS
        if unlisted > 0 or not tab.problems:
            note = f"and {unlisted:,} more" if tab.problems else "No problems."
            QListWidgetItem(note, self).setFlags(Qt.ItemFlag.NoItemFlags)
        self.counted.emit(len(tab.problems))
        if self._could_run and not tab.can_run:
            self.broke.emit()
        self._could_run = tab.can_run

    def _forget(self) -> None:
        self._problems = None

    def _offer_fix(self, item: QListWidgetItem, problem: Problem) -> None:
        """Put the button that mends a problem in a row of its own, under it."""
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
        problem = next(each for button, each in self.fixes.items() if button is self.sender())
        fix_problem(self._state.documents, self._state.selection, problem)

    def _wording(self, problem: Problem) -> str:
        """A problem in words, with the titles that the cards show in place of ids."""
        vehicle = self._state.whole_vehicle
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
            problem = self._state.tab.problems[item.data(NUMBER)]
            self._state.selection.select(problem.nodes or problem.wires, reveal=True)
