"""A run's signals as CSV: a row a tick, and a column for each value of the ship, node and wire."""

from typing import IO

import numpy as np

from braitenberg.nodes.graph.elements import End
from braitenberg.nodes.program.program import Program
from braitenberg.nodes.runtime.kernel import Floats
from braitenberg.sim.engine.trace import STATUS


def node_channel(end: End) -> str:
    return f"node.{str(end).replace(':', '.')}"


def wire_channel(id_: str) -> str:
    return f"wire.{id_}"


def signal_columns(first_tick: int, trace: Floats, program: Program) -> dict[str, Floats]:
    """The columns of the signals file for a stretch of trace, by name.

    Nodes and wires are sorted by id, so that their order in the file makes no difference.
    """
    signals = trace[:, len(STATUS) :]
    wires = dict(zip(program.wire_ids, program.wire_values(signals).T, strict=True))
    return {
        "tick": np.arange(first_tick, first_tick + len(trace), dtype=np.float64),
        **{f"ship.{name}": trace[:, column] for column, name in enumerate(STATUS)},
        **{node_channel(end): signals[:, place] for end, place in sorted(program.outputs.items())},
        **{wire_channel(id_): wires[id_] for id_ in sorted(wires)},
    }


class SignalsWriter:
    """A `Run`'s listener that writes the signals file.

    Numbers are written in full, so they read back exactly.
    """

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file

    def __call__(self, first_tick: int, trace: Floats, program: Program) -> None:
        columns = signal_columns(first_tick, trace, program)
        if first_tick == 0:
            self._file.write((",".join(columns) + "\n").encode())
        rows = (np.column_stack(list(columns.values())) + 0.0).tolist()
        text = "".join(",".join(map(repr, row)) + "\n" for row in rows)
        self._file.write(text.replace(".0,", ",").replace(".0\n", "\n").encode())
