"""Ticks a second on one core beside kesslergame, and how a tick grows with sensors and objects."""

import random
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
from braitenberg.sim.evaluation.series import Series
from braitenberg.sim.worlds.compilation import compile_now
from braitenberg.sim.worlds.registry import create_world
from braitenberg.vehicles import load_vehicle
from tests.benchmarks.measuring import report, timed
from tests.support.builders import scene

TARGETS = {"archer": 100, "hopper": 100, "bomber": 100, "hunter": 70}
"""Times kesslergame's ticks a second."""
ROUNDS = 9
TICKS_A_ROUND = 500_000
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


def play_game(graph, where, seed):
    """One whole game with all its set-up. Returns its ticks."""
    world = create_world(where)
    world.reset(seed, [build_pruned_program(graph)])
    return world.step(2**53)


def play_games(graph, where):
    ticks = seed = 0
    while ticks < TICKS_A_ROUND:
        ticks += play_game(graph, where, seed)
        seed += 1
    return ticks


def best_rates(contenders):
    """Each one's ticks a second of CPU time. They take turns, so a slow spell hits all alike."""
    rates = dict.fromkeys(contenders, 0.0)
    for _ in range(ROUNDS):
        for name, play in contenders.items():
            start = time.process_time()
            ticks = play()
            rates[name] = max(rates[name], ticks / (time.process_time() - start))
    return rates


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


def compare_with_kessler():
    graphs = {name: load_vehicle(name).graph() for name in TARGETS}
    ours = {name: partial(play_games, graph, Scene()) for name, graph in graphs.items()}
    rates = best_rates({"kesslergame": partial(play_kessler, Spinner()), **ours})
    play_kessler(counter := RockCounter())
    report_rate("kesslergame", rates["kesslergame"], np.mean(counter.counts))
    for name, target in TARGETS.items():
        report_rate(name, rates[name], mean_rocks(graphs[name]))
        ratio = rates[name] / rates["kesslergame"]
        verdict = "met" if ratio >= target else "MISSED"
        report(f"{name}, times kesslergame", ratio, f"{'':<6}target {target} or more: {verdict}")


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
    rates = best_rates({name: partial(replay, crowded_worlds(*c)) for name, c in cases.items()})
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
    compare_with_kessler()
    measure_growth()
    measure_workers()
