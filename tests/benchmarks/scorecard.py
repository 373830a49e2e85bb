"""How soon the scorecard answers, what it costs the window, and how soon games are given up."""

import time
from functools import partial

from braitenberg.sim import Scene
from braitenberg.sim.compiling.jobs import compile_now
from braitenberg.sim.evaluation.series import Series
from braitenberg.vehicles import load_vehicle
from braitenberg.vehicles.edits.basic import SetWeight
from tests.benchmarks.measuring import open_window, paced_frame, report, report_times, timed
from tests.support.builders import program_of, random_vehicle

ROUNDS, FRAMES = 10, 150


def first_figure(user, weight):
    user.state.documents.apply(SetWeight("speed-reverse", weight))
    while strip.is_stale or "±" not in strip.words.headline + strip.words.figures:
        paced_frame(user)


def stopping(design):
    series = Series([program_of(design)], Scene(rules={"lives": None}), 0, 1000)
    series.start()
    time.sleep(0.3)
    series.cancel()
    return timed(series.wait)


compile_now("asteroids")
user = open_window()
strip, waits, times = user.window.panels.scorecard, [], {"resting": [], "playing": []}
for number in range(ROUNDS):
    for state, frames in times.items():
        if state == "playing":
            strip.start()
            waits.append(timed(partial(first_figure, user, 1 + number / 100)))
        user.state.playback.restart(seed=8)
        frames += [paced_frame(user) for _ in range(FRAMES)]
        assert state == "resting" or not strip.scorecard.reading().finished
        strip.stop()
report("from an edit to its first figure, slowest", max(waits), "ms", 2000)
for state, frames in times.items():
    report_times(f"frame, scorecard {state}", frames, 16)
    report(f"frames over 1/60 s, of {len(frames):,}", sum(t > 1000 / 60 for t in frames), "")
designs = (load_vehicle("hopper"), random_vehicle(1, nodes=2000, wires=4000))
report("stopping, slowest of Hopper and 2,000 nodes", max(map(stopping, designs)), "ms", 1000)
