"""The outcome of an evolution: its best vehicle, measured afresh on new seeds."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from braitenberg.nodes.declare.wording import counted
from braitenberg.sim.evaluation.batch import Workers
from braitenberg.sim.evaluation.estimates import Estimate, estimate, estimate_text, finite_or_none
from braitenberg.sim.evaluation.rating import Verdict, verdict_on
from braitenberg.sim.evaluation.tournament import rules_text
from braitenberg.sim.evolution.fitness import ChallengeFitness, Fitness, Likeness
from braitenberg.sim.evolution.run import Evolution, HallOfFameEntry
from braitenberg.sim.evolution.scorer import Scorer
from braitenberg.sim.evolution.settings import PLAY_OFF, REPORTED
from braitenberg.vehicles.layout.placement import with_missing_places
from braitenberg.vehicles.model.vehicle import Vehicle

IN_PLAY_OFF = 5
PAST_TENSE = {"tune": "tuned", "breed": "bred"}


class Outcome(NamedTuple):
    """The vehicle that evolving or simplifying gave, and its fitness beside the original's."""

    vehicle: Vehicle
    before: Estimate
    after: Estimate
    change: Estimate
    """On the same seeds."""

    def summary(self, fitness: Fitness) -> str:
        """The comparison, in a sentence or two."""
        if isinstance(fitness, Likeness):
            drift = estimate_text(replace(self.after, mean=-self.after.mean), fitness.decimals)
            return (
                f"In {self.after.count} fresh games it keeps {drift} px from the original's path."
            )
        after, before = (estimate_text(e, fitness.decimals) for e in (self.after, self.before))
        change = estimate_text(self.change, fitness.decimals, signed=True)
        verdict = verdict_on(self.change, finished=True)
        return (
            f"{fitness.title}: {after}, against {before} at the start, over "
            f"{counted(self.after.count, 'fresh game')}. "
            f"{'No clear change' if verdict is Verdict.UNCHANGED else verdict.value}: {change}."
        )

    def data(self) -> dict[str, Any]:
        """The comparison, as JSON data."""
        figures = {"start": self.before, "result": self.after, "change": self.change}
        return {
            name: {
                "mean": finite_or_none(each.mean),
                "margin": finite_or_none(each.margin),
                "games": each.count,
            }
            for name, each in figures.items()
        }


def compare(scorer: Scorer, start: Vehicle, result: Vehicle) -> Outcome:
    """Play both vehicles on the reported games."""
    before, after = scorer.scores([start, result], REPORTED)
    return Outcome(result, estimate(before), estimate(after), estimate(after - before))


def conclude(
    run: Evolution, workers: Workers = None, on_progress: Callable[[float], object] = lambda _: None
) -> Outcome:
    """Choose a run's winner and measure it.

    The best of the hall play off, and the winner plays the reported games.
    """
    settings, finalists = run.settings, run.hall[:IN_PLAY_OFF]
    early = len(finalists) * len(PLAY_OFF)
    total = early + 2 * len(REPORTED)
    scorer = Scorer(
        settings.fitness, settings.seed, workers, on_games=lambda n: on_progress(n / total)
    )
    scores = scorer.scores([each.vehicle for each in finalists], PLAY_OFF)
    merits = [
        each.tally.plus(row).mean - settings.size_charge(each.vehicle)
        for each, row in zip(finalists, scores, strict=True)
    ]
    scorer = scorer._replace(on_games=lambda n: on_progress((early + n) / total))
    return compare(
        scorer, settings.start, presentable_vehicle(run, finalists[merits.index(max(merits))])
    )


def presentable_vehicle(run: Evolution, entry: HallOfFameEntry) -> Vehicle:
    """A vehicle from the hall of fame, ready to be shown or saved.

    It gets a name, a word on where it came from, and if its parts have changed, a tidy layout.
    """
    settings, vehicle = run.settings, entry.vehicle
    start, verb, fitness = settings.start, PAST_TENSE[settings.method], settings.fitness
    if entry.generation == 0:
        return start
    if vehicle.node_by_id.keys() != start.node_by_id.keys():
        vehicle = with_missing_places(vehicle, vehicle.node_by_id)
    if isinstance(fitness, ChallengeFitness):
        aim = f"the challenge {fitness.challenge.name}"
    else:
        aim = f"{fitness.kind} under {rules_text(fitness.scene)}"
    origin = start.name if start.nodes else f"an empty {start.body}"
    return replace(
        vehicle,
        name=f"{start.name.removesuffix(', ' + verb)}, {verb}",
        description=f"{verb.capitalize()} from {origin} for {aim}, with seed {settings.seed}. "
        f"It is of generation {entry.generation:,}.",
    )
