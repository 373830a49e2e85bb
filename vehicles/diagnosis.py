"""Everything that is worth telling a vehicle's designer, faults first."""

from braitenberg.nodes.declare.problems import Problem
from braitenberg.nodes.graph.advice import advice
from braitenberg.nodes.graph.checks import faults, idle_parts
from braitenberg.nodes.graph.graph import Graph
from braitenberg.vehicles.io.vehicle_reader import unknown_keys
from braitenberg.vehicles.model.vehicle import Vehicle


def diagnose(vehicle: Vehicle, graph: Graph) -> list[Problem]:
    """A vehicle's errors and then its warnings, given the vehicle and its graph."""
    errors = list(faults(graph))
    return [*errors, *(() if errors else advice(graph)), *unknown_keys(vehicle), *idle_parts(graph)]
