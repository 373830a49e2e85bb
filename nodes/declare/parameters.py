"""The kinds of value that a part, a file or a world's rules can declare.

A declaration gives the inspector its widget, pydantic its validator, and the JSON Schema and the
docs their entry.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import AfterValidator, BeforeValidator, Field, TypeAdapter, ValidationError

from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.declare.wording import did_you_mean, quoted
from braitenberg.nodes.runtime.bus import SIGNAL_LIMIT

Params: TypeAlias = Mapping[str, Any]

NAME_PATTERN = r"^[\w-]+$"
MAX_RAYS = 360


def keyword(value: Any) -> Any:
    """Text in lower case and without spaces, since neither matters in a keyword.

    A value that is not text is returned as it is.
    """
    return re.sub(r"\s+", "", value).lower() if isinstance(value, str) else value


def never(params: Params) -> bool:
    """False for any parameters: the `evolves` of a parameter that evolution must leave alone."""
    return False


def wrap_degrees(angle: float) -> float:
    """The same direction, as an angle from −180 to 180."""
    return angle if -180 <= angle <= 180 else 180 - (180 - angle) % 360


def _numeric(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("true and false are not numbers")
    return value.strip() if isinstance(value, str) else value


def _number(kind: type, low: float | None, high: float | None) -> Any:
    return Annotated[kind, Field(ge=low, le=high, allow_inf_nan=False), BeforeValidator(_numeric)]


@dataclass(frozen=True, kw_only=True, eq=False)
class Parameter:
    """The declaration of one named value: its default, its help, and what it may be."""

    name: str
    title: str = ""
    help: str = ""
    default: Any = None
    required: bool = False
    null_means: str = ""
    """What `null` stands for. Without it, `null` is refused."""
    matters: Callable[[Params], bool] | None = None
    """Whether it has any effect, given the other parameters."""
    evolves: Callable[[Params], bool] = lambda params: True
    """Whether evolution may change it, given the other parameters."""
    advanced: bool = False
    """It is seldom changed, so the inspector keeps it under More settings."""

    def annotation(self) -> Any:
        """The type by which pydantic validates a value."""
        raise NotImplementedError

    def expected(self) -> str:
        """What is allowed, in words that follow "expected" in an error message."""
        raise NotImplementedError

    def hint(self, value: Any) -> str:
        """A clause to end the error message for this value with, or nothing."""
        return ""

    @cached_property
    def _adapter(self) -> TypeAdapter[Any]:
        annotation = self.annotation()
        return TypeAdapter(annotation | None if self.null_means else annotation)

    def read(self, value: Any) -> Any:
        """The value in its clean form. Raises `InputError` with what was expected instead."""
        try:
            return self._adapter.validate_python(value)
        except ValidationError as error:
            fault = error.errors()[0]
            culprit = fault["input"] if fault["loc"] else value
            null = f", or null for {self.null_means}" if self.null_means else ""
            message = f"{quoted(culprit)} is not allowed; expected {self.expected()}{null}"
            raise InputError(message + self.hint(culprit)) from None

    def schema(self) -> dict[str, Any]:
        """Its entry in a JSON Schema."""
        schema = self._adapter.json_schema()
        if self.help:
            schema["description"] = self.help
        if self.default is not None or self.null_means:
            schema["default"] = self.default
        return schema


@dataclass(frozen=True, kw_only=True, eq=False)
class Number(Parameter):
    """A parameter that is a number within a range.

    >>> from braitenberg.nodes import Number
    >>> Number(name="reach", title="Reach", default=50.0, low=0, high=500, unit="px").default
    50.0
    """

    low: float = -SIGNAL_LIMIT
    high: float = SIGNAL_LIMIT
    unit: str = ""
    whole: bool = False
    usual: tuple[float, float] | None = None
    """The part of the range that a slider covers, and that sets the size of evolution's steps."""

    @property
    def usual_range(self) -> tuple[float, float]:
        """`usual` or, failing that, the whole range, with any open end brought near the default."""
        if self.usual:
            return self.usual
        reach = 2 * max(1.0, abs(self.default or 0.0))
        low = -reach if self.low == -SIGNAL_LIMIT else self.low
        return low, reach if self.high == SIGNAL_LIMIT and reach > low else self.high

    def annotation(self) -> Any:
        return _number(int if self.whole else float, self.low, self.high)

    def expected(self) -> str:
        noun = "a whole number" if self.whole else "a number"
        return f"{noun} from {self.low:,.16g} to {self.high:,.16g} {self.unit}".strip()


@dataclass(frozen=True, kw_only=True, eq=False)
class Angle(Number):
    """A parameter in degrees, which wrap round to lie from −180 to 180."""

    low: float = -180
    high: float = 180
    unit: str = "degrees"

    def annotation(self) -> Any:
        return Annotated[_number(float, None, None), AfterValidator(wrap_degrees)]

    def expected(self) -> str:
        return "a number of degrees"


