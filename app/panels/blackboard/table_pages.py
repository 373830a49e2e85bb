"""A blackboard's tables as pages to edit: its facts, its goals and wants, and its rules."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from braitenberg.app import theme
from braitenberg.app.panels.blackboard.grid import Cell, Grid
from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.number_text import number_text, typed_number
from braitenberg.app.widgets.labels import plain_label
from braitenberg.nodes.declare.parameters import Number
from braitenberg.nodes.declare.wording import counted
from braitenberg.nodes.graph.elements import Node
from braitenberg.nodes.parts.blackboard.tables import (
    BASE,
    COMPARISONS,
    FACTOR,
    IMPACT,
    VALUE,
    names_in,
)
from braitenberg.vehicles.edits.blackboard_tables import (
    EditTables,
    RenameRow,
    Tables,
    add_condition,
    add_row,
    add_rule,
    remove_condition,
)
from braitenberg.vehicles.edits.edit import Edit
from braitenberg.vehicles.edits.within_circuit import WithinCircuit

OPENINGS = {"If": False, "Otherwise if": True}
JOINS = {"and": "all", "or": "any"}
ALWAYS, PLAIN = "always", "–"


def _put(path: tuple[str | int, ...], value: Any, tables: Tables) -> None:
    """Set the value at a path in the tables. An empty text takes the key away."""
    holder: Any = tables
    for key in path[:-1]:
        holder = holder[key]
    if value == "":
        holder.pop(path[-1], None)
    else:
        holder[path[-1]] = value


class TablePage(QWidget):
    """The base of a page that edits one of a blackboard's tables: a grid under some buttons."""

    def __init__(
        self,
        state: StudioState,
        name: str,
        note: str,
        actions: dict[str, Callable[[], Edit | None]],
    ) -> None:
        super().__init__()
        self._state, self._actions = state, actions
        self.node = Node("", "")
        self.grid = Grid(name, state)
        self.buttons = {title: QPushButton(title) for title in actions}
        row, column = QHBoxLayout(), QVBoxLayout(self)
        for button in self.buttons.values():
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(self._on_click)
            row.addWidget(button)
        row.addWidget(plain_label(note, "dim", wrap=True), 1)
        column.setContentsMargins(0, 6, 0, 0)
        column.addLayout(row)
        column.addWidget(self.grid)

    def show_node(self, node: Node) -> None:
        self.node = node
        self.grid.show_cells(*self.contents())

    def contents(self) -> tuple[list[str], list[list[Cell]]]:
        raise NotImplementedError

    def retable(self, title: str, change: Callable[[Tables], object]) -> Edit:
        return EditTables(self.node.id, title, change)

    def adder(self, table: str) -> Callable[[], Edit]:
        return lambda: self.retable(f"Add a {table[:-1]}", lambda tables: add_row(tables, table))

    def name_cell(self, table: str, name: str, role: str = "text") -> Cell:
        return Cell(name, partial(RenameRow, self.node.id, table, name), role=role)

    def cell(
        self,
        text: str,
        path: tuple[str | int, ...],
        read: Callable[[str], Any],
        options: tuple[str, ...] = (),
    ) -> Cell:
        title = f"Change a {str(path[0])[:-1]}"
        return Cell(
            text, lambda typed: self.retable(title, lambda to: _put(path, read(typed), to)), options
        )

    def number_cell(self, kind: Number, value: float | None, *path: str | int) -> Cell:
        def read(typed: str) -> Any:
            bare = typed.strip("×x* ")
            return kind.read(typed_number(bare)) if bare or kind is VALUE else ""

        text = "" if value is None else number_text(value)
        return self.cell(text, path, read)

    def _on_click(self) -> None:
        title = next(title for title, button in self.buttons.items() if button is self.sender())
        if edit := self._actions[title]():
            self._state.documents.apply(WithinCircuit(None, edit))
        else:
            self._state.messages.refuse("Click a cell of the table first.")


class FactsPage(TablePage):
    """The page that lists the facts."""

    def __init__(self, state: StudioState) -> None:
        actions: dict[str, Callable[[], Edit | None]] = {
            "Add a fact": self.adder("facts"),
            "Remove": self._removal,
        }
        super().__init__(state, "Facts", "Each is an input port on the card.", actions)

    def contents(self) -> tuple[list[str], list[list[Cell]]]:
        return [""], [[self.name_cell("facts", name)] for name in self.node.params["facts"]]

    def _removal(self) -> Edit | None:
        if (row := self.grid.currentRow()) < 0:
            return None
        fact, rules = self.node.params["facts"][row], self.node.params["rules"]
        used = sum(fact in (c["fact"], c["times"]) for rule in rules for c in rule["when"])
        if used:
            lost = counted(used, "condition")
            self._state.messages.note(f"The rules lost {lost} with {fact}. Undo brings all back.")
        return RenameRow(self.node.id, "facts", fact, None)


