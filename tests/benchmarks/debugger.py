"""Seeking, foresight and the size of the record, in a game of 200,000 ticks with edits in it."""

import random
from functools import partial

import psutil

from braitenberg.sim.compiling.jobs import compile_now
from braitenberg.vehicles.edits.basic import SetWeight
from tests.benchmarks.measuring import frame, open_window, report, report_times, timed
from tests.support.builders import scene

user, rng = open_window(), random.Random(0)
compile_now("asteroids")
user.load("hunter", scene(None, waves=True, lives=None))
state, before = user.state, psutil.Process().memory_info().rss
for _ in range(100):
    state.documents.apply(SetWeight("speed-reverse", rng.uniform(1.3, 1.7)))
    user.play(2000)
run = state.playback.run
assert (run.head, run.first, run.record.first) == (200_000, 0, 0)
report("the record, by its own count", (run.size + run.record.size) / 1e6, "MB", 200)
report(
    "the record, as growth of the process",
    (psutil.Process().memory_info().rss - before) / 1e6,
    "MB",
    200,
)


def seek_and_paint(tick):
    user.state.playback.seek(tick)
    frame(user, 0)


def foresee_and_paint():
    state.playback.refresh()
    user.window.panels.viewport.repaint()


def drag_and_paint(weight):
    state.documents.attempt(SetWeight("speed-reverse", weight))
    frame(user, 0)


times = [timed(partial(seek_and_paint, rng.randrange(run.head))) for _ in range(300)]
report_times("seek, with the whole window painted", times, 50)
report("seek, slowest of 300", max(times), "ms", 50)
times = []
for _ in range(300):
    seek_and_paint(rng.randrange(run.head))
    times.append(timed(foresee_and_paint))
report_times("foresight, with the viewport painted", times, 16)
times = [timed(partial(drag_and_paint, 1 + step / 300)) for step in range(300)]
report_times("a weight dragged in the past, whole window", times)
