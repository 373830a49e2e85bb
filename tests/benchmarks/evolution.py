"""How much of evolution's time the engine has, and what a run costs the window."""

import time

from braitenberg.sim import Scene, engine
from braitenberg.sim.asteroids.tick import advance
from braitenberg.sim.compiling import compile_now
from braitenberg.sim.evolution.checkpoint import save_checkpoint
from braitenberg.sim.evolution.fitness import Rating
from braitenberg.sim.evolution.run import begin, proceed
from braitenberg.sim.evolution.terms import Terms
from braitenberg.sim.judging.series import cores
from braitenberg.vehicles import Vehicle, load_vehicle
from tests.benchmarks.measuring import report, scratch

GENERATIONS = 12


def engine_share(start, method):
    """Of all the workers' time, waiting and checkpoints included, the share in the kernel."""
    compiled, spells = engine.fastest(advance), []

    def clocked(*arguments):
        began = time.thread_time()
        played = compiled(*arguments)
        spells.append(time.thread_time() - began)
        return played

    engine._compiled[advance] = clocked
    began = time.perf_counter()
    for run in proceed(
        begin(Terms(start=start, fitness=Rating(Scene()), method=method), GENERATIONS)
    ):
        save_checkpoint(run, scratch() / "run.checkpoint.json")
    engine._compiled[advance] = compiled
    return 100 * sum(spells) / (cores() * (time.perf_counter() - began))


compile_now("asteroids")
for what, start, method in (
    ("tuning Hunter", load_vehicle("hunter"), "tune"),
    ("breeding Hunter", load_vehicle("hunter"), "breed"),
    ("breeding from an empty ship", Vehicle(), "breed"),
):
    report(f"time in the engine, {what}", engine_share(start, method), "%", least=85)
