"""Each of the book's carts does what its name says, and one that is wired wrongly does not."""

import math
import random
from dataclasses import replace

import numpy as np
import pytest

from braitenberg.nodes.graph.elements import End
from braitenberg.sim import hold_tournament, record
from braitenberg.vehicles import load_vehicle
from braitenberg.vehicles.edits.basic import Remove, SetParams, SetWeight
from braitenberg.vehicles.edits.edit import CompoundEdit
from tests.support.builders import rolling, source, table

pytestmark = pytest.mark.usefixtures("compiled")
STARTS = 24
LIGHT = [source(0, 0)]


class Path:
    """A game as seen from the origin."""

    def __init__(self, design, where, ticks, seed):
        recording = record(design, scene=where, ticks=ticks, seed=seed)
        self.result, self.signals = recording.result, recording.signals
        self.x, self.y, self.speed = (self.signals[f"ship.{name}"] for name in ("x", "y", "speed"))
        self.distance = np.hypot(self.x, self.y)
        towards = np.degrees(np.arctan2(self.x, -self.y))
        self.off_course = np.abs((self.signals["ship.heading"] - towards + 180) % 360 - 180)


def paths(design, objects, ticks, distance=(120, 200), aside=(15, 60), **rules):
    """From all round the origin, facing so far to one side of it."""
    rng = random.Random(1)
    for seed in range(STARTS):
        angle, far = rng.uniform(0, 360), rng.uniform(*distance)
        x, y = far * math.sin(math.radians(angle)), -far * math.cos(math.radians(angle))
        at = {"x": x, "y": y, "heading": angle + rng.choice((-1, 1)) * rng.uniform(*aside)}
        yield Path(design, table(objects, at, **rules), ticks, seed)


def crossed(design):
    other = {"wheel_left": End("wheel_right"), "wheel_right": End("wheel_left")}
    wires = (replace(w, target=other.get(w.target.node, w.target)) for w in design.wires)
    return replace(design, wires=tuple(wires))


def without(*ids):
    return Remove(frozenset(ids)).apply


def dwells_in_the_cold(design):
    shares = []
    for path in paths(
        design, [source(0, 0, "heat")], 6000, preset="wrapping", width=500, height=500, jitter=0.15
    ):
        near = path.distance[1:] < 150
        if near.any() and path.speed[1:][near].mean() < 2 * path.speed[1:][~near].mean():
            return False
        shares.append(near.mean())
    return np.mean(shares) < 0.6 * math.pi * 150**2 / 500**2


def flees(design, quality="light"):
    return all(
        path.distance.min() > 30
        and path.distance[-1] > path.distance[0]
        and path.off_course[-1] > 140
        for path in paths(design, [source(0, 0, quality)], 500, width=3000, height=3000)
    )


def rams(design):
    def hits(path):
        touching = np.flatnonzero(path.distance < 22)
        return path.result.score == 1 and path.speed[touching[0]] > max(
            1.5, 1.5 * path.speed[1:30].min()
        )

    return all(map(hits, paths(design, [source(0, 0, fragile=True)], 600, aside=(15, 120))))


def loves(design, quality="light"):
    return all(
        path.speed[-1] < 0.01 and path.distance[-1] < 90 and path.off_course[-1] < 30
        for path in paths(design, [source(0, 0, quality)], 1200, aside=(0, 120))
    )


def explores(design, quality="light"):
    def slows_and_leaves(path):
        slowed = path.speed[1:].min() < 0.8 * path.speed[-1]
        return slowed and path.distance[-1] > 300 and path.off_course[-1] > 140

    where = [source(0, 0, quality)]
    return all(
        map(slows_and_leaves, paths(design, where, 900, aside=(5, 15), width=4000, height=4000))
    )


def has_values(design):
    return (
        flees(design, "heat")
        and rams(design)
        and loves(design, "food")
        and explores(design, "oxygen")
    )


def orbits(design):
    def circles(path):
        angles = np.unwrap(np.arctan2(path.y, path.x))
        return abs(angles[-1] - angles[0]) > 2 * math.tau and path.distance[-1000:].min() > 50

    return all(map(circles, paths(design, LIGHT, 3000, aside=(0, 180))))


def decides(design):
    waiting = paths(design, LIGHT, 300, distance=(200, 300))
    charging = paths(design, LIGHT, 300, distance=(100, 160))
    return all(p.speed.max() == 0 for p in waiting) and all(p.distance.min() < 25 for p in charging)


def acts_on_the_third_flash_only(design):
    def flashes_with_motion(path):
        return set((np.flatnonzero(path.speed) - 20) // 70 + 1)

    flashing = [source(0, 0, start=20, on=30, off=40)]
    return all(
        flashes_with_motion(path) == {3}
        for path in paths(design, flashing, 440, distance=(80, 150))
    )


def learns_to_flee_light(design):
    """The lamps are wide, so that wherever it has fled to it still sees the last."""
    lamps = [source(0, 0, stop=200), source(0, 0, start=300, falloff=300)]

    def retreats(objects):
        for path in paths(
            design, objects, 600, distance=(40, 90), aside=(30, 150), width=3000, height=3000
        ):
            yield path.distance[-1] - path.distance[300]

    return min(retreats([*lamps, source(0, 0, "heat", stop=200)])) > 100 and not any(
        retreats(lamps)
    )


@pytest.mark.parametrize(
    ("name", "behaviour", "miswire"),
    [
        ("book-1", dwells_in_the_cold, lambda design: rolling(1, 1)),
        ("book-2a", flees, crossed),
        ("book-2b", rams, crossed),
        ("book-3a", loves, crossed),
        ("book-3b", explores, crossed),
        ("book-3c", has_values, crossed),
        ("book-3c", has_values, without("oxygen_left", "oxygen_right")),
        ("book-4a", orbits, crossed),
        ("book-4b", decides, lambda design: load_vehicle("book-2b")),
        ("book-5", acts_on_the_third_flash_only, without("one-one")),
        ("book-5", acts_on_the_third_flash_only, SetWeight("was_lit-onset", 0).apply),
        (
            "book-7",
            learns_to_flee_light,
            without("heat_left-left_link-partner", "heat_right-right_link-partner"),
        ),
    ],
)
def test_it_behaves_as_in_the_book_and_a_miswired_control_does_not(name, behaviour, miswire):
    design = load_vehicle(name)
    assert behaviour(design)
    assert not behaviour(miswire(design))


def test_learner_outlives_its_twin_with_learning_off():
    learner = load_vehicle("learner")
    links = [node.id for node in learner.nodes if node.type == "mnemotrix"]
    twin = CompoundEdit([SetParams(id_, {"rate": 0}) for id_ in links]).apply(learner)
    standings = hold_tournament([twin, learner], games=60, seed=9).standings
    ours, theirs = (
        next(s.ticks for s in standings if s.vehicle is each) for each in (learner, twin)
    )
    assert ours.mean - ours.margin > theirs.mean + theirs.margin
