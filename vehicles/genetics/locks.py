"""Locks: the nodes, wires and settings that evolution must leave as they are."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from fnmatch import fnmatchcase, translate
from functools import cached_property

from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.declare.wording import did_you_mean, quoted
from braitenberg.vehicles.edits.settings import Setting, settings_of
from braitenberg.vehicles.model.vehicle import Vehicle


@dataclass(frozen=True)
class Locks:
    """A list of the nodes, wires and settings that evolution may not change.

    Each name is an id or `id.parameter`, and `*` stands for any letters.

    An id locks the whole node or wire, which then cannot be removed or rewired either.
    """

    names: tuple[str, ...] = ()

    def locks_setting(self, setting: Setting) -> bool:
        """Whether a setting is locked, by its own name or with its whole node or wire."""
        return self._has(setting.id) or self._has(str(setting))

    def must_keep(self, id_: str) -> bool:
        """Whether it must stay in the vehicle: it is locked, or a setting of it is by name."""
        return self._has(id_) or any(name.partition(".")[0] == id_ for name in self.names)

    def check(self, vehicle: Vehicle) -> None:
        """Raise `InputError` for a name that fits nothing. A pattern may fit parts to come."""
        known = [*vehicle.node_by_id, *vehicle.wire_by_id, *map(str, settings_of(vehicle))]
        for name in self.names:
            if not (name.startswith("*") or any(fnmatchcase(each, name) for each in known)):
                hint = did_you_mean(name, known) or "; `braitenberg sweep VEHICLE` lists them"
                raise InputError(f"there is no node, wire or parameter {quoted(name)}{hint}")

    def are_kept(self, parent: Vehicle, child: Vehicle) -> bool:
        """Whether all that is locked in the parent is the same in the child."""
        if not self.names:
            return True
        before = {**parent.node_by_id, **parent.wire_by_id}
        after = {**child.node_by_id, **child.wire_by_id}
        if any(after.get(id_) != thing for id_, thing in before.items() if self._has(id_)):
            return False
        if any(map(self.must_keep, before.keys() - after.keys())):
            return False
        values = {str(setting): setting.value_in(child) for setting in settings_of(child)}
        return all(
            values.get(str(setting), setting.value_in(parent)) == setting.value_in(parent)
            for setting in settings_of(parent)
            if self.locks_setting(setting)
        )

    def _has(self, text: str) -> bool:
        return bool(self.names and self._pattern.match(text))

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile("|".join(map(translate, self.names)))


def locks_except(vehicle: Vehicle, names: Iterable[str]) -> tuple[str, ...]:
    """The locks that leave only these free."""
    chosen = Locks(tuple(names))
    chosen.check(vehicle)
    return tuple(
        str(setting) for setting in settings_of(vehicle) if not chosen.locks_setting(setting)
    )
