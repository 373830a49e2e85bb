"""Half-filled `Part` declarations, each shared by several signal parts."""

from functools import partial
from string import ascii_lowercase

from braitenberg.nodes.declare.parameters import Number, never
from braitenberg.nodes.declare.part import Part, Port
from braitenberg.nodes.runtime.bus import Bus, emit, recall
from braitenberg.nodes.runtime.kernel import Record, kernel
from braitenberg.nodes.runtime.percept import Percept

combiner = partial(
    Part,
    group="signals",
    parameters=(
        Number(
            name="inputs",
            title="Inputs",
            help="How many input ports it has: a, b, c and so on.",
            default=2,
            low=2,
            high=8,
            whole=True,
            evolves=never,
        ),
    ),
    inputs=lambda params: tuple(map(Port, ascii_lowercase[: params["inputs"]])),
    outputs=(Port(),),
)
"""A part that makes one output from the inputs a, b, c and so on, otherwise than by adding."""


@kernel
def emit_memory(node: Record, bus: Bus, percept: Percept) -> None:
    """Output the node's first cell of memory."""
    emit(node, bus, 0, recall(node, bus, 0))


one_cell_memory = partial(
    Part,
    group="signals",
    inputs=(Port(),),
    outputs=(Port(),),
    step=emit_memory,
    memory=lambda params: 1,
    delayed=True,
)
"""A part whose output is its one cell of memory, which its `commit` updates."""
