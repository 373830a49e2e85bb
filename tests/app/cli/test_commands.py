import json
import sys
from dataclasses import asdict
from pathlib import Path

import pytest

from braitenberg.app.cli.main import with_implied_command
from braitenberg.sim import Scene, play
from braitenberg.vehicles import gallery_names, load_vehicle
from tests.support.builders import played, scene_data, vehicle_data
from tests.support.command_line import braitenberg, read_signals


def write(name, data):
    Path(name).write_text(json.dumps(data))
    return name


def test_gallery_lists_vehicles_and_prints_one():
    listed = json.loads(braitenberg("gallery", "--json").stdout)
    assert [entry["name"] for entry in listed] == gallery_names()
    assert listed[0].keys() == {"name", "title", "body", "description"}
    assert "1F Hunter" in braitenberg("gallery").stdout
    Path("copy.json").write_text(braitenberg("gallery", "HUNTER").stdout, encoding="utf-8")
    assert load_vehicle("copy.json") == load_vehicle("hunter")


def test_check_passes_on_warnings_and_fails_on_errors():
    idle = write("idle.vehicle.json", vehicle_data({"a": "constant"}))
    fox = write("fox.vehicle.json", vehicle_data({"aim": "sensor.cnoe"}))
    warned = braitenberg("check", idle, write("s.scene.json", scene_data()), "hunter")
    assert (warned.returncode, "reaches no motor" in warned.stderr) == (0, True)
    failed = braitenberg("check", fox, "missing.json", idle, "--json")
    assert failed.returncode == 1
    assert [report["ok"] for report in json.loads(failed.stdout)] == [False, False, True]
    expected = (
        'fox.vehicle.json: node "aim": unknown type "sensor.cnoe"; did you mean "sensor.cone"?'
    )
    assert expected in failed.stderr


def test_run_plays_a_whole_game(compiled):
    done = braitenberg("run", "Archer", "--seed", 5, "--rules", "applet", "--json")
    assert json.loads(done.stdout) == json.loads(
        json.dumps(asdict(play(load_vehicle("archer"), seed=5, rules="applet")))
    )
    assert done.stderr == ""


def test_the_signals_file_has_every_tick_and_column_exactly():
    assert (
        braitenberg("run", "hunter", "--seed", 8, "--ticks", 150, "--signals", "s.csv").returncode
        == 0
    )
    columns, (_, log) = read_signals("s.csv"), played(load_vehicle("hunter"), Scene(), 150, seed=8)
    assert list(columns)[:7] == [
        "tick",
        *(f"ship.{n}" for n in ("x", "y", "heading", "speed", "score", "lives")),
    ]
    assert {"node.eye.left", "node.thrust", "wire.speed-reverse"} <= columns.keys()
    assert columns == {name: log[name].tolist() for name in log.stretches[0]}


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["run", "huntr"], 1, 'did you mean "hunter"'),
        (["run", "fear"], 1, 'did you mean "book-2a"'),
        (["run", "loop.json", "--signals", "out.csv"], 1, "loop.json: wire"),
        (["run", "s.json"], 1, "this is a scene"),
        (["run", "hunter", "--signals", "no/such/out.csv"], 1, "folder does not exist"),
        (["run", "hunter", "--scene", "s.json", "--signals", "s.json"], 1, "input files"),
        (["run", "hunter", "--rules", "fare"], 2, "--rules"),
        (["run", "hunter", "--seed", "-1"], 2, "--seed"),
        (["chekc"], 2, "chekc"),
        (["nothing.vehicle.json"], 1, "no such file"),
    ],
)
def test_bad_input_gets_a_message_a_status_and_no_traceback(arguments, status, words):
    write("loop.json", vehicle_data({"a": "inverter"}, ["a a"]))
    write("s.json", scene_data())
    done = braitenberg(*arguments, NO_COLOR="1", TERM="dumb")
    assert (done.returncode, done.stdout) == (status, "")
    assert words in done.stderr
    assert "Traceback" not in done.stderr
    assert not Path("out.csv").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_the_studio_says_so():
    done = braitenberg()
    assert (done.returncode, "braitenberg run" in done.stderr) == (1, True)


def test_a_file_or_a_gallery_name_alone_means_edit():
    for words in ([], ["fox.json"], ["Hunter"]):
        assert with_implied_command(words) == ["edit", *words]


@pytest.mark.parametrize(
    "arguments", [["gallery"], ["check", "hunter"], ["run", "hunter", "--ticks", 5]]
)
def test_light_commands_import_neither_qt_nor_numba(arguments):
    imports = braitenberg(*arguments, PYTHONPROFILEIMPORTTIME="1").stderr
    assert "networkx" in imports
    assert "PySide6" not in imports
    assert " numba" not in imports
