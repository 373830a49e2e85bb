"""Everything that is worth telling a vehicle's designer, faults first."""

from braitenberg.nodes.advice import advice
from braitenberg.nodes.checks import faults, idle_parts
from braitenberg.nodes.graph import Graph
from braitenberg.nodes.problems import Problem
from braitenberg.vehicles.reading import unknown_keys
from braitenberg.vehicles.vehicle import Vehicle


def diagnose(vehicle: Vehicle, graph: Graph) -> list[Problem]:
    errors = list(faults(graph))
    return [*errors, *(() if errors else advice(graph)), *unknown_keys(vehicle), *idle_parts(graph)]
