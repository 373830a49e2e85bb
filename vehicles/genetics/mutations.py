"""Mutations: random changes to a vehicle, each an edit that a person could make in the editor.

A mutation raises `InputError` if it does not apply. Nothing here may follow the order of a set,
which differs from one launch to the next.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple, TypeVar

from braitenberg.nodes.declare.bodies import BODIES
from braitenberg.nodes.declare.parameters import Angle, Choice, Choices, Flag, Number, Parameter
from braitenberg.nodes.declare.part import Part
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.formulas.parser import FormulaText
from braitenberg.nodes.graph.elements import WEIGHT, End, Node
from braitenberg.nodes.runtime.maths import exp, log
from braitenberg.nodes.runtime.rng import draw_normal
from braitenberg.vehicles.edits.basic import Add, Remove, SetParams
from braitenberg.vehicles.edits.edit import CompoundEdit, Edit, new_node, new_wire
from braitenberg.vehicles.edits.part_type import ChangePartType, can_change_type
from braitenberg.vehicles.edits.rewiring import CrossWires, Dissolve, Reconnect, Splice
from braitenberg.vehicles.edits.symmetry import Mirror, Symmetric
from braitenberg.vehicles.genetics.genes import evolves, rounded, stepped
from braitenberg.vehicles.layout.placement import default_place
from braitenberg.vehicles.model.vehicle import Vehicle

Item = TypeVar("Item")

NEW_WEIGHTS = (0.1, 12.0)
"""A new wire's weight lies between these, as likely in one decade as in another."""
NEGATIVE, OWN_VALUE, NEW_SPREAD = 0.25, 0.45, 1.1
"""The chances of an inhibiting wire and of leaving a default, and how far, in steps."""


class MutationContext(NamedTuple):
    """What a mutation works with: a vehicle, the parts it may add, and random choices."""

    vehicle: Vehicle
    """One level of it, with circuits as cards. The top level has every motor that is allowed."""
    parts: Sequence[Part]
    """Those that may be added."""
    rng: Random

    def one_of(self, items: Sequence[Item]) -> Item:
        """A random item. Raises `InputError` if there are none."""
        if not items:
            raise InputError("there is nothing to choose from")
        return self.rng.choice(items)

    def weight(self) -> float:
        """A random weight for a new wire."""
        size = exp(self.rng.uniform(*map(log, NEW_WEIGHTS)))
        return rounded(WEIGHT, -size if self.rng.random() < NEGATIVE else size, 2)

    def source(self) -> End:
        """A random output."""
        node = self.one_of([node for node in self.vehicle.nodes if node.outputs])
        return End(node.id, self.one_of(node.outputs))

    def target(self) -> End:
        """A random input."""
        node = self.one_of([node for node in self.vehicle.nodes if node.inputs])
        return End(node.id, self.one_of(node.inputs))

    def node(self, part: Part) -> Node:
        """A new node of this part, in a free place, with some of its parameters varied."""
        node = new_node(self.vehicle, part.type, (0.0, 0.0))
        for parameter in part.parameters:
            is_blank = isinstance(parameter, FormulaText)  # its default only passes a signal on
            if is_blank or (evolves(parameter, node) and self.rng.random() < OWN_VALUE):
                value = self.other_value(parameter, node.params[parameter.name], NEW_SPREAD)
                node = replace(node, params={**node.params, parameter.name: value})
        return replace(node, position=default_place(self.vehicle, node))

    def other_value(self, parameter: Parameter, value: Any, spread: float) -> Any:
        """A random value to replace this one. A number moves by about `spread` steps."""
        if isinstance(parameter, Number):
            wider = 2.0 if isinstance(parameter, Angle) else 1.0
            return stepped(parameter, value, draw_normal(self.rng) * spread * wider)
        if isinstance(parameter, Flag):
            return not value
        if isinstance(parameter, Choices):
            kinds = [kind for kind in parameter.options if kind in BODIES[self.vehicle.body].sees]
            some = self.rng.sample(kinds, self.rng.randint(0, 2))
            return tuple(kind for kind in kinds if kind in some) or None
        if isinstance(parameter, Choice):
            return self.one_of([option for option in parameter.options if option != value])
        if isinstance(parameter, FormulaText):
            return self.one_of(parameter.examples)
        return value


def add_motors(vehicle: Vehicle, parts: Sequence[Part]) -> Vehicle:
    """The vehicle with the motors that it lacks, unwired, for a mutation to use or not."""
    present = {node.type for node in vehicle.nodes}
    for part in (part for part in parts if part.is_motor and part.type not in present):
        node = new_node(vehicle, part.type, (0.0, 0.0))
        vehicle = Add((replace(node, position=default_place(vehicle, node)),)).apply(vehicle)
    return vehicle


