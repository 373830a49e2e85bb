import json
import os
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QApplication

from braitenberg import resources
from docs.scripts.generate import ROOT


def luminance(code):
    channels = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(code).getRgbF()
    ]
    return 0.2126 * channels[0] + 0.7152 * channels[1] + 0.0722 * channels[2] + 0.05


@pytest.mark.parametrize("variant", ["dark", "light"])
def test_text_has_enough_contrast(variant):
    codes = json.loads((resources.FOLDER / "themes" / f"{variant}.json").read_text())
    for role in (
        "text",
        "dim",
        "sensors",
        "signals",
        "inverter",
        "motors",
        "wire",
        "negative",
        "error",
    ):
        low, high = sorted(map(luminance, (codes[role], codes["card"])))
        assert high / low >= 4.5, role


def test_the_theme_follows_the_system_until_one_is_chosen(coward):
    def lightness():
        places = (coward.card("left") + coward.at(60, 5) - coward.at(0, 0), coward.at(-330, 30))
        panels = (
            coward.window.panels.scopes.plot,
            coward.window.panels.viewport,
            coward.window.panels.inspector,
        )
        places += tuple(
            coward.middle(each) + coward.at(30, 30) - coward.at(0, 0) for each in panels
        )
        return {coward.colour_at(place).lightness() > 128 for place in places}

    system = QApplication.styleHints().colorSchemeChanged
    system.emit(Qt.ColorScheme.Light)
    assert lightness() == {True}
    coward.window.menus.actions["theme_dark"].trigger()
    system.emit(Qt.ColorScheme.Light)
    assert lightness() == {False}


def test_cards_are_sharp_at_double_scale():
    script = (
        "from tests.benchmarks.measuring import open_window\n"
        "user = open_window(); user.load('coward'); user.canvas.look(user.canvas.centre, 1.0)\n"
        "user.state.selection.select({'thrust'}, reveal=True); user.state.selection.select(())\n"
        "box = user.canvas.mapFromScene(user.canvas.schematic.cards['thrust'].box).boundingRect()\n"
        "user.canvas.grab(box).save('card.png')"
    )
    environment = os.environ | {"QT_SCALE_FACTOR": "2", "PYTHONPATH": str(ROOT)}
    subprocess.run([sys.executable, "-c", script], env=environment, check=True, timeout=120)
    image = QImage("card.png")
    rows = [[image.pixelColor(x, y).lightness() for x in range(70, 170)] for y in range(16, 44)]
    steps = [(abs(row[x] - row[x + 1]), x % 2) for row in rows for x in range(99)]
    assert image.width() >= 2 * 156
    # A picture that was doubled would have hard edges on only odd or only even columns.
    assert {parity for step, parity in steps if step > 150} == {0, 1}
