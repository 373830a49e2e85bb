"""Nothing ends a tick inside anything else, whatever the crowd and the order of its starts."""

import math
import random
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import shapely
from shapely import affinity

from braitenberg.nodes.runtime.percept import CART, PUCK
from braitenberg.sim import play
from braitenberg.sim.runs.arguments import scene_for
from braitenberg.vehicles import load_vehicle
from tests.support.builders import (
    avoider,
    file_data,
    lab,
    plain_engine,
    played,
    rolling,
    start,
    state_bytes,
)
from tests.support.command_line import braitenberg

pytestmark = pytest.mark.usefixtures("compiled")
CASES = Path(__file__).parents[3] / "cases"
WIDTH, HEIGHT = 360, 260


def case(name):
    design = load_vehicle(CASES / f"{name}.vehicle.json")
    return design, scene_for(design, None, None)


def each_tick(world, ticks):
    for _ in range(ticks):
        world.step(1)
        yield world.state


def pucks_of(world):
    return world.state.things[world.state.things["kind"] == PUCK]


def test_a_queue_cannot_push_a_cart_through_a_thin_wall():
    world = start(*case("queue-at-a-thin-wall")).world
    assert max(state.carts["y"].max() for state in each_tick(world, 300)) == pytest.approx(87)


def test_a_cart_stops_where_it_touches_both_sides_of_a_wedge():
    _, log = played(*case("closed-wedge"), 600)
    assert log["ship.y"].max() == log["ship.y"][-1] == pytest.approx(66.1, abs=0.05)


def test_the_order_of_two_starts_changes_nothing():
    first, second = (played(*case(f"start-order-{order}"), 100)[1] for order in "ab")
    assert (first["ship.x"] == second["ship.x"]).all()


def test_a_block_is_solid_across_the_seam():
    assert played(*case("block-across-the-seam"), 200)[1]["ship.x"].max() == pytest.approx(629)


def test_a_rock_hits_across_the_seam_only_under_the_seamless_rule():
    design, scene = case("rock-across-the-seam")
    usual, seamless = (
        play(design, scene=where, ticks=200).life_ticks[0]
        for where in (scene, scene.with_rules(seamless=True))
    )
    assert (usual, seamless) == (81, pytest.approx(48, abs=1))


def test_driving_into_a_block_is_hitting_something():
    done = braitenberg("challenge", CASES / "wall.challenge.json", CASES / "ram.vehicle.json")
    assert "hit things in the scene, 1 in all" in done.stdout


@pytest.mark.parametrize(
    "thing", [{"kind": "puck", "y": 40}, {"kind": "block", "y": 60}, "cart", "wall"], ids=str
)
def test_a_touch_of_any_solid_thing_is_counted(thing):
    starts = [{}, *[{"y": 40, "vehicle": file_data(rolling(0, 0))}] * (thing == "cart")]
    objects = [thing] if isinstance(thing, dict) else []
    where = lab(objects, starts, preset="walled", height=100 if thing == "wall" else 900)
    assert played(rolling(1, 1), where, 30)[0].world.state.carts["bumps"][0] >= 1


def random_block(rng):
    block = {"kind": "block", "heading": rng.uniform(-180, 180)}
    block |= {"x": rng.uniform(-0.5, 0.5) * WIDTH, "y": rng.uniform(-0.5, 0.5) * HEIGHT}
    if rng.random() < 0.5:
        x, y = rng.choice((2, rng.uniform(2, 30))), rng.uniform(10, 70)
        return block | {"outline": [[-x, -y], [x, -y], [x, y], [-x, y]]}
    turns = (math.tau * corner / 7 for corner in range(7))
    reaches = ((rng.uniform(8, 60), turn) for turn in turns)
    return block | {"outline": [[r * math.cos(a), r * math.sin(a)] for r, a in reaches]}