@dataclass(frozen=True, kw_only=True, eq=False)
class Flag(Parameter):
    """A parameter that is true or false. A kernel reads it as 1 or 0.

    >>> from braitenberg.nodes import Flag
    >>> Flag(name="flip", title="Flip", default=False).default
    False
    """

    def annotation(self) -> Any:
        return Annotated[bool, BeforeValidator(keyword)]

    def expected(self) -> str:
        return "true or false"


@dataclass(frozen=True, kw_only=True, eq=False)
class Text(Parameter):
    """A parameter that is any text."""

    def annotation(self) -> Any:
        return Annotated[str, Field(coerce_numbers_to_str=True)]

    def expected(self) -> str:
        return "text in double quotes"


@dataclass(frozen=True, kw_only=True, eq=False)
class Texts(Parameter):
    """A parameter that is a list of texts."""

    def annotation(self) -> Any:
        return tuple[str, ...]

    def expected(self) -> str:
        return "a list of texts in double quotes"


@dataclass(frozen=True, kw_only=True, eq=False)
class Name(Parameter):
    """A parameter that is an id or a port's name: letters, digits, "_" and "-"."""

    def annotation(self) -> Any:
        return Annotated[str, Field(pattern=NAME_PATTERN, coerce_numbers_to_str=True)]

    def expected(self) -> str:
        return 'a name made of letters, digits, "_" and "-"'


@dataclass(frozen=True, kw_only=True, eq=False)
class Choice(Parameter):
    """A parameter that is one keyword from a list. A kernel reads it as 0, 1, 2 and so on.

    >>> from braitenberg.nodes import Choice
    >>> sides = {"left": "to the left", "right": "to the right"}
    >>> Choice(name="side", title="Side", default="left", options=sides).default
    'left'
    """

    options: Mapping[str, str]
    """Each keyword, with a line of help."""

    def annotation(self) -> Any:
        return Annotated[Literal[tuple(self.options)], BeforeValidator(keyword)]

    def expected(self) -> str:
        words = ", ".join(map(quoted, self.options))
        return f"one of {words}" if len(self.options) > 1 else words

    def hint(self, value: Any) -> str:
        if isinstance(value, str) and keyword(value) not in self.options:
            return did_you_mean(value, self.options)
        return ""


@dataclass(frozen=True, kw_only=True, eq=False)
class Choices(Choice):
    """A parameter that is any number of the keywords from a list."""

    implied: tuple[str, ...] = ()
    """The options that `null` stands for."""
    implied_title: str = "all"

    def annotation(self) -> Any:
        return tuple[super().annotation(), ...]  # type: ignore[misc]

    def expected(self) -> str:
        return f"a list of any of {', '.join(map(quoted, self.options))}"


@dataclass(frozen=True, kw_only=True, eq=False)
class Point(Parameter):
    """A parameter that is an [x, y] pair."""

    def annotation(self) -> Any:
        coordinate = _number(float, -SIGNAL_LIMIT, SIGNAL_LIMIT)
        return tuple[coordinate, coordinate]  # type: ignore[valid-type]

    def expected(self) -> str:
        return "[x, y], each within ±1,000,000"


@dataclass(frozen=True, kw_only=True, eq=False)
class Points(Point):
    """A parameter that is a list of [x, y] pairs."""

    least: int = 1
    most: int

    def annotation(self) -> Any:
        points: Any = tuple[super().annotation(), ...]  # type: ignore[misc]
        return Annotated[points, Field(min_length=self.least, max_length=self.most)]

    def expected(self) -> str:
        return f"a list of {self.least} to {self.most:,} points, each {super().expected()}"


@dataclass(frozen=True, kw_only=True, eq=False)
class RayGroups(Parameter):
    """A parameter that lists an eye's ports, each with the numbers of the rays that it sums."""

    def annotation(self) -> Any:
        name = Annotated[str, Field(pattern=NAME_PATTERN)]
        rays: Any = tuple[_number(int, 0, MAX_RAYS - 1), ...]  # type: ignore[misc]
        return Annotated[dict[name, rays], Field(max_length=MAX_RAYS)]

    def expected(self) -> str:
        return (
            f'up to {MAX_RAYS} port names (letters, digits, "_" and "-"), each with a list of '
            f'ray numbers, like {{"left": [1, 2]}}'
        )


@dataclass(frozen=True, kw_only=True, eq=False)
class Nested(Parameter):
    """A parameter that is a list or an object, whose contents have declarations of their own."""

    shape: type[list[Any]] | type[dict[str, Any]]

    def annotation(self) -> Any:
        return self.shape

    def expected(self) -> str:
        return "a list in [ ]" if self.shape is list else "an object in { }"


@dataclass(frozen=True, kw_only=True, eq=False)
class PortMap(Parameter):
    """A parameter that lists a circuit's ports, each with the end inside that it stands for."""

    def annotation(self) -> Any:
        name = Annotated[str, Field(pattern=NAME_PATTERN)]
        return dict[name, Annotated[str, Field(pattern=r"^[\w-]+(:[\w-]+)?$")]]

    def expected(self) -> str:
        return 'port names, each with "node" or "node:port", like {"danger": "eye:ahead"}'