def add_source(context: MutationContext) -> Edit:
    """Add a part that has no inputs, such as a sensor, and wire it to some input."""
    node = context.node(context.one_of([part for part in context.parts if not part.inputs]))
    wire = new_wire(
        context.vehicle,
        End(node.id, context.one_of(node.outputs)),
        context.target(),
        context.weight(),
    )
    return Add((node,), (wire,))


def add_between(context: MutationContext) -> Edit:
    """Add a new path, by way of a new part."""
    node = context.node(
        context.one_of([part for part in context.parts if part.inputs and not part.is_motor])
    )
    feeds = [
        new_wire(context.vehicle, context.source(), End(node.id, port), context.weight())
        for port in node.inputs
    ]
    onward = new_wire(
        context.vehicle, End(node.id, node.outputs[0]), context.target(), context.weight()
    )
    return Add((node,), (*feeds, onward))


def add_wire(context: MutationContext) -> Edit:
    source, target = context.source(), context.target()
    if any((wire.source, wire.target) == (source, target) for wire in context.vehicle.wires):
        raise InputError("these are joined already")
    return Add(wires=(new_wire(context.vehicle, source, target, context.weight()),))


def splice(context: MutationContext) -> Edit:
    """Put a new part into a wire."""
    node = context.node(context.one_of([part for part in context.parts if part.passes_through]))
    return CompoundEdit([Add((node,)), Splice(node.id, context.one_of(context.vehicle.wires).id)])


def remove_wire(context: MutationContext) -> Edit:
    return Remove(frozenset({context.one_of(context.vehicle.wires).id}))


def remove_node(context: MutationContext) -> Edit:
    node = context.one_of(context.vehicle.nodes)
    joins_up = node.part and node.part.passes_through and context.rng.random() < 0.5
    return (Dissolve if joins_up else Remove)(frozenset({node.id}))


def rewire(context: MutationContext) -> Edit:
    """Move one end of a wire."""
    wire = context.one_of(context.vehicle.wires)
    if context.rng.random() < 0.5:
        return Reconnect(wire.id, context.source(), wire.target)
    return Reconnect(wire.id, wire.source, context.target())


def cross_wires(context: MutationContext) -> Edit:
    return CrossWires(
        context.one_of(context.vehicle.wires).id, context.one_of(context.vehicle.wires).id
    )


def change_part_type(context: MutationContext) -> Edit:
    node = context.one_of([node for node in context.vehicle.nodes if node.outputs])
    return ChangePartType(
        node.id, context.one_of([p.type for p in context.parts if can_change_type(node, p.type)])
    )


def change_setting(context: MutationContext) -> Edit:
    """Change a setting that is not a number."""
    node, parameter = context.one_of(
        [
            (node, each)
            for node in context.vehicle.nodes
            for each in (node.part.parameters if node.part else ())
            if isinstance(each, Choice | Flag | FormulaText) and evolves(each, node)
        ]
    )
    value = context.other_value(parameter, node.params[parameter.name], 0.0)
    return Symmetric(SetParams(node.id, {parameter.name: value}))


def move_sensor(context: MutationContext) -> Edit:
    node = context.one_of([node for node in context.vehicle.nodes if node.area])
    assert node.part
    changes = {
        each.name: context.other_value(each, node.params[each.name], 0.4)
        for each in node.part.parameters
        if each.name in ("x", "y", "heading") and context.rng.random() < 0.6
    }
    return Symmetric(SetParams(node.id, changes))


def mirror(context: MutationContext) -> Edit:
    """Copy a node or a wire to the other side."""
    return Mirror(
        frozenset({context.one_of([*context.vehicle.node_by_id, *context.vehicle.wire_by_id])})
    )


class Mutation(NamedTuple):
    """One kind of mutation, with how often it is tried."""

    make: Callable[[MutationContext], Edit]
    share: float
    """How often it is tried, beside the others."""
    both_sides: float = 0.0
    """The chance that it is made in symmetry mode."""


MUTATIONS = (
    Mutation(add_source, 5, 0.5),
    Mutation(add_wire, 4, 0.6),
    Mutation(add_between, 1, 0.5),
    Mutation(splice, 1.5, 0.8),
    Mutation(remove_wire, 2.5, 0.8),
    Mutation(remove_node, 2, 0.8),
    Mutation(rewire, 1.5, 0.7),
    Mutation(cross_wires, 0.5),
    Mutation(change_part_type, 1, 0.9),
    Mutation(change_setting, 3),
    Mutation(move_sensor, 1.5),
    Mutation(mirror, 1),
)
