"""Runs of evolution that are small enough for a test."""

from braitenberg.sim import Scene
from braitenberg.sim.evolution.fitness import Survival
from braitenberg.sim.evolution.run import play_generations, start_evolution
from braitenberg.sim.evolution.settings import EvolutionSettings
from braitenberg.vehicles import load_vehicle

HUNTER = load_vehicle("hunter")
BRIEF = Survival(Scene().with_rules(tick_limit=1500))


def settings_for(start=HUNTER, fitness=BRIEF, **others):
    return EvolutionSettings(
        start=start, fitness=fitness, **{"population": 8, "games": 2, **others}
    )


def evolved(settings, generations, workers=None):
    return list(play_generations(start_evolution(settings, generations), workers))[-1]
