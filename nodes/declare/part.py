"""The declaration of a kind of part, from which everything else about it is derived."""

import dataclasses
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeAlias

from braitenberg.nodes.declare.bodies import BODIES, Body, body_named
from braitenberg.nodes.declare.parameters import Choice, Parameter, Params
from braitenberg.nodes.declare.robot_code import Recipes
from braitenberg.nodes.declare.spans import ANYTHING, Span, SpanQuery
from braitenberg.nodes.runtime.bus import Bus
from braitenberg.nodes.runtime.kernel import Record
from braitenberg.nodes.runtime.percept import Percept

PartKernel: TypeAlias = Callable[[Record, Bus, Percept], None]
Group: TypeAlias = Literal["sensors", "motors", "signals"]

PLUGIN_ICON = "mdi6.puzzle"
MAIN = ""
"""The name of the port that a wire means when it names only a node."""


class Port(NamedTuple):
    """A place on a part where wires start or end. A part's only input or output needs no name.

    >>> from braitenberg.nodes import Port
    >>> Port("left").name, Port().name
    ('left', '')
    """

    name: str = MAIN


class SensorArea(NamedTuple):
    """The area that a sensor watches, in the vehicle's frame."""

    x: float
    y: float
    heading: float
    reach: float
    spread: float
    rays: tuple[float, ...] = ()
    """The headings of its rays. With none, the area is the whole sector."""
    ranged: bool = True
    """If not, it senses at any distance, and `reach` is only how long it is drawn."""
    finds: bool = True
    """Whether what it senses are objects."""
    stops: bool = False
    """Whether each ray ends at the first thing that it meets."""


Ports: TypeAlias = tuple[Port, ...] | Callable[[Params], tuple[Port, ...]]


