"""What a release saved opens whole in every later one. A folder in `releases/` never changes."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from braitenberg.sim import play
from braitenberg.sim.challenges.challenge_file import challenge_data
from braitenberg.sim.evolution.checkpoint import checkpoint_data
from braitenberg.sim.evolution.run import play_generations
from braitenberg.sim.files.open_file import file_problems, open_file
from braitenberg.sim.scenes.scene_file import scene_data
from braitenberg.vehicles.io.file_header import KINDS
from braitenberg.vehicles.io.json_text import plain_data
from braitenberg.vehicles.io.vehicle_file import vehicle_data

FOLDER = Path(__file__).with_name("releases")
WRITERS = {
    "vehicle": vehicle_data,
    "scene": scene_data,
    "challenge": challenge_data,
    "checkpoint": checkpoint_data,
}


def saved(kind):
    paths = sorted(FOLDER.glob(f"*/*.{kind}.json"))
    assert paths
    return [pytest.param(kind, path, id=f"{path.parent.name}/{path.name}") for path in paths]


def holds(new, old):
    """A later release may add keys, and raise the version."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], old[key]) for key in old.keys() - {"version"})
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.mark.parametrize(("kind", "path"), [each for kind in KINDS for each in saved(kind)])
def test_a_saved_file_opens_without_a_fault_and_loses_nothing(kind, path):
    assert [problem for problem in file_problems(path) if problem.severity == "error"] == []
    assert holds(plain_data(WRITERS[kind](open_file(path))), json.loads(path.read_bytes()))


@pytest.mark.parametrize(("kind", "path"), saved("vehicle"))
def test_a_saved_vehicle_plays(kind, path):
    assert play(path, ticks=30).ticks == 30


@pytest.mark.parametrize(("kind", "path"), saved("checkpoint"))
def test_a_saved_run_goes_on(kind, path, compiled):
    run = open_file(path)
    later = next(play_generations(replace(run, generations=None)))
    assert later.history[:-1] == run.history
    assert later.generation == run.generation + 1 > 1
