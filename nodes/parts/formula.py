"""The formula, whose output is any sum that can be written of its inputs."""

from braitenberg.nodes.declare.part import Part, Port
from braitenberg.nodes.declare.robot_code import (
    on_every_robot,
)
from braitenberg.nodes.declare.wording import quoted
from braitenberg.nodes.formulas.machine import run_formula
from braitenberg.nodes.formulas.on_robots import write_formula
from braitenberg.nodes.formulas.parser import FormulaText, parse_formula
from braitenberg.nodes.parts.mute_and_bypass import remember_nothing
from braitenberg.nodes.runtime.bus import Bus, emit
from braitenberg.nodes.runtime.kernel import Record, kernel
from braitenberg.nodes.runtime.percept import Percept


@kernel
def work_out(node: Record, bus: Bus, percept: Percept) -> None:
    """Output the formula's value. The node's memory is only its stack."""
    start, inputs, bottom = int(node["params"]), int(node["inputs"]), int(node["memory"])
    emit(node, bus, 0, run_formula(bus.params, start, bus.signals, inputs, bus.memory, bottom))


FORMULA = Part(
    type="formula",
    title="Formula",
    help="Works out a formula. Each name in it is an input port.",
    brief="any sum you can write",
    icon="mdi6.function-variant",
    group="signals",
    rank=95,
    parameters=(
        FormulaText(
            name="text",
            title="Formula",
            help="It has numbers, + - * /, brackets, comparisons that give 1 or 0, and abs, min, "
            "max, clamp, sqrt, sin, cos (of radians) and exp. Division by 0 and the root of a "
            "negative give 0.",
            default="a",
            examples=("abs(a)", "a * a", "a > b", "min(a, b)", "a * (1 - b)", "a / (1 + abs(b))"),
        ),
    ),
    inputs=lambda params: tuple(map(Port, parse_formula(params["text"]).names)),
    outputs=(Port(),),
    step=work_out,
    commit=remember_nothing,
    memory=lambda params: parse_formula(params["text"]).depth,
    pack=lambda params: parse_formula(params["text"]).code,
    work=lambda params: len(parse_formula(params["text"]).code) // 2,
    advise=lambda params, wired: (
        f"no wire goes to {quoted(name)}, so that is 0"
        for name in parse_formula(params["text"]).names
        if wired and name not in wired
    ),
    caption=lambda params: " ".join(params["text"].split()),
    robots=on_every_robot(write_formula),
)