@dataclass(frozen=True, kw_only=True, eq=False)
class Part:
    """A kind of sensor, motor or signal part, such as the eye or the delay.

    The palette, the inspector, validation, the schema, the docs and mutation all derive from this
    declaration. A part that is placed in a vehicle is a `Node`.

    >>> from braitenberg.nodes import Part, Port, emit, kernel
    >>> @kernel
    ... def say_half(node, bus, percept):
    ...     emit(node, bus, 0, 0.5)
    >>> Part(type="acme.half", title="Half", help="Gives ½.", outputs=(Port(),), step=say_half).type
    'acme.half'
    """

    type: str
    title: str
    help: str
    brief: str = ""
    """A few words for the palette. By default, the start of its help."""
    icon: str = PLUGIN_ICON
    """One of qtawesome's names that begin with `mdi6.`."""
    group: Group = "signals"
    rank: int = 1000
    """Its place within its group, lowest first. By default it follows the built-in parts.

    The palette shows parts in this order, and seeded breeding draws from them in it.
    """
    tint: str = ""
    """A colour of the theme, if not its group's."""
    bodies: tuple[str, ...] = ()
    """The bodies that it fits. With none listed, it fits all. A motor fits those that list it."""
    parameters: tuple[Parameter, ...] = ()
    inputs: Ports = ()
    outputs: Ports = ()
    reports: Callable[[Params], tuple[str, ...]] = lambda params: ()
    """Values that follow its outputs among the signals. They can be scoped, but not wired."""
    step: PartKernel
    """The kernel that sets its outputs, once a tick."""
    commit: PartKernel | None = None
    """Updates its memory, after every `step` of the tick."""
    memory: Callable[[Params], int] = lambda params: 0
    """How many cells of memory it needs."""
    work: Callable[[Params], int] = lambda params: 0
    """The further steps that a tick of it counts as, if it does far more than most parts."""
    lasting: Callable[[Params], int] = lambda params: 0
    """How many cells, at the start of its memory, outlive a death."""
    learns: str = ""
    """The name of an output that it learns, and of the parameter that this starts from."""
    delayed: bool | Callable[[Params], bool] = False
    """Its output depends on earlier ticks alone, so it may close a loop."""
    breedable: bool = True
    """Whether breeding may add one. A part that has to be designed is only kept and tuned."""
    pack: Callable[[Params], Sequence[float]] | None = None
    """The numbers its kernels read. By default, its parameters in order."""
    caption: Callable[[Params], str] | None = None
    """The second line of its card. By default, `brief`."""
    check: Callable[[Params], None] = lambda params: None
    """Raises `InputError` if parameters that are each allowed do not go together."""
    adapt: Callable[[Params, Params], Params] = lambda old, new: new
    """Brings the other parameters into line after an edit to some."""
    field: Callable[[Params], SensorArea] | None = None
    """For a sensor, the area that it watches."""
    plotted: bool = False
    """The inspector plots its output against its input."""
    knots: Callable[[Params], Sequence[float]] = lambda params: ()
    """For a plotted part, the inputs at which its curve may turn."""
    span: Callable[[Params, SpanQuery], Span] = lambda params, query: ANYTHING
    """Bounds on its output, for advice. A plotted part's come from its curve."""
    advise: Callable[[Params, Mapping[str, Span]], Iterable[str]] | None = None
    """Warnings about its parameters, given bounds on the inputs that are wired."""
    mirror: Callable[[Params], Params] = lambda params: params
    """Its parameters on the other side of the vehicle."""
    mirror_type: str = ""
    """Its type on the other side, if that differs."""
    mirror_port: Callable[[Params, Params, str], str | None] = lambda own, twin, port: port
    """Which port of a twin answers to one of its own."""
    mirror_sign: Callable[[Params, str], float] = lambda params, port: 1.0
    """−1 if its twin reads the opposite of what this port reads in a mirrored world."""
    opposes: str = ""
    """For a motor, the type that undoes it."""
    socket: tuple[float, float] | None = None
    """For a motor, where it sits on the hull."""
    fires_at: float | None = None
    """For a motor that does nothing below some level, that level."""
    robots: Recipes = dataclasses.field(default_factory=dict)
    """How it is written for each real robot. By default, none has it."""

    def __post_init__(self) -> None:
        if not self.brief:
            object.__setattr__(self, "brief", self.help.partition(". ")[0].rstrip("."))

    @cached_property
    def defaults(self) -> Params:
        return {parameter.name: parameter.default for parameter in self.parameters}

    @property
    def stem(self) -> str:
        """What a new node's id is made from."""
        return self.type.rpartition(".")[2]

    @property
    def keywords(self) -> str:
        """What a search finds it by, beside its title."""
        return f"{self.type} {self.group} {self.brief} {self.help}"

    @property
    def is_motor(self) -> bool:
        return self.group == "motors"

    @property
    def passes_through(self) -> bool:
        """Whether it has just one way in and one way out, so that it can stand in a wire."""
        return self.inputs == self.outputs == (Port(),)

    def fits(self, body: str) -> bool:
        """Whether it may be placed on a body. Nothing is held against a body that is missing."""
        if (known := BODIES.get(body)) is None:
            return True
        if self.is_motor:
            return self.type in known.motors
        is_named = body in self.bodies or known.family in self.bodies
        return not self.bodies or is_named or self.type in known.borrows

    def suits(self, body: str) -> bool:
        """Whether it fits a body and, if that stands for a real robot, the robot has it too."""
        robot = body_named(body).robot
        return self.fits(body) and (not robot or callable(self.robots.get(robot)))

    def socket_on(self, body: Body) -> tuple[float, float] | None:
        """For a motor, where it sits. A cart's wheels are wherever its build has them."""
        if (body.family or body.adjustable) and self.type in body.motors[: len(body.wheels)]:
            left, top, wide, long = body.wheels[body.motors.index(self.type)]
            return left + wide / 2, top - long / 2
        return self.socket

    def parameter(self, name: str) -> Parameter | None:
        return next((each for each in self.parameters if each.name == name), None)

    def is_delayed(self, params: Params) -> bool:
        return self.delayed(params) if callable(self.delayed) else self.delayed

    def input_names(self, params: Params) -> tuple[str, ...]:
        return _names(self.inputs, params)

    def output_names(self, params: Params) -> tuple[str, ...]:
        return _names(self.outputs, params)

    def packed(self, params: Params) -> Sequence[float]:
        """These parameters as the list of numbers that its kernels read."""
        if self.pack:
            return self.pack(params)
        return [as_number(each, params[each.name]) for each in self.parameters]


def as_number(parameter: Parameter, value: Any) -> float:
    """A parameter's value as a kernel reads it. A choice becomes the index of its option."""
    return list(parameter.options).index(value) if isinstance(parameter, Choice) else float(value)


def _names(ports: Ports, params: Params) -> tuple[str, ...]:
    return tuple(port.name for port in (ports(params) if callable(ports) else ports))
