"""MicroPython, a Pybricks hub's language, in which a signal is a float."""

import builtins
import keyword
from collections.abc import Iterator

from braitenberg.nodes.declare.robot_code import ATOM, PRODUCT, Function, NotOnRobot, Term
from braitenberg.nodes.declare.spans import Span
from braitenberg.nodes.graph.graph import Graph
from braitenberg.nodes.runtime.bus import SIGNAL_LIMIT
from braitenberg.sim.exports.robots.arithmetic import Arithmetic
from braitenberg.sim.exports.robots.writer import TooLarge, as_comment

SENSOR_PORTS = "CDEF"
MOST_LINES, MOST_CELLS = 1000, 5000
HELPERS = {
    "clamp": ("x: float, low: float, high: float", "max(low, min(x, high))"),
    "tanh": ("x: float", "1 - 2 / (1 + exp(2 * max(-20, min(x, 20))))"),
    "gaussian": ("", "uniform(-1, 1) + uniform(-1, 1) + uniform(-1, 1)"),
}
OWN_NAMES = "hub clock tick due wait left_motor right_motor cos sin sqrt exp radians uniform seed"


class MicroPythonWriter(Arithmetic):
    """The lines of a hub's program."""

    robot, title, limit, widest = "pybricks", "a LEGO hub", SIGNAL_LIMIT, 1e15
    reserved = frozenset((*keyword.kwlist, *dir(builtins), *HELPERS, *OWN_NAMES.split()))

    def __init__(self, graph: Graph) -> None:
        super().__init__(graph)
        self.variables: list[str] = []
        self.ports: list[str] = []
        self.devices: dict[str, str] = {}
        """The class of each sensor, by its name."""
        self._cells = 0

    def declare(self, name: str, start: str | None = None) -> None:
        self.variables += [f"{name} = {start}"] * bool(start)

    def check_room(self) -> None:
        if len(self.wiring) > MOST_LINES:
            lack = f"it passes {MOST_LINES:,} lines here; use fewer parts"
        elif self._cells > MOST_CELLS:
            lack = f"its delays pass {MOST_CELLS:,} ticks here; use Smooth for a long Delay"
        else:
            return
        raise TooLarge([self.problem(f"the program is too large for a LEGO hub: {lack}")])

    def literal(self, value: float) -> str:
        return repr(float(f"{value:.9g}"))

    def reading(self, text: str, low: float, high: float) -> Term:
        return Term(self, text, low, high, PRODUCT if " " in text else ATOM)

    def rolled(self, side: str) -> Term:
        return self.reading(f"{side}_motor.speed() / LEVEL_ONE", -3.0, 3.0)

    def device(self, kind: str) -> str:
        if len(self.devices) == len(SENSOR_PORTS):
            raise NotOnRobot("the motors and four sensors fill all six ports; remove a sensor")
        name, port = self.new_name("sensor"), SENSOR_PORTS[len(self.devices)]
        self.devices[name] = kind
        self.ports.append(f"{name.upper()}_PORT = Port.{port}  # {as_comment(self.node.title)}")
        return name

    def scaled(self, x: Term, factor: float) -> Term:
        x, factor = self.fit(x, self.widest), min(factor, self.widest)
        text, span = x.within(PRODUCT), Span(x.low, x.high).times(factor)
        ways = (f"* {self.literal(factor)}", f"/ {self.literal(1 / max(factor, 1e-30))}")
        is_awkward = len(ways[0]) > len(ways[1]) + 2
        return Term(self, f"{text} {ways[is_awkward]}", *span, PRODUCT)

    def product(self, a: Term, b: Term, span: Span) -> Term:
        """A hub's floats end at 10³⁸."""
        term = Term(self, f"{a.within(PRODUCT)} * {b.within(ATOM)}", *span, PRODUCT)
        return self.fit(term, self.widest)

    def quotient(self, a: Term, b: Term, span: Span) -> Term:
        text = f"({a.within(PRODUCT)} / {b.text} if {b.text} else 0.0)"
        return self.fit(Term(self, text, *span), self.widest)

    def call(self, function: Function, x: Term, span: Span) -> Term:
        if function == "sqrt":
            x = self.pick("max", x, 0.0)
        return self.builtin(function, span, self.pick("min", x, 40.0) if function == "exp" else x)

    def builtin(self, name: str, span: Span, *arguments: Term) -> Term:
        return Term(self, f"{name}({', '.join(each.text for each in arguments)})", *span)

    def either(self, condition: str, yes: Term, no: Term, span: Span) -> Term:
        return Term(self, f"({yes.text} if {condition} else {no.text})", *span)

    def grow(self, memory: Term, gap: Term, rate: float) -> None:
        step = gap * rate
        self.lines.append(f"{memory.text} += {step.text}")

    def delay(self, ticks: int) -> Iterator[None]:
        self.declare(ring := self.new_name("past"), f"[0.0] * {ticks}")
        self._cells += ticks
        self.emit(oldest := Term(self, f"{ring}[tick % {ticks}]", *self.past_inputs("")))
        yield
        self.remember(oldest, self.take())

    def turn(self, period: int) -> Term:
        return Term(self, f"tick % {period} / {period}", 0.0, 1.0, PRODUCT)

    def noise(self, ticks: int) -> Term:
        held = self.memory(Span(-3.0, 3.0))
        self.lines.append(f"{held.text} = {held.text} if tick % {ticks} else gaussian()")
        return held
