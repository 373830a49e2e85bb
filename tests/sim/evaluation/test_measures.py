import json
from dataclasses import replace

import pytest

from braitenberg.sim import hold_tournament, load_scene, play, rate
from braitenberg.sim.challenges.challenge_file import built_ins, challenge_from_data
from braitenberg.sim.evolution.fitness import fitness_for
from braitenberg.sim.evolution.scorer import Scorer
from braitenberg.sim.evolution.settings import EvolutionSettings
from braitenberg.sim.evolution.simplification import simplify
from braitenberg.sim.evolution.tuning import tuned_genes
from braitenberg.sim.scenes.scene_file import save_scene, scene_warnings
from braitenberg.vehicles import InputError, load_vehicle, save_vehicle
from tests.support.builders import (
    file_data,
    lab,
    program_of,
    rolling,
    scene,
    source,
    vehicle,
)
from tests.support.command_line import braitenberg

pytestmark = pytest.mark.usefixtures("compiled")
RUN = lab([], [{"y": -200}], {"kind": "travel"}, tick_limit=100, jitter=0.1)


def measured(measure, objects=(), starts=({},), design=None, ticks=100):
    where = lab(objects, starts, measure)
    return play(design or rolling(1, 1), scene=where, ticks=ticks).measure


@pytest.mark.parametrize(
    ("measure", "value"),
    [
        ({"kind": "near", "y": 101, "radius": 40}, 0.4),
        ({"kind": "on_line"}, 0.1),
        ({"kind": "travel"}, 200),
        ({"kind": "coverage"}, 11 / (64 * 36)),
        ({"kind": "survival"}, 100),
        ({"kind": "formula", "text": "y"}, 101),
        ({"kind": "formula", "text": "speed + left + right + touching + x + one"}, 5),
        (None, None),
    ],
)
def test_each_measure_of_a_straight_run(measure, value):
    line = {"kind": "mark", "points": [[-50, 51], [50, 51]], "width": 20}
    assert measured(measure, [line]) == (value and pytest.approx(value))


def test_the_measures_of_a_whole_table():
    starts = [{}, {"x": 40}, {"x": 80}, {"x": 300, "heading": 180}]
    pucks = [{"kind": "puck", "x": x, "y": 200} for x in (0, 20, 100, 200, 300)]
    kinds = ("together", "aligned", "heaped")
    found = [measured({"kind": kind}, pucks, starts, rolling(0, 0)) for kind in kinds]
    assert found == pytest.approx([0.75, 0.5, 0.4])


def test_survival_ends_at_a_fall():
    assert measured({"kind": "survival"}, ticks=1000) == 181


def test_a_formula_reads_a_node_that_reaches_no_motor_even_in_a_rating():
    design = vehicle({"eye": "sensor.field"}, body="cart")
    where = lab([source(0, 100)], measure={"kind": "formula", "text": "eye"}, tick_limit=10)
    assert rate(design, scene=where, games=2).mean == play(design, scene=where).measure == 0.5


def test_a_ship_can_be_measured_too():
    where = replace(scene(), measure={"kind": "near", "radius": 10})
    assert play(vehicle({}), scene=where, ticks=20).measure == 1


def test_a_measure_that_needs_a_table_is_refused_in_asteroids():
    with pytest.raises(InputError, match="heaped"):
        play(vehicle({}, scene={"world": "asteroids", "measure": {"kind": "heaped"}}))


def test_a_tournament_of_carts_is_ranked_by_the_measure():
    carts = [replace(rolling(level, level), name=f"At {level}") for level in (0.5, 1.5, 1)]
    standings = hold_tournament(carts, scene=RUN, games=5).standings
    assert [each.vehicle.name for each in standings] == ["At 1.5", "At 1", "At 0.5"]


def test_a_cart_is_swept_and_evolved_by_the_measure(tmp_path):
    save_vehicle(rolling(0.5, 0.5), tmp_path / "slow.vehicle.json")
    save_scene(RUN, tmp_path / "run.scene.json")
    given = ("slow.vehicle.json", "--scene", "run.scene.json")
    swept = braitenberg("sweep", *given, "one.value", "--values", "1,2", "--json")
    means = [point["rating"] for point in json.loads(swept.stdout)["points"]]
    assert means == pytest.approx([100, 200], rel=0.03)
    braitenberg("evolve", *given, "--generations", 4, "--out", "fast.vehicle.json")
    assert rate(load_vehicle("fast.vehicle.json"), scene=RUN, games=5).mean > 120


@pytest.mark.parametrize("name", built_ins())
def test_doing_nothing_has_the_lowest_fitness_in_every_challenge(name):
    challenge = built_ins()[name]
    fitness = fitness_for(None, challenge.scene, challenge)
    idle = program_of(vehicle({}, body=challenge.body))
    assert [fitness.of_game(idle, seed, lambda: False) for seed in range(3)] == [0, 0, 0]


def test_a_goal_is_a_measure_with_a_bound():
    data = {
        "format": "braitenberg-challenge",
        "version": 2,
        "ticks": 100,
        "scatter": 0,
        "turn": 0,
        "goals": [{"kind": "formula", "text": "speed", "least": 2}, {"kind": "harmless"}],
        "scene": {"world": "tabletop", "objects": []},
        "start": file_data(rolling(0, 0)),
    }
    challenge = challenge_from_data(data)
    fitness = fitness_for(None, challenge.scene, challenge)
    idle, slow, fast = (
        fitness.of_game(program_of(rolling(level, level)), 0, lambda: False)
        for level in (0, 0.6, 1)
    )
    assert idle == 0 < slow < fast == 100


def test_what_the_measure_reads_is_not_tuned_or_simplified_away():
    design = load_vehicle("khepera")
    fitness = fitness_for(None, load_scene("khepera").with_rules(tick_limit=100))
    genes = tuned_genes(EvolutionSettings(start=design, fitness=fitness))
    sensors = {node.id for node in design.nodes if node.area}
    assert genes
    assert sensors.isdisjoint(gene.setting.id for gene in genes)
    assert sensors <= simplify(design, Scorer(fitness, 0), games=4).vehicle.ids


@pytest.mark.parametrize("name", ["line-follower", "wall-follower", "khepera", "commuter"])
def test_no_gallery_measure_is_won_by_standing_still_or_driving_blind(name):
    scene = load_scene(name)
    own, *trivial = (
        rate(each, scene=scene, games=2).mean for each in (name, rolling(0, 0), rolling(1, 1))
    )
    assert own > 2 * max(trivial)


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"measure": {"kind": "heaped"}}, "no pucks"),
        ({"measure": {"kind": "on_line"}}, "no marks"),
        ({"measure": {"kind": "aligned"}}, "only one cart"),
    ],
)
def test_a_measure_with_nothing_to_measure_is_warned_of(keys, words):
    [warning] = scene_warnings(lab(**keys))
    assert words in warning.message
