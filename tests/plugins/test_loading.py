"""A plug-in that is faulty or missing is reported by name, and everything else works."""

import json

import pytest

from braitenberg.app.state.documents.open_vehicle import tab_for
from braitenberg.sim import play
from braitenberg.sim.files.open_file import file_problems, open_file
from braitenberg.vehicles import InputError, save_vehicle
from braitenberg.vehicles.document import Document
from tests.support.builders import vehicle_data
from tests.support.command_line import braitenberg
from tests.support.plugins import GAIN, RAIL, add_plugin, run_python, with_path

WORLD = """
from braitenberg.nodes import Body, kernel
from braitenberg.sim import declare_world
BODY = Body(name="lab.raft", hull=((0, 9), (5, -9), (-5, -9)), motors=("lab.sail",))
SEA = declare_world(name="lab.sea", title="Sea", body=BODY, step=kernel(lambda *state: None))
"""
FAULTY = {
    "crashes": ("1 / 0", "it could not be loaded: ZeroDivisionError"),
    "quits": ("print('bye'); raise SystemExit(3)", "it could not be loaded: SystemExit"),
    "empty": ("", "it declares no part, body or world"),
    "usurps": (GAIN.replace("lab.gain", "delay"), "braitenberg-studio has taken that name"),
    "second": (GAIN, 'its part "lab.gain" is left out: good has taken that name'),
    "shouts": (GAIN.replace("lab.gain", "Lab Gain"), "its name must be made of small letters"),
    "unmarked": (
        GAIN.replace("lab.gain", "lab.a").replace("@kernel", ""),
        "not marked with @kernel",
    ),
    "vague": (GAIN.replace("lab.gain", "lab.b").replace(", default=2.0", ""), 'default of "by"'),
    "loose": (
        GAIN.replace("lab.gain", "lab.c").replace("outputs=(Port(),)", "group='motors'"),
        "no body lists it",
    ),
    "divides": (
        GAIN.replace("lab.gain", "lab.d").replace("+ EXTRA", "/ take(node, bus, 0)"),
        "left out: with its defaults and the input 0: ZeroDivisionError: "
        "float division by zero (divides.py, line 8)",
    ),
    "commaless": (
        GAIN.replace("lab.gain", "lab.e").replace("outputs=(Port(),)", "outputs=(Port())"),
        "its outputs must be a tuple of Ports",
    ),
    "forgetful": (
        GAIN.replace("lab.gain", "lab.f").replace("step=scale", "step=scale, memory=1"),
        "its memory must be a function",
    ),
    "silent": (
        GAIN.replace("lab.gain", "lab.g").replace("emit(node, bus, 0, ", "return ("),
        "fails its check: its step never calls emit",
    ),
    "misruled": (
        "from braitenberg.nodes import kernel" + RAIL.replace("levels[0]", "rules['curent']"),
        "fails its check: a game fails: ValueError: no field of name curent (misruled.py, line 5)",
    ),
    "becalmed": (WORLD, 'its body has the motor "lab.sail", but there is no such motor'),
    "eager": (
        "from braitenberg.vehicles import load_vehicle; load_vehicle('hunter')",
        "may not use vehicles or scenes while it is being imported",
    ),
}


def test_each_faulty_plugin_is_named_and_the_rest_work(tmp_path):
    add_plugin(tmp_path, "good", GAIN)
    for package, (source, _) in FAULTY.items():
        add_plugin(tmp_path, package, source)
    listing = braitenberg("plugins", "--json", **with_path(tmp_path))
    faults = {each["package"]: each["faults"] for each in json.loads(listing.stdout)}
    assert (listing.returncode, faults.pop("good")) == (1, [])
    for package, (_, cause) in FAULTY.items():
        (fault,) = faults[package]
        assert fault.startswith(f"plug-in {package} ")
        assert cause in fault
        assert fault in listing.stderr

    nodes = {"one": "constant", "gain": "lab.gain", "late": "delay", "go": "motor.thrust"}
    design = vehicle_data(nodes, ["one gain", "gain late", "late go"])
    (tmp_path / "a.json").write_text(json.dumps(design))
    game = braitenberg("run", "a.json", "--ticks", 5, "--json", **with_path(tmp_path))
    assert (game.returncode, json.loads(game.stdout)["ticks"]) == (0, 5)
    assert "plug-in crashes" in game.stderr