def crowded(seed):
    """A scene of fast carts, pucks and odd blocks; and all that is fixed in it, for shapely."""
    rng, wraps = random.Random(seed), seed % 2
    blocks = [random_block(rng) for _ in range(rng.randint(1, 6))]
    pucks = [{"kind": "puck", "radius": r, "count": 8, "scatter": 300} for r in (2, 8, 14)]
    starts = [
        {"count": 12, "scatter": 300},
        {"count": 12, "scatter": 300, "vehicle": file_data(rolling(2.4, 2.1))},
    ]
    edges = "wrapping" if wraps else "walled"
    scene = lab(blocks + pucks, starts, preset=edges, width=WIDTH, height=HEIGHT, jitter=0.2)
    copies = (-1, 0, 1) if wraps else (0,)
    fixed = [
        affinity.translate(
            affinity.rotate(shapely.Polygon(block["outline"]), block["heading"], (0, 0)),
            block["x"] + across * WIDTH,
            block["y"] + up * HEIGHT,
        )
        for block in blocks
        for across in copies
        for up in copies
    ]
    table = shapely.box(-WIDTH / 2, -HEIGHT / 2, WIDTH / 2, HEIGHT / 2)
    walls = [] if wraps else [table.buffer(100).difference(table)]
    return scene, shapely.union_all(fixed + walls)


@pytest.mark.parametrize("seed", range(24))
def test_in_a_crowd_nothing_sinks_into_anything_or_passes_through_it(seed):
    scene, fixed = crowded(seed)
    shapely.prepare(fixed)
    size, last, moved = np.array([WIDTH, HEIGHT]), None, 0.0
    for state in each_tick(start(rolling(2.5, 2.5), scene, seed).world, 150):
        movers = state.things[state.things["kind"] & (CART | PUCK) > 0]
        places, radii = np.column_stack([movers["x"], movers["y"]]), movers["disc"]
        assert len(movers) == 48
        assert (radii - shapely.distance(fixed, shapely.points(places))).max() <= 0.1
        offsets = places[:, None] - places
        offsets = (offsets + size / 2) % size - size / 2 if seed % 2 else offsets
        depths = radii[:, None] + radii - np.hypot(*offsets.T)
        assert depths[~np.eye(48, dtype=bool)].max() <= 2
        if last is not None:
            steps = (places - last + size / 2) % size - size / 2
            assert not fixed.intersects(
                shapely.linestrings(np.stack([last, last + steps], 1))
            ).any()
            moved += np.hypot(*steps.T).mean()
        last = places
    assert moved > 20


@pytest.mark.parametrize("seed", range(4))
def test_a_crowd_ends_the_same_in_any_order_of_starts(seed):
    rng = random.Random(seed)
    starts = [
        {"x": 30 * x + rng.random(), "y": 30 * y + rng.random(), "heading": rng.uniform(-180, 180)}
        for x in range(-2, 3)
        for y in range(-2, 3)
    ]
    ends = []
    for _ in range(2):
        rng.shuffle(starts)
        where = lab([], starts, preset="walled", width=170, height=170)
        carts = played(rolling(2, 1.8), where, 300)[0].world.state.carts
        ends.append(sorted(zip(carts["x"].tolist(), carts["y"].tolist(), strict=True)))
    assert ends[0] == ends[1]


def test_a_puck_pushes_the_next_and_both_stop_when_the_cart_does():
    pucks = [{"kind": "puck", "y": y} for y in (30, 50)]
    run, _ = played(rolling(1, 1), lab(pucks), 60)
    pushed = pucks_of(run.world)["y"]
    assert np.diff([run.world.status()[1], *pushed]) == pytest.approx([19, 16], abs=1.5)
    run.world.load(0, start(rolling(0, 0), lab()).world.program(0))
    run.world.step(50)
    assert pucks_of(run.world)["y"] == pytest.approx(pushed, abs=2.5)
    assert pushed[0] > 90


def test_a_crowd_is_the_same_in_both_engines_and_after_a_rewind():
    scene = replace(crowded(3)[0], measure={"kind": "heaped"})
    fast = start(avoider(), scene, 5).world
    fast.step(4)
    earlier = fast.snapshot()
    fast.step(6)
    expected = state_bytes(fast)
    fast.restore(earlier)
    with plain_engine("tabletop"):
        fast.step(6)
    assert state_bytes(fast) == expected
