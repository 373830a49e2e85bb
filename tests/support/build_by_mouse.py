"""Builds a ship with a real pointer. `test_end_to_end.py` runs this on a virtual display."""

import subprocess
import time

import numpy as np
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from braitenberg.app import theme
from braitenberg.app.panels.canvas.drawing.geometry import on_hull
from braitenberg.app.shell.window import StudioWindow, prepare_application
from tests.support.command_line import braitenberg, read_signals
from tests.support.driver import Driver


class RealPointer(Driver):
    def xdotool(self, *words):
        subprocess.run(["xdotool", *map(str, words)], check=True)
        QTest.qWait(50)

    def move(self, point, held=None):
        self.xdotool("mousemove", point.x(), point.y())

    def press(self, point, button=None, held=None):
        self.move(point)
        self.xdotool("mousedown", 1)

    def release(self, point, button=None, held=None):
        self.xdotool("mouseup", 1)

    def wait_until(self, condition):
        deadline = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < deadline
            QTest.qWait(20)


def build(user):
    user.new()
    assert user.vehicle.nodes == ()
    for type_, place in (
        ("sensor.cone", on_hull(0, 10)),
        ("inverter", QPointF(-260, 20)),
        ("modulator", QPointF(240, 20)),
        ("motor.turn_right", QPointF(-240, 200)),
        ("motor.thrust", QPointF(60, 220)),
    ):
        user.drag(user.part(type_), user.at(place))
    wiring = ["cone inverter", "cone modulator", "inverter turn_right", "modulator thrust"]
    for source, target in map(str.split, wiring):
        user.drag(user.port(source), user.port(target, "input"))
    assert user.wiring() == wiring
    user.click(user.on_wire("inverter-turn_right", 0.2))
    tag = user.tag("inverter-turn_right")
    user.drag(tag, tag - QPoint(90, 0))
    assert user.vehicle.wire_by_id["inverter-turn_right"].weight == 0.1


def main():
    QApplication.setAttribute(Qt.AA_DontUseNativeDialogs)
    application = QApplication([])
    assert application.platformName() == "xcb"
    prepare_application(application)
    window = StudioWindow()
    window.state.files.open_at_launch(None, None)
    window.show()
    assert QTest.qWaitForWindowExposed(window)
    window.state.playback.start()
    user = RealPointer(window)
    build(user)

    user.button("restart")
    user.wait_until(lambda: user.state.playback.run.world.tick > 150)
    user.button("play")
    world = user.state.playback.run.world
    assert world.status()[1] > 10, "the ship has moved"
    with user.answering("Save"):
        user.button("save")
        user.wait_until(lambda: user.state.document.path)

    arguments = ("--scene", "practice", "--ticks", world.tick, "--signals", "signals.csv")
    assert braitenberg("run", user.state.document.path, *arguments).returncode == 0
    signals = read_signals("signals.csv")
    assert (signals["ship.x"][-1], signals["ship.y"][-1]) == world.status()[:2]
    plot, screen = window.panels.scopes.plot, application.primaryScreen().grabWindow(0).toImage()
    assert len(plot.rows.lanes) == 4
    for row, (lane,) in enumerate(plot.rows.lanes):
        expected = np.array(signals[f"wire.{lane.id}"])[-661:]
        assert np.ptp(expected) > 0
        ticks, heights = plot.curves[row].getData()
        assert np.allclose(heights, plot.height_of(row, expected), atol=1e-4)
        on_screen = plot.mapToGlobal(
            plot.box.mapViewToScene(QPointF(ticks[-9], heights[-9]))
        ).toPoint()
        nearby = [screen.pixelColor(on_screen + QPoint(0, dy)) for dy in range(-2, 3)]
        assert theme.colour(lane.role) in nearby
    print("built by mouse")


if __name__ == "__main__":
    main()