def test_a_part_that_fails_in_a_game_is_named_once_and_the_game_goes_on(tmp_path):
    add_plugin(tmp_path, "lab", GAIN.replace("+ EXTRA", "/ (take(node, bus, 0) - 7)"))
    nodes = {"one": "constant", "gain": "lab.gain", "go": "motor.thrust"}
    (tmp_path / "a.json").write_text(json.dumps(vehicle_data(nodes, ["one gain 7", "gain go"])))
    game = braitenberg("run", "a.json", "--ticks", 5, "--json", **with_path(tmp_path))
    assert json.loads(game.stdout)["ticks"] == 5
    (warning,) = game.stderr.splitlines()
    assert 'its part "lab.gain" failed at tick 0' in warning
    assert "(lab.py, line 8)" in warning


def test_a_plugin_can_be_imported_before_the_studio(tmp_path):
    add_plugin(tmp_path, "lab", "import braitenberg.sim, braitenberg.sim.files.open_file\n" + GAIN)
    script = """
        import lab, pkgutil, importlib, braitenberg.sim
        from braitenberg.nodes.declare.plugins import _imported
        for module in pkgutil.walk_packages(braitenberg.sim.__path__, "braitenberg.sim."):
            importlib.import_module(module.name)
        assert _imported.cache_info().currsize == 0
        from braitenberg.nodes.parts.registry import CATALOGUE
        assert CATALOGUE["lab.gain"] is lab.GAIN
    """
    assert run_python(tmp_path, script).stderr == ""


def test_breeding_adds_its_part_in_steps_of_a_sensible_size_and_the_table_does_not(tmp_path):
    add_plugin(tmp_path, "lab", GAIN)
    script = """
        from random import Random
        from braitenberg.sim.worlds.tabletop.births import offspring_of
        from braitenberg.vehicles import load_vehicle
        from braitenberg.vehicles.genetics.reproduction import Mutator
        from tests.support.builders import program_of
        ship, cart = load_vehicle("coward"), program_of(load_vehicle("book-2a"))
        children = [Mutator(rewiring=1).child(Random(seed), ship) for seed in range(400)]
        gains = [n.params["by"] for each in children for n in each.nodes if n.type == "lab.gain"]
        assert len(set(gains)) > 1 and max(map(abs, gains)) < 100, gains
        assert not any("lab.gain" in offspring_of(cart, 1, n).program.parts for n in range(400))
    """
    run_python(tmp_path, script)


CART_WITH_GAIN = vehicle_data({"g": "lab.gain"}, body="cart")
MISSING = {
    'the part "lab.gain"': vehicle_data(
        {"g": ("lab.gain", {"by": 3, "rays": [1]}), "one": "constant", "go": "motor.thrust"},
        ["one g:in 2", "g:out go"],
    ),
    'the body "lab.raft"': vehicle_data(
        {"eye": "sensor.cone", "go": "motor.thrust"},
        ["eye go"],
        body="lab.raft",
        scene={"rules": {"wind": 3}, "objects": [{"kind": "buoy"}]},
    ),
    'the world "lab.sea"': vehicle_data({}, scene={"world": "lab.sea", "rules": {"wind": 3}}),
    'start 2: node "g": the part "lab.gain"': vehicle_data(
        {}, body="cart", scene={"starts": [{}, {"vehicle": CART_WITH_GAIN}]}
    ),
}


@pytest.mark.parametrize("what", MISSING)
def test_a_vehicle_whose_plugin_is_missing_opens_says_so_and_saves_whole(tmp_path, what):
    path, given = tmp_path / "a.vehicle.json", MISSING[what]
    path.write_text(json.dumps(given))
    said = f"{what} is from a plug-in that is missing"
    assert any(said in str(problem) for problem in file_problems(path))
    assert not any('"one": reaches no motor' in str(problem) for problem in file_problems(path))
    tab = tab_for(Document(open_file(path)))
    assert not tab.can_run
    assert any(said in str(problem) for problem in tab.problems)
    with pytest.raises(InputError, match="from a plug-in that is missing"):
        play(tab.document.vehicle)

    save_vehicle(tab.document.vehicle, path)
    saved = json.loads(path.read_bytes())
    assert (saved["body"], saved.get("scene")) == (given.get("body", "ship"), given.get("scene"))
    for key in ("nodes", "wires"):
        for before, after in zip(given[key], saved[key], strict=True):
            assert before.pop("params", {}).items() <= after.get("params", {}).items()
            assert before.items() <= after.items()


@pytest.mark.parametrize("type_", ["sensor.cnoe", "senser.cone", "moter.thrust", "invertor"])
def test_a_slip_is_not_blamed_on_a_plugin(tmp_path, type_):
    (tmp_path / "a.json").write_text(json.dumps(vehicle_data({"a": type_})))
    assert "did you mean" in str(file_problems(tmp_path / "a.json")[0])
