import math
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from braitenberg.nodes.program.evaluator import evaluate
from braitenberg.sim import load_scene, play, rate
from braitenberg.sim.engine.world import VEHICLE, PoseEdit
from braitenberg.sim.runs.timeline import Timeline
from braitenberg.sim.worlds.registry import create_world
from braitenberg.vehicles import InputError, load_vehicle
from tests.support.builders import (
    driven,
    file_data,
    plain_engine,
    played,
    program_of,
    random_vehicle,
    rolling,
    source,
    start,
    state_bytes,
    table,
    vehicle,
)

pytestmark = pytest.mark.usefixtures("compiled")
PARKED = rolling(0, 0)
BLOCK = {"kind": "block", "y": 100, "width": 80, "height": 20}


def sensed(type_, where, **params):
    return played(vehicle({"s": (type_, params)}, body="cart"), where)[1]["node.s"][0]


def end_of(design, where, ticks):
    run, _ = played(design, where, ticks)
    return run, run.world.status()


def test_wheels_drive_forwards_backwards_and_round():
    assert end_of(rolling(1, 1), table(), 10)[1][:4] == (0, 20, 0, 2)
    assert end_of(rolling(-0.5, -0.5), table(), 10)[1][:2] == (0, -10)
    assert end_of(rolling(-1, 1), table(), 5)[1][:3] == pytest.approx((0, 0, math.degrees(20 / 17)))
    assert end_of(rolling(99, 99), table(), 1)[1][3] == 5


def test_jitter_follows_the_seed_and_leaves_a_parked_cart_alone():
    ends = [
        played(rolling(1, 1), table(jitter=0.2), 100, seed)[0].world.status() for seed in (1, 1, 2)
    ]
    assert ends[0] == ends[1] != ends[2]
    assert end_of(PARKED, table(jitter=1), 50)[1][:3] == (0, 0, 0)


def test_a_field_is_the_sum_over_its_own_sources_within_the_spread():
    where = table([source(0, 200), source(50, 0, intensity=3, falloff=50), source(0, 0, "heat")])
    assert sensed("sensor.field", where) == pytest.approx(1 / 5 + 3 / 2)
    assert sensed("sensor.field", where, spread=90) == pytest.approx(1 / 5)
    assert sensed("sensor.field", where, spread=90, heading=-90) == pytest.approx(3 / 2)
    assert sensed("sensor.field", where, quality="heat", y=100) == pytest.approx(1 / 2)
    assert sensed("sensor.field", where, quality="food") == 0


def test_a_source_flashes_between_its_start_and_stop():
    design = vehicle({"s": "sensor.field"}, body="cart")
    log = played(design, table([source(0, 0, start=2, stop=9, on=2, off=1)]), 10)[1]
    assert log["node.s"].tolist() == [0, 0, 1, 1, 0, 1, 1, 0, 1, 0, 0]


def test_a_cart_senses_what_others_carry_but_not_its_own():
    others = [(PARKED, {"x": 100, "carries": "light"})]
    assert sensed("sensor.field", table(start={"carries": "light"}, others=others)) == 0.5


def test_area_sensors_see_blocks_and_other_carts_and_the_edge_if_asked():
    assert sensed("sensor.line", table([BLOCK, source(0, 20)])) == pytest.approx(1 - 90 / 200)
    assert sensed("sensor.radius", table(others=[(PARKED, {"x": 57})])) == pytest.approx(0.75)
    assert sensed("sensor.radius", table(), range=720) == 0
    assert sensed("sensor.radius", table(), range=720, sees=["edge"]) == 0.5


def test_edges_are_lethal_or_walls_or_wrap():
    fall = play(rolling(1, 1), scene=table())
    assert (fall.ticks, fall.end, fall.killed_by) == (181, "lives_lost", ("edge",))
    assert end_of(rolling(1, 1), table(edges="walls"), 300)[1][:4] == (0, 349, 0, 0)
    assert end_of(rolling(1, 1), table(preset="wrapping"), 300)[1][:2] == (0, -120)


def test_a_block_stops_the_fastest_cart_and_lets_out_one_that_is_in_it():
    assert end_of(rolling(9, 9), table([BLOCK | {"height": 4}]), 100)[1][1] == pytest.approx(87)
    assert end_of(PARKED, table([BLOCK], {"y": 104}), 1)[1][1] == pytest.approx(121)


