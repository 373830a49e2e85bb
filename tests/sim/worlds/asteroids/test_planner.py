import pytest

from braitenberg.nodes.program.evaluator import evaluate
from braitenberg.nodes.program.planner_survey import planned_rows, survey_targets
from braitenberg.sim import hold_tournament
from braitenberg.sim.engine.world import PoseEdit
from tests.support.builders import plain_engine, played, rock, scene, start, state_bytes
from tests.support.planner_scenes import (
    CLASSICS,
    UNSEEN_SEED,
    hidden_saucer,
    marksman,
    ticks_to_saucer,
)

pytestmark = pytest.mark.usefixtures("compiled")


def pebble(x, y, **keys):
    return rock(x, y, "small_rock", **keys)


def targets_in(run):
    return survey_targets(run.program.row("planner"), run.world.bus(0), run.world.percept(0))


def planned_xs(run):
    rows = planned_rows(run.program.row("planner"), run.world.bus(0))
    return run.world.percept(0).objects["x"][rows].tolist()


def shots_and_hits(run):
    ship = run.world.bodies()[0]
    return ship["fired"], ship["hits"]


@pytest.mark.parametrize("reaction", [0, 1, 5, 30])
@pytest.mark.parametrize("limit", [1, 16])
@pytest.mark.parametrize("ship", [{}, {"vx": 3, "vy": -2, "heading": 100}])
def test_one_shot_hits_a_crossing_target(reaction, limit, ship):
    objects = [pebble(-200, -200, vx=2.5, vy=0.5)]
    where = scene(objects, ship, reaction_ticks=reaction, motor_limit=limit)
    assert shots_and_hits(played(marksman(), where, 250)[0]) == (1, 1)


@pytest.mark.parametrize("rules", [{"motor_limit": 0}, {"reaction_ticks": 660}])
def test_extreme_rules_do_no_harm(rules):
    with plain_engine():
        assert played(marksman(), scene([pebble(100, 100)], **rules), 100)[0].tick == 100


def test_it_ignores_what_is_out_of_range_or_would_reach_an_edge_first():
    assert not targets_in(start(marksman(range=200), scene([pebble(300, 0)])))
    assert not targets_in(start(marksman(), scene([pebble(600, 0, vx=3)])))


@pytest.mark.parametrize(
    ("objects", "weights"),
    [
        ([pebble(-100, 0), pebble(600, 0, vx=-3)], {"points": 0}),
        ([pebble(-300, 0, vx=3), pebble(100, 0)], {"threat": 0}),
        ([rock(-80, 0), pebble(400, 0)], {"time": 0}),
        ([rock(-80, 0), pebble(400, 0)], {"fragments": 100}),
    ],
)
def test_each_weight_can_change_the_first_choice(objects, weights):
    usual, changed = (start(marksman(**each), scene(objects)) for each in ({}, weights))
    assert planned_xs(usual)[0] < 0 < planned_xs(changed)[0]


def test_a_blocked_target_names_its_blocker_and_becomes_the_second_step():
    run, log = played(marksman(), hidden_saucer(), 1)
    [blocker] = targets_in(run)[0].blockers
    assert run.world.percept(0).objects[blocker]["x"] == 300
    assert planned_xs(run) == [300, 402]
    assert log["node.planner.blocked"][1] == 1


def test_two_steps_get_a_hidden_saucer_before_it_reaches_the_edge_and_one_step_does_not():
    at_edge = 120
    assert ticks_to_saucer(marksman(), ticks=at_edge) is not None
    assert ticks_to_saucer(marksman(two_step=False), ticks=at_edge) is None


def test_it_plans_again_at_once_when_its_target_is_moved():
    run = start(marksman(period=1000), scene([pebble(-100, -100), pebble(300, -100)]))
    run.pose(PoseEdit(targets_in(run)[0].row, {"x": -600, "y": -300}))
    run.advance(1)
    assert planned_xs(run) == [300]


def test_both_engines_and_the_evaluator_agree_through_a_busy_game():
    where = scene(None, waves=True, saucer_points=200)
    fast, slow = (start(marksman(), where, UNSEEN_SEED) for _ in range(2))
    for _ in range(700):
        memory = fast.world.bus(0).memory.copy()
        fast.advance(1)
        with plain_engine():
            slow.advance(1)
        assert state_bytes(fast.world) == state_bytes(slow.world)
        walked = evaluate(fast.program, fast.world.percept(0), memory)
        assert walked.signals.tobytes() == fast.world.bus(0).signals.tobytes()
    assert {"hit", "saucer"} <= {event.kind for event in fast.events}


def test_marksman_clearly_beats_the_classic_fighters_under_fair_rules():
    outcome = hold_tournament(["marksman", *CLASSICS], games=200, seed=UNSEEN_SEED, rules="fair")
    winner = outcome.standings[0]
    assert (winner.vehicle.name, winner.too_close) == ("Marksman", False)
    assert winner.ten_lives >= 180
