"""Meters: a few running sums in a world's state, by which a game is judged without a record."""

import math

from braitenberg.nodes.declare.part import Part
from braitenberg.nodes.formulas.machine import run_formula
from braitenberg.nodes.runtime.bus import Bus
from braitenberg.nodes.runtime.kernel import Floats, Record, Table, kernel, rare_kernel, record_type
from braitenberg.nodes.runtime.maths import atan2, hypot
from braitenberg.nodes.runtime.percept import Percept
from braitenberg.nodes.sensing.floor import brightness_at

METER = record_type(
    floats="x y radius value total last_x last_y",
    integers="kind first last ticks was_alive cells size",
)
"""It counts from the tick `first` to the tick `last`. `cells` is where its tallies start.

A formula's tallies are the codes of its `size` inputs, their values, its steps and its stack.
Those of coverage are a grid, `size` cells wide.
"""
NEAR, ON_LINE, FORMULA, TRAVEL, COVERAGE, SURVIVAL = range(6)
NEAREST, FURTHEST, ROAM, PATH, LAPS, TOP_SPEED = range(6, 12)
TOGETHER, ALIGNED, HEAPED, HOME = range(12, 16)
"""These are of a whole table, which works them out itself."""
OWN_NAMES = ("x", "y", "speed", "left", "right", "touching")
"""A formula's input has the code −1 for the first of these, and so on, or else its signal's."""
ABSENT = -1 - len(OWN_NAMES)
DARK = 0.5
TELEPORT = 76.0
"""A longer step is a wrap, a jump or a new life, and not travel."""


@kernel
def read_meters(
    meters: Table, tallies: Floats, percept: Percept, bus: Bus, left: float, right: float
) -> None:
    """Add one tick to each meter. `left` and `right` are the levels of the first two motors."""
    for index in range(len(meters)):
        meter = meters[index]
        if percept.arena["tick"] <= meter["last"] and meter["kind"] < TOGETHER:
            if meter["kind"] == FORMULA:
                load_inputs(meter, tallies, percept.pose, bus, left, right)
            read_meter(meter, tallies, percept)


@kernel
def skip_meters(
    meters: Table, tallies: Floats, percept: Percept, bus: Bus, left: float, right: float
) -> None:
    """What an engine has in place of `read_meters`, unless it was made with `METERS`."""


@kernel
def need_meters(node: Record, bus: Bus, percept: Percept) -> None:
    pass


METERS = Part(type="(meters)", title="", help="", brief="", icon="", step=need_meters)
"""No part of a vehicle, but among an engine's parts if that has been compiled to measure."""


@rare_kernel
def load_inputs(
    meter: Record, tallies: Floats, pose: Record, bus: Bus, left: float, right: float
) -> None:
    speed, touching = hypot(float(pose["vx"]), float(pose["vy"])), 1.0 if pose["touching"] else 0.0
    own = (float(pose["x"]), float(pose["y"]), speed, left, right, touching, 0.0)
    for at in range(meter["cells"], meter["cells"] + meter["size"]):
        code = int(tallies[at])
        tallies[at + meter["size"]] = bus.signals[code] if code >= 0 else own[-1 - code]


@rare_kernel
def read_meter(meter: Record, tallies: Floats, percept: Percept) -> None:
    """Add one tick. Until its span begins, a meter starts afresh on every tick."""
    pose, kind, tick = percept.pose, meter["kind"], percept.arena["tick"]
    if kind == ROAM and tick == 0:
        meter["x"], meter["y"] = pose["x"], pose["y"]
    x, y = float(pose["x"] - meter["x"]), float(pose["y"] - meter["y"])
    fresh = tick <= meter["first"]
    if kind <= FORMULA:
        now = moment_value(meter, tallies, percept, hypot(x, y))
        meter["ticks"] = 0 if fresh else meter["ticks"] + 1
        meter["total"] = 0.0 if fresh else meter["total"] + now
        meter["value"] = now if fresh else meter["total"] / meter["ticks"]
    elif kind == COVERAGE:
        visit_cell(meter, tallies, percept)
    elif kind in (NEAREST, FURTHEST, ROAM, TOP_SPEED):
        now = hypot(float(pose["vx"]), float(pose["vy"])) if kind == TOP_SPEED else hypot(x, y)
        if fresh or (now < meter["value"] if kind == NEAREST else now > meter["value"]):
            meter["value"] = now
    else:
        meter["total"] = 0.0 if fresh else meter["total"] + step_value(meter, pose, x, y)
        meter["value"] = abs(meter["total"])
    meter["last_x"], meter["last_y"], meter["was_alive"] = x, y, pose["alive"]


@kernel
def moment_value(meter: Record, tallies: Floats, percept: Percept, distance: float) -> float:
    """What this tick adds to a mean over the ticks."""
    pose, inputs = percept.pose, int(meter["cells"] + meter["size"])
    if meter["kind"] == FORMULA:
        code = inputs + int(meter["size"])
        return run_formula(
            tallies, code, tallies, inputs, tallies, code + 1 + 2 * int(tallies[code])
        )
    if meter["kind"] == NEAR:
        return 1.0 if pose["alive"] and distance <= meter["radius"] else 0.0
    return 1.0 if brightness_at(percept, float(pose["x"]), float(pose["y"])) < DARK else 0.0


@kernel
def step_value(meter: Record, pose: Record, x: float, y: float) -> float:
    """What the move to (x, y), from the meter's place, adds to a sum."""
    last_x, last_y = float(meter["last_x"]), float(meter["last_y"])
    if meter["kind"] == SURVIVAL:
        return float(meter["was_alive"])
    if meter["kind"] == TRAVEL:
        return hypot(float(pose["vx"]), float(pose["vy"]))
    if meter["kind"] == LAPS:
        return atan2(last_x * y - last_y * x, last_x * x + last_y * y + 0.0) / math.tau
    step = hypot(x - last_x, y - last_y)
    return step if step < TELEPORT else 0.0


@kernel
def visit_cell(meter: Record, tallies: Floats, percept: Percept) -> None:
    """Mark the cell that the vehicle is in. The grid's count of rows is in `ticks`."""
    pose, arena, columns, rows = percept.pose, percept.arena, meter["size"], meter["ticks"]
    column = min(max(int((pose["x"] / arena["width"] + 0.5) * columns), 0), columns - 1)
    row = min(max(int((pose["y"] / arena["height"] + 0.5) * rows), 0), rows - 1)
    cell = meter["cells"] + row * columns + column
    meter["total"] += 1.0 - tallies[cell]
    meter["value"], tallies[cell] = meter["total"] / (columns * rows), 1.0
