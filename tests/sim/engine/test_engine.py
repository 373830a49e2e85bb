import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from braitenberg.nodes.program.evaluator import evaluate
from braitenberg.sim import Scene
from braitenberg.sim.compiling.plans import all_parts
from braitenberg.sim.engine import compiler
from braitenberg.sim.engine.world import PoseEdit
from braitenberg.sim.worlds.asteroids.tick import advance
from braitenberg.vehicles import load_vehicle
from tests.support.builders import plain_engine, random_vehicle, rock, scene, start, state_bytes

pytestmark = pytest.mark.usefixtures("compiled")


def test_the_compiled_engine_is_really_compiled_and_only_once():
    start(random_vehicle(1), Scene()).advance(5)
    assert len(compiler.fastest(advance, all_parts("asteroids")).signatures) == 1


@settings(max_examples=40)
@given(st.integers(0, 10**6))
def test_both_engines_and_the_evaluator_agree_bit_for_bit_on_random_graphs(seed):
    design, where = random_vehicle(seed), scene(None, width=500, height=400)
    fast = start(design, where, seed)
    with plain_engine():
        slow = start(design, where, seed)
    for _ in range(25):
        memory = fast.world.bus(0).memory.copy()
        fast.advance(1)
        with plain_engine():
            slow.advance(1)
        assert state_bytes(fast.world) == state_bytes(slow.world)
        if fast.world.bodies()[0]["alive"]:
            walked = evaluate(fast.program, fast.world.percept(0), memory)
            assert walked.signals.tobytes() == fast.world.bus(0).signals.tobytes()


@pytest.mark.parametrize("name", ["hunter", "archer-jump"])
def test_a_whole_game_is_the_same_when_the_engine_is_switched_midway(name):
    where = scene(None, waves=True, saucer_points=300, life_points=1500, width=800, height=500)
    steady, switched = (start(load_vehicle(name), where, seed=2**53 - 1) for _ in range(2))
    steady.advance(10**6)
    while not switched.world.end:
        with plain_engine():
            switched.advance(900)
        switched.advance(300)
    assert {"hit", "death", "saucer", "wave"} <= {event.kind for event in steady.events}
    assert switched.events == steady.events
    assert state_bytes(switched.world) == state_bytes(steady.world)


def test_the_roster_lists_every_object_in_order():
    where = scene(None, waves=True, saucer_points=300, lives=None, width=800, height=500)
    world = start(load_vehicle("hunter"), where).world
    for step in range(2000):
        if step % 500 == 250:
            world.pose(PoseEdit(None, rock(100, 100)))
        world.step(7)
        percept = world.percept(0)
        listed = percept.roster[: percept.arena["listed"]].tolist()
        assert listed == sorted({*listed, *percept.objects["kind"].nonzero()[0].tolist()})
    assert {"hit", "death", "missile", "wave"} <= {event.kind for event in world.events()}


def test_one_game_leaves_no_trace_in_the_next():
    first = start(load_vehicle("hunter"), Scene()).world
    expected = state_bytes(first)
    first.step(2000)
    assert state_bytes(start(load_vehicle("hunter"), Scene()).world) == expected


def test_a_restored_snapshot_plays_on_as_before():
    world = start(random_vehicle(3), Scene(), seed=4).world
    world.step(100)
    snapshot = world.snapshot()
    world.step(500)
    expected = state_bytes(world)
    for _ in range(2):
        world.restore(snapshot)
        world.step(500)
        assert state_bytes(world) == expected
