"""Only what is needed is compiled, and an engine never runs a part that it lacks."""

import pytest

from braitenberg.sim import Scene, load_scene
from braitenberg.sim.compiling.plans import all_parts, parts_needed, plan_for
from braitenberg.sim.engine import cache, compiler
from braitenberg.sim.runs.arguments import scene_for
from braitenberg.sim.worlds.asteroids.tick import advance
from braitenberg.vehicles import load_vehicle
from tests.support.builders import program_of, start, state_bytes


def parts_of(name):
    return program_of(load_vehicle(name)).parts


def pretend_compiled(plan):
    cache.prepare(plan.key)
    cache.mark(plan.key, plan.world, plan.parts)


@pytest.fixture
def empty_cache(monkeypatch, tmp_path):
    monkeypatch.setattr(cache, "cache_root", lambda: tmp_path / "cache")


def test_the_first_engine_is_narrow_and_the_second_has_everything(empty_cache):
    first = plan_for("asteroids", parts_of("hunter"))
    assert parts_of("hunter") | {"motor.hyperjump", "(muted)"} <= first.parts
    assert not first.parts & {"planner", "blackboard", "sensor.cone"}
    pretend_compiled(first)
    assert plan_for("asteroids", frozenset({"sensor.eye"})) is first
    second = plan_for("asteroids", parts_of("archer"))
    assert second.parts == all_parts("asteroids")
    pretend_compiled(second)
    assert plan_for("asteroids", parts_of("hunter")) is second


@pytest.mark.parametrize("label", [b"", b"[1]", b'{"world": "asteroids", "parts": ["gone.it"]}'])
def test_a_label_that_is_damaged_or_of_a_lost_plugin_is_passed_over(empty_cache, label):
    (cache.prepare("other").with_name(cache.LABEL)).write_bytes(label)
    assert "planner" not in plan_for("asteroids", parts_of("hunter")).parts


def test_a_table_needs_the_parts_of_its_other_carts_and_of_those_to_be_born():
    assert "sensor.field" in parts_needed(load_scene("crowd"), [])
    selection = load_vehicle("book-6")
    needed = parts_needed(scene_for(selection), [program_of(selection)])
    assert {"oscillator", "sensor.eye"} <= needed <= all_parts("tabletop")


def test_a_new_part_on_a_running_ship_goes_to_the_plain_engine(compiled, monkeypatch):
    whole, calls = compiler.fastest(advance, all_parts("asteroids")), []

    def narrow(*arguments):
        calls.append(arguments[-2])
        return whole(*arguments)

    def play():
        run = start(load_vehicle("hunter"), Scene())
        run.advance(50)
        run.rewire(program_of(load_vehicle("archer")))
        run.advance(70)
        return state_bytes(run.world)

    expected = play()
    monkeypatch.setitem(compiler._loaded, advance, ((parts_of("hunter"), narrow),))
    assert play() == expected
    assert sum(calls) == 51
