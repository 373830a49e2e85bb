"""What a part is given to write itself into a real robot's program.

A part's *recipe* does arithmetic on `Term`s, and the `RobotCode` of each robot turns that into
text. A recipe with memory is a generator: what follows its `yield` runs at the end of the tick.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.declare.spans import Span

SUM, PRODUCT, ATOM = range(3)
Test: TypeAlias = Literal["<", "<=", ">", ">=", "==", "!="]
Function: TypeAlias = Literal["abs", "sqrt", "sin", "cos", "exp", "tanh"]


@dataclass(frozen=True)
class Term:
    """An expression in a robot's program, with bounds on the signal that it stands for."""

    code: "RobotCode" = field(repr=False)
    text: str
    low: float
    high: float
    binding: int = ATOM
    is_number: bool = False

    @property
    def reach(self) -> float:
        return max(abs(self.low), abs(self.high))

    def within(self, binding: int) -> str:
        """Its text, in brackets if it binds less tightly than this."""
        return self.text if self.binding >= binding else f"({self.text})"

    def __add__(self, other: "Value") -> "Term":
        return self.code.add(self, other)

    def __sub__(self, other: "Value") -> "Term":
        return self.code.add(self, -other)

    def __rsub__(self, other: float) -> "Term":
        return self.code.add(other, -self)

    def __neg__(self) -> "Term":
        return self * -1.0

    def __mul__(self, other: "Value") -> "Term":
        return self.code.multiply(self, other)

    def __truediv__(self, other: "Value") -> "Term":
        """Division by 0 gives 0."""
        return self.code.divide(self, other)

    __radd__, __rmul__ = __add__, __mul__


Value: TypeAlias = Term | float


class RobotCode(ABC):
    """The program that is being written, as the recipe of one node sees it."""

    enable: Term
    """The factor by which the circuits round the node scale it."""
    is_wired: bool
    wheel_speed: float
    """The pixels a tick that a wheel goes at level 1."""
    ticks: int
    """How many ticks pass in one round of the robot's loop."""

    @abstractmethod
    def take(self, port: str = "") -> Term:
        """The sum of the wires into one of the node's inputs."""

    @abstractmethod
    def emit(self, value: Value, port: str = "") -> None: ...

    @abstractmethod
    def output(self, port: str) -> Term:
        """What the node has emitted in this tick."""

    @abstractmethod
    def rolled(self, side: str) -> Term:
        """How fast a wheel is really turning, as a level."""

    @abstractmethod
    def reading(self, text: str, low: float, high: float) -> Term:
        """A sensor's reading, in the robot's own language. On a Thymio, 1,000 stands for 1."""

    @abstractmethod
    def device(self, kind: str) -> str:
        """The name of a sensor of this class, on a port of its own."""

    @abstractmethod
    def number(self, value: Value) -> Term: ...

    @abstractmethod
    def add(self, a: Value, b: Value) -> Term: ...

    @abstractmethod
    def multiply(self, a: Value, b: Value) -> Term: ...

    @abstractmethod
    def divide(self, a: Value, b: Value) -> Term: ...

    @abstractmethod
    def apply(self, function: Function, x: Term) -> Term: ...

    @abstractmethod
    def pick(self, which: Literal["min", "max"], a: Value, b: Value) -> Term: ...

    @abstractmethod
    def clamp(self, x: Term, low: float, high: float) -> Term: ...

    @abstractmethod
    def choose(self, a: Term, test: Test, b: Value, yes: Value = 1.0, no: Value = 0.0) -> Term: ...

    @abstractmethod
    def keep(self, x: Term) -> Term:
        """The same value in a variable, for a term that is used more than once."""

    @abstractmethod
    def memory(self, span: Span | str = "", start: float = 0.0) -> Term:
        """A variable that lasts. It keeps within a span, or within that of the input named."""

    @abstractmethod
    def remember(self, memory: Term, value: Value) -> None: ...

    @abstractmethod
    def grow(self, memory: Term, gap: Term, rate: float) -> None:
        """Add `rate` times a gap to a memory on every tick, however small that is."""

    @abstractmethod
    def approach(self, memory: Term, target: Term, rate: float) -> None:
        """Close this share of a memory's gap to a target on every tick."""

    @abstractmethod
    def delay(self, ticks: int) -> Iterator[None]:
        """The whole recipe of a node that repeats its input later."""

    @abstractmethod
    def turn(self, period: int) -> Term:
        """How far the robot's time is into a period of so many ticks, from 0 up to 1."""

    @abstractmethod
    def noise(self, ticks: int) -> Term:
        """Random values with a standard deviation of 1, each kept for so many ticks."""


class NotOnRobot(Exception):
    """What a recipe raises if the robot cannot do as its parameters ask, with what to do."""


Recipe: TypeAlias = Callable[[Params, RobotCode], Iterator[None] | None]
Recipes: TypeAlias = Mapping[str, Recipe | str]
"""For `"thymio"` and `"pybricks"`: a recipe or, if the robot lacks the part, what to do instead."""


def on_every_robot(recipe: Recipe | str) -> Recipes:
    return {"thymio": recipe, "pybricks": recipe}


USE_RANGE_SENSORS = {"thymio": "use Proximity sensors", "pybricks": "use a Range finder"}
