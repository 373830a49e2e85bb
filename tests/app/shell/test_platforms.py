"""What differs on Windows, on macOS, with other keyboards and under a window manager."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest
import qtawesome
from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QMenuBar

import dev
from tests.support.display import virtual_display
from tests.support.driver import CTRL, PLAIN

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="has X11's scan codes, or needs Xvfb")


def press(user, letter, scan_code, held=PLAIN):
    event = QKeyEvent(QEvent.KeyPress, ord(letter.upper()), held, scan_code, 0, 0, letter)
    QApplication.sendEvent(user.window.windowHandle(), event)
    user.settle()


@on_linux
@pytest.mark.parametrize(("m", "z"), ["ья", "μζ"], ids=["Russian", "Greek"])
def test_letter_shortcuts_work_without_a_latin_layout_and_typing_is_left_alone(coward, m, z):
    id_ = coward.vehicle.nodes[0].id
    coward.state.selection.select({id_})
    press(coward, m, 58)
    assert coward.node(id_).muted
    press(coward, z, 52, CTRL)
    assert not coward.node(id_).muted
    coward.keys("F2")
    press(coward, m, 58)
    coward.keys("Return")
    assert (coward.node(id_).label, coward.node(id_).muted) == (m, False)


@on_linux
def test_ctrl_and_a_digit_needs_no_shift_on_a_french_keyboard(user):
    press(user, "é", 11, CTRL)
    assert user.state.layout.workspace == "world"


def test_where_the_system_draws_the_menus_the_workspaces_still_show(launch, monkeypatch):
    monkeypatch.setattr(QMenuBar, "isNativeMenuBar", lambda bar: True)
    switcher = launch().window.toolbar.switcher
    assert switcher.isVisible()


def test_no_hint_spells_out_a_key_that_a_mac_calls_otherwise():
    exempt = ("command_table.py", "key_names.py")
    spelt = [
        f"{path.name}: {node.value}"
        for path in (dev.ROOT / "app").rglob("*.py")
        if path.name not in exempt
        for parent in ast.walk(ast.parse(path.read_bytes()))
        if not isinstance(parent, ast.Expr)  # a docstring
        for node in ast.iter_child_nodes(parent)
        if isinstance(node, ast.Constant) and re.search(r"\b(Ctrl(?!-C)|Alt)\b", str(node.value))
    ]
    assert spelt == []


def test_the_icons_need_none_of_the_fonts_that_qtawesome_would_install(user):
    assert not user.window.grab().isNull()
    assert qtawesome._resource["iconic"] is None


@pytest.mark.parametrize("given", ["fox", "fox.json", "fox.vehicle.json"])
def test_saving_on_windows_keeps_the_whole_suffix(coward, monkeypatch, given):
    with monkeypatch.context() as patch:
        patch.setattr(QFileDialog, "getSaveFileName", lambda *arguments: (given, ""))
        patch.setattr(sys, "platform", "win32")
        path = coward.state.prompts.file_to_write("Save", Path(), ".vehicle.json")
    assert path == Path("fox.vehicle.json")


FLOATER = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from braitenberg.app.shell.window import StudioWindow

application = QApplication([])
window = StudioWindow()
window.state.files.open_at_launch(None, None)
window.show()
window.start()
game = window.panels.docks["game"]

def float_it():
    if sys.argv[1] == "float":
        game.setFloating(True)
        game.setGeometry(300, 300, 500, 300)
    QTimer.singleShot(2000, finish)

def finish():
    on_top = application.screens()[0].grabWindow(0, 300, 300, 500, 300).toImage()
    own = game.grab().toImage().convertToFormat(on_top.format())
    print(game.geometry().getRect(), on_top.copy(20, 20, 400, 200) == own.copy(20, 20, 400, 200))
    window.close()
    application.quit()

window.state.playback.pause()
QTest.qWaitForWindowExposed(window, 30_000)
QTimer.singleShot(500, float_it)
application.exec()
"""


@on_linux
def test_a_floating_panel_comes_back_in_front_of_the_window():
    with virtual_display() as environment:
        there = {"env": environment, "stderr": subprocess.DEVNULL, "text": True}
        with subprocess.Popen(["openbox"], **there) as manager:
            try:
                for step in ("float", "look"):
                    said = subprocess.check_output([sys.executable, "-c", FLOATER, step], **there)
            finally:
                manager.terminate()
    assert said == "(300, 300, 500, 300) True\n"
