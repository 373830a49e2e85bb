"""The state of a simple world, and the entry point that plays its ticks."""

import math
from types import FunctionType
from typing import NamedTuple

from braitenberg.nodes.measuring.meters import read_meters
from braitenberg.nodes.program.execution import run_program, switch_off
from braitenberg.nodes.program.program import Code
from braitenberg.nodes.runtime.bus import Bus
from braitenberg.nodes.runtime.kernel import Floats, Places, Record, Table, kernel, record_type
from braitenberg.nodes.runtime.kernel_code import AnyKernel
from braitenberg.nodes.runtime.maths import sin_cos
from braitenberg.nodes.runtime.percept import (
    NOBODY,
    OBJECT,
    OPEN_SPACE,
    POSE,
    Percept,
    set_emitter,
)
from braitenberg.nodes.sensing.geometry import wrapped
from braitenberg.sim.engine.trace import status_of, write_row

VEHICLE_RECORD = record_type(integers="score deaths fired hits", extending=POSE)
THING = record_type(integers="type", extending=OBJECT)
"""`type` is the place of its kind among those that the world declares."""


class State(NamedTuple):
    """The whole state of a simple world. The first three have one row each."""

    rules: Table
    arena: Table
    vehicles: Table
    levels: Floats
    things: Table
    outlines: Floats
    roster: Places
    emitters: Table
    meters: Table
    tallies: Floats


def advance(state: State, code: Code, bus: Bus, ticks: int, trace: Floats) -> int:
    """Play until the ticks are done or the game is over."""
    rules, arena, vehicle = state.rules[0], state.arena[0], state.vehicles[0]
    percept = Percept(
        vehicle, arena, state.things, state.outlines, state.roster, state.emitters, *OPEN_SPACE
    )
    for played in range(ticks):
        if not vehicle["alive"] or arena["tick"] >= rules["tick_limit"]:
            return played
        arena["tick"] += 1
        if arena["tick"] > 0:
            step_world(vehicle, state.levels, state.things, arena, rules)
            face_heading(vehicle)
        list_emitters(state)
        if vehicle["alive"]:
            run_program(code, bus, percept, state.levels)
        else:
            vehicle["lives"], vehicle["deaths"] = 0, 1
            switch_off(code, bus)
        right = state.levels[min(1, len(state.levels) - 1)]
        read_meters(state.meters, state.tallies, percept, bus, state.levels[0], right)
        if len(trace):
            write_row(trace[played], status_of(vehicle), bus.signals)
    return ticks


@kernel
def step_world(
    vehicle: Record, levels: Floats, things: Table, arena: Record, rules: Record
) -> None:
    """The place of a world's own kernel, which `advance_with` fills."""


@kernel
def list_emitters(state: State) -> None:
    """List the things that give off a field."""
    count = 0
    for row in range(len(state.things)):
        if state.things[row]["kind"] and state.things[row]["intensity"] != 0.0:
            set_emitter(state.emitters[count], state.things[row], row, NOBODY)
            count += 1
    state.arena[0]["emitters"] = count


@kernel
def face_heading(vehicle: Record) -> None:
    """Bring a vehicle's `sin` and `cos` into line with its heading."""
    vehicle["heading"] = wrapped(float(vehicle["heading"]), 360.0)
    vehicle["sin"], vehicle["cos"] = sin_cos(math.radians(vehicle["heading"]))


def advance_with(step: AnyKernel) -> AnyKernel:
    """The entry point of the world that has this kernel."""
    return FunctionType(advance.__code__, {**globals(), step_world.__name__: step})
