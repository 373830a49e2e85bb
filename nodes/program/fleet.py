"""Many vehicles' programs and buses laid end to end, so that one kernel call can run them all."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from braitenberg.nodes.declare.problems import CannotRun, InputError
from braitenberg.nodes.program.program import Code, Program
from braitenberg.nodes.runtime.bus import Bus
from braitenberg.nodes.runtime.kernel import Record, Table, kernel, record_type

_ARRAYS = (*Code._fields, "signals", "memory", "readings")
SLICES = record_type(integers=" ".join(f"{name} {name}_end" for name in _ARRAYS))
"""Where one vehicle's part of each array starts and ends."""
MOST_BYTES = 128 * 2**20
"""For all the vehicles of a fleet. A game that is watched holds several times this."""


class Fleet(NamedTuple):
    """Several vehicles' programs and buses, joined into one set of arrays."""

    programs: tuple[Program, ...]
    code: Code
    shares: Table
    bus: Bus
    parts: frozenset[str]

    def bus_of(self, slot: int) -> Bus:
        """One vehicle's bus, as views of the fleet's arrays."""
        return code_and_bus_of(self.code, self.bus, self.shares[slot])[1]


def check_fleet_size(programs: Sequence[Program]) -> None:
    """Raise `InputError` if these programs are too big to run together."""
    if (size := sum(program.size for program in programs)) > MOST_BYTES:
        message = (
            f"these {len(programs):,} carts need {size / 2**20:,.0f} MB, over the limit of "
            f"{MOST_BYTES // 2**20} MB; use fewer carts, fewer parts or shorter delays"
        )
        raise InputError([CannotRun(message)])


def build_fleet(programs: Sequence[Program], buses: Sequence[Bus]) -> Fleet:
    """Join these programs, and copies of their buses, into a fleet."""
    code = Code._make(map(_joined, zip(*(program.code for program in programs), strict=True)))
    for array in code:
        array.flags.writeable = False
    bus = Bus(code.params, *map(_joined, zip(*(each[1:] for each in buses), strict=True)))
    shares = np.zeros(len(programs), SLICES)
    for name in _ARRAYS:
        owners: Sequence[Any] = [each.code for each in programs] if name in Code._fields else buses
        sizes = [len(getattr(owner, name)) for owner in owners]
        shares[f"{name}_end"] = np.cumsum(sizes)
        shares[name] = shares[f"{name}_end"] - sizes
    parts = frozenset[str]().union(*(program.parts for program in programs))
    return Fleet(tuple(programs), code, shares, bus, parts)


def _joined(arrays: Sequence[Table]) -> Table:
    """The arrays end to end, by way of bytes, since numpy is slow to join structured arrays."""
    return np.frombuffer(bytearray().join(each.tobytes() for each in arrays), arrays[0].dtype)


@kernel
def code_and_bus_of(code: Code, bus: Bus, share: Record) -> tuple[Code, Bus]:
    """One vehicle's code and bus, as views of a fleet's arrays."""
    params = code.params[share["params"] : share["params_end"]]
    first_ray, last_ray = share["readings"], share["readings_end"]
    own_code = Code(
        code.nodes[share["nodes"] : share["nodes_end"]],
        code.wires[share["wires"] : share["wires_end"]],
        code.motors[share["motors"] : share["motors_end"]],
        code.remembering[share["remembering"] : share["remembering_end"]],
        params,
        code.held[share["held"] : share["held_end"]],
    )
    own_bus = Bus(
        params,
        bus.signals[share["signals"] : share["signals_end"]],
        bus.memory[share["memory"] : share["memory_end"]],
        bus.readings[first_ray:last_ray],
        bus.distances[first_ray:last_ray],
        bus.sensed[first_ray:last_ray],
    )
    return own_code, own_bus
