"""Vehicle 6: whenever a cart is lost, a survivor is copied, not quite exactly, to take its place.

Nothing is scored. Every choice follows from the seed and the tick, so a table can be replayed.
"""

from dataclasses import replace
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

import numpy as np

from braitenberg.nodes.declare.bodies import CART
from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.parts.registry import built_in_parts, parts_for
from braitenberg.nodes.program.builder import build_program
from braitenberg.nodes.program.program import Program
from braitenberg.sim.worlds.tabletop.state import SPAWN_SHARE, State
from braitenberg.vehicles.genetics.reproduction import Mutator
from braitenberg.vehicles.io.versions import NEW_PARTS
from braitenberg.vehicles.model.limits import Limits, node_count
from braitenberg.vehicles.model.vehicle import Vehicle

MOST_NODES = 12
"""Unless its parent has more already."""
REWIRING = 0.3


class Birth(NamedTuple):
    """A new cart's vehicle, and its program."""

    vehicle: Vehicle
    program: Program


def rng_for(state: State, slot: int) -> Random:
    """The random generator for the birth in this slot at this tick."""
    arena = state.arena[0]
    return Random(f"{arena['seed']} {arena['tick']} {slot}")


def random_pose(state: State, rng: Random) -> Params:
    arena = state.arena[0]
    x, y = (
        rng.uniform(-SPAWN_SHARE, SPAWN_SHARE) * float(arena[span]) for span in ("width", "height")
    )
    return {"x": x, "y": y, "heading": rng.uniform(-180, 180)}


def choose_parent(state: State, rng: Random) -> int | None:
    """The slot of a living cart to copy, if there is one.

    Older carts are preferred: one that is too young to have starved has not survived anything yet.
    """
    carts, alive = state.carts, state.carts["alive"] > 0
    proven = alive & (state.arena[0]["tick"] - carts["born"] > state.rules[0]["starve_after"])
    slots = np.flatnonzero(proven if proven.any() else alive).tolist()
    return rng.choice(slots) if slots else None


@cache
def inborn_parts() -> frozenset[str]:
    """The types that a mutation may add to any cart.

    They are those of release 1.0.0, so that a table plays alike whatever has been added since.
    """
    breedable = {part.type for part in parts_for(CART.name) if part.breedable}
    return (built_in_parts() & breedable) - NEW_PARTS


@lru_cache(maxsize=512)
def offspring_of(parent: Program, generation: int, mutation_seed: int | None) -> Birth:
    """A copy of a cart, with one mutation if there is a `mutation_seed`.

    It is cached, since going back in time asks for the same again.
    """
    graph = parent.graph
    vehicle = Vehicle(
        body=graph.body,
        chassis=graph.chassis,
        nodes=tuple(graph.nodes.values()),
        wires=tuple(graph.wires),
    )
    if mutation_seed is not None:
        allowed = inborn_parts() | {node.type for node in vehicle.nodes}
        limits = Limits(allowed, max(MOST_NODES, node_count(vehicle)))
        vehicle = Mutator(limits, rewiring=REWIRING).child(Random(mutation_seed), vehicle)
    vehicle = replace(vehicle, name=f"Generation {generation:,}")
    return Birth(vehicle, build_program(vehicle.graph()))
