"""Vehicle 6: a table on which survivors are copied."""

import random
from dataclasses import replace

import numpy as np
import pytest

from braitenberg.sim import play
from braitenberg.sim.engine.world import PoseEdit
from braitenberg.sim.evolution.fitness import Survival
from braitenberg.sim.evolution.scorer import Scorer
from braitenberg.sim.runs.timeline import Timeline
from braitenberg.sim.scenes.scene_file import embedded_scene
from braitenberg.sim.worlds.registry import create_world
from braitenberg.vehicles import load_vehicle
from tests.support.builders import plain_engine, program_of, rolling, source, state_bytes, table

pytestmark = pytest.mark.usefixtures("compiled")
FOUNDER = load_vehicle("book-6")
TABLE = embedded_scene(FOUNDER)


def colony(seed, scene=TABLE):
    return Timeline(create_world(scene), program_of(FOUNDER), seed)


def copies(run):
    return [run.world.vehicle_at(int(cart["thing"])) for cart in run.world.state.carts[1:]]


def mean_life_on_fresh_tables(designs):
    rng, lives = random.Random(99), []
    for seed in range(4):
        place = lambda: {"x": rng.uniform(-380, 380), "y": rng.uniform(-200, 200)}  # noqa: E731
        start = place() | {"heading": rng.uniform(-180, 180)}
        food = tuple({**item, **place()} for item in TABLE.objects)
        fitness = Survival(replace(TABLE, starts=(start,), objects=food))
        lives.append(Scorer(fitness, seed).scores(designs, range(1)))
    return np.mean(lives)


@pytest.mark.parametrize("seed", [0, 1, 2])
def test_late_generations_outlive_the_first_on_fresh_tables(seed):
    run = colony(seed)
    first = mean_life_on_fresh_tables(copies(run))
    run.advance(40_000)
    late = mean_life_on_fresh_tables(copies(run))
    assert run.world.stage() == TABLE.rules["population"]
    assert late > 2 * max(first, TABLE.rules["starve_after"])


def test_a_cart_that_stands_still_starves_and_one_that_eats_lives_longer():
    food = [source(0, 100, "food")]
    still, eater = (
        play(design, scene=table(food, starve_after=150))
        for design in (rolling(0, 0), rolling(1, 1))
    )
    assert (still.ticks, still.killed_by) == (150, ("hunger",))
    assert eater.ticks > 150


def test_a_table_of_copies_replays_exactly_at_either_speed():
    run = colony(4)
    run.advance(400)
    before, designs = state_bytes(run.world), copies(run)
    assert len({str(design.wires) for design in designs}) > 3
    run.seek(0)
    with plain_engine("tabletop"):
        run.seek(120)
    run.seek(400)
    assert (state_bytes(run.world), copies(run)) == (before, designs)


def test_the_watched_cart_comes_back_unchanged_and_a_deleted_one_does_not():
    run = colony(0)
    program, row = run.program, int(run.world.state.carts[3]["thing"])
    run.pose(PoseEdit(row, None))
    run.advance(1500)
    assert run.world.bodies()[0]["deaths"] > 1
    assert (run.world.end, run.world.program(0)) == (None, program)
    assert run.world.stage() == TABLE.rules["population"] - 1


def test_without_mutation_every_copy_is_the_founder():
    run = colony(0, TABLE.with_rules(mutation=0.0))
    run.advance(1500)
    assert all(set(map(str, each.wires)) == set(map(str, FOUNDER.wires)) for each in copies(run))
