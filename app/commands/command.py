"""What a command and a menu are."""

from collections.abc import Callable
from dataclasses import dataclass, replace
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
    for_vehicle: bool = False
    """It does not apply while the scene is being edited."""

    def applies(self, state: StudioState) -> bool:
        is_apt = not (self.for_vehicle and state.edits_scene)
        return is_apt and (self.enabled is None or bool(self.enabled(state)))

    @property
    def plain_title(self) -> str:
        return self.title.replace("&", "")


@dataclass(frozen=True)
class Submenu:
    """A menu of commands. With no entries, it is the one of this name in `live_menus`."""

    name: str
    entries: tuple["Command | Submenu | None", ...] = ()


def either(for_vehicle: StateFunction, for_scene: StateFunction) -> StateFunction:
    """The function that is the one or the other, by what the workspace edits."""
    return lambda state: (for_scene if state.edits_scene else for_vehicle)(state)


def on_vehicle(menu: Submenu) -> Submenu:
    """The menu with all its commands marked as for the vehicle."""
    entries = (
        replace(each, for_vehicle=True) if isinstance(each, Command) else each and on_vehicle(each)
        for each in menu.entries
    )
    return Submenu(menu.name, tuple(entries))
