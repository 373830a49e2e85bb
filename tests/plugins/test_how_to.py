"""The package of docs/how-to/write-a-plug-in.md is installed with pip, and used."""

import json
import re
import subprocess
import sys

import jsonschema
import pytest

from docs.scripts.generate import ROOT
from tests.support.builders import vehicle_data
from tests.support.command_line import braitenberg
from tests.support.plugins import run_python, with_path

PAGE = (ROOT / "docs/how-to/write-a-plug-in.md").read_text(encoding="utf-8")
PROJECT, PART, WORLD, CHECKS = re.findall(r"```(?:toml|python)\n(.*?)```", PAGE, re.DOTALL)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    source, site = tmp_path_factory.mktemp("acme"), tmp_path_factory.mktemp("site")
    for name, text in {
        "pyproject.toml": PROJECT,
        "acme_peak.py": PART,
        "acme_pond.py": WORLD,
    }.items():
        (source / name).write_text(text, encoding="utf-8")
    offline = ("--no-deps", "--no-index", "--no-build-isolation", "--quiet")
    install = [sys.executable, "-m", "pip", "install", *offline, "--target", site, source]
    subprocess.run(install, check=True)
    return site


def test_the_command_lists_what_it_adds(site):
    done = braitenberg("plugins", "--json", **with_path(site))
    assert (done.returncode, done.stderr) == (0, "")
    assert [
        (each["kind"], each["name"]) for p in json.loads(done.stdout) for each in p["adds"]
    ] == [
        ("part", "acme.peak"),
        ("body", "acme.boat"),
        ("part", "acme.oar_left"),
        ("part", "acme.oar_right"),
        ("world", "acme.pond"),
    ]


def test_its_checks_pass_and_its_part_and_world_run_compiled_and_evolve(site):
    more = """
from braitenberg.sim import Scene, hold_tournament, rate, record
from braitenberg.sim.compiling.jobs import compile_now, is_compiled
from braitenberg.sim.evolution.fitness import fitness_for
from tests.sim.evolution.short_runs import evolved, settings_for
from tests.support.builders import plain_engine, program_of

parts = program_of(moth).parts
compile_now("acme.pond", parts)
assert is_compiled("acme.pond", parts)
fast = record(moth, seed=4, ticks=900)
with plain_engine("acme.pond"):
    slow = record(moth, seed=4, ticks=900)
assert fast.result == slow.result and fast.signals["node.linger"].max() > 0
assert all((fast.signals[name] == column).all() for name, column in slow.signals.items())
assert rate(moth, games=3).count == 3
assert hold_tournament([moth], games=2, scene=Scene("acme.pond")).standings[0].high_score > 0
run = evolved(settings_for(moth, fitness_for(None, Scene("acme.pond")), method="tune"), 1)
tried = run.search.candidates(run.settings, 2)
assert len({each.node_by_id["linger"].params["keeps"] for each in tried}) > 4
"""
    assert run_python(site, CHECKS + more).stderr == ""


def test_the_schema_has_its_part_body_and_world(site):
    schema = json.loads(braitenberg("schema", "vehicle", **with_path(site)).stdout)

    def is_valid(keeps=0.5, current=0.1):
        scene = {"world": "acme.pond", "rules": {"current": current}, "objects": [{"kind": "reef"}]}
        data = vehicle_data({"a": ("acme.peak", {"keeps": keeps})}, body="acme.boat", scene=scene)
        return jsonschema.Draft202012Validator(schema).is_valid(data)

    assert (is_valid(), is_valid(keeps=2), is_valid(current=2)) == (True, False, False)


def test_the_window_offers_edits_scopes_and_paints_them(site):
    run_python(site, "import tests.plugins.window_with_acme")
