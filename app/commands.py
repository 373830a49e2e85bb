"""The one table of commands, from which menus, the toolbar and shortcuts are made."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from braitenberg.app.canvas.camera import ZOOM_A_NOTCH
from braitenberg.vehicles.edits import Remove

if TYPE_CHECKING:
    from braitenberg.app.window import StudioWindow


@dataclass(frozen=True)
class Command:
    name: str
    title: str
    run: Callable[["StudioWindow"], object]
    keys: tuple[str, ...] = ()
    enabled: Callable[["StudioWindow"], object] = lambda w: True
    live_title: Callable[["StudioWindow"], str] | None = None


@dataclass(frozen=True)
class Submenu:
    """A menu that fills itself, by its name in `Menus.live`."""

    name: str


def has_selection(w: "StudioWindow") -> bool:
    return bool(w.bench.selection)


SEPARATOR = None
MENUS: dict[str, tuple[Command | Submenu | None, ...]] = {
    "&File": (
        Command("new", "&New", lambda w: w.files.new(), ("Ctrl+N",)),
        Command("open", "&Open…", lambda w: w.files.choose_and_open(), ("Ctrl+O",)),
        Submenu("recent"),
        Submenu("gallery"),
        SEPARATOR,
        Command("save", "&Save", lambda w: w.files.save(), ("Ctrl+S",)),
        Command("save_as", "Save &as…", lambda w: w.files.save_as(), ("Ctrl+Shift+S",)),
        Command("save_scene", "Save s&cene as…", lambda w: w.files.save_scene()),
        SEPARATOR,
        Command("quit", "&Quit", lambda w: w.close(), ("Ctrl+Q",)),
    ),
    "&Edit": (
        Command(
            "undo",
            "&Undo",
            lambda w: w.bench.document.undo(),
            ("Ctrl+Z",),
            enabled=lambda w: w.bench.document.undo_title,
            live_title=lambda w: f"Undo {w.bench.document.undo_title or ''}",
        ),
        Command(
            "redo",
            "&Redo",
            lambda w: w.bench.document.redo(),
            ("Ctrl+Shift+Z", "Ctrl+Y"),
            enabled=lambda w: w.bench.document.redo_title,
            live_title=lambda w: f"Redo {w.bench.document.redo_title or ''}",
        ),
        SEPARATOR,
        Command(
            "delete",
            "&Delete",
            lambda w: w.bench.apply(Remove(w.bench.selection)),
            ("Delete", "Backspace"),
            has_selection,
        ),
        Command(
            "select_all",
            "Select &all",
            lambda w: w.bench.select(w.bench.vehicle.node_by_id),
            ("Ctrl+A",),
        ),
    ),
    "&View": (
        Command("fit", "Zoom to &fit", lambda w: w.canvas.fit(), ("Home", "Ctrl+0")),
        Command(
            "zoom_in", "Zoom &in", lambda w: w.canvas.zoom_by(ZOOM_A_NOTCH), ("Ctrl++", "Ctrl+=")
        ),
        Command("zoom_out", "Zoom &out", lambda w: w.canvas.zoom_by(1 / ZOOM_A_NOTCH), ("Ctrl+-",)),
        SEPARATOR,
        Submenu("panels"),
        Command("reset_panels", "&Reset the panels", lambda w: w.arrange_panels()),
    ),
    "&Run": (
        Command(
            "play",
            "&Play or pause",
            lambda w: w.transport.toggle(),
            ("Space", "F5"),
            live_title=lambda w: "Pause" if w.bench.playback.playing else "Play",
        ),
        Command("step", "S&tep", lambda w: w.transport.step(), (".", "F10")),
        Command("restart", "&Restart", lambda w: w.transport.restart(), ("Ctrl+R",)),
        SEPARATOR,
        Command("faster", "&Faster", lambda w: w.transport.shift_speed(1), ("]",)),
        Command("slower", "S&lower", lambda w: w.transport.shift_speed(-1), ("[",)),
        Submenu("speed"),
        Submenu("seed"),
        Submenu("rules"),
    ),
    "&Help": (Command("about", "&About", lambda w: w.menus.show_about()),),
}
COMMANDS = {
    entry.name: entry for menu in MENUS.values() for entry in menu if isinstance(entry, Command)
}
