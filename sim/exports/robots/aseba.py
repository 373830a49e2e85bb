"""Aseba, the Thymio's language. A signal is a whole number of thousandths, within ±16.

Two such can be added in 16 bits. Wherever the bounds on a term allow an overflow, it is cut first.
"""

import re
from collections.abc import Iterator
from fractions import Fraction

from braitenberg.nodes.declare.robot_code import PRODUCT, Function, NotOnRobot, Term
from braitenberg.nodes.declare.spans import Span
from braitenberg.nodes.graph.graph import Graph
from braitenberg.sim.exports.robots.arithmetic import Arithmetic
from braitenberg.sim.exports.robots.aseba_routines import ROUTINES
from braitenberg.sim.exports.robots.writer import TooLarge

ONE, LIMIT, LARGEST = 1000, 16, 32_000
CODE_WORDS, VARIABLE_WORDS = 1534, 512
FRAME_WORDS, SCRATCH_WORDS = 70, 12
"""The code round the wiring, and the variables that the compiler takes for a call's arguments."""
STEPS_A_TICK = 1000
"""The makers' simulator cuts an event off after so many steps; a robot has about as long."""
LONGEST_PERIOD = 30_000
KEYWORDS = (
    "abs and call callsub const do else elseif emit end for if in not onevent or return step sub "
    "then var when while acc temperature argument result index running tanh_table exp_table"
)
TOKEN = re.compile(r"[A-Za-z_][\w.]*|\d+|[<>=!+\-]=|[-+*/%<>=\[]")


def words_in(line: str) -> int:
    """An upper bound on the words of bytecode that a line of ours is compiled to."""
    line = line.partition("#")[0]
    words = sum(
        (token.isdigit() and int(token) > 2047)
        + {"then": 0, "end": 0, "[": 2, "=": 0}.get(token, 1)
        for token in TOKEN.findall(line)
    )
    words += line.count("+=") + line.count("-=")
    if line.lstrip().startswith("call "):
        arguments = line.partition("(")[2][:-1].split(",")
        words += 2 * sum(not re.fullmatch(r" ?[a-z][\w.]*", each) for each in arguments)
    return words


