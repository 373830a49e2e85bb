"""Ticks a second beside kesslergame and release 1.0.0, and how a tick grows with its load."""

import random
import subprocess
import time
from dataclasses import replace
from functools import partial

import numpy as np
from kesslergame import GraphicsType, KesslerController, KesslerGame
from kesslergame import Scenario as KesslerScenario

from braitenberg.nodes.graph.elements import End
from braitenberg.nodes.graph.graph import Graph
from braitenberg.nodes.program.builder import build_pruned_program
from braitenberg.nodes.runtime.percept import ROCK, SMALL_ROCK, TICKS_PER_SECOND
from braitenberg.sim import Scene
from braitenberg.sim.compiling.jobs import compile_now
from braitenberg.sim.evaluation.series import Series
from braitenberg.sim.worlds.registry import create_world
from braitenberg.vehicles import load_vehicle
from tests.benchmarks.measuring import report, timed
from tests.benchmarks.release import python_process
from tests.support.builders import scene

TARGETS = dict.fromkeys(("archer", "hopper", "bomber", "hunter"), 150)
"""Times kesslergame's ticks a second."""
ROUNDS = 9
WIDTH, HEIGHT, ROCKS = 1280, 720, 12
GROWTH = 10
GROWTH_GAMES, GROWTH_TICKS = 10, 5000

KESSLER_GAMES = 4
KESSLER_SECONDS = 20
KESSLER_SETTINGS = {
    "frequency": TICKS_PER_SECOND,
    "graphics_type": GraphicsType.NoGraphics,
    "realtime_multiplier": 0,
    "prints_on": False,
    "perf_tracker": False,
    "competition_safe_mode": False,  # or it copies its state for the controller on every tick
}
IMPORTS = {
    False: """
from braitenberg.nodes.program.builder import build_pruned_program as build
from braitenberg.sim.compiling.jobs import compile_now
from braitenberg.sim.worlds.registry import create_world""",
    True: """
from braitenberg.nodes.program import lean_program as build
from braitenberg.sim.compiling import compile_now
from braitenberg.sim.worlds import create_world""",
}
PLAYER = """
import sys, time
from braitenberg.sim import Scene
from braitenberg.vehicles import load_vehicle
compile_now("asteroids")
for name in sys.stdin:
    graph, ticks, seed, start = load_vehicle(name.strip()).graph(), 0, 0, time.process_time()
    while ticks < 500_000:
        world = create_world(Scene())
        world.reset(seed, [build(graph)])
        ticks, seed = ticks + world.step(2**53), seed + 1
    print(ticks / (time.process_time() - start), flush=True)
"""
"""Given a vehicle's name, it plays whole games with all their set-up, and gives its rate."""


class Spinner(KesslerController):
    """Turns and fires, and senses nothing."""

    name = "Spinner"

    def actions(self, ship_state, game_state):
        return 0.0, 90.0, True, False


class RockCounter(Spinner):
    def __init__(self):
        self.counts = []

    def actions(self, ship_state, game_state):
        self.counts.append(len(game_state.asteroids))
        return super().actions(ship_state, game_state)


def play_kessler(controller):
    """Its rocks split in three, so a few middling ones make about a dozen over a game."""
    ticks = 0
    for seed in range(KESSLER_GAMES):
        scenario = KesslerScenario(
            asteroid_states=[{"position": (0, y), "size": 2} for y in range(0, HEIGHT, 110)],
            ship_states=[{"position": (WIDTH / 2, HEIGHT / 2), "lives": 1000}],
            map_size=(WIDTH, HEIGHT),
            time_limit=KESSLER_SECONDS,
            seed=seed,
        )
        score, _ = KesslerGame(KESSLER_SETTINGS).run(scenario, [controller])
        ticks += round(score.sim_time * TICKS_PER_SECOND)
    return ticks


def rate_of(play):
    start = time.process_time()
    return play() / (time.process_time() - start)


def rate_from(player, name):
    print(name, file=player.stdin, flush=True)
    return float(player.stdout.readline())


def best_rates(contenders):
    """Each one's ticks a second of CPU time. They take turns, so a slow spell hits all alike."""
    rounds = [{name: rate() for name, rate in contenders.items()} for _ in range(ROUNDS)]
    return {name: max(each[name] for each in rounds) for name in contenders}


def mean_rocks(graph):
    counts = []
    for seed in range(5):
        world = create_world(Scene())
        world.reset(seed, [build_pruned_program(graph)])
        while world.step(TICKS_PER_SECOND):
            counts.append(np.count_nonzero(world.percept(0).objects["kind"] & (ROCK | SMALL_ROCK)))
    return np.mean(counts)


