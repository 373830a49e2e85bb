"""What is wrong with a file or a graph, in words that name the place, the cause and the fix."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Problem:
    """One error or warning, with where it is and the nodes and wires that it concerns."""

    message: str
    place: str = ""
    severity: Literal["error", "warning"] = "error"
    nodes: tuple[str, ...] = ()
    wires: tuple[str, ...] = ()
    fix: Literal["", "delay", "binary"] = ""
    """What to put into its wires to mend it."""

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if self.place else self.message


class CannotRun(Problem):
    """An error that keeps a vehicle from running, but not from being opened and saved."""


class MissingPlugin(CannotRun):
    """An error that installing a plug-in would mend."""


class InputError(ValueError):
    """The error for a file, a name or a value that cannot be used. It has a line for each fault.

    >>> from braitenberg.vehicles import InputError, load_vehicle
    >>> try:
    ...     load_vehicle("huntr")
    ... except InputError as error:
    ...     print(error)
    huntr: there is no such file or gallery vehicle; did you mean "hunter"?
    """

    def __init__(self, problems: str | Iterable[Problem], source: str = "") -> None:
        self.problems = (Problem(problems),) if isinstance(problems, str) else tuple(problems)
        self.source = source
        super().__init__(self.problems, source)

    def __str__(self) -> str:
        prefix = f"{self.source}: " if self.source else ""
        return "\n".join(f"{prefix}{problem}" for problem in errors_in(self.problems))


def errors_in(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity == "error"]


class BadArgument(InputError):
    """The error for one argument of a function or option of a command. `source` is its name."""


class VehicleWarning(UserWarning):
    """The warning about a vehicle or a scene that plays, but perhaps not as it was meant to.

    >>> import warnings
    >>> from braitenberg.sim import play
    >>> from braitenberg.vehicles import build_vehicle
    >>> with warnings.catch_warnings(record=True, action="always") as caught:
    ...     _ = play(build_vehicle([{"id": "go", "type": "motor.thrust"}]), ticks=1)
    >>> print(caught[0].message)
    Untitled: node "go": nothing reaches this motor, so it stays off; wire something to it
    """
