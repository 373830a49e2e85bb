import csv
import json
import signal
import subprocess
from pathlib import Path

import pytest

from braitenberg.vehicles import load_vehicle, save_vehicle
from tests.support.command_line import COMMAND, braitenberg

pytestmark = pytest.mark.usefixtures("compiled")


def test_the_usual_tournament_prints_its_seed_and_run_replays_its_games():
    done = braitenberg("tournament", "--games", 2, "--json", PYTHONPROFILEIMPORTTIME="1")
    data = json.loads(done.stdout)
    assert (done.returncode, "PySide6" in done.stderr) == (0, False)
    assert f"seed {data['seed']}" in done.stderr
    assert sorted(s["file"] for s in data["standings"]) == ["archer", "bomber", "hopper", "hunter"]
    first = data["standings"][0]
    assert first["mean_score"] == sum(game["score"] for game in first["games"]) / 2
    replayed = braitenberg("run", first["file"], "--seed", first["games"][1]["seed"], "--json")
    assert json.loads(replayed.stdout) == first["games"][1]


def test_a_folder_with_a_bad_file_still_plays_and_exits_with_1():
    Path("class").mkdir()
    for stem, name in (("ann", "archer"), ("bo", "archer"), ("cy", "hopper")):
        save_vehicle(load_vehicle(name), f"class/{stem}.vehicle.json")
    Path("class/dee.vehicle.json").write_text("{")
    files = ("--csv", "s.csv", "--games-csv", "g.csv", "--html", "r.html")
    done = braitenberg("tournament", "class", "--games", 3, "--ban", "hyperjump", *files)
    assert done.returncode == 1
    assert "dee.vehicle.json: line 1" in done.stderr
    assert "not allowed: Hyperjump" in done.stderr
    assert "too close to call with no. 2; same wiring as no. 2" in done.stdout
    assert "class/bo.vehicle.json" in done.stdout
    assert [len(Path(name).read_text().splitlines()) for name in ("s.csv", "g.csv")] == [3, 7]
    assert "dee.vehicle.json" in Path("r.html").read_text(encoding="utf-8")


def test_run_replays_a_score_attack():
    Path("s.scene.json").write_text(
        '{"format": "braitenberg-scene", "version": 1, "rules": {"life_points": 100}}'
    )
    terms = ("hunter", "--scene", "s.scene.json", "--ticks", 3000, "--json")
    [game] = json.loads(braitenberg("tournament", *terms, "--games", 1).stdout)["standings"][0][
        "games"
    ]
    replayed = braitenberg("run", *terms, "--score-attack", "--seed", game["seed"])
    assert json.loads(replayed.stdout) == game


def test_ctrl_c_keeps_the_finished_games():
    command = [COMMAND, "tournament", "coward", "--games", "100000", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        while b"Playing" not in process.stderr.readline():
            assert process.poll() is None
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(4)
        process.send_signal(signal.SIGINT)
        data = json.loads(process.communicate(timeout=60)[0])
    assert (process.returncode, data["complete"]) == (130, False)
    assert 0 < len(data["standings"][0]["games"]) < 100_000


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("tournament huntr archer", 1, 'did you mean "hunter"'),
        ("tournament --csv nowhere/a.csv", 1, "its folder does not exist"),
        ("tournament --csv a --html a", 1, "two exports"),
        ("tournament --allow cnoe", 2, 'did you mean "cone"'),
        ("sweep hunter eye.range --from -5", 2, "is not allowed"),
    ],
)
def test_bad_input_is_refused_before_any_game(arguments, status, words):
    done = braitenberg(*arguments.split(), COLUMNS="200")
    assert (done.returncode, done.stdout, words in done.stderr) == (status, "", True)


def test_sweep_lists_settings_and_rates_each_value():
    listed = json.loads(braitenberg("sweep", "hunter", "--json").stdout)
    assert {"eye.range", "speed-reverse.weight"} <= {each["setting"] for each in listed}
    terms = ("--from", 0, "--to", 1, "--steps", 2, "--games", 4, "--csv", "s.csv", "--json")
    points = json.loads(braitenberg("sweep", "hunter", "eye-aim-cannon", *terms).stdout)["points"]
    assert [(each["value"], each["points"] > 0) for each in points] == [(0, False), (1, True)]
    rows = list(csv.DictReader(Path("s.csv").read_text().splitlines()))
    assert [float(row["rating"]) for row in rows] == [each["rating"] for each in points]
