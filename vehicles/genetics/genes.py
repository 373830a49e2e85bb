"""A vehicle's numbers as genes, on a scale where a step of one is a large change to any of them."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from braitenberg.nodes.declare.parameters import Angle, Number, Parameter, wrap_degrees
from braitenberg.nodes.graph.elements import WEIGHT, Node
from braitenberg.nodes.parts.neuron import NEURON
from braitenberg.nodes.runtime.maths import exp, hypot, log
from braitenberg.vehicles.edits.basic import SetParams
from braitenberg.vehicles.edits.edit import with_wires
from braitenberg.vehicles.edits.settings import Setting, settings_of
from braitenberg.vehicles.genetics.locks import Locks
from braitenberg.vehicles.model.twins import Twins, mirror_image, twins_of
from braitenberg.vehicles.model.vehicle import Vehicle

DEGREES_PER_STEP = 25.0
FINE_SHARE = 1 / 30
"""Within this share of its usual span from zero a number moves by sums; beyond, by factors."""
DIGITS = 4
NEURON_LIMIT = 20.0
"""On a neuron's numbers and the weights into it. Once it saturates, they could drift for ever."""


class Gene(NamedTuple):
    """A setting that evolution may change, and that of its twin, which follows it."""

    setting: Setting
    twin: str | None = None
    sign: float = 1.0
    """−1 if the twin's value is the opposite."""

    @property
    def is_number(self) -> bool:
        return isinstance(self.setting.parameter, Number)

    def stepped(self, vehicle: Vehicle, steps: float) -> float:
        """Its value in a vehicle, moved by so many steps."""
        return stepped(self._bounded(vehicle), self.setting.value_in(vehicle), steps)

    def room(self, vehicle: Vehicle) -> tuple[float, float]:
        """How many steps it may go down and up from its value in a vehicle."""
        parameter, value = self._bounded(vehicle), self.setting.value_in(vehicle)
        low, high = bounds_in_steps(parameter, value)
        return low - to_steps(parameter, value), high - to_steps(parameter, value)

    def _bounded(self, vehicle: Vehicle) -> Number:
        id_, parameter = self.setting
        assert isinstance(parameter, Number)
        node = vehicle.wire_by_id[id_].target.node if parameter is WEIGHT else id_
        if vehicle.node_by_id[node].type != NEURON.type or parameter.unit:
            return parameter
        most = max(NEURON_LIMIT, abs(self.setting.value_in(vehicle)))
        return replace(parameter, low=-most, high=most)


def evolves(parameter: Parameter, node: Node) -> bool:
    """Whether evolution may change this parameter of this node, and it has any effect."""
    return parameter.evolves(node.params) and (parameter.matters or bool)(node.params)


def genes_of(vehicle: Vehicle, locks: Locks) -> list[Gene]:
    """The settings of a vehicle that evolution may change.

    Twins share a gene, which a lock on either takes away.
    """
    return list(_genes(vehicle, twins_of(vehicle), locks))


def _genes(vehicle: Vehicle, twins: Twins, locks: Locks) -> Iterator[Gene]:
    followers: set[Setting] = set()
    for setting in settings_of(vehicle):
        if setting in followers:
            continue
        gene = (_of_wire if setting.parameter is WEIGHT else _of_node)(vehicle, twins, setting)
        if gene:
            both = {setting, Setting(gene.twin or setting.id, setting.parameter)}
            followers |= both
            if not any(map(locks.locks_setting, both)):
                yield gene


def _of_wire(vehicle: Vehicle, twins: Twins, setting: Setting) -> Gene | None:
    wire, twin = vehicle.wire_by_id[setting.id], twins.of(setting.id)
    if wire.muted:
        return None
    image = twins.image_of(replace(wire, weight=1.0), vehicle)
    if twin and image and vehicle.wire_by_id[twin].gain == image.weight * wire.weight:
        return Gene(setting, twin, image.weight)
    return Gene(setting)


def _of_node(vehicle: Vehicle, twins: Twins, setting: Setting) -> Gene | None:
    node, name = vehicle.node_by_id[setting.id], setting.parameter.name
    if node.muted or node.bypassed or not evolves(setting.parameter, node):
        return None
    flips = isinstance(setting.parameter, Number) and (
        mirror_image(replace(node, params={**node.params, name: 1})).params[name] < 0
    )
    if flips and twins.nodes.get(node.id) == node.id:
        return None  # what lies on the centre line is its own twin, and must stay there
    return Gene(setting, twins.of(node.id), -1.0 if flips else 1.0)


def _knee(parameter: Number) -> float:
    """The size of value at which steps change from adding to multiplying."""
    low, high = parameter.usual_range
    return FINE_SHARE * (high - low)


def to_steps(parameter: Parameter, value: float) -> float:
    """A value on the genes' scale: linear for an angle or near zero, and else logarithmic."""
    assert isinstance(parameter, Number)
    if isinstance(parameter, Angle):
        return value / DEGREES_PER_STEP
    size = abs(value) / _knee(parameter)
    return math.copysign(log(size + hypot(size, 1.0)), value)  # asinh


def bounds_in_steps(parameter: Parameter, value: float) -> tuple[float, float]:
    """The least and the most that a gene may become, on the genes' scale.

    A number with a unit keeps to its slider, or to where it already is.
    """
    assert isinstance(parameter, Number)
    if isinstance(parameter, Angle):
        return -math.inf, math.inf
    low, high = parameter.usual_range if parameter.unit else (parameter.low, parameter.high)
    return to_steps(parameter, min(low, value)), to_steps(parameter, max(high, value))


def stepped(parameter: Parameter, value: float, steps: float) -> float:
    """The value moved by so many steps, kept within its bounds, and rounded."""
    assert isinstance(parameter, Number)
    if not steps:
        return value
    low, high = bounds_in_steps(parameter, value)
    at = min(max(to_steps(parameter, value) + steps, low), high)
    if isinstance(parameter, Angle):
        return rounded(parameter, wrap_degrees(at * DEGREES_PER_STEP), DIGITS)
    return rounded(parameter, _knee(parameter) * 0.5 * (exp(at) - exp(-at)), DIGITS)


def rounded(parameter: Parameter, value: float, digits: int) -> float:
    """The value to so many significant digits, within the parameter's range."""
    assert isinstance(parameter, Number)
    value = min(max(float(f"{value:.{digits}g}") + 0.0, parameter.low), parameter.high)
    return round(value) if parameter.whole else value


def with_genes(vehicle: Vehicle, values: Iterable[tuple[Gene, Any]]) -> Vehicle:
    """The vehicle with these genes, and their twins, set to these values."""
    changes: dict[str, dict[str, Any]] = {}
    for (setting, twin, sign), value in values:
        changes.setdefault(setting.id, {})[setting.parameter.name] = value
        if twin:
            changes.setdefault(twin, {})[setting.parameter.name] = 0 - value if sign < 0 else value
    wires = [replace(wire, **changes.pop(wire.id)) for wire in vehicle.wires if wire.id in changes]
    for id_, params in changes.items():
        vehicle = SetParams(id_, params).apply(vehicle)
    return with_wires(vehicle, *(wire for wire in wires if wire.id in vehicle.wire_by_id))
