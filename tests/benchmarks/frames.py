"""Frame and edit times with Hunter playing, on the plain engine and then the compiled one."""

from functools import partial

from braitenberg.sim.compiling.jobs import compile_now
from braitenberg.vehicles.edits.basic import Remove, SetParams, SetWeight
from tests.benchmarks.measuring import frame, open_window, report_times, timed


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


user = open_window()
report_times("frame, plain engine", frame_times(user), 16)
compile_now("asteroids")
report_times("frame, compiled engine", frame_times(user), 16)
report_times("edit", edit_times(user), 10)
