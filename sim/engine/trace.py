"""The trace: a row of numbers for each tick, with the watched vehicle's status and signals."""

import math
from typing import TypeAlias

from braitenberg.nodes.runtime.kernel import Floats, Record, kernel

STATUS = ("x", "y", "heading", "speed", "score", "lives")
"""The first columns of a trace. The watched vehicle's signals follow them."""
STATUS_COLUMNS = len(STATUS)
Status: TypeAlias = tuple[float, float, float, float, float, float]


@kernel
def status_of(body: Record) -> Status:
    """A vehicle's values for the `STATUS` columns."""
    speed = math.sqrt(body["vx"] * body["vx"] + body["vy"] * body["vy"])
    x, y, heading = float(body["x"]), float(body["y"]), float(body["heading"])
    return x, y, heading, speed, float(body["score"]), float(body["lives"])


@kernel
def write_row(row: Floats, status: Status, signals: Floats) -> None:
    """Fill one row of a trace: the status, and then the signals."""
    for column, value in enumerate(status):
        row[column] = value
    for signal in range(len(signals)):
        row[STATUS_COLUMNS + signal] = signals[signal]
