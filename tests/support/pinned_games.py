"""Whole games and runs of evolution, each boiled down to a line. Run it to print them as JSON."""

import hashlib
import json
import math

from braitenberg.sim import Scene, load_scene
from braitenberg.sim.challenges.attempts import play_attempt
from braitenberg.sim.challenges.challenge_file import load_challenge
from braitenberg.sim.compiling.jobs import compile_now
from braitenberg.sim.evolution import run as evolution
from braitenberg.sim.runs.arguments import scene_for
from braitenberg.vehicles import load_vehicle
from braitenberg.vehicles.io.vehicle_file import vehicle_text
from tests.sim.evolution.short_runs import evolved, settings_for
from tests.support.builders import plain_engine, program_of, source, start, table, vehicle

WAVERER = {
    "eye": ("sensor.eye", {"measure": "bearing", "noise": 0.05, "rays": 7, "spread": 200}),
    "wave": ("oscillator", {"period": 37}),
    "hiss": "noise",
}
WAVERER_WIRES = ["eye:left a", "eye:right b -1", "wave a 0.4", "hiss b 0.3", "wave b 0.2"]


def digest(*texts):
    return hashlib.sha256(repr(texts).encode()).hexdigest()[:12]


def game(design, scene=None, seed=0, ticks=10**6):
    """The hash is of where everything ends up, so it does not depend on how the state is kept."""
    design = load_vehicle(design) if isinstance(design, str) else design
    run = start(design, scene_for(design, scene), seed)
    run.advance(ticks)
    things = run.world.percept(0).objects
    places = things[things["kind"] != 0][["x", "y", "cos", "sin"]].tolist()
    ending = digest(run.world.status(), places, run.events)
    return f"{run.world.status()[4]:.0f} points, {run.tick} ticks, {ending}"


def waverer(body, a, b):
    return vehicle(WAVERER | {"a": a, "b": b}, WAVERER_WIRES, body=body)


def evolution_by(method):
    run = evolved(settings_for(method=method, seed=5), 3)
    return digest(run.history, [vehicle_text(entry.vehicle) for entry in run.hall])


def attempt(challenge, name):
    program = program_of(load_vehicle(name))
    return digest(play_attempt(load_challenge(challenge), program, 1, lambda: False))


def games():
    ship = waverer("ship", "motor.thrust", "motor.turn_left")
    cart = waverer("cart", "motor.wheel_left", "motor.wheel_right")
    rough = table([source(50, 80), {"kind": "block", "x": 0, "y": 90, "heading": 17}])
    rough = rough.with_rules(jitter=0.1, edges="walls")
    lines = {name: game(name) for name in ("hunter", "archer", "hopper", "bomber", "marksman")}
    lines |= {
        "strategist": game("strategist", Scene().with_preset("fair"), seed=3),
        "noisy ship": game(ship),
        "noisy cart": game(cart, rough, ticks=5000),
        "crowd": game("book-2b", load_scene("crowd"), ticks=3000),
        "selection": game("book-6", seed=1, ticks=5000),
        "didabot": game("didabot", seed=2, ticks=3000),
        "commuter": game("commuter", ticks=600),
        "khepera": game("khepera"),
        "orbit": attempt("orbit", "book-4a"),
        "tuning": evolution_by("tune"),
        "breeding": evolution_by("breed"),
    }
    with plain_engine(), plain_engine("tabletop"):
        lines["plain ship"] = game(ship, ticks=600)
        lines["plain cart"] = game(cart, rough, ticks=600)
    return lines


if __name__ == "__main__":
    for world in ("asteroids", "tabletop"):
        compile_now(world)
    evolution.BASELINE = evolution.BASELINE[:4]
    print(json.dumps({"system's sine": math.sin(1.0), "games": games()}, indent=4))