class WantsPage(TablePage):
    """The page of goals and wants: a column a goal, and under their bases a row a want."""

    def __init__(self, state: StudioState) -> None:
        actions: dict[str, Callable[[], Edit | None]] = {
            "Add a goal": self.adder("goals"),
            "Add a want": self.adder("wants"),
            "Remove": self._removal,
        }
        super().__init__(
            state, "Goals and wants", "A want's row has its impact on each goal.", actions
        )

    def contents(self) -> tuple[list[str], list[list[Cell]]]:
        params, goals = self.node.params, names_in(self.node.params, "goals")
        names = (
            self.name_cell("goals", name, theme.series_role(at)) for at, name in enumerate(goals)
        )
        bases = (
            self.number_cell(BASE, g["base"], "goals", at, "base")
            for at, g in enumerate(params["goals"])
        )
        cells = [[Cell("Goal"), *names], [Cell("Base priority"), *bases]]
        for at, want in enumerate(params["wants"]):
            impacts = (
                self.number_cell(IMPACT, want["impacts"].get(g), "wants", at, "impacts", g)
                for g in goals
            )
            cells.append([self.name_cell("wants", want["name"]), *impacts])
        return [""] * (1 + len(goals)), cells

    def _removal(self) -> Edit | None:
        row, column = self.grid.currentRow(), self.grid.currentColumn()
        table, at = ("wants", row - 2) if row >= 2 else ("goals", column - 1)
        return (
            RenameRow(self.node.id, table, names_in(self.node.params, table)[at], None)
            if at >= 0
            else None
        )


class RulesPage(TablePage):
    """The page of rules, with a row a condition. A rule's first row also has its factors."""

    def __init__(self, state: StudioState) -> None:
        actions: dict[str, Callable[[], Edit | None]] = {
            "Add a rule": self._new_rule,
            "Add a condition": self._new_condition,
            "Remove": self._removal,
        }
        super().__init__(state, "Rules", "A rule multiplies the goals that have a number.", actions)
        self._places: list[tuple[int, int]] = []
        """Each row's rule and condition."""

    def contents(self) -> tuple[list[str], list[list[Cell]]]:
        rules, goals = self.node.params["rules"], names_in(self.node.params, "goals")
        self._places = [
            (n, at) for n, rule in enumerate(rules) for at in range(len(rule["when"]) or 1)
        ]
        cells = []
        for number, at in self._places:
            rule, path = rules[number], ("rules", number)
            if at:
                word = next(word for word, join in JOINS.items() if join == rule["join"])
                lead = [Cell(), self.cell(word, (*path, "join"), JOINS.get, tuple(JOINS))]
                factors = [Cell()] * len(goals)
            else:
                word = list(OPENINGS)[rule["otherwise"]]
                lead = [
                    Cell(str(number + 1)),
                    self.cell(word, (*path, "otherwise"), OPENINGS.get, tuple(OPENINGS)),
                ]
                factors = [
                    self.number_cell(FACTOR, rule["multiply"].get(g), *path, "multiply", g)
                    for g in goals
                ]
            cells.append([*lead, *self._condition(number, at), *factors])
        headings = ["Rule", "", "Fact", "Is", "Number", "Times"]
        return headings + [f"{goal} ×" for goal in goals], cells

    def _condition(self, number: int, at: int) -> list[Cell]:
        when, facts = self.node.params["rules"][number]["when"], self.node.params["facts"]
        if not when:
            return [Cell(ALWAYS), Cell(), Cell(), Cell()]
        each, path = when[at], ("rules", number, "when", at)
        fact = self.cell(each["fact"], (*path, "fact"), str, (*facts, f"({ALWAYS})"))
        always = self.retable("Change a rule", partial(_put, ("rules", number, "when"), []))
        return [
            fact._replace(
                edit=lambda typed: fact.edit(typed) if fact.edit and typed in facts else always
            ),
            self.cell(each["test"], (*path, "test"), str, COMPARISONS),
            self.number_cell(VALUE, each["value"], *path, "value"),
            self.cell(
                each["times"] or PLAIN, (*path, "times"), lambda t: t.strip(PLAIN), (PLAIN, *facts)
            ),
        ]

    def _place(self) -> tuple[int, int] | None:
        return self._places[self.grid.currentRow()] if self.grid.currentRow() >= 0 else None

    def _new_rule(self) -> Edit:
        place = self._place()
        after = place[0] if place else len(self.node.params["rules"]) - 1
        return self.retable("Add a rule", lambda tables: add_rule(tables, after))

    def _new_condition(self) -> Edit | None:
        if place := self._place():
            return self.retable("Add a condition", lambda tables: add_condition(tables, place[0]))
        return None

    def _removal(self) -> Edit | None:
        if place := self._place():
            return self.retable(
                "Remove a condition", lambda tables: remove_condition(tables, *place)
            )
        return None
