"""What a command and a menu are."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from braitenberg.app.state.studio import StudioState

StateFunction: TypeAlias = Callable[[StudioState], object]


@dataclass(frozen=True)
class Command:
    """One thing that the user can ask for, by a menu, a key or the command palette."""

    name: str
    title: str
    run: StateFunction
    keys: tuple[str, ...] = ()
    enabled: StateFunction | None = None
    checked: StateFunction | None = None
    live_title: Callable[[StudioState], str] | None = None
    on_canvas: bool = False
    """Its keys work only while the canvas has the keyboard, since other panels need them."""

    @property
    def plain_title(self) -> str:
        return self.title.replace("&", "")


@dataclass(frozen=True)
class Submenu:
    """A menu of commands. With no entries, it is the one of this name in `live_menus`."""

    name: str
    entries: tuple["Command | Submenu | None", ...] = ()
