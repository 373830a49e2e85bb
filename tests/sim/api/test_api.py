"""The Python API, as a notebook uses it."""

import json
import sys
import warnings
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from typer.testing import CliRunner

from braitenberg import sim
from braitenberg.app.cli.main import cli
from braitenberg.sim.evaluation.batch import Batch
from braitenberg.sim.runs import reporter
from braitenberg.vehicles import (
    InputError,
    VehicleWarning,
    build_vehicle,
    gallery_names,
    load_vehicle,
)
from tests.support.plugins import run_python

pytestmark = pytest.mark.usefixtures("compiled")


@pytest.mark.parametrize("name", ["hunter", "fireflies", "book-6"])
def test_a_simulation_plays_the_recorded_game_in_any_steps(name):
    recording, game = sim.record(name, seed=3, ticks=150), sim.Simulation(name, seed=3)
    assert recording.poses.shape == (151, len(game.poses), 3)
    for ticks in (0, 1, 49, 100):
        assert game.step(ticks) == ticks
        assert game.signals == {key: values[game.tick] for key, values in recording.signals.items()}
        np.testing.assert_array_equal(game.poses, recording.poses[game.tick])
    assert game.result == recording.result
    game.reset()
    assert (game.tick, game.result.seed) == (0, 3)


def test_a_simulation_stops_at_the_end_and_takes_another_vehicle():
    game = sim.Simulation("coward", seed=2)
    assert (game.step(10**9), game.step(), game.is_over) == (
        sim.play("coward", seed=2).ticks,
        0,
        True,
    )
    game = sim.Simulation(fear := load_vehicle("book-2a"))
    game.step(20)
    game.set_vehicle(fear.changed({wire.id: 0 for wire in fear.wires}))
    game.step(2)
    assert game.signals["ship.speed"] == 0
    with pytest.raises(InputError, match="a ship cannot run"):
        game.set_vehicle("hunter")


def test_changed_gives_a_copy_and_takes_numpy_numbers_and_lists():
    hunter = load_vehicle("hunter")
    wire = hunter.wires[0].id
    other = hunter.changed({"eye.range": np.float32(250), wire: np.int64(-1), "eye.sees": ["rock"]})
    params = other.nodes[0].params
    assert (params["range"], params["sees"], other.wires[0].weight) == (250, ("rock",), -1)
    assert hunter == load_vehicle("hunter")


def test_every_gallery_vehicle_goes_through_a_dictionary_draws_itself_and_warns_of_nothing():
    for design in map(load_vehicle, gallery_names()):
        assert build_vehicle(**json.loads(json.dumps(design.to_dict()))) == design
        assert design.name in ElementTree.fromstring(design._repr_svg_()).itertext()
        with warnings.catch_warnings(action="error"):
            sim.Simulation(design)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: sim.play(42), "vehicle: 42 is not allowed; expected a Vehicle"),
        (lambda: sim.play("hunter", scene={"world": "x"}), "scene: .* `build_scene`"),
        (lambda: sim.play("hunter", rules="fiar"), 'rules: .*did you mean "fair"'),
        (lambda: sim.Simulation("hunter").step(-1), "ticks: -1 is not allowed"),
        (lambda: sim.Simulation("hunter").reset(1.5), "seed: 1.5 is not allowed"),
        (lambda: load_vehicle("hunter").changed({"eye.rnage": 1}), 'did you mean "eye.range"'),
        (lambda: load_vehicle("hunter").changed({"eye.range": -5}), "eye.range: -5 .* from 1 to"),
        (lambda: load_vehicle("hunter").changed(["eye.range"]), "settings: .* a dictionary"),
        (lambda: sim.build_scene(world="tabeltop"), 'did you mean "tabletop"'),
        (lambda: sim.build_scene(seed=float("nan")), "seed: it must hold only finite"),
        (lambda: sim.sweep("hunter", "eye.range", values=5), "values: 5 is not allowed"),
        (lambda: sim.sweep("hunter", "eye.range", values=[1], to=2), "from_, to: they need"),
        (lambda: sim.sweep("hunter", "eye.range", steps=1), "steps: 1 is not allowed"),
        (lambda: sim.evolve("hunter", population=2), "population: 2 is not allowed"),
        (lambda: sim.evolve("hunter", lock=[3]), "lock: .* a list of names"),
        (lambda: sim.evolve("hunter", resume=True), "resume: it needs `out`"),
        (lambda: sim.simplify("hunter", challenge="flinch", rules="fair"), "challenge: it has"),
        (lambda: sim.mark("move", [3]), "answers: 3 is not allowed"),
        (lambda: sim.mark("move", "class.zip"), "class.zip: there is no such file"),
        (lambda: sim.mark("move", [], secret=" "), "secret: it must be a word"),
        (lambda: sim.export("hunter", "a.pdf"), "out: its name must end in"),
        (lambda: sim.hold_tournament(ban=["cnoe"]), 'ban: .*did you mean "cone"'),
    ],
)
def test_a_wrong_argument_is_named(call, words):
    with pytest.raises(InputError, match=words):
        call()


