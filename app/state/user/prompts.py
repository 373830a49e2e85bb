"""The questions that the state and the commands can put to the user, without knowing a widget."""

from collections.abc import Callable
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple, Protocol

from braitenberg.nodes.declare.parameters import Parameter, Params
from braitenberg.nodes.declare.part import Part
from braitenberg.nodes.declare.problems import InputError


class Role(Enum):
    """What choosing an answer means, which decides where its button goes."""

    ACCEPT = auto()
    DESTRUCTIVE = auto()
    REJECT = auto()


class SearchEntry(NamedTuple):
    """One of the things that a search box offers, and what choosing it does."""

    title: str
    act: Callable[[], object]
    detail: str = ""
    part: Part | None = None
    also: str = ""
    """More words that it is found by."""


class Prompts(Protocol):
    """Questions that wait for their answer. `Dialogs` asks them on the screen."""

    def is_user_busy(self) -> bool:
        """Whether a dialog or a menu is open, or a mouse button is down."""

    def ask(self, question: str, answers: dict[str, Role]) -> str:
        """Return the answer chosen. The first is the default, and closing gives the rejection."""

    def complain(self, headline: str, error: InputError) -> None:
        """Show every problem of an error."""

    def ask_values(
        self, title: str, parameters: tuple[Parameter, ...], values: Params, verb: str
    ) -> Params | None:
        """Return new values for some parameters, or `None` if the user cancels."""

    def file_to_open(self, title: str, folder: Path, kinds: str) -> Path | None:
        """Ask for an existing file."""

    def file_to_write(self, title: str, suggestion: Path, suffix: str) -> Path | None:
        """Ask where to write. A name with no extension gets `suffix`."""

    def save(
        self,
        title: str,
        suggestion: Path,
        suffix: str,
        write: Callable[[Path], None],
        *,
        failure: str,
    ) -> Path | None:
        """Ask where, and write there. Returns the file if that worked."""

    def export(self, what: str, suggestion: Path, content: Callable[[], bytes]) -> Path | None:
        """Ask where, and write these bytes there. Returns the file if that worked."""
