"""Taking out of a vehicle whatever makes no measurable difference, and rounding what is left."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

import numpy as np

from braitenberg.nodes.declare.parameters import Number
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.declare.wording import counted
from braitenberg.nodes.program.builder import build_pruned_program
from braitenberg.nodes.runtime.kernel import Floats
from braitenberg.sim.engine.metering import measured_nodes
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.evaluation.estimates import Tally
from braitenberg.sim.evaluation.rating import CONCLUSIVE_MARGINS, is_rated
from braitenberg.sim.evolution.constant_folding import with_constants_folded
from braitenberg.sim.evolution.fitness import Fitness, Likeness, fitness_for
from braitenberg.sim.evolution.outcome import Outcome, compare
from braitenberg.sim.evolution.scorer import Scorer
from braitenberg.sim.evolution.settings import SIMPLIFYING
from braitenberg.vehicles.edits.basic import Remove, SetParams
from braitenberg.vehicles.edits.edit import Edit
from braitenberg.vehicles.edits.rewiring import Dissolve
from braitenberg.vehicles.edits.settings import Setting
from braitenberg.vehicles.edits.symmetry import Symmetric
from braitenberg.vehicles.edits.within_circuit import WithinCircuit
from braitenberg.vehicles.genetics.genes import genes_of, rounded, with_genes
from braitenberg.vehicles.genetics.locks import Locks
from braitenberg.vehicles.genetics.pruning import idle_nodes, without_ids
from braitenberg.vehicles.layout.placement import with_missing_places
from braitenberg.vehicles.model.circuit_view import scope_of
from braitenberg.vehicles.model.limits import node_count
from braitenberg.vehicles.model.vehicle import Vehicle

USUAL_GAMES = 800
FIRST_LOOK = 25
"""Games after which a plain loss can be seen. Each further look has twice as many."""
NAME_ENDING = ", simplified"
ROUNDINGS = (2, 3)
"""Significant digits."""


def simplifying_fitness(vehicle: Vehicle, scene: Scene) -> Fitness:
    """The fitness to simplify by: the rating, or else likeness to the vehicle's own path.

    Where there is no rating, a vehicle that survives would do so with no wires at all.
    """
    return fitness_for(None, scene) if is_rated(scene) else Likeness(scene, vehicle)


def simplify(
    vehicle: Vehicle,
    scorer: Scorer,
    games: int = USUAL_GAMES,
    on_step: Callable[[int, int], object] = lambda done, total: None,
) -> Outcome:
    """Try each cut and rounding in turn, and keep those that lose nothing measurable.

    Raises `InputError` for a vehicle that cannot run, and `Stopped`.
    """
    build_pruned_program(vehicle.graph())
    loss_test = _LossTest(vehicle, scorer, games)
    judges = measured_nodes(scorer.fitness.scene, vehicle.node_by_id)
    simple = _without_idle_parts(vehicle, judges)
    folded = _without_idle_parts(with_constants_folded(simple), judges)
    simple = folded if folded == simple or loss_test.passes(folded) else simple
    cuts = list(_cuts(simple))
    for done, (id_, cut) in enumerate(cuts):
        on_step(done, len(cuts) + 2)
        if id_ in simple.ids:
            with suppress(InputError):
                smaller = WithinCircuit(scope_of(simple, id_), cut).apply(simple)
                smaller = _without_idle_parts(smaller, judges)
                simple = smaller if judges <= smaller.ids and loss_test.passes(smaller) else simple
    on_step(len(cuts), len(cuts) + 2)
    simple = _without_spare_ports(simple)
    roundings = (_rounded(simple, digits) for digits in ROUNDINGS)
    simple = next((each for each in roundings if each == simple or loss_test.passes(each)), simple)
    on_step(len(cuts) + 1, len(cuts) + 2)
    name = vehicle.name.removesuffix(NAME_ENDING) + NAME_ENDING
    return compare(
        scorer, vehicle, replace(with_missing_places(simple, simple.node_by_id), name=name)
    )


def size_change(before: Vehicle, after: Vehicle) -> str:
    """A sentence that compares two vehicles' counts of nodes and wires."""
    old, new = (
        f"{counted(node_count(each), 'node')} and {counted(len(each.wires), 'wire')}"
        for each in (before, after)
    )
    if before.wires and not after.wires:
        return f"From {old} to {new}: by this measure, its wiring does no better than none."
    return f"Every part matters: it keeps its {old}." if old == new else f"From {old} to {new}."


