"""What the planner's tests and its benchmark share."""

from dataclasses import replace
from itertools import islice

from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.evaluation.planner_trials import summary_of, trials_of
from braitenberg.vehicles import load_vehicle
from tests.support.builders import program_of, rock, scene, start

UNSEEN_SEED = 2026
"""The planner was tried out on seed 1 alone."""
CLASSICS = ("hunter", "archer", "hopper", "bomber")


def marksman(**params):
    design = load_vehicle("marksman")
    nodes = tuple(
        replace(node, params={**node.params, **params}) if node.type == "planner" else node
        for node in design.nodes
    )
    return replace(design, nodes=nodes)


def ranking_summary(states=200):
    trials = trials_of(program_of(marksman()), Scene(), UNSEEN_SEED)
    return summary_of(list(islice(trials, states)))


def hidden_saucer():
    """A saucer makes for the edge behind a rock, with nearer rocks on the ship's other side."""
    saucer = {"kind": "saucer", "x": 400, "y": 0, "vx": 2, "vy": 0}
    places = [(-60, 120), (-130, 90), (-170, 0), (-130, -90), (-60, -120)]
    return scene([saucer, *(rock(x, y, "small_rock") for x, y in [(300, 0), *places])])


def ticks_to_saucer(design, seed=UNSEEN_SEED, ticks=600):
    run = start(design, hidden_saucer(), seed)
    run.advance(ticks)
    return next((e.tick for e in run.events if (e.kind, e.subject) == ("hit", "saucer")), None)
