"""Frame and edit times with Hunter playing, on the plain engine and then the compiled one."""

import os
import subprocess
import sys
from functools import partial

from braitenberg.sim.compiling.jobs import compile_now
from braitenberg.vehicles.edits.basic import Remove, SetParams, SetWeight
from tests.benchmarks.measuring import frame, open_window, report, report_times, timed
from tests.support.display import virtual_display


def frame_times(user):
    user.state.playback.restart(seed=8)
    return [timed(partial(frame, user)) for _ in range(2000)]


def edit_times(user):
    """From the command to the new program and every panel's new contents, before painting."""
    times = []
    user.state.selection.select({"eye"})
    for number in range(100):
        for edit in (
            SetWeight("speed-reverse", 1 + number / 100),
            SetParams("eye", {"range": 200 + number}),
            Remove(frozenset({"left_clear"})),
        ):
            times.append(timed(partial(user.state.documents.apply, edit)))
            frame(user)
        user.state.documents.undo()
        frame(user)
    return times


def game_share(user):
    view, window = user.window.panels.viewport, user.window
    return view.width() * view.height() / (window.width() * window.height())


is_dense = "QT_SCALE_FACTOR" in os.environ
user = open_window()
if not is_dense:
    report("the game's share of the window", 100 * game_share(user), "%", least=20)
    report_times("frame, plain engine", frame_times(user), 16)
compile_now("asteroids")
what, limit = ("frame at double density", 20) if is_dense else ("frame", 16)
report_times(f"{what}, compiled engine", frame_times(user), limit)
if not is_dense:
    report_times("edit", edit_times(user), 10)
user.workspace("world")
report_times(f"{what}, in World", frame_times(user), limit)
if not is_dense:
    user.window.hide()
    with virtual_display("3200x1920") as environment:
        command = [sys.executable, "-m", "tests.benchmarks.frames"]
        subprocess.run(command, env=environment | {"QT_SCALE_FACTOR": "2"}, check=True)