def report_rate(name, rate, rocks):
    report(f"{name}, thousands of ticks a second, among {rocks:.1f} rocks", rate / 1000, "")


def compare_with_others():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with (
        python_process(IMPORTS[False] + PLAYER, released=False, **pipes) as now,
        python_process(IMPORTS[True] + PLAYER, released=True, **pipes) as then,
    ):
        contenders = {"kesslergame": partial(rate_of, partial(play_kessler, Spinner()))}
        for name in TARGETS:
            contenders[name] = partial(rate_from, now, name)
            contenders[f"{name} in 1.0.0"] = partial(rate_from, then, name)
        rates = best_rates(contenders)
    play_kessler(counter := RockCounter())
    report_rate("kesslergame", rates["kesslergame"], np.mean(counter.counts))
    for name, target in TARGETS.items():
        rate, before = rates[name], rates[f"{name} in 1.0.0"]
        report_rate(name, rate, mean_rocks(load_vehicle(name).graph()))
        report(f"{name} in 1.0.0, thousands of ticks a second", before / 1000, "")
        report(f"{name}, times 1.0.0", rate / before, "", least=1)
        report(f"{name}, times kesslergame", rate / rates["kesslergame"], "", least=target)


def with_more_sensors(graph, times):
    """Each sensor's copies share its wires' weights, so the vehicle behaves much as before."""
    sensors = [node for node in graph.nodes.values() if node.part.group == "sensors"]
    ids = {node.id for node in sensors}
    nodes = [node for node in graph.nodes.values() if node.id not in ids]
    wires = [wire for wire in graph.wires if wire.source.node not in ids]
    for copy in range(times):
        nodes += [replace(node, id=f"{node.id}-{copy}") for node in sensors]
        wires += [
            replace(
                wire,
                id=f"{wire.id}-{copy}",
                source=End(f"{wire.source.node}-{copy}", wire.source.port),
                weight=wire.weight / times,
            )
            for wire in graph.wires
            if wire.source.node in ids
        ]
    return Graph(nodes, wires, graph.body)


def crowded_worlds(graph, rocks):
    """The ship can neither fire nor die, so the rocks stay as many and every tick is sensed."""
    worlds = []
    for seed in range(GROWTH_GAMES):
        rng = random.Random(seed)
        world = create_world(scene([random_rock(rng) for _ in range(rocks)], motor_limit=0.99))
        world.reset(seed, [build_pruned_program(graph)])
        world.bodies()[0]["shield"] = GROWTH_TICKS + 1
        worlds.append((world, world.snapshot()))
    return worlds


def random_rock(rng):
    motion = {"x": WIDTH / 2, "y": HEIGHT / 2, "vx": 1, "vy": 1, "spin": 2}
    return {"kind": "rock"} | {key: rng.uniform(-most, most) for key, most in motion.items()}


def replay(worlds):
    ticks = 0
    for world, start in worlds:
        world.restore(start)
        ticks += world.step(GROWTH_TICKS)
    return ticks


def measure_growth():
    hunter = load_vehicle("hunter").graph()
    cases = {
        "base": (hunter, ROCKS),
        "sensors": (with_more_sensors(hunter, GROWTH), ROCKS),
        "rocks": (hunter, GROWTH * ROCKS),
    }
    rates = best_rates(
        {name: partial(rate_of, partial(replay, crowded_worlds(*c))) for name, c in cases.items()}
    )
    report(f"a tick of Hunter among {ROCKS} rocks", 1e6 / rates["base"], "µs")
    for name in ("sensors", "rocks"):
        report(f"with {GROWTH} times the {name}", 1e6 / rates[name], "µs")
        report("which is longer by a factor of", rates["base"] / rates[name], "", GROWTH)


def measure_workers():
    """By the clock, since two workers spend no less CPU time."""
    programs = [build_pruned_program(load_vehicle(name).graph()) for name in TARGETS]
    times = {1: [], 2: []}
    for _ in range(ROUNDS):
        for workers, taken in times.items():
            taken.append(timed(partial(Series(programs, Scene(), 1, 20).play, workers)))
    ratio = min(times[1]) / min(times[2])
    verdict = "met" if ratio >= 1.7 else "MISSED"
    report("a tournament, two workers against one", ratio, f"{'':<6}target 1.7 or more: {verdict}")


if __name__ == "__main__":
    compile_now("asteroids")
    compare_with_others()
    measure_growth()
    measure_workers()
