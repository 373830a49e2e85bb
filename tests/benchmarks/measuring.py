"""What the benchmarks share."""

import os
import time
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from braitenberg.app.shell.window import StudioWindow, prepare_application
from tests.support.driver import Driver


def report(what, value, unit, limit=None, least=None):
    target, met = (least, value >= least) if least else (limit, limit and value <= limit)
    verdict = "" if target is None else f"   target {target:g}: {'met' if met else 'MISSED'}"
    print(f"  {what:<58}{value:>9.2f} {unit:<3}{verdict}", flush=True)


def scratch():
    """A folder that is deleted after the benchmark."""
    return Path(os.environ["XDG_STATE_HOME"])


def report_times(what, milliseconds, limit=None):
    report(f"{what}, median", np.median(milliseconds), "ms")
    report(f"{what}, 95th percentile", np.percentile(milliseconds, 95), "ms", limit)


def timed(action):
    start = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - start)


def open_window():
    """The studio as first launched, with its clock in the caller's hands."""
    prepare_application(QApplication.instance() or QApplication([]))
    window = StudioWindow()
    window.state.files.open_at_launch(None, None)
    window.show()
    window.activateWindow()
    QTest.qWaitForWindowExposed(window)
    return Driver(window)


def frame(user, seconds=1 / 60):
    """Simulate, paint, and wait until the X server has the picture."""
    user.state.playback.elapse(seconds)
    user.settle()
    QApplication.sync()


def paced_frame(user):
    """One frame, and the rest of its sixtieth of a second."""
    spent = timed(partial(frame, user))
    time.sleep(max(0.0, 1 / 60 - spent / 1000))
    return spent
