"""No output of any command costs the user a file, and none is lost on its way."""

import csv
import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from typer.testing import CliRunner

from braitenberg.app.cli.main import cli
from braitenberg.sim.challenges.challenge_file import built_in_challenges
from braitenberg.sim.evolution import outcome
from braitenberg.sim.evolution import run as evolution
from braitenberg.sim.files.outputs import check_outputs
from braitenberg.sim.scenes.scene_file import built_in_scenes
from braitenberg.vehicles import InputError, load_vehicle, save_vehicle
from braitenberg.vehicles.gallery import gallery_path
from tests.support.command_line import COMMAND, braitenberg

pytestmark = pytest.mark.usefixtures("compiled")

EVOLVE = "evolve archer --generations 1 --population 4 --games 1 --out"
SIMPLIFY = "simplify 1r-radius --games 10 --out"
WRITERS = (
    "run hunter --ticks 5 --signals",
    "tournament hunter --games 1 --csv",
    "tournament hunter --games 1 --games-csv",
    "tournament hunter --games 1 --html",
    "sweep hunter eye.range --values 200 --games 1 --csv",
    "challenge flinch coward --csv",
    EVOLVE,
    SIMPLIFY,
)
COWARD = gallery_path("coward").read_text(encoding="utf-8")
WORK = {
    "vehicle": COWARD.encode(),
    "scene": built_in_scenes()["lamp"].read_bytes(),
    "challenge": built_in_challenges()["move"].read_bytes(),
    "UTF-16": COWARD.encode("utf-16"),
    "cut short": COWARD[:20].encode(),
    "fenced": f"Here is mine:\n```json\n{COWARD}```".encode(),
    "format last": json.dumps({"notes": " " * 9000, "format": "Braitenberg-Vehicle"}).encode(),
}


@pytest.fixture(autouse=True)
def few_closing_games(monkeypatch):
    for games in ("REPORTED", "PLAY_OFF"):
        monkeypatch.setattr(outcome, games, getattr(outcome, games)[:2])
    monkeypatch.setattr(evolution, "BASELINE", evolution.BASELINE[:2])


def run(words, *more):
    CliRunner().invoke(cli, [*words.split(), *more], catch_exceptions=False)


@pytest.mark.parametrize("command", WRITERS)
def test_a_command_spares_the_users_work_and_replaces_its_own(command):
    Path("ann.json").write_bytes(WORK["vehicle"])
    with pytest.raises(InputError, match=r"^ann\.json: this is a vehicle .* nothing was written"):
        run(command, "ann.json")
    assert (os.listdir(), Path("ann.json").read_bytes()) == (["ann.json"], WORK["vehicle"])  # noqa: PTH208
    run(command, "out.json")
    os.utime("out.json", (0, 0))
    run(command, "out.json")
    assert Path("out.json").stat().st_mtime > 0


@pytest.mark.parametrize("command", WRITERS)
@pytest.mark.parametrize("name", ["x" * 300, "no/such", "file/inside", "."], ids=lambda n: n[:12])
def test_a_name_that_cannot_be_written_is_refused_in_words(command, name):
    Path("file").touch()
    with pytest.raises(InputError, match=r"cannot be written|to a file such as"):
        run(command, name)


@pytest.mark.parametrize("kind", WORK)
def test_work_is_known_whatever_it_is_called_and_however_it_was_saved(kind):
    Path("marks.csv").write_bytes(WORK[kind])
    with pytest.raises(InputError, match="did not make"):
        check_outputs([Path("marks.csv")], [])


def test_a_hand_in_that_is_no_vehicle_at_all_is_spared():
    Path("ann.json").write_text("my answer is on paper")
    with pytest.raises(InputError, match="did not make"):
        check_outputs([Path("ann.json")], [])


def test_an_evolved_vehicle_that_was_changed_on_another_computer_is_spared():
    run(EVOLVE, "out.json")
    shutil.rmtree(".state")
    design = load_vehicle("out.json")
    save_vehicle(replace(design, wires=design.wires[1:]), "out.json")
    with pytest.raises(InputError, match="has changed"):
        run(EVOLVE, "out.json")


def test_a_file_is_known_under_another_name():
    Path("notes.txt").write_text("mine")
    os.link("notes.txt", "link.txt")
    with pytest.raises(InputError, match="input files"):
        check_outputs([Path("link.txt")], ["notes.txt"])
    with pytest.raises(InputError, match="two exports"):
        check_outputs([Path("a.gif"), Path.cwd() / "a.gif"], [])


def test_an_animation_and_its_signals_cannot_share_a_file():
    done = braitenberg("record", "hunter", "--out", "a.gif", "--signals", "a.gif")
    assert (done.returncode, "a.gif: two exports" in done.stderr) == (1, True)
    assert not Path("a.gif").exists()


@pytest.mark.parametrize(("command", "other"), [(EVOLVE, SIMPLIFY), (SIMPLIFY, EVOLVE)])
def test_a_result_is_its_own_commands_until_the_user_changes_it(command, other):
    run(command, "out.json")
    with pytest.raises(InputError, match="did not make"):
        run(other, "out.json")
    shutil.rmtree(".state")  # as if release 1.0.0 had made it
    run(command, "out.json")
    save_vehicle(replace(load_vehicle("out.json"), author="Ann"), "out.json")
    with pytest.raises(InputError, match="did not make"):
        run(command, "out.json")


def test_a_vehicle_in_the_place_of_the_checkpoint_is_spared():
    Path("out.checkpoint.json").write_bytes(WORK["vehicle"])
    with pytest.raises(InputError, match=r"out\.checkpoint\.json"):
        run(EVOLVE, "out.vehicle.json")
    assert Path("out.checkpoint.json").read_bytes() == WORK["vehicle"]


def test_the_files_are_written_though_nobody_reads_what_is_printed():
    read, write = os.pipe()
    os.close(read)
    words = [COMMAND, "tournament", "--games", "1", "--csv", "out.csv"]
    assert subprocess.call(words, stdout=write, stderr=write) == 0
    os.close(write)
    assert len(Path("out.csv").read_bytes().splitlines()) == 5


def test_wildcards_are_expanded_and_a_pipe_gets_utf_8_without_control_characters():
    Path("class [b]").mkdir()
    for name in ("Žofie", "\x1b[2J\0Ян"):
        save_vehicle(replace(load_vehicle("archer"), name=name), f"class [b]/{len(name)}.json")
    words = ("tournament", "class [b]/*.json", "--games", 1, "--csv", "a.csv", "--html", "a.html")
    done = braitenberg(*words, PYTHONUTF8="0", PYTHONCOERCECLOCALE="0", LC_ALL="C")
    files = [Path(name).read_text(encoding="utf-8-sig") for name in ("a.csv", "a.html")]
    for text in (done.stdout, *files):
        assert ("Žofie" in text, "Ян" in text, {"\0", "\x1b"} & set(text)) == (True, True, set())
    assert len(list(csv.reader(files[0].splitlines()))) == 3


def test_on_windows_a_file_that_is_refused_is_said_to_be_open_elsewhere(monkeypatch):
    def refuse(*arguments):
        raise PermissionError(13, "Permission denied")

    Path("marks.csv").touch()
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(Path, "open", refuse)
    with pytest.raises(InputError, match="another program has it open"):
        check_outputs([Path("marks.csv")], [])
