"""Seconds from the installed command until the tick counter is seen to change on the screen."""

import os
import subprocess
import tempfile
import time

import psutil
from PySide6.QtGui import QGuiApplication

from braitenberg.sim.compiling.jobs import compile_now
from tests.benchmarks.measuring import report
from tests.support.command_line import COMMAND

application = QGuiApplication([])


def corner():
    return application.primaryScreen().grabWindow(0, 1500, 936, 100, 24).toImage()


def seconds_to_live(environment):
    time.sleep(0.5)
    seen, start = [corner()], time.perf_counter()
    with tempfile.TemporaryDirectory() as home:
        private = {"XDG_CONFIG_HOME": home, "XDG_STATE_HOME": home}
        with subprocess.Popen([COMMAND], env=os.environ | private | environment) as studio:
            while len(seen) < 4 and studio.poll() is None:
                time.sleep(0.01)
                if (picture := corner()) != seen[-1]:
                    seen.append(picture)
            elapsed = time.perf_counter() - start
            assert studio.poll() is None, "the studio did not start"
            for process in (*psutil.Process(studio.pid).children(), studio):
                process.kill()
    return elapsed


compile_now("asteroids")
with tempfile.TemporaryDirectory() as empty:
    for name, environment in (("empty", {"XDG_CACHE_HOME": empty}), ("full", {})):
        slowest = max(seconds_to_live(environment) for _ in range(5))
        report(f"live window, {name} cache, slowest of 5", slowest, "s", 3)
