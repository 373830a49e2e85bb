"""Exported Aseba programs, on the makers' compiler and virtual machine, and in Enki."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from braitenberg.nodes.parts.proximity import FULL, PLACES
from braitenberg.nodes.parts.registry import CATALOGUE
from braitenberg.sim import build_scene, export, record
from braitenberg.sim.exports.robots.thymio import aseba_source, written
from braitenberg.sim.files.open_file import vehicle_problems
from braitenberg.sim.runs.arguments import scene_for
from braitenberg.vehicles import InputError, VehicleWarning, build_vehicle, load_vehicle
from tests.support.robots.comparing import TICKS, errors, is_touchy, readings
from tests.support.robots.designs import SENSORS, SIGNAL_PARTS, WHEELS, around, random_vehicle
from tests.support.robots.tools import in_enki, on_thymio


def chain(*nodes, weight=1):
    ids = ["near", *(node["id"] for node in nodes), "left"]
    wires = [{"from": a, "to": b, "weight": weight} for a, b in pairwise(ids)]
    return build_vehicle([SENSORS["thymio"][0], *nodes, WHEELS[0]], wires, body="thymio")


@pytest.mark.parametrize(("type_", "params"), SIGNAL_PARTS, ids=str)
def test_each_signal_part_gives_our_motor_levels(type_, params):
    assert errors(around(type_, params, "thymio"), readings()).max() <= 0.02


def test_every_signal_part_but_the_blackboard_is_written_for_both_robots():
    signals = [part for part in CATALOGUE.values() if part.group == "signals"]
    for robot in ("thymio", "pybricks"):
        lacking = {part.type for part in signals if not callable(part.robots.get(robot))}
        assert {each for each in lacking if "." not in each} == {"blackboard"}


@pytest.mark.parametrize("name", ["thymio-explorer", "thymio-line"])
def test_the_gallerys_thymios_give_our_motor_levels(name):
    assert errors(load_vehicle(name), readings()).max() <= 0.02


def test_random_vehicles_give_our_motor_levels_unless_they_magnify_a_thousandth():
    trials = [(random_vehicle(seed, "thymio"), readings(seed, 100)) for seed in range(60)]
    off = [trial for trial in trials if errors(*trial).max() > 0.02]
    assert len(off) <= 5
    assert all(is_touchy(*trial) for trial in off)


def test_wild_random_vehicles_compile_and_run_or_are_refused_as_too_large():
    ran = 0
    for seed in range(60):
        vehicle = random_vehicle(seed, "thymio", count=4 + seed // 3, weight=10 ** (seed % 7))
        try:
            run = on_thymio(vehicle, readings(seed, 30))
        except InputError as error:
            assert "too large" in str(error)  # noqa: PT017
            continue
        assert (abs(run.rows).max() <= 500, run.words <= written(vehicle.graph()).words) == (1, 1)
        ran += 1
    assert ran >= 30


@pytest.mark.parametrize("weight", [7, -33, 1000, -1e6])
@pytest.mark.parametrize(
    "text", ["a + a + a + a", "a * abs(a) * 9", "a / 0.01", "a / (1.1 - a / a)"]
)
def test_a_large_value_saturates_and_never_wraps(text, weight):
    formula = {"id": "sum", "type": "formula", "params": {"text": text}}
    wires = [{"from": "near", "to": "sum:a", "weight": weight}, {"from": "sum", "to": "left"}]
    vehicle = build_vehicle([SENSORS["thymio"][0], formula, WHEELS[0]], wires, body="thymio")
    given = readings()
    given[:, 1] = np.linspace(300, 5000, TICKS)
    assert errors(vehicle, given).max() <= 0.02
    with pytest.warns(VehicleWarning, match="beyond ±16"):
        export(vehicle, "robot.aesl")


def test_circuits_muted_parts_and_the_wheel_sensor():
    nodes = [
        *SENSORS["thymio"],
        {"id": "rolls", "type": "sensor.wheels"},
        {"id": "box", "type": "circuit"},
        {"id": "off", "type": "sensor.field", "muted": True},
        {"id": "past", "type": "inverter", "bypassed": True},
        {**WHEELS[0], "inside": "box"},
        {"id": "more", "type": "motor.wheel_left"},
        WHEELS[1],
    ]
    ends = [
        "near box:enable",
        "below past",
        "past left",
        "off right",
        "rolls:left right",
        "near more",
    ]
    wires = [{"from": a, "to": b, "weight": 0.6} for a, b in map(str.split, ends)]
    assert errors(build_vehicle(nodes, wires, body="thymio"), readings()).max() <= 0.02


def test_in_a_slower_loop_a_delay_and_a_smooth_last_as_long():
    delay, smooth = ({"id": t, "type": t, "params": {"ticks": 660}} for t in ("delay", "smooth"))
    run = on_thymio(chain(delay, smooth), [[4500] * 11 + [0]] * 800)
    seconds = np.arange(1, 801) * run.period / 1000
    assert run.period == 30
    with pytest.warns(VehicleWarning, match="its loop takes 2 ticks"):
        export(chain(delay, smooth), "robot.aesl")
    assert abs(run.rows[:, 0] / 500 - (1 - np.exp((10 - seconds) / 10)).clip(0)).max() <= 0.02


def test_noise_has_its_spread_and_is_held_and_the_button_stops_the_robot():
    vehicle = around("noise", {"noise": 0.3, "ticks": 3}, "thymio")
    given = np.zeros((3020, 12))
    given[[3000, 3010], 11] = 1
    left = on_thymio(vehicle, given).rows[:, 0] / 500
    assert (left[:3000].mean(), left[:3000].std()) == pytest.approx((0, 0.3), abs=0.03)
    assert (left[:3000:3] == left[2:3000:3]).all()
    assert (left[3000:3010].any(), left[3010:].any()) == (False, True)


def test_labels_and_ids_never_become_code():
    labels = ["* *#\nmotor.left.target = 9", "</node>&amp;\r]]>", "Zoë 左\x00\u2028\ufffe", "end"]
    ids = ["end", "左", "t1", "Running"]
    nodes = [{"id": i, "type": "inverter", "label": x} for i, x in zip(ids, labels, strict=True)]
    vehicle = replace(chain(*nodes), name="*\nonevent tap")
    assert errors(vehicle, readings()).max() <= 0.02
    assert '# "Zoë 左": Inverter' in aseba_source(vehicle)


def test_what_the_robot_lacks_is_refused_by_name_and_shown_while_building():
    with pytest.raises(InputError, match=r'"left": a Thymio has no Floor .*use a Ground sensor'):
        export("line-follower", "robot.aesl")
    many = chain(*({"id": f"n{n}", "type": "neuron"} for n in range(150)))
    with pytest.raises(InputError, match=r'node "n\d+": the program is too large.*fewer parts'):
        export(many, "robot.aesl")
    follower = load_vehicle("line-follower")
    assert vehicle_problems(follower, follower.graph()) == []
    for vehicle, words in ((replace(follower, body="thymio"), "Ground"), (many, "too large")):
        problem = vehicle_problems(vehicle, vehicle.graph())[0]
        assert (problem.severity, words in problem.message) == ("warning", True)


def test_our_sensors_read_what_enkis_do():
    nodes = [{"id": n, "type": "sensor.proximity", "params": {"place": n}} for n in PLACES]
    nodes += [
        {"id": f"{n}_", "type": "sensor.ground", "params": {"side": n}} for n in ("left", "right")
    ]
    vehicle, gaps, strong = build_vehicle(nodes, body="thymio"), [], 0
    objects = [
        {"kind": "block", "x": 0, "y": 45, "width": 40, "height": 20, "heading": 20},
        {"kind": "mark", "points": [[-40, 14], [0, 14]], "width": 9},
    ]
    rules = {"preset": "walled", "width": 100, "height": 126}
    for x, y, heading in ((0, 0, 0), (5, 8, 25), (-25, -5, 70), (28, -38, 10), (-10, 12, -100)):
        starts = [{"x": x, "y": y, "heading": heading}]
        scene = build_scene(world="tabletop", rules=rules, starts=starts, objects=objects)
        signals = record(vehicle, scene=scene, ticks=1).signals
        ours = [signals[f"node.{node['id']}"][0] for node in nodes]
        theirs = in_enki(vehicle, scene, 3)[:, 3:].mean(axis=0) / ([FULL] * 7 + [1000] * 2)
        gaps.append(abs(theirs - ours))
        strong += sum(level > 0.3 for level in ours[:7])
    assert strong > 10
    assert np.max(gaps) < 0.02


@pytest.mark.parametrize("mended", [False, True], ids=["as it comes", "with its rays cleared"])
@pytest.mark.parametrize("seed", [1, 2])
def test_the_explorer_roams_for_five_minutes_in_enki(seed, mended):
    explorer = load_vehicle("thymio-explorer")
    places = in_enki(explorer, scene_for(explorer), 300, seed, mended)[:, :2]
    spells = np.lib.stride_tricks.sliding_window_view(places, 100, axis=0)
    assert np.ptp(spells, axis=2).max(axis=1).min() > 30  # it gets 15 cm away in every 10 s
    assert len(np.unique(places // 40, axis=0)) > 25


def test_the_line_follower_laps_its_track_in_enki():
    follower = load_vehicle("thymio-line")
    scene = scene_for(follower)
    places, track = in_enki(follower, scene, 75)[:, :2] @ [1, 1j], scene.objects[0]["points"]
    assert abs(np.unwrap(np.angle(places))[-1] - np.angle(places[0])) > 2 * np.pi
    assert abs(places[:, None] - np.array(track) @ [1, 1j]).min(axis=1).max() < 12


@pytest.mark.parametrize("weight", [17, 20, 100])
def test_large_weights_that_oppose_each_other_still_cancel(weight):
    wires = [{"from": "go", "to": "left", "weight": weight}]
    wires += [{"from": "near", "to": "left", "weight": -2 * weight}]
    nodes = [SENSORS["thymio"][0], {"id": "go", "type": "constant"}, WHEELS[0]]
    given = readings()
    given[:, 1] = np.linspace(0, 4500, TICKS).round() // 450 * 450
    assert errors(build_vehicle(nodes, wires, body="thymio"), given).max() <= 0.02
