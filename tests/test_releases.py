"""What a release saved or offered works in every later one. A file in `releases/` never changes."""

import json
import tomllib
from dataclasses import replace
from pathlib import Path

import pytest

from braitenberg.app.state.challenges.progress import progress_key
from braitenberg.sim import play
from braitenberg.sim.challenges.challenge_file import challenge_data, load_challenge
from braitenberg.sim.evolution.checkpoint import checkpoint_data
from braitenberg.sim.evolution.run import play_generations
from braitenberg.sim.files.open_file import file_problems, open_file
from braitenberg.sim.scenes.scene_file import scene_data
from braitenberg.vehicles.io.file_header import KINDS
from braitenberg.vehicles.io.json_text import plain_data
from braitenberg.vehicles.io.vehicle_file import vehicle_data
from tests.support.public_interface import public_interface

FOLDER = Path(__file__).with_name("releases")
every_release = pytest.mark.parametrize("folder", sorted(FOLDER.iterdir()), ids=lambda f: f.name)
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


@every_release
def test_progress_in_a_challenge_is_looked_for_under_the_name_that_it_was_kept_under(folder):
    kept = json.loads((folder / "progress.json").read_bytes())
    assert {name: progress_key(load_challenge(name)) for name in kept} == kept


def still_takes(now, then):
    """Whether every call that fitted the old arguments fits the new, and means the same."""
    by_place = [each for each in then if not each.startswith("*")]
    by_name = {each.lstrip("*") for each in then}
    added = {each.lstrip("*") for each in now} - by_name
    return (
        now[: len(by_place)] == by_place
        and by_name <= {each.lstrip("*") for each in now}
        and all("=" in each for each in added)
    )


@pytest.mark.parametrize(
    ("now", "fits"),
    [
        (["a", "b=1", "*c=2", "*d=3"], True),
        (["a", "b=1", "c=2"], True),
        (["b=1", "a", "*c=2"], False),
        (["a", "*b=1", "*c=2"], False),
        (["a", "b=1", "*c=5"], False),
        (["a", "b=1", "*c=2", "*d"], False),
    ],
)
def test_a_break_in_a_signature_is_told_from_an_addition(now, fits):
    assert still_takes(now, ["a", "b=1", "*c=2"]) == fits


@every_release
def test_all_that_a_release_offered_to_programs_is_still_there(folder):
    then = json.loads((folder / "api.json").read_bytes())
    now = public_interface(FOLDER.parents[1] / "docs" / "python.md")
    for name, arguments in then["calls"].items():
        assert still_takes(now["calls"][name], arguments), name
    for kind in ("members", "options"):
        for name, words in then[kind].items():
            assert set(words) <= set(now[kind][name]), name
    assert set(then["gallery"]) <= set(now["gallery"])


def test_the_present_release_has_its_folder():
    project = tomllib.loads((FOLDER.parents[1] / "pyproject.toml").read_text(encoding="utf-8"))
    assert (FOLDER / project["project"]["version"] / "api.json").exists()
