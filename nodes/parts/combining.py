"""Parts that combine signals otherwise than by adding them."""

from functools import partial
from string import ascii_lowercase

from braitenberg.nodes.declare.parameters import Number, never
from braitenberg.nodes.declare.part import Part, Port
from braitenberg.nodes.runtime.bus import Bus, emit, param, take
from braitenberg.nodes.runtime.kernel import Record, clamp, kernel
from braitenberg.nodes.runtime.percept import Percept

LARGEST = 1e100
"""A bound on a running product, so that it is never infinity times zero."""

combiner = partial(
    Part,
    group="signals",
    rank=2,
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


@kernel
def multiply(node: Record, bus: Bus, percept: Percept) -> None:
    product = 1.0
    for port in range(int(param(node, bus, 0))):
        product = clamp(product * take(node, bus, port), -LARGEST, LARGEST)
    emit(node, bus, 0, product + 0.0)


@kernel
def pick_largest(node: Record, bus: Bus, percept: Percept) -> None:
    largest = take(node, bus, 0)
    for port in range(1, int(param(node, bus, 0))):
        if take(node, bus, port) > largest:
            largest = take(node, bus, port)
    emit(node, bus, 0, largest)


PRODUCT = combiner(
    type="product",
    title="Product",
    help="Multiplies its inputs, so that one signal can let another through or shut it off.",
    brief="multiplies signals",
    icon="mdi6.close-thick",
    step=multiply,
    caption=lambda params: " × ".join(ascii_lowercase[: params["inputs"]]),
)
MAXIMUM = combiner(
    type="maximum",
    title="Maximum",
    help="Passes on the largest of its inputs.",
    brief="the largest wins",
    icon="mdi6.arrow-collapse-up",
    step=pick_largest,
)
