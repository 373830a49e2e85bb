"""Making a child that can run, and that keeps to the locks and limits."""

from contextlib import suppress
from dataclasses import dataclass
from random import Random

from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.graph.checks import faults
from braitenberg.nodes.parts.registry import parts_for
from braitenberg.nodes.runtime.rng import draw_normal
from braitenberg.vehicles.edits.symmetry import Symmetric
from braitenberg.vehicles.edits.within_circuit import WithinCircuit
from braitenberg.vehicles.genetics.crossover import cross_parents
from braitenberg.vehicles.genetics.genes import genes_of, with_genes
from braitenberg.vehicles.genetics.locks import Locks
from braitenberg.vehicles.genetics.mutations import MUTATIONS, MutationContext, add_motors
from braitenberg.vehicles.genetics.pruning import idle_nodes, without_ids
from braitenberg.vehicles.model.circuit_view import view_of
from braitenberg.vehicles.model.limits import Limits
from braitenberg.vehicles.model.vehicle import Vehicle

TRIES = 40
NUDGE_SIZES = (0.15, 0.4, 0.9)
"""In steps."""
MOST_NUDGES = 4
ANOTHER_EDIT = 0.3


@dataclass(frozen=True)
class Mutator:
    """A maker of mutated and crossed children, within some limits and locks."""

    limits: Limits = Limits()
    locks: Locks = Locks()
    rewiring: float = 0.6
    """The chance that a copy's wiring changes, and not only its numbers."""

    def child(self, rng: Random, mother: Vehicle, father: Vehicle | None = None) -> Vehicle:
        """A mutated copy of the mother, or if there is a father, a cross of the two.

        A cross that fails gives way to mutation. If no change is found that is allowed, this is the
        mother.
        """
        for _ in range(TRIES):
            with suppress(InputError):
                if father:
                    giver, father = father, None
                    child = cross_parents(mother, giver, rng)
                elif rng.random() < self.rewiring:
                    child = self._rewired(mother, rng)
                else:
                    child = self._nudged(mother, rng)
                if self._allows(mother, child := self._pruned(child)):
                    return child
        return mother

    def _nudged(self, vehicle: Vehicle, rng: Random) -> Vehicle:
        """The vehicle with a few of its numbers moved at random."""
        genes = [gene for gene in genes_of(vehicle, self.locks) if gene.is_number]
        size = rng.choice(NUDGE_SIZES)
        values = (
            (gene, gene.stepped(vehicle, draw_normal(rng) * size))
            for gene in rng.sample(genes, min(len(genes), rng.randint(1, MOST_NUDGES)))
        )
        return with_genes(vehicle, values)

    def _rewired(self, vehicle: Vehicle, rng: Random) -> Vehicle:
        """The vehicle after one or more of the `MUTATIONS`."""
        allowed = self.limits.parts
        parts = [
            part
            for part in parts_for(vehicle.body)
            if part.breedable and (allowed is None or part.type in allowed)
        ]
        vehicle = add_motors(vehicle, parts)
        while True:
            scope = rng.choice(vehicle.nodes).inside if vehicle.has_circuits else ""
            mutation = rng.choices(MUTATIONS, [each.share for each in MUTATIONS])[0]
            edit = mutation.make(MutationContext(view_of(vehicle, scope), parts, rng))
            if rng.random() < mutation.both_sides:
                edit = Symmetric(edit)
            vehicle = WithinCircuit(scope, edit).apply(vehicle)
            if rng.random() >= ANOTHER_EDIT:
                return vehicle

    def _pruned(self, vehicle: Vehicle) -> Vehicle:
        idle = frozenset(id_ for id_ in idle_nodes(vehicle) if not self.locks.must_keep(id_))
        return without_ids(vehicle, idle)

    def _allows(self, parent: Vehicle, child: Vehicle) -> bool:
        """Whether a child differs from its parent, keeps to limits and locks, and can run."""
        return (
            (child.nodes, child.wires) != (parent.nodes, parent.wires)
            and not any(self.limits.breaches(child))
            and self.locks.are_kept(parent, child)
            and not any(faults(child.graph()))
        )
