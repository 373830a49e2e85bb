"""Many vehicles' programs and buses laid end to end, so that one kernel call can run them all.

Vehicles that run the same program share its code, and each has a bus of its own.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from braitenberg.nodes.declare.problems import CannotRun, InputError
from braitenberg.nodes.graph.elements import End
from braitenberg.nodes.program.program import Code, Program
from braitenberg.nodes.runtime.bus import UNSEEN, Bus
from braitenberg.nodes.runtime.kernel import Integers, Record, Table, kernel, record_type

_ARRAYS = (*Code._fields, "signals", "memory", "readings")
SLICES = record_type(floats="reach", places=" ".join(f"{name} {name}_end" for name in _ARRAYS))
"""Where one vehicle's part of each array starts and ends, and its program's reach."""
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
    size = sum(array.nbytes for program in set(programs) for array in program.code)
    if (size := size + sum(program.bus_size for program in programs)) > MOST_BYTES:
        message = (
            f"these {len(programs):,} carts need {size / 2**20:,.0f} MB, over the limit of "
            f"{MOST_BYTES // 2**20} MB; use fewer carts, fewer parts or shorter delays"
        )
        raise InputError([CannotRun(message)])


def build_fleet(programs: Sequence[Program]) -> Fleet:
    """A fleet that runs these programs, from rest. Raises `InputError` if it is too big."""
    check_fleet_size(programs)
    numbers = {program: number for number, program in enumerate(dict.fromkeys(programs))}
    number_of = np.array([numbers[program] for program in programs])
    code = Code._make(map(_joined, zip(*(program.code for program in numbers), strict=True)))
    shares = np.zeros(len(programs), SLICES)
    shares["reach"] = np.array([program.reach for program in numbers])[number_of]
    for name in Code._fields:
        sizes = np.array([len(getattr(program.code, name)) for program in numbers])
        shares[f"{name}_end"] = np.cumsum(sizes)[number_of]
        shares[name] = shares[f"{name}_end"] - sizes[number_of]
    own = np.array([(p.signal_count, p.memory_size, p.ray_count) for p in numbers])[number_of]
    for name, sizes in zip(("signals", "memory", "readings"), own.T, strict=True):
        shares[f"{name}_end"] = np.cumsum(sizes)
        shares[name] = shares[f"{name}_end"] - sizes
    signals, memory, rays = own.sum(axis=0)
    readings = np.zeros(rays), np.full(rays, np.inf), np.full(rays, UNSEEN, np.int64)
    bus = Bus(code.params, np.zeros(signals), np.zeros(memory), *readings)
    parts = frozenset[str]().union(*(program.parts for program in numbers))
    return Fleet(tuple(programs), code, shares, bus, parts)


def reprogrammed(old: Fleet, programs: Sequence[Program], reborn: int | None = None) -> Fleet:
    """The fleet with these programs, and perhaps more vehicles.

    Each but the `reborn` keeps what memory it can, and its motors' levels.
    """
    new, slots = build_fleet(programs), defaultdict(list)
    for slot, pair in enumerate(zip(old.programs, programs, strict=False)):
        if slot != reborn:
            slots[pair].append(slot)
    for (before, after), own in slots.items():
        for name, array, (there, here) in _kept_cells(before, after):
            source, target = (each.shares[name][own, None].astype(np.int64) for each in (old, new))
            getattr(new.bus, array)[target + here] = getattr(old.bus, array)[source + there]
    return new


def _kept_cells(
    before: Program, after: Program
) -> list[tuple[str, str, tuple[Integers, Integers]]]:
    """For each array of a bus: its slice's name, its own, and its cells' old and new places."""
    if before is after:
        sizes = {"signals": after.signal_count, "memory": after.memory_size}
        whole = {
            name: (np.arange(sizes.get(name, after.ray_count)),) * 2 for name in Bus._fields[1:]
        }
        return [(name if name in sizes else "readings", name, whole[name]) for name in whole]
    origins = after.inherit(before, np.arange(1.0, before.memory_size + 1)).astype(np.int64)
    ends = [End(id_) for id_ in after.graph.motors if End(id_) in before.outputs]
    levels = [np.array([each.outputs[end] for end in ends], np.int64) for each in (before, after)]
    return [
        ("memory", "memory", (origins[origins > 0] - 1, np.flatnonzero(origins))),
        ("signals", "signals", (levels[0], levels[1])),
    ]


def _joined(arrays: Sequence[Table]) -> Table:
    """The arrays end to end, by way of bytes, since numpy is slow to join structured arrays."""
    return np.frombuffer(b"".join(each.tobytes() for each in arrays), arrays[0].dtype)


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
