import json
from pathlib import Path

import pytest
from PIL import Image
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from braitenberg.app import theme
from braitenberg.sim import Scene, play
from braitenberg.vehicles import load_vehicle
from tests.support.builders import played, state_bytes
from tests.support.command_line import braitenberg, read_signals


def export(user, command, path):
    with user.answering(path):
        user.window.menus.actions[command].trigger()


def milliseconds(path):
    with Image.open(path) as image:
        return sum(image.seek(n) or image.info["duration"] for n in range(image.n_frames))


def test_the_span_is_exported_as_csv_and_png(user, tmp_path):
    user.play(700)
    export(user, "scopes_csv", tmp_path / "s")
    export(user, "scopes_png", tmp_path / "s")
    columns, (_, log) = read_signals("s.csv"), played(load_vehicle("hunter"), Scene(), 700, seed=8)
    assert (len(columns), columns["tick"][0]) == (13, 40)
    assert all(
        values == pytest.approx(log[name][40:], rel=1e-6) for name, values in columns.items()
    )
    image = QImage("s.png")
    assert theme.colour("wire") in [image.pixelColor(600, y) for y in range(image.height())]


def test_the_span_is_exported_as_a_gif_without_disturbing_the_game(user, tmp_path):
    user.play(40)
    before = state_bytes(user.state.playback.run.world)
    export(user, "gif", tmp_path / "plain")
    export(user, "gif_scopes", tmp_path / "scoped")
    with Image.open("plain.gif") as plain, Image.open("scoped.gif") as scoped:
        assert (plain.size, scoped.height > 360) == ((640, 360), True)
    assert milliseconds("plain.gif") == 21 * 30
    assert state_bytes(user.state.playback.run.world) == before


def test_record_takes_runs_options_and_needs_no_display():
    options = (
        "hunter",
        "--seed",
        3,
        "--rules",
        "fair",
        "--scene",
        "practice",
        "--ticks",
        80,
        "--json",
    )
    done = braitenberg(
        "record", *options, "--start", 20, "--scopes", "--out", "a.gif", "--signals", "a.csv"
    )
    assert json.loads(done.stdout) == json.loads(braitenberg("run", *options).stdout)
    assert (milliseconds("a.gif"), len(read_signals("a.csv")["tick"])) == (31 * 30, 81)
    refused = braitenberg("record", "hunter", "--ticks", 5, "--start", 9, "--out", "b.gif")
    assert (refused.returncode, Path("b.gif").exists()) == (2, False)


def test_two_vehicles_are_presented_side_by_side_on_one_seed(user, compiled):
    user.keys("Shift+F11")
    user.type("archer")
    user.keys("Return")
    projector = QApplication.activeModalWidget()
    projector.timer.stop()
    assert (projector.isFullScreen(), projector.names) == (True, ["1F Hunter", "2F Archer"])
    user.keys(*["]"] * 5)
    while not all(game.result for game in projector.games):
        projector.elapse(0.02)
        ticks = {game.run.tick for game in projector.games if not game.result}
        assert len(ticks) <= 1
    assert [game.result for game in projector.games] == [
        play(load_vehicle(name), seed=8) for name in ("hunter", "archer")
    ]
    user.keys("N")
    assert [game.run.seed for game in projector.games] == [9, 9]
    assert not projector.grab().isNull()
    user.keys("Esc")
    assert QApplication.activeModalWidget() is None
