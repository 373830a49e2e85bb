"""The noise part, which gives seeded random values round 0."""

from braitenberg.nodes.declare.parameters import Number
from braitenberg.nodes.declare.part import Part, Port
from braitenberg.nodes.declare.robot_code import (
    on_every_robot,
)
from braitenberg.nodes.runtime.bus import Bus, emit, param
from braitenberg.nodes.runtime.kernel import Record, rare_kernel
from braitenberg.nodes.runtime.percept import Percept
from braitenberg.nodes.runtime.rng import gaussian


@rare_kernel
def draw_noise(node: Record, bus: Bus, percept: Percept) -> None:
    seed, slot = int(percept.arena["seed"]), int(percept.pose["slot"])
    draw = int(percept.arena["tick"]) // int(param(node, bus, 1))
    emit(node, bus, 0, param(node, bus, 0) * gaussian(seed, slot, int(node["key"]), 0, draw) + 0.0)


NOISE = Part(
    type="noise",
    title="Noise",
    help="Gives random values round 0, the same ones whenever the seed is the same.",
    brief="random values",
    icon="mdi6.dice-5",
    group="signals",
    rank=110,
    parameters=(
        Number(
            name="noise",
            title="Noise",
            help="The standard deviation of its Gaussian values.",
            default=0.3,
            low=0,
            high=10,
            usual=(0, 2),
        ),
        Number(
            name="ticks",
            title="Holds for",
            help="How long it keeps each value.",
            default=1,
            low=1,
            high=100_000,
            unit="ticks",
            whole=True,
            usual=(1, 132),
        ),
    ),
    outputs=(Port(),),
    step=draw_noise,
    caption=lambda params: f"about ±{params['noise']:.3g}",
    robots=on_every_robot(lambda p, robot: robot.emit(robot.noise(p["ticks"]) * p["noise"])),
)