def test_carts_push_each_other_and_a_hard_ram_destroys_the_one_that_is_hit():
    others = [(PARKED, {"y": 60})]
    run, _ = end_of(rolling(1, 1), table(others=others, ram_speed=3), 100)
    ours, theirs = run.world.bodies()
    assert (theirs["alive"], theirs["y"] - ours["y"]) == (1, pytest.approx(22))
    run, status = end_of(rolling(2, 2), table(others=others, ram_speed=3), 50)
    assert ([event.kind for event in run.events], status[4], run.world.end) == (
        ["hit", "loss"],
        1,
        None,
    )
    rammed = play(PARKED, scene=table(others=[(rolling(2, 2), {"y": -60})], ram_speed=3))
    assert rammed.killed_by == ("cart",)


@settings(max_examples=12)
@given(st.integers(0, 10**6))
def test_both_engines_and_the_evaluator_agree_on_a_crowded_table(seed):
    others = [
        (random_vehicle(seed + n, body="cart"), {"x": 25 * n, "carries": "heat"}) for n in (1, 2)
    ]
    where = table([BLOCK | {"y": 30}, source(9, 9)], None, others, preset="walled", jitter=0.1)
    design = random_vehicle(seed, body="cart")
    fast = start(design, where, seed)
    with plain_engine("tabletop"):
        slow = start(design, where, seed)
    for _ in range(20):
        memory = fast.world.bus(0).memory.copy()
        fast.advance(1)
        with plain_engine("tabletop"):
            slow.advance(1)
        assert state_bytes(fast.world) == state_bytes(slow.world)
        walked = evaluate(fast.program, fast.world.percept(0), memory)
        assert walked.signals.tobytes() == fast.world.bus(0).signals.tobytes()


def test_things_that_are_added_moved_and_deleted_replay_exactly():
    run = Timeline(create_world(table(preset="walled")), program_of(load_vehicle("book-2b")), 0)
    for posing in (
        PoseEdit(None, source(200, 0)),
        PoseEdit(
            None,
            {"kind": "cart", "x": -90, "carries": "light", "vehicle": file_data(rolling(1, 0.8))},
        ),
        PoseEdit(VEHICLE, {"heading": 90.0}),
        PoseEdit(5, {"quality": "heat"}),
        PoseEdit(6, None),
    ):
        run.advance(130)
        run.pose(posing)
    run.advance(130)
    expected = state_bytes(run.world)
    run.seek(3)
    assert run.world.stage() == 1
    run.seek(run.head)
    assert state_bytes(run.world) == expected


def test_watching_another_cart_changes_nothing_that_happens():
    fear, where = load_vehicle("book-2a"), load_scene("crowd")
    run = Timeline(create_world(where), program_of(fear), 0)
    run.advance(300)
    thing = int(run.world.bodies()[3]["thing"])
    other = run.with_new_viewpoint(lambda world: world.watch(thing, fear), 100)
    for each in (run, other):
        each.advance(200)
    assert other.world.status()[:2] == tuple(run.world.bodies()[3][["x", "y"]].tolist())
    assert (other.record.first, other.record.last) == (200, 500)
    assert other.world.vehicle_at(int(run.world.bodies()[0]["thing"])) == replace(fear, scene=None)


@pytest.mark.parametrize(
    ("attempt", "words"),
    [
        (lambda: play("hunter", scene="lamp"), 'a ship cannot run in the world "tabletop"'),
        (lambda: play("book-1", scene="practice"), 'a cart cannot run in the world "asteroids"'),
        (lambda: play("book-1", rules="fair"), '"book", "walled", "wrapping"'),
        (lambda: play(replace(driven(thrust=1), body="cart")), "is for a ship, not a cart"),
        (lambda: table(others=[(driven(), {})]), "start 2: this is a ship"),
        (lambda: table([source(0, 0, "lihgt")]), 'did you mean "light"'),
        (lambda: rate("book-1"), "no rating for a cart"),
    ],
)
def test_what_does_not_fit_is_refused_by_name(attempt, words):
    with pytest.raises(InputError, match=words):
        attempt()