class AsebaWriter(Arithmetic):
    """The lines of a Thymio's program."""

    robot, title, limit, widest = "thymio", "a Thymio", LIMIT, LIMIT
    reserved = frozenset(KEYWORDS.split())

    def __init__(self, graph: Graph, ticks: int = 1) -> None:
        super().__init__(graph, ticks)
        self.variables: dict[str, str] = {}
        """Each one's declaration."""
        self.arrays: dict[str, int] = {}
        self.routines: list[str] = []
        self.words = self._steps = FRAME_WORDS

    def declare(self, name: str, start: str | None = None) -> None:
        self.variables[name] = f"var {name}" + (f" = {start}" if start else "")
        self.words += 2 * bool(start)

    def check_room(self) -> None:
        words = sum(map(words_in, self.lines))
        self.words, self._steps = self.words + words, self._steps + words
        cells = len(self.variables) + sum(self.arrays.values()) + SCRATCH_WORDS
        if self.words > CODE_WORDS or self._steps > STEPS_A_TICK * self.ticks:
            lack = f"its {CODE_WORDS:,} words of code run out here; use fewer parts and wires"
        elif cells > VARIABLE_WORDS:
            lack = f"its {VARIABLE_WORDS} variables run out here; use Smooth for a long Delay"
        else:
            return
        raise TooLarge([self.problem(f"the program is too large for a Thymio: {lack}")])

    def literal(self, value: float) -> str:
        return str(round(ONE * max(-2 * LIMIT, min(value, 2 * LIMIT))))

    def reading(self, text: str, low: float, high: float) -> Term:
        return Term(self, text, low, high)

    def rolled(self, side: str) -> Term:
        return self.reading(f"motor.{side}.speed", -1.0, 1.0) * 2

    def device(self, kind: str) -> str:
        raise NotOnRobot("there is nowhere to plug a sensor in")

    def _muldiv(self, a: str, b: object, c: object, span: Span) -> Term:
        self.lines.append(f"call math.muldiv({(name := self.temporary())}, {a}, {b}, {c})")
        return Term(self, name, *span)

    def scaled(self, x: Term, factor: float) -> Term:
        factor = min(factor, LIMIT * ONE)
        if x.reach * factor > 2 * LIMIT:
            x = self.fit(x, int(ONE * LIMIT / factor) / ONE)
        span, most = Span(x.low, x.high).times(factor), LARGEST / (ONE * x.reach + 2)
        small = Fraction(factor).limit_denominator(max(1, min(int(most / factor), LARGEST)))
        if small.numerator > most or abs(small - factor) * x.reach > 0.5 / ONE:
            wide = Fraction(factor).limit_denominator(int(LARGEST / max(factor, 1.0)))
            return self._muldiv(x.text, wide.numerator, wide.denominator, span)
        times = f" * {small.numerator}" * (small.numerator != 1)
        over = f" / {small.denominator}" * (small.denominator != 1)
        return Term(self, x.within(PRODUCT) + times + over, *span, PRODUCT)

    def product(self, a: Term, b: Term, span: Span) -> Term:
        if a.reach * b.reach > LIMIT:
            self.saturating[self.node.id] = None
            a, most = self.keep(self.fit(a)), self.temporary()
            self.lines += [
                f"call math.max({most}, abs {a.text}, {ONE})",
                f"call math.muldiv({most}, {LIMIT * ONE}, {ONE}, {most})",
                f"call math.clamp({most}, {b.text}, -{most}, {most})",
            ]
            b, span = Term(self, most, -LIMIT, LIMIT), _held(span)
        return self._muldiv(a.text, b.text, ONE, span)

    def quotient(self, a: Term, b: Term, span: Span) -> Term:
        a, name = self.fit(a), self.temporary()
        self.saturating |= {self.node.id: None} if span.high > LIMIT else {}
        self.lines += [
            f"call math.min({name}, abs {b.text}, {ONE})",
            f"call math.clamp({name}, {a.text}, -{name} * {LIMIT}, {name} * {LIMIT})",
            f"if {b.text} != 0 then call math.muldiv({name}, {name}, {ONE}, {b.text}) end",
        ]
        return Term(self, name, *_held(span))

    def call(self, function: Function, x: Term, span: Span) -> Term:
        if function == "abs":
            x = self.fit(x) if x.is_number else x
            return Term(self, f"abs({x.text})", 0.0, x.reach)
        self.saturating |= {self.node.id: None} if span.high > LIMIT else {}
        self.lines += [f"argument = {x.text}", self._callsub(function)]
        self.lines.append(f"{(name := self.temporary())} = result")
        return Term(self, name, *_held(span))

    def _callsub(self, name: str) -> str:
        lines, table = ROUTINES[name]
        words = sum(map(words_in, lines)) + 2
        if name not in self.routines:
            self.routines.append(name)
            self.words += words + sum(2 + (value > 2047) for value in table)
            for variable in ("argument", "result", "index"):
                self.declare(variable)
            if table:
                self.arrays[f"{name}_table"] = len(table)
                self.variables[f"{name}_table"] = f"var {name}_table[] = {list(table)}"
        self._steps += words
        return f"callsub {name}"

    def builtin(self, name: str, span: Span, *arguments: Term) -> Term:
        listed = ", ".join(each.text for each in arguments)
        self.lines.append(f"call math.{name}({(result := self.temporary())}, {listed})")
        return Term(self, result, max(span.low, -2 * LIMIT), min(span.high, 2 * LIMIT))

    def either(self, condition: str, yes: Term, no: Term, span: Span) -> Term:
        name = self.temporary()
        self.lines.append(f"if {condition} then {name} = {yes.text} else {name} = {no.text} end")
        return Term(self, name, *span)

    def grow(self, memory: Term, gap: Term, rate: float) -> None:
        """What is too small to add is carried over, so that nothing is lost to rounding."""
        if not (rate := self.rate_per_round(rate)):
            return
        parts = min(int(1 / rate + 1e-9), LIMIT * ONE)
        gap = self.clamp(gap * round(parts * rate, 9), -LIMIT, LIMIT)
        self.declare(rest := self.new_name("carry"), "0")
        self.lines += [
            f"{rest} += {gap.text}",
            f"{memory.text} += {rest} / {parts}",
            f"{rest} -= {rest} / {parts} * {parts}",
        ]

    def _counter(self, period: int) -> str:
        """A variable that counts the ticks of a period. The lines that advance it come first."""
        if period > LONGEST_PERIOD:
            raise NotOnRobot(f"a time can be at most {LONGEST_PERIOD:,} ticks; shorten it")
        self.declare(name := self.new_name("clock"), str(-self.ticks % period))
        self.lines.append(f"{name} = ({name} + {self.ticks}) % {period}")
        return name

    def delay(self, ticks: int) -> Iterator[None]:
        slots, span = max(1, round(ticks / self.ticks)), self.past_inputs("")
        ring, at = self.new_name("past"), self.new_name("at")
        self.variables[ring], self.arrays[ring] = f"var {ring}[{slots}]", slots
        self.declare(at, "0")
        self.words += 7
        self.emit(oldest := Term(self, f"{ring}[{at}]", *span))
        yield
        self.remember(oldest, self.take())
        self.lines.append(f"{at} = ({at} + 1) % {slots}")

    def turn(self, period: int) -> Term:
        return self._muldiv(self._counter(period), ONE, period, Span(0.0, 1.0))

    def noise(self, ticks: int) -> Term:
        held, clock = self.memory(Span(-3.0, 3.0)), self._counter(ticks)
        draw = f"{self._callsub('noise')} {held.text} = result"
        self.lines.append(f"if {clock} < {self.ticks} then {draw} end")
        return held


def _held(span: Span) -> Span:
    return Span(*(max(-LIMIT, min(end, LIMIT)) for end in span))
