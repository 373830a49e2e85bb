"""Arithmetic on terms: it tracks their bounds, and leaves out what can make no difference."""

import math
from abc import abstractmethod
from typing import Literal

from braitenberg.nodes.declare.robot_code import ATOM, PRODUCT, SUM, Function, Term, Test, Value
from braitenberg.nodes.declare.spans import Span
from braitenberg.nodes.runtime.maths import exp
from braitenberg.sim.exports.robots.writer import ProgramWriter

LONGEST_TERM = 64
"""A longer expression goes into a variable, which keeps lines short and the stack shallow."""


class Arithmetic(ProgramWriter):
    """The part of a robot's arithmetic that does not depend on its language."""

    def number(self, value: Value) -> Term:
        if isinstance(value, Term):
            return value
        text = self.literal(value)
        return Term(self, text, value, value, PRODUCT if text[0] == "-" else ATOM, is_number=True)

    def short(self, x: Term) -> Term:
        return self.keep(x) if len(x.text) > LONGEST_TERM else x

    def add(self, a: Value, b: Value) -> Term:
        a, b = self.number(a), self.number(b)
        if a.is_number and b.is_number:
            return self.number(a.low + b.low)
        if not (a.reach and b.reach):
            return a if a.reach else b
        if max(a.reach, b.reach, abs(a.low + b.low), abs(a.high + b.high)) > 2 * self.widest or (
            any(each.is_number and each.reach > self.widest for each in (a, b))
        ):
            a, b = self.fit(a, self.widest), self.fit(b, self.widest)
        a, right = self.short(a), self.short(b).within(PRODUCT)
        text = f"{a.text} - {right[1:]}" if right[0] == "-" else f"{a.text} + {right}"
        return Term(self, text, a.low + b.low, a.high + b.high, SUM)

    def multiply(self, a: Value, b: Value) -> Term:
        a, b = sorted((self.number(a), self.number(b)), key=lambda each: each.is_number)
        if not (a.reach and b.reach) or a.is_number:
            return self.number(max(-1e30, min(a.low * b.low, 1e30)) + 0.0)
        if not b.is_number:
            ends = [x * y for x in (a.low, a.high) for y in (b.low, b.high)]
            return self.product(self.short(a), self.short(b), Span(min(ends), max(ends)))
        scaled = a if b.reach == 1 else self.scaled(self.short(a), b.reach)
        if b.low > 0:
            return scaled
        text = scaled.within(PRODUCT)
        text = text[1:] if text[0] == "-" else f"-{text}"
        return Term(self, text, -scaled.high, -scaled.low, PRODUCT)

    def divide(self, a: Value, b: Value) -> Term:
        a, b = self.number(a), self.number(b)
        if b.is_number or not a.reach:
            return a * (1 / b.low if b.low else 0.0)
        least = 0.0 if b.low <= 0 <= b.high else min(abs(b.low), abs(b.high))
        reach = a.reach / least if least else math.inf
        return self.quotient(self.short(a), self.keep(b), Span(-reach, reach))

    def apply(self, function: Function, x: Term) -> Term:
        spans = {
            "abs": Span(0.0, x.reach),
            "sqrt": Span(0.0, math.sqrt(max(x.high, 0.0))),
            "exp": Span(0.0, exp(min(x.high, 40.0))),
        }
        return self.call(function, self.short(x), spans.get(function, Span(-1.0, 1.0)))

    def pick(self, which: Literal["min", "max"], a: Value, b: Value) -> Term:
        (a, b), better = (self.number(a), self.number(b)), {"min": min, "max": max}[which]
        if a.low >= b.high or b.low >= a.high:
            return better(a, b, key=lambda each: each.low + each.high)
        span = Span(better(a.low, b.low), better(a.high, b.high))
        return self.builtin(which, span, self.short(a), self.short(b))

    def clamp(self, x: Term, low: float, high: float) -> Term:
        if low < x.high and high > x.low and x.low < low and x.high > high:
            ends = map(self.number, (low, high))
            return self.builtin("clamp", Span(low, high), self.short(x), *ends)
        return self.pick("min", self.pick("max", x, low), high)

    def choose(self, a: Term, test: Test, b: Value, yes: Value = 1.0, no: Value = 0.0) -> Term:
        left, right, yes, no = (self.short(self.number(each)) for each in (a, b, yes, no))
        span = Span(min(yes.low, no.low), max(yes.high, no.high))
        return self.either(f"{left.text} {test} {right.text}", yes, no, span)

    def rate_per_round(self, rate: float) -> float:
        """The share of a gap that is closed in a round, if this much is in each tick."""
        return rate if self.ticks == 1 else 1.0 - math.prod([1.0 - rate] * self.ticks)

    @abstractmethod
    def literal(self, value: float) -> str: ...

    @abstractmethod
    def scaled(self, x: Term, factor: float) -> Term:
        """A term times a number above 0."""

    @abstractmethod
    def product(self, a: Term, b: Term, span: Span) -> Term: ...

    @abstractmethod
    def quotient(self, a: Term, b: Term, span: Span) -> Term: ...

    @abstractmethod
    def call(self, function: Function, x: Term, span: Span) -> Term: ...

    @abstractmethod
    def builtin(self, name: str, span: Span, *arguments: Term) -> Term:
        """A call of `min`, `max` or `clamp`."""

    @abstractmethod
    def either(self, condition: str, yes: Term, no: Term, span: Span) -> Term: ...
