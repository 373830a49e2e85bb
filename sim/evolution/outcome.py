"""The vehicle that a run hands over, and its figures from games that nothing was chosen by."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from braitenberg.nodes.declare.wording import counted
from braitenberg.sim.evaluation.estimates import Estimate, estimate, estimate_text, finite
from braitenberg.sim.evaluation.rating import Verdict, verdict_on
from braitenberg.sim.evaluation.series import Workers
from braitenberg.sim.evaluation.tournament import rules_text
from braitenberg.sim.evolution.fitness import Fitness, Goals, Judge, Likeness
from braitenberg.sim.evolution.run import Evolution, HallOfFameEntry
from braitenberg.sim.evolution.settings import PLAY_OFF, REPORTED
from braitenberg.vehicles.layout.placement import with_places
from braitenberg.vehicles.model.vehicle import Vehicle

IN_PLAY_OFF = 5
PAST_TENSE = {"tune": "tuned", "breed": "bred"}


class Outcome(NamedTuple):
    vehicle: Vehicle
    before: Estimate
    after: Estimate
    change: Estimate
    """On the same seeds."""

    def words(self, fitness: Fitness) -> str:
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
        figures = {"start": self.before, "result": self.after, "change": self.change}
        return {
            name: {"mean": finite(each.mean), "margin": finite(each.margin), "games": each.count}
            for name, each in figures.items()
        }


def compare(judge: Judge, start: Vehicle, result: Vehicle) -> Outcome:
    before, after = judge.scores([start, result], REPORTED)
    return Outcome(result, estimate(before), estimate(after), estimate(after - before))


def conclude(
    run: Evolution, workers: Workers = None, on_progress: Callable[[float], object] = lambda _: None
) -> Outcome:
    """The best of the hall play off, and the winner plays the reported games."""
    terms, rivals = run.terms, run.hall[:IN_PLAY_OFF]
    early = len(rivals) * len(PLAY_OFF)
    total = early + 2 * len(REPORTED)
    judge = Judge(terms.fitness, terms.seed, workers, on_games=lambda n: on_progress(n / total))
    scores = judge.scores([each.vehicle for each in rivals], PLAY_OFF)
    merits = [
        each.tally.plus(row).mean - terms.charge(each.vehicle)
        for each, row in zip(rivals, scores, strict=True)
    ]
    judge = judge._replace(on_games=lambda n: on_progress((early + n) / total))
    return compare(judge, terms.start, presented(run, rivals[merits.index(max(merits))]))


def presented(run: Evolution, laureate: HallOfFameEntry) -> Vehicle:
    """With a name, a word on where it came from, and if its parts have changed, a tidy layout."""
    terms, vehicle = run.terms, laureate.vehicle
    start, verb, fitness = terms.start, PAST_TENSE[terms.method], terms.fitness
    if laureate.generation == 0:
        return start
    if vehicle.node_by_id.keys() != start.node_by_id.keys():
        vehicle = with_places(vehicle, vehicle.node_by_id)
    if isinstance(fitness, Goals):
        aim = f"the challenge {fitness.challenge.name}"
    else:
        aim = f"{fitness.kind} under {rules_text(fitness.scene)}"
    origin = start.name if start.nodes else f"an empty {start.body}"
    return replace(
        vehicle,
        name=f"{start.name.removesuffix(', ' + verb)}, {verb}",
        description=f"{verb.capitalize()} from {origin} for {aim}, with seed {terms.seed}. "
        f"It is of generation {laureate.generation:,}.",
    )