class _LossTest:
    """A test of whether a simpler vehicle plays measurably worse.

    Every version is held against the original, so that small losses cannot add up unseen.
    """

    def __init__(self, original: Vehicle, scorer: Scorer, games: int) -> None:
        self._original, self._scorer, self._games = original, scorer, games
        self._original_scores: Floats = np.zeros(0)

    def passes(self, vehicle: Vehicle) -> bool:
        """Whether it is no worse. Play stops early at a plain loss."""
        scores, slack = np.zeros(0), self._scorer.fitness.slack
        while (played := len(scores)) < self._games:
            numbers = SIMPLIFYING[played : min(max(FIRST_LOOK, 2 * played), self._games)]
            scores = np.append(scores, self._scorer.scores([vehicle], numbers))
            if len(self._original_scores) < len(scores):
                usual = self._scorer.scores([self._original], numbers)
                self._original_scores = np.append(self._original_scores, usual)
            change = Tally().plus(scores - self._original_scores[: len(scores)])
            margins = CONCLUSIVE_MARGINS if len(scores) < self._games else 1.0
            if change.mean + margins * change.student_margin < -slack:
                return False
        return True


def _cuts(vehicle: Vehicle) -> Iterator[tuple[str, Edit]]:
    """The edits to try, each with the id of what it takes out.

    Whole parts come first, since each takes its wires with it; then the faintest wires.
    """
    for node in vehicle.nodes:
        yield node.id, Symmetric(Remove(frozenset({node.id})))
    for wire in sorted(vehicle.wires, key=lambda wire: abs(wire.weight)):
        yield wire.id, Symmetric(Remove(frozenset({wire.id})))
    for node in vehicle.nodes:
        ins = sum(wire.target.node == node.id for wire in vehicle.wires)
        outs = sum(wire.source.node == node.id for wire in vehicle.wires)
        if node.part and node.part.passes_through and ins * outs <= ins + outs:
            yield node.id, Symmetric(Dissolve(frozenset({node.id})))


def _without_idle_parts(vehicle: Vehicle, judges: frozenset[str]) -> Vehicle:
    """The vehicle without what cannot matter, to it or to the nodes that its measure reads."""
    muted = {node.id for node in vehicle.nodes if node.muted and not node.is_circuit}
    # A wire to `enable` switches its circuit off even when it carries nothing.
    silent = {
        wire.id
        for wire in vehicle.wires
        if (not wire.gain or wire.source.node in muted)
        and not vehicle.node_by_id[wire.target.node].is_circuit
    }
    vehicle = without_ids(vehicle, silent)
    return without_ids(vehicle, idle_nodes(vehicle, judges))


def _without_spare_ports(vehicle: Vehicle) -> Vehicle:
    """The vehicle without the outputs of its eyes that no wire leaves."""
    used = {wire.source for wire in vehicle.wires}
    for node in vehicle.nodes:
        if node.area and (ports := node.params.get("outputs")):
            kept = {name: rays for name, rays in ports.items() if (node.id, name) in used}
            vehicle = WithinCircuit(None, SetParams(node.id, {"outputs": kept})).apply(vehicle)
    return vehicle


def _rounded(vehicle: Vehicle, digits: int) -> Vehicle:
    """The vehicle with its numbers rounded to so many significant digits.

    Nobody needs to know of a hundredth of a pixel or a degree.
    """

    def tidy(setting: Setting) -> float:
        value, parameter = setting.value_in(vehicle), setting.parameter
        is_slight = isinstance(parameter, Number) and parameter.unit and abs(value) < 1
        return rounded(parameter, round(value, digits - 1) if is_slight else value, digits)

    genes = (gene for gene in genes_of(vehicle, Locks()) if gene.is_number)
    return with_genes(vehicle, ((gene, tidy(gene.setting)) for gene in genes))
