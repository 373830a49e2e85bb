"""Settings: the single numbers and words in a vehicle, each under a name like `eye.range`."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from braitenberg.nodes.declare.parameters import Choice, Choices, Flag, Number, Parameter
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.declare.wording import did_you_mean, quoted
from braitenberg.nodes.graph.elements import WEIGHT
from braitenberg.vehicles.edits.basic import SetParams, SetWeight
from braitenberg.vehicles.edits.edit import Edit
from braitenberg.vehicles.model.vehicle import Vehicle

MOST_LISTED = 12


class Setting(NamedTuple):
    """A wire's weight, or a parameter of a node that is one number or one word."""

    id: str
    parameter: Parameter

    def __str__(self) -> str:
        return f"{self.id}.{self.parameter.name}"

    def title(self, vehicle: Vehicle) -> str:
        if self.parameter is WEIGHT:
            return f"Weight of {vehicle.wire_title(vehicle.wire_by_id[self.id])}"
        return f"{self.parameter.title} of {vehicle.node_by_id[self.id].title}"

    def value_in(self, vehicle: Vehicle) -> Any:
        if self.parameter is WEIGHT:
            return vehicle.wire_by_id[self.id].weight
        return vehicle.node_by_id[self.id].params[self.parameter.name]

    def edit(self, value: Any) -> Edit:
        """The edit that gives it this value."""
        if self.parameter is WEIGHT:
            return SetWeight(self.id, value)
        return SetParams(self.id, {self.parameter.name: value})


def settings_of(vehicle: Vehicle) -> Iterator[Setting]:
    """Every setting that has an effect: the nodes' parameters, and then the wires' weights."""
    for node in vehicle.nodes:
        for each in node.part.parameters if node.part else ():
            simple = isinstance(each, Number | Flag | Choice) and not isinstance(each, Choices)
            if simple and (not each.matters or each.matters(node.params)):
                yield Setting(node.id, each)
    for wire in vehicle.wires:
        yield Setting(wire.id, WEIGHT)


def setting_named(vehicle: Vehicle, name: str, every: bool = False) -> Setting:
    """The setting called `node.parameter`, `wire.weight`, or by a wire's id alone.

    With `every`, it may also be a parameter that is a list or a text, or that has no effect yet.
    """
    known = {str(setting): setting for setting in settings_of(vehicle)}
    for node in vehicle.nodes if every else ():
        own = (Setting(node.id, each) for each in (node.part.parameters if node.part else ()))
        known |= {str(setting): setting for setting in own}
    if found := known.get(name.strip()) or known.get(f"{name.strip()}.{WEIGHT.name}"):
        return found
    listed = ", ".join(list(known)[:MOST_LISTED]) + ", …" * (len(known) > MOST_LISTED)
    hint = did_you_mean(name, known) or f"; it has {listed or 'none'}"
    raise InputError(f"there is no weight, number or choice {quoted(name)}{hint}")


def value_text(value: Any) -> str:
    """A setting's value as it is shown: a word, "yes" or "no", or a number."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value if isinstance(value, str) else f"{value + 0:.10g}"
