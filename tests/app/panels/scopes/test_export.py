import pytest
from PIL import Image
from PySide6.QtGui import QImage

from braitenberg.app import theme
from braitenberg.sim import Scene
from braitenberg.vehicles import load_vehicle
from tests.support.builders import played, state_bytes
from tests.support.command_line import read_signals
from tests.support.gifs import milliseconds


def export(user, command, path):
    with user.answering(path):
        user.window.menus.actions[command].trigger()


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
    assert theme.colour("sensors") in [image.pixelColor(600, y) for y in range(image.height())]


def test_the_span_is_exported_as_a_gif_without_disturbing_the_game(user, tmp_path):
    user.play(40)
    before = state_bytes(user.state.playback.run.world)
    export(user, "gif", tmp_path / "plain")
    export(user, "gif_scopes", tmp_path / "scoped")
    with Image.open("plain.gif") as plain, Image.open("scoped.gif") as scoped:
        assert (plain.size, scoped.height > 360) == ((640, 360), True)
    assert milliseconds("plain.gif") == 21 * 30
    assert state_bytes(user.state.playback.run.world) == before
