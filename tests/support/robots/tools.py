"""The makers' tools, which run exported programs, and the studio's own answers to compare with."""

import json
import math
import os
import shutil
import subprocess
from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import numpy as np
import pytest

import dev
from braitenberg.nodes.graph.elements import End
from braitenberg.nodes.program.builder import build_program, with_forced_outputs
from braitenberg.nodes.program.execution import run_program
from braitenberg.nodes.runtime.percept import BLOCK
from braitenberg.nodes.sensing.floor import brightness_at
from braitenberg.sim import Scene
from braitenberg.sim.exports.robots.thymio import aesl_text
from braitenberg.sim.worlds.registry import create_world

HERE = Path(__file__).parent
LIBRARIES = ("asebasim", "asebacompiler", "asebavm", "asebacommon", "enki")


def needs(is_there, tool):
    """Skip without a tool, unless `.ci/run` has said that all must be there."""
    if not is_there:
        words = f"{tool} is not installed; see CONTRIBUTING.md"
        (pytest.fail if os.environ.get("BRAITENBERG_TEST_ROBOTS") else pytest.skip)(words)


@cache
def thymio_harness():
    """The program that `thymio.cpp` builds, and the surroundings that it needs."""
    needs(all(map(os.path.exists, dev.THYMIO_TOOLS)), "Aseba or Enki")
    source, folder = HERE / "thymio.cpp", dev.ROOT / "build" / "thymio"
    built = folder / f"thymio-{source.stat().st_mtime_ns}"
    if not built.exists():
        folder.mkdir(parents=True, exist_ok=True)
        flags = ["-w", "-I/usr/include/aseba", *(f"-l{name}" for name in LIBRARIES)]
        subprocess.check_call(["g++", source, *flags, "-o", own := folder / str(os.getpid())])
        own.replace(built)
    # The compiler asks for this locale only to know which characters are letters.
    subprocess.check_call(["ln", "-sfn", "/usr/lib/locale/C.utf8", folder / "en_US.UTF-8"])
    return built, {"LOCPATH": str(folder)}


class ThymioRun(NamedTuple):
    words: int
    variables: int
    period: int
    rows: np.ndarray


def _thymio(vehicle, rows, *arguments):
    harness, environment = thymio_harness()
    source = ElementTree.fromstring(aesl_text(vehicle)).find("node").text
    Path("source.txt").write_text(source, encoding="utf-8")
    given = "\n".join(" ".join(map(str, row)) for row in rows)
    command = [harness, "source.txt", *map(str, arguments)]
    done = subprocess.run(command, input=given, env=environment, capture_output=True, text=True)
    assert not done.returncode, f"{done.stderr}\n{source}"
    first, *rest = done.stdout.splitlines()
    return ThymioRun(*map(int, first.split()), np.array([row.split() for row in rest], float))


def on_thymio(vehicle, readings):
    """`readings` has twelve columns, as `thymio.cpp` says. The rows are the motors' targets."""
    return _thymio(vehicle, np.asarray(readings, int))


def in_enki(vehicle, scene, seconds, seed=1, mended=True):
    """The rows have x and y in the scene's pixels, the heading in degrees, and nine sensors."""
    (world := create_world(scene)).reset(0, [build_program(vehicle.graph())])
    percept, pose = world.percept(0), world.bodies()[0]
    half = np.array([percept.arena["width"], percept.arena["height"]]) / 2
    xs, ys = (np.arange(-each, each) + 0.5 for each in half) if percept.floor.size else ([0], [0])
    start = (np.array([pose["x"], pose["y"]]) + half) / 2
    rows = [
        [*half, seed, int(mended), *start, math.radians(pose["heading"] + 90), len(xs), len(ys)]
    ]
    rows += ([round(255 * brightness_at(percept, x, y)) for x in xs] for y in ys)
    for block, outline in zip(percept.objects, percept.outlines, strict=True):
        if block["kind"] == BLOCK:
            corners = (
                outline[: block["corners"]] @ [1, 1j] * complex(block["cos"], block["sin"]) / 2
            )
            corners = np.array(sorted(corners, key=np.angle))
            place = (np.array([block["x"], block["y"]]) + half) / 2
            rows.append([len(corners), *place, *corners.view(float)])
    seen = _thymio(vehicle, rows, seconds).rows
    seen[:, :2], seen[:, 2] = 2 * seen[:, :2] - half, np.degrees(seen[:, 2]) - 90
    return seen


def on_hub(text, rounds, slowest=0):
    """The two motors' degrees a second in each round, given each round's readings by port."""
    program = shutil.which("micropython") or dev.MICROPYTHON
    needs(os.path.exists(program), "MicroPython")
    Path("robot.py").write_text(text, encoding="utf-8")
    command, given = [program, HERE / "stand_in_hub.py", "robot.py"], json.dumps([slowest, rounds])
    done = subprocess.run(command, input=given, capture_output=True, text=True)
    assert not done.returncode, f"{done.stdout[-300:]}{done.stderr}\n{text}"
    return np.array([row.split() for row in done.stdout.splitlines()], float)


def our_levels(vehicle, sensed, ticks):
    """The wheels' levels in the studio, with the outputs in `sensed` held at a value each tick."""
    program = build_program(vehicle.graph())
    (world := create_world(Scene("tabletop"))).reset(0, [program])
    percept, bus, levels = world.percept(0), program.new_bus(), np.zeros((ticks, 3))
    for tick in range(ticks):
        held = {End(*end.split(":")): values[tick] for end, values in sensed.items()}
        run_program(with_forced_outputs(program, held).code, bus, percept, levels[tick])
    limit = vehicle.built_body.full_level
    return levels[:, :2].clip(-limit, limit)
