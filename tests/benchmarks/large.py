"""Opening a large vehicle, and dragging in it while it runs."""

import random
import statistics
import tempfile
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint

from braitenberg.sim.compiling.jobs import compile_now
from braitenberg.vehicles import save_vehicle
from tests.benchmarks.measuring import frame, open_window, report, report_times, timed
from tests.support.builders import vehicle
from tests.support.driver import MIDDLE


def large_vehicle(count):
    """A fifth sensors, a tenth motors, and twice as many wires as nodes, mostly busy."""
    rng = random.Random(count)
    sensors, motors = count // 5, count // 10
    nodes = {
        f"n{i}": ("sensor.cone", {"heading": rng.uniform(-180, 180), "range": 600, "spread": 60})
        for i in range(sensors)
    }
    nodes |= {
        f"n{i}": rng.choice(["inverter", "modulator", "delay"])
        for i in range(sensors, count - motors)
    }
    kinds = ["turn_left", "turn_right", "thrust", "reverse", "cannon"]
    nodes |= {f"n{i}": f"motor.{rng.choice(kinds)}" for i in range(count - motors, count)}
    wires = []
    for number in range(2 * count):
        target = sensors + number % (count - sensors)
        source = rng.randrange(
            max(0, min(target, count - motors) - count // 4), min(target, count - motors)
        )
        wires.append(f"n{source} n{target} {rng.choice([1, 1, 1, 0.5, -0.3])}")
    return vehicle(nodes, wires)


def opening_seconds(user, path):
    def open_and_paint():
        user.state.files.open(path)
        frame(user)

    times = []
    for _ in range(5):
        times.append(timed(open_and_paint) / 1000)
        user.state.files.close(user.state.tab)
        frame(user)
    return statistics.median(times)


def drag_times(user, start, **button):
    def move_and_paint(point):
        user.state.playback.elapse(1 / 60)
        user.move(point)
        frame(user, 0)

    user.press(start, **button)
    points = [start + QPoint(10 + step % 60, 10 + step // 4) for step in range(300)]
    times = [timed(partial(move_and_paint, point)) for point in points]
    assert user.canvas.gesture.dragged
    user.keys("Esc")
    user.release(points[-1], **button)
    return times


user = open_window()
compile_now("asteroids")
with tempfile.TemporaryDirectory() as folder:
    small, big = (Path(folder) / f"{count}.json" for count in (300, 3000))
    for path in (small, big):
        save_vehicle(large_vehicle(int(path.stem)), path)
    seconds = opening_seconds(user, small), opening_seconds(user, big)
    report("opening 300 nodes and 600 wires, median of 5", seconds[0], "s", 1)
    report("opening 3,000 nodes and 6,000 wires, median of 5", seconds[1], "s")
    report("the second over the first", seconds[1] / seconds[0], "×", 12)
    user.state.files.open(small)
report_times("dragging a card, all in view", drag_times(user, user.card("n150")), 33)
report_times("panning, all in view", drag_times(user, user.card("n150"), button=MIDDLE), 33)
for zoom in (0.5, 1.0):
    user.canvas.look(user.canvas.schematic.cards["n150"].pos(), zoom)
    report_times(f"dragging a card, at {zoom:.0%}", drag_times(user, user.card("n150")), 33)
report_times("dragging a new wire, at 100%", drag_times(user, user.port("n150")), 33)
user.state.selection.select({wire := user.vehicle.wires[300].id})
user.canvas.look(user.canvas.schematic.tags[wire].pos(), 1.0)
report_times("dragging a weight, at 100%", drag_times(user, user.tag(wire)), 33)
user.state.selection.select({"n0"})
user.canvas.look(user.canvas.schematic.mounts["n0"].pin.pos(), 1.0)
report_times("aiming a sensor, at 100%", drag_times(user, user.handle("heading")), 33)
