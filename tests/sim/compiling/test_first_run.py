"""With an empty cache, a command plays at once, and its compiler ends when it does."""

import json
import os
import subprocess
import time
from pathlib import Path

import psutil
import pytest

from tests.support.builders import vehicle_data
from tests.support.command_line import COMMAND, braitenberg
from tests.support.plugins import GAIN, RAIL, add_plugin, with_path


@pytest.fixture
def cold(tmp_path):
    return {"XDG_CACHE_HOME": str(tmp_path / "cache")}


def rail_game(folder, plugin, ticks, environment):
    add_plugin(folder, "lab", plugin + RAIL)
    nodes = {"one": "constant", "gain": "lab.gain", "go": "motor.wheel_left"}
    scene = {"world": "lab.rail", "rules": {"tick_limit": ticks}}
    data = vehicle_data(nodes, ["one gain", "gain go"], body="cart", scene=scene)
    (folder / "cart.json").write_text(json.dumps(data))
    return braitenberg("run", "cart.json", "--json", **environment, **with_path(folder))


def test_a_short_game_compiles_nothing_and_is_the_same_game(cold, tmp_path, compiled):
    words = ("run", "hunter", "--ticks", 2500, "--json")
    done = braitenberg(*words, **cold)
    assert (done.stdout, done.stderr) == (braitenberg(*words).stdout, "")
    assert not (tmp_path / "cache").exists()


def test_a_long_game_changes_over_and_shows_the_progress(cold, tmp_path):
    """The plain engine alone would need hours."""
    done = rail_game(tmp_path, GAIN, 50_000_000, cold)
    assert json.loads(done.stdout)["score"] == 100_000_000
    assert len(set(done.stderr.splitlines())) > 1
    assert all(line.startswith("Compiling a faster") for line in done.stderr.splitlines())
    assert rail_game(tmp_path, GAIN, 50_000_000, cold).stderr == ""


def test_a_part_that_cannot_be_compiled_is_named_and_plays_all_the_same(cold, tmp_path):
    plugin = GAIN.replace("EXTRA = 0.0", "EXTRA = [0.0]").replace("+ EXTRA", "+ EXTRA[0]")
    done = rail_game(tmp_path, plugin, 90_000, cold)
    assert json.loads(done.stdout)["score"] == 180_000
    assert "cannot be compiled with lab.gain: the kernel scale in lab.py uses EXTRA" in done.stderr


@pytest.mark.parametrize("ending", ["kill", "terminate"])
def test_the_compiler_does_not_outlive_the_command(cold, ending):
    words, quiet = [COMMAND, "tournament", "--games", "1000"], subprocess.DEVNULL
    with subprocess.Popen(words, env=os.environ | cold, stdout=quiet, stderr=quiet) as command:
        while not (compilers := psutil.Process(command.pid).children()):
            assert command.poll() is None
            time.sleep(0.05)
        getattr(command, ending)()
    while any(each.is_running() and each.status() != psutil.STATUS_ZOMBIE for each in compilers):
        time.sleep(0.05)
    assert not list(Path(cold["XDG_CACHE_HOME"]).rglob("*.nbc"))
