import ast
import doctest
import json
import re
import subprocess
import sys
import tomllib
from functools import cache
from pathlib import Path

import jsonschema
import pytest

import dev
from braitenberg import nodes, sim, vehicles
from braitenberg.sim.challenges.challenge_file import built_in_challenges
from braitenberg.sim.scenes.scene_file import built_in_scenes
from braitenberg.vehicles.gallery import gallery_path
from braitenberg.vehicles.io.file_header import kind_of
from docs.scripts import generate
from tests.support.builders import scene_data, vehicle_data
from tests.test_manual import blocks

PUBLIC = [getattr(package, name) for package in (vehicles, sim, nodes) for name in package.__all__]


@cache
def validator(kind):
    schema = json.loads((generate.ROOT / f"resources/schemas/{kind}.schema.json").read_bytes())
    jsonschema.Draft202012Validator.check_schema(schema)
    return jsonschema.Draft202012Validator(schema)


def test_generated_files_are_up_to_date():
    for name, text in generate.contents().items():
        assert (generate.ROOT / name).read_text(encoding="utf-8") == text, "python dev.py generate"


def test_the_schemas_accept_our_files_and_refuse_bad_values():
    for_vehicles, for_scenes = validator("vehicle"), validator("scene")
    for name in vehicles.gallery_names():
        for_vehicles.validate(json.loads(gallery_path(name).read_bytes()))
    for path in built_in_scenes().values():
        for_scenes.validate(json.loads(path.read_bytes()))
    for path in built_in_challenges().values():
        validator("challenge").validate(challenge := json.loads(path.read_bytes()))
    assert not validator("challenge").is_valid(challenge | {"goals": [{"kind": "win"}]})
    assert not for_vehicles.is_valid(vehicle_data({"a": ("sensor.cone", {"range": 0})}))
    assert not for_vehicles.is_valid(vehicle_data({"a": "sensor.cnoe"}))
    assert not for_vehicles.is_valid(vehicle_data({}, scene=scene_data(lives=0)))
    assert not for_scenes.is_valid(scene_data([{"kind": "rock", "outline": [[0, 0]]}]))


@pytest.mark.parametrize("thing", PUBLIC, ids=lambda thing: thing.__name__)
def test_every_public_name_has_an_example_that_runs(thing, compiled):
    example = doctest.DocTestParser().get_doctest(thing.__doc__, {}, thing.__name__, None, 0)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert (failed, attempted > 0) == (0, True)


def test_the_wheel_is_declared_to_hold_every_data_file():
    project = tomllib.loads((generate.ROOT / "pyproject.toml").read_text())
    patterns = project["tool"]["setuptools"]["package-data"]["braitenberg.resources"]
    folder = generate.ROOT / "resources"
    data = {path for path in folder.glob("*/**/*") if path.parent.name != "__pycache__"}
    assert data == {path for pattern in patterns for path in folder.glob(pattern)}


def test_the_lock_file_has_names_and_versions_only():
    assert all(re.fullmatch(r"[\w.-]+==[\w.]+", line) for line in dev.LOCK.read_text().splitlines())


def test_dev_prints_the_exact_command_when_it_may_not_install(monkeypatch):
    monkeypatch.setattr(dev.sys, "platform", "linux")
    monkeypatch.setattr(dev.os, "geteuid", lambda: 1000, raising=False)
    monkeypatch.setattr(dev.system, "linux_family", lambda: "debian")
    monkeypatch.setattr(dev.system, "can_load", lambda name: "cursor" not in name)
    with pytest.raises(SystemExit, match=r"sudo apt-get install -y libxcb-cursor0\n"):
        dev.ensure_system_packages(for_tests=False)


def test_dev_run_without_a_display_points_to_the_run_command(monkeypatch, capsys):
    monkeypatch.setattr(dev.system, "has_display", lambda: False)
    assert dev.run([]) == 1
    assert "braitenberg run" in capsys.readouterr().err


def test_the_schemas_accept_the_examples_and_the_files_in_the_manual():
    texts = [path.read_bytes() for path in (dev.ROOT / "resources/examples").iterdir()]
    for data in map(json.loads, [*texts, *blocks("json")]):
        validator(kind_of(data)).validate(data)


def test_dev_names_the_python_that_it_needs_before_it_imports_anything_of_ours():
    script = "import sys, runpy; sys.version_info = (3, 9); runpy.run_path(sys.argv[1])"
    done = subprocess.run([sys.executable, "-c", script, dev.__file__], capture_output=True)
    assert done.stderr.startswith(b"Braitenberg Studio needs Python 3.11")
    assert ast.parse(Path(dev.__file__).read_bytes(), feature_version=(3, 8))
