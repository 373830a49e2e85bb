"""The worker's replies, made from a run or its outcome.

They are apart from `messages.py`, so that the window can load that without all of evolution.
"""

from braitenberg.sim.evolution.fitness import Fitness
from braitenberg.sim.evolution.messages import GenerationReport, HallOfFameRow, Result
from braitenberg.sim.evolution.outcome import Outcome, presentable_vehicle
from braitenberg.sim.evolution.run import Evolution
from braitenberg.vehicles.io.json_text import plain_data
from braitenberg.vehicles.io.vehicle_file import vehicle_data
from braitenberg.vehicles.model.limits import node_count


def generation_report(run: Evolution, known: int = 0) -> GenerationReport:
    """The report of a run, with its history from the generation `known` on."""
    hall = tuple(
        HallOfFameRow(
            place=place,
            generation=entry.generation,
            fitness=entry.tally.estimate,
            nodes=node_count(entry.vehicle),
            vehicle_data=plain_data(vehicle_data(presentable_vehicle(run, entry))),
        )
        for place, entry in enumerate(run.hall, 1)
    )
    return GenerationReport(
        known=known,
        history=run.history[known:],
        generations=run.generations,
        warning=run.warning,
        hall=hall,
    )


def result_reply(outcome: Outcome, fitness: Fitness) -> Result:
    return Result(
        vehicle_data=plain_data(vehicle_data(outcome.vehicle)), summary=outcome.summary(fitness)
    )
