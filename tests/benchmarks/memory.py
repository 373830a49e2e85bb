"""Resident memory while Hunter plays game after game at ten times speed."""

import psutil

from braitenberg.sim.compiling.jobs import compile_now
from tests.benchmarks.measuring import frame, open_window, report

MINUTE = 60 * 66


def megabytes_after(user, minutes):
    ticks = 0
    while ticks < minutes * MINUTE:
        before = user.state.playback.run.world.tick
        frame(user)
        ticks += max(0, user.state.playback.run.world.tick - before)
    return psutil.Process().memory_info().rss / 1e6


user = open_window()
compile_now("asteroids")
user.state.playback.set_speed(10.0)
full = megabytes_after(user, 5)
report("after 5 simulated minutes", full, "MB", 500)
later = [megabytes_after(user, 20) for _ in range(3)]
for minutes, size in zip((20, 40, 60), later, strict=True):
    report(f"{minutes} simulated minutes later", size, "MB", 500)
report("growth over that hour", later[-1] - full, "MB")
