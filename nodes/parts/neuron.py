"""The neuron: a weighted sum, a bias and a curve, and if it is slow, a leaky memory."""

from collections.abc import Iterator

from braitenberg.nodes.declare.parameters import Choice, Number, Params
from braitenberg.nodes.declare.part import Part, Port
from braitenberg.nodes.declare.robot_code import (
    RobotCode,
    on_every_robot,
)
from braitenberg.nodes.runtime.bus import Bus, emit, param, recall, remember, take
from braitenberg.nodes.runtime.kernel import Record, kernel
from braitenberg.nodes.runtime.maths import exp
from braitenberg.nodes.runtime.percept import Percept

CURVES = {
    "logistic": "an S from 0 to 1",
    "tanh": "an S from −1 to 1",
    "relu": "x if it is above 0, else 0",
    "step": "1 if x is above 0, else 0",
}
LOGISTIC, TANH, RELU, STEP = range(len(CURVES))
CURVE, BIAS, GAIN, TICKS = range(4)


@kernel
def fire_neuron(node: Record, bus: Bus, percept: Percept) -> None:
    level = recall(node, bus, 0) if param(node, bus, TICKS) else take(node, bus, 0)
    curve, x = (
        int(param(node, bus, CURVE)),
        param(node, bus, GAIN) * (level + param(node, bus, BIAS)),
    )
    if curve == LOGISTIC:
        y = 1.0 / (1.0 + exp(-x))
    elif curve == TANH:
        fading = exp(-2.0 * abs(x))
        y = (1.0 - fading) / (1.0 + fading) * (1.0 if x >= 0.0 else -1.0)
    elif x > 0.0:
        y = x if curve == RELU else 1.0
    else:
        y = 0.0
    emit(node, bus, 0, y)


@kernel
def charge_neuron(node: Record, bus: Bus, percept: Percept) -> None:
    """Move the level one step towards the input."""
    held = recall(node, bus, 0)
    remember(node, bus, 0, held + (take(node, bus, 0) - held) / max(param(node, bus, TICKS), 1.0))


def neuron_caption(params: Params) -> str:
    bias = f" · {params['bias']:+.3g}".replace("-", "−") if params["bias"] else ""
    return f"{params['curve']}{bias}{' · slow' * bool(params['ticks'])}"


def on_robots(params: Params, robot: RobotCode) -> Iterator[None]:
    level = robot.memory() if params["ticks"] else robot.take()
    curve, x = list(CURVES).index(params["curve"]), level + params["bias"]
    if curve == LOGISTIC:
        robot.emit(0.5 * robot.apply("tanh", x * (params["gain"] / 2)) + 0.5)
    elif curve == TANH:
        robot.emit(robot.apply("tanh", x * params["gain"]))
    elif curve == RELU:
        robot.emit(robot.pick("max", x * params["gain"], 0))
    else:
        robot.emit(
            robot.choose(x, ">" if params["gain"] > 0 else "<", 0, bool(params["gain"]) * 1.0)
        )
    yield
    if params["ticks"]:
        robot.approach(level, robot.take(), 1 / max(params["ticks"], 1))


NEURON = Part(
    type="neuron",
    title="Neuron",
    help="Gives curve(gain × (input + bias)). With a time, it follows its input slowly, and may "
    "close a loop.",
    brief="a sum and a curve",
    icon="mdi6.brain",
    group="signals",
    rank=35,
    parameters=(
        Choice(
            name="curve",
            title="Curve",
            help="How output follows input.",
            default="logistic",
            options=CURVES,
        ),
        Number(name="bias", title="Bias", help="Added to its input.", default=0.0, usual=(-5, 5)),
        Number(name="gain", title="Gain", help="How steep it is.", default=1.0, usual=(0, 10)),
        Number(
            name="ticks",
            title="Time",
            help="With 0 it answers at once. Otherwise it answers a tick late, and each tick "
            "closes one part in so many of the gap to its input.",
            default=0.0,
            low=0,
            high=100_000,
            unit="ticks",
            usual=(1, 132),
            evolves=lambda params: params["ticks"] > 0,
        ),
    ),
    inputs=(Port(),),
    outputs=(Port(),),
    step=fire_neuron,
    commit=charge_neuron,
    memory=lambda params: 1,
    delayed=lambda params: params["ticks"] > 0,
    plotted=True,
    knots=lambda params: [-params["bias"]],
    caption=neuron_caption,
    robots=on_every_robot(on_robots),
)
