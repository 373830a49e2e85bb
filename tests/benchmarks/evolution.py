"""How much of evolution's time the engine has, and what a run costs the window."""

import time
from functools import partial

from braitenberg.sim import Scene
from braitenberg.sim.compiling.jobs import compile_now
from braitenberg.sim.compiling.plans import all_parts
from braitenberg.sim.engine import compiler
from braitenberg.sim.evaluation.batch import cores
from braitenberg.sim.evolution.checkpoint import save_checkpoint
from braitenberg.sim.evolution.fitness import Rating
from braitenberg.sim.evolution.run import play_generations, start_evolution
from braitenberg.sim.evolution.settings import EvolutionSettings
from braitenberg.sim.worlds.asteroids.tick import advance
from braitenberg.vehicles import Vehicle, load_vehicle
from braitenberg.vehicles.edits.basic import SetWeight
from tests.benchmarks.measuring import (
    open_window,
    paced_frame,
    report,
    report_times,
    scratch,
    timed,
)

GENERATIONS, ROUNDS, FRAMES = 12, 3, 400


def engine_share(start, method):
    """Of all the workers' time, waiting and checkpoints included, the share in the kernel."""
    parts, usual = all_parts("asteroids"), compiler._loaded[advance]
    compiled, spells = compiler.fastest(advance, parts), []

    def clocked(*arguments):
        began = time.thread_time()
        played = compiled(*arguments)
        spells.append(time.thread_time() - began)
        return played

    compiler._loaded[advance] = ((parts, clocked),)
    began = time.perf_counter()
    for run in play_generations(
        start_evolution(
            EvolutionSettings(start=start, fitness=Rating(Scene()), method=method), GENERATIONS
        )
    ):
        save_checkpoint(run, scratch() / "run.checkpoint.json")
    compiler._loaded[advance] = usual
    return 100 * sum(spells) / (cores() * (time.perf_counter() - began))


compile_now("asteroids")
for what, start, method in (
    ("tuning Hunter", load_vehicle("hunter"), "tune"),
    ("breeding Hunter", load_vehicle("hunter"), "breed"),
    ("breeding from an empty ship", Vehicle(), "breed"),
):
    report(f"time in the engine, {what}", engine_share(start, method), "%", least=85)

user = open_window()
hunter, frames, edits = (
    user.state.tab,
    {"paused": [], "running": []},
    {"paused": [], "running": []},
)
user.keys("F7")
panel = user.window.panels.evolution
panel.settings.form.put(method="breed", generations=None, seed=1)
user.click(panel.start)
user.state.documents.show(hunter)
user.keys("Ctrl+1")
for _ in range(ROUNDS):
    for state in ("running", "paused"):
        reached = user.state.evolution.generation
        while state == "running" and user.state.evolution.generation == reached:
            paced_frame(user)
        for number in range(FRAMES):
            edit = SetWeight("speed-reverse", 1 + number / FRAMES)
            edits[state] += (
                [timed(partial(user.state.documents.apply, edit))] if number % 10 == 0 else []
            )
            frames[state].append(paced_frame(user))
        panel.steer.click()
user.state.evolution.pause()
for state in frames:
    report_times(f"frame, evolution {state}", frames[state], 16)
    report_times(f"edit, evolution {state}", edits[state], 10)