@pytest.mark.parametrize("call", [sim.play, sim.record, sim.rate, sim.Simulation, sim.export])
def test_a_vehicles_problem_is_a_warning_that_points_at_the_caller(call):
    with pytest.warns(VehicleWarning, match="nothing reaches this motor") as caught:
        call(build_vehicle([{"id": "go", "type": "motor.thrust"}]))
    assert caught[0].filename == __file__


def test_the_functions_give_what_the_commands_do():
    def command(line):
        return json.loads(CliRunner().invoke(cli, [*line.split(), "--json"]).stdout)

    swept = sim.sweep("hunter", "eye.range", values=np.array([100, 200]), games=3)
    points = command("sweep hunter eye.range --values 100,200 --games 3")["points"]
    assert swept.to_pandas().to_dict("records") == points
    terms = {"challenge": "wake", "generations": 2, "population": 4, "games": 1, "seed": 2}
    options = " ".join(f"--{key} {value}" for key, value in terms.items())
    command(f"evolve empty --out a.json {options}")
    assert sim.evolve("empty", **terms).vehicle == load_vehicle("a.json")
    assert len(list(Path().glob("*.json"))) == 2  # the command's vehicle and checkpoint


def test_every_result_is_a_table_in_which_names_stay_text(monkeypatch):
    nasty = replace(load_vehicle("archer"), name="<b>$x$", author="")
    contest, recording = sim.hold_tournament([nasty], games=2), sim.record("didabot", ticks=9)
    results = [contest, contest.standings[0], contest.standings[0].score, recording.result]
    results += [
        sim.mark("outscore", nasty),
        sim.sweep("book-2a", "left.heading", scene="khepera", steps=2, games=1),
    ]
    assert [len(each.to_pandas()) for each in (*results, recording)] == [1, 2, 1, 1, 1, 3, 10]
    pages = [ElementTree.fromstring(each._repr_html_()) for each in results]
    assert "<b>$x$" in pages[0].itertext()
    assert "<b>$x$" in pages[4].itertext()
    assert len(ElementTree.fromstring(recording._repr_svg_())) > 24
    assert "&lt;!doctype html&gt;" in sim.export(contest)._repr_html_()
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(ImportError, match="pip install pandas"):
        contest.to_pandas()


def test_a_long_call_shows_a_bar_and_an_interruption_keeps_what_was_played(monkeypatch, capsys):
    wait = Batch.wait

    def interrupted(batch, on_progress):
        def look():
            on_progress()
            if batch.played > 20:
                raise KeyboardInterrupt

        wait(batch, look)

    monkeypatch.setattr(Batch, "wait", interrupted)
    monkeypatch.setattr(reporter, "QUIET_SECONDS", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    with pytest.raises(KeyboardInterrupt) as stop:
        sim.sweep("hunter", "eye.range", games=100_000)
    assert isinstance(stop.value, sim.Interrupted)
    assert 0 < stop.value.result.ratings[0].count < 100_000
    assert "Games" in capsys.readouterr().err


def test_none_of_it_imports_qt_or_pandas(tmp_path):
    script = """
        import sys
        from braitenberg.sim import *
        from braitenberg.vehicles import load_vehicle
        load_vehicle("hunter")._repr_svg_(), record("book-1", ticks=5)._repr_svg_()
        export("book-1"), mark("move", [])._repr_html_()
        assert not {"PySide6", "pandas", "gymnasium"} & sys.modules.keys()
    """
    run_python(tmp_path, script)
