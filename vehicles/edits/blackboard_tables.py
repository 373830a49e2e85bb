"""Edits to a blackboard's tables that keep the rest of it, and its wires, in step."""

import copy
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from braitenberg.nodes.graph.elements import End
from braitenberg.nodes.parts.blackboard.tables import NAME, TABLES, names_in
from braitenberg.vehicles.edits.basic import SetParams
from braitenberg.vehicles.edits.edit import with_wires
from braitenberg.vehicles.model.ids import fresh_id
from braitenberg.vehicles.model.vehicle import Vehicle

Tables = dict[str, list[Any]]


@dataclass(frozen=True)
class EditTables:
    """The edit that changes a blackboard's tables by a function.

    `change` works on a copy of the four tables.
    """

    id: str
    name: str
    change: Callable[[Tables], object]

    def title(self, vehicle: Vehicle) -> str:
        return self.name

    def apply(self, vehicle: Vehicle) -> Vehicle:
        params = vehicle.node_by_id[self.id].params
        tables = {table.name: list(copy.deepcopy(params[table.name])) for table in TABLES}
        self.change(tables)
        return SetParams(self.id, tables).apply(vehicle)


@dataclass(frozen=True)
class RenameRow:
    """The edit that renames a blackboard's fact, goal or want.

    With no new name it is removed, with whatever speaks of it.
    """

    id: str
    table: str
    old: str
    new: str | None

    def title(self, vehicle: Vehicle) -> str:
        return f"{'Remove' if self.new is None else 'Rename'} {self.table[:-1]} {self.old}"

    def apply(self, vehicle: Vehicle) -> Vehicle:
        new = None if self.new is None else NAME.read("-".join(self.new.split()))
        if new and self.table != "goals":
            side, old_end = "target" if self.table == "facts" else "source", End(self.id, self.old)
            moved: dict[str, Any] = {side: End(self.id, new)}
            wires = (replace(w, **moved) for w in vehicle.wires if getattr(w, side) == old_end)
            vehicle = with_wires(vehicle, *wires)
        return EditTables(self.id, "", lambda tables: self._rename(tables, new)).apply(vehicle)

    def _rename(self, tables: Tables, new: str | None) -> None:
        rows, at = tables[self.table], names_in(tables, self.table).index(self.old)
        if new is None:
            del rows[at]
        else:
            rows[at] = new if self.table == "facts" else {**rows[at], "name": new}
        if self.table == "goals":
            factors = [rule["multiply"] for rule in tables["rules"]]
            impacts = [want["impacts"] for want in tables["wants"]]
            for numbers in factors + impacts:
                if (number := numbers.pop(self.old, None)) is not None and new:
                    numbers[new] = number
        elif self.table == "facts":
            self._rename_in_rules(tables, new)

    def _rename_in_rules(self, tables: Tables, new: str | None) -> None:
        for number, rule in reversed(list(enumerate(tables["rules"]))):
            for at, condition in reversed(list(enumerate(rule["when"]))):
                keys = [key for key in ("fact", "times") if condition[key] == self.old]
                if keys and new is None:
                    remove_condition(tables, number, at)
                condition.update(dict.fromkeys(keys, new))


def add_row(tables: Tables, table: str) -> None:
    """Add a fact, goal or want, under a free name."""
    name = fresh_id(table[:-1], names_in(tables, table))
    tables[table].append(name if table == "facts" else {"name": name})


def add_condition(tables: Tables, rule: int) -> None:
    """Add a condition on the first fact to a rule, if there are any facts."""
    if tables["facts"]:
        tables["rules"][rule]["when"].append({"fact": tables["facts"][0], "test": ">", "value": 0})


def add_rule(tables: Tables, after: int) -> None:
    """Add a rule after the one given.

    It goes below that rule's "otherwise"s, so as not to take them over.
    """
    rules, at = tables["rules"], after + 1
    while at < len(rules) and rules[at]["otherwise"]:
        at += 1
    rules.insert(at, {"when": []})
    add_condition(tables, at)


def remove_condition(tables: Tables, rule: int, condition: int) -> None:
    """Remove one condition from a rule.

    A rule goes with its last condition, and its "otherwise" then takes its place.
    """
    rules = tables["rules"]
    if len(rules[rule]["when"]) > 1:
        del rules[rule]["when"][condition]
    elif not rules.pop(rule)["otherwise"] and rule < len(rules):
        rules[rule]["otherwise"] = False
