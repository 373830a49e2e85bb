"""Everything that decides how a run goes, and how its games are shared out."""

from dataclasses import dataclass, replace
from random import Random

from braitenberg.nodes.declare.parameters import Choice, Number
from braitenberg.sim.engine.metering import measured_nodes
from braitenberg.sim.evaluation.series import GAMES as SERIES_GAMES
from braitenberg.sim.evolution.fitness import ChallengeFitness, Fitness
from braitenberg.vehicles.genetics.locks import Locks
from braitenberg.vehicles.model.limits import Limits, node_count
from braitenberg.vehicles.model.vehicle import MAX_NODES, Vehicle

METHOD = Choice(
    name="method",
    title="Method",
    default="tune",
    options={"tune": "keep the wiring, and change its numbers", "breed": "change the wiring too"},
)
POPULATION = Number(
    name="population",
    title="Population",
    help="How many vehicles a generation has.",
    whole=True,
    low=4,
    high=1000,
    default=32,
)
GAMES = Number(
    name="games",
    title="Games",
    help="How many each plays. The best quarter then play three times as many again.",
    whole=True,
    low=1,
    high=1000,
    default=12,
)
GENERATIONS = Number(
    name="generations",
    title="Generations",
    help="It stops after so many in all.",
    whole=True,
    low=0,
    high=100_000,
    default=30,
    null_means="no limit",
)
MINUTES = Number(name="minutes", low=0, high=1e6, null_means="no limit")
MOST_NODES = Number(
    name="max_nodes",
    title="Most nodes",
    help="No child may have more.",
    whole=True,
    low=1,
    high=MAX_NODES,
    default=30,
    null_means="no limit",
)
SIZE_COST = Number(
    name="size_cost",
    title="Cost of size",
    help="What each node and wire takes off a child's fitness.",
    low=0,
    null_means="the usual",
)
SECOND_ROUND_FACTOR = 3

# A run's games are one series, and each purpose has numbers of its own in it.
REPORTED = range(400)
SIMPLIFYING = range(int(SERIES_GAMES.high), 200_000)
PLAY_OFF = range(SIMPLIFYING.stop, SIMPLIFYING.stop + 200)
BASELINE = range(PLAY_OFF.stop, PLAY_OFF.stop + 100)
FIRST_SELECTING = 1_000_000


@dataclass(frozen=True, kw_only=True)
class EvolutionSettings:
    """The choices that fix a run of evolution, apart from its length."""

    start: Vehicle
    fitness: Fitness
    method: str = METHOD.default
    seed: int = 0
    population: int = POPULATION.default
    games: int = GAMES.default
    limits: Limits = Limits()
    locks: Locks = Locks()
    size_cost: float | None = None

    @property
    def all_locks(self) -> Locks:
        """The locks, and the nodes that the measure reads, whose change would only be cheating."""
        judges = measured_nodes(self.fitness.scene, self.start.node_by_id)
        return Locks((*self.locks.names, *sorted(judges)))

    def size_charge(self, vehicle: Vehicle) -> float:
        """What a vehicle's nodes and wires take off its fitness."""
        cost = self.fitness.size_cost if self.size_cost is None else self.size_cost
        return cost * (node_count(vehicle) + len(vehicle.wires))

    def rng(self, generation: int) -> Random:
        """The random generator of one generation, which follows from the seed alone."""
        return Random(f"{self.seed} {generation}")

    def rounds(self, generation: int) -> tuple[range, range]:
        """The games that all of a generation play, and those that the best play again."""
        first = FIRST_SELECTING + generation * (1 + SECOND_ROUND_FACTOR) * self.games
        middle = first + self.games
        return range(first, middle), range(middle, middle + SECOND_ROUND_FACTOR * self.games)


def limited_to_challenge(settings: EvolutionSettings) -> EvolutionSettings:
    """The settings with the parts narrowed to those that the challenge, if any, allows."""
    own = (
        settings.fitness.challenge.limits.parts
        if isinstance(settings.fitness, ChallengeFitness)
        else None
    )
    if own is None:
        return settings
    parts = own if settings.limits.parts is None else own & settings.limits.parts
    return replace(settings, limits=replace(settings.limits, parts=parts))
