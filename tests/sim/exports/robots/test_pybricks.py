"""Exported Pybricks programs, against the makers' typed API and under MicroPython."""

import ast
import math
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from typer.testing import CliRunner

from braitenberg.app.cli.main import cli
from braitenberg.sim import export
from braitenberg.sim.exports.robots.pybricks import pybricks_text
from braitenberg.vehicles import InputError, build_vehicle, load_vehicle
from tests.support.robots.designs import SIGNAL_PARTS, WHEELS, around, random_vehicle
from tests.support.robots.tools import on_hub, our_levels

TICKS = 150
LEVEL_ONE = 360 * 450 / 2.5 / (math.pi * 56)
SENSING = build_vehicle(
    [
        {"id": "if", "type": "sensor.bumper", "label": "x\nimport os"},
        {"id": "min", "type": "sensor.field", "label": "type: ignore"},
        {"id": "hub", "type": "sensor.compass", "params": {"towards": 30}},
        {"id": "tick", "type": "sensor.wheels", "label": "coding: utf-7"},
        {"id": "far", "type": "sensor.range", "params": {"measure": "distance", "range": 900}},
        *WHEELS,
    ],
    [
        {"from": source, "to": side, "weight": 0.4}
        for side, sources in (
            ("left", ("if", "hub:ahead", "tick:right")),
            ("right", ("min", "hub:left", "far")),
        )
        for source in sources
    ],
    body="cart",
    name="coding: utf-7",
)


def errors(vehicle, seed=0):
    """How far the hub's motor levels are from ours, given readings in the devices' own units."""
    rng, text, graph = np.random.default_rng(seed), pybricks_text(vehicle), vehicle.graph().pruned()
    raw = {port: rng.integers(-400, 400, TICKS) for port in ("A", "B", "imu")}
    sensed, ports = {}, iter("CDEF")
    for node in graph.order:
        if node.type == "sensor.range":
            mm = raw[next(ports)] = rng.choice([*range(40, 600, 7), 2000], TICKS)
            share = np.where(mm < 2000, mm / 5 / node.params["range"], np.inf)
            near = node.params["measure"] == "closeness"
            sensed[node.id] = np.where(share < 1, 1 - share if near else share, 0)
        elif node.type in ("sensor.floor", "sensor.field", "sensor.bumper"):
            most = 1 if node.type == "sensor.bumper" else 100
            raw[port := next(ports)] = rng.integers(0, most + 1, TICKS)
            sensed[node.id] = raw[port] / most
    turn = np.radians(30 + raw["imu"])
    sensed |= {
        "hub:ahead": np.cos(turn),
        "hub:left": np.sin(turn),
        "tick:right": raw["B"] / LEVEL_ONE,
    }
    rounds = [{port: int(values[tick]) for port, values in raw.items()} for tick in range(TICKS)]
    return abs(on_hub(text, rounds) / LEVEL_ONE - our_levels(vehicle, sensed, TICKS)).max()


def test_each_signal_part_gives_our_motor_levels():
    worst = {str(each): errors(around(*each, "cart")) for each in SIGNAL_PARTS}
    assert {name: error for name, error in worst.items() if error > 0.001} == {}


def test_the_followers_every_sensor_and_random_vehicles_give_our_motor_levels():
    vehicles = [SENSING, *map(load_vehicle, ("line-follower", "wall-follower"))]
    vehicles += (random_vehicle(seed, "cart", count=8) for seed in range(25))
    assert max(errors(vehicle, seed) for seed, vehicle in enumerate(vehicles)) < 0.001


def test_programs_pass_mypy_against_the_makers_api():
    vehicles = [SENSING, *map(load_vehicle, ("line-follower", "wall-follower"))]
    vehicles += (around(*each, "cart") for each in (*SIGNAL_PARTS, ("noise", {})))
    vehicles += (random_vehicle(seed, "cart", count=12, weight=1e4) for seed in range(10))
    for number, vehicle in enumerate(vehicles):
        Path(f"robot_{number}.py").write_text(pybricks_text(vehicle, seed=1), encoding="utf-8")
    Path("wrong.py").write_text(pybricks_text(SENSING).replace(".touched(", ".touches("))
    command = [sys.executable, "-m", "mypy", "--no-error-summary", "."]
    faults = subprocess.run(command, capture_output=True, text=True).stdout.splitlines()
    assert [line.partition(":")[0] for line in faults] == ["wrong.py"], faults


def test_a_slow_hub_catches_up_so_that_a_delay_lasts_as_long():
    text = pybricks_text(around("delay", {"ticks": 132}, "cart"))
    left = on_hub(text, [{"C": 50, "D": 50}] * 30, slowest=100)[:, 0]
    assert np.flatnonzero(left)[0] == 20


def test_the_command_names_the_ports_at_the_top_and_labels_stay_comments():
    done = CliRunner().invoke(cli, ["export", "wall-follower", "--out", "robot.py"])
    assert (done.exit_code, "top speed" in done.output) == (0, True)
    assert 'AHEAD_SENSOR_PORT = Port.C  # "Ahead"' in Path("robot.py").read_text().splitlines()[:16]
    plain = replace(SENSING, name="", nodes=tuple(replace(n, label="") for n in SENSING.nodes))
    trees = (ast.dump(ast.parse(pybricks_text(each).encode())) for each in (SENSING, plain))
    assert len(set(trees)) == 1


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("hunter", "no Eye .*use a Range finder"),
        ("thymio-line", "no Ground .*use a Floor sensor"),
        ("book-1", "cannot feel heat"),
        ("khepera", "Range finder|six ports"),
        ("flee", "only a vehicle"),
    ],
)
def test_what_a_hub_lacks_is_refused_and_nothing_is_written(source, words):
    with pytest.raises(InputError, match=words):
        export(source, "robot.py")
    assert not Path("robot.py").exists()
