"""The menu bar and its actions, made from the table of commands."""

from functools import partial
from importlib import metadata
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence

from braitenberg.app import dialogs
from braitenberg.app.commands import COMMANDS, MENUS, Command, Submenu
from braitenberg.app.game_menus import GameMenus, LiveMenu
from braitenberg.app.look.words import menu_text
from braitenberg.vehicles.gallery import gallery_groups, gallery_path
from braitenberg.vehicles.vehicle_file import read_vehicle

if TYPE_CHECKING:
    from braitenberg.app.window import StudioWindow

ABOUT = (
    "Braitenberg Studio {version}\n\n"
    "The vehicles are Valentino Braitenberg's idea. The classic ships follow Nicholas "
    "Macdonald's Braitenberg Pilots, and the game follows Mike Hall's Asteroids."
)


class Menus(QObject):
    def __init__(self, window: "StudioWindow") -> None:
        super().__init__(window)
        self._window = window
        game = GameMenus(window, window.bench, window.transport)
        self.live = {
            "recent": LiveMenu("Open &recent", window, self._fill_recent),
            "gallery": LiveMenu("&Gallery", window, self._fill_gallery),
            "panels": LiveMenu("&Panels", window, self._fill_panels),
            "speed": game.speed,
            "seed": game.seed,
            "rules": game.rules,
        }
        self.actions = {name: self._action(command) for name, command in COMMANDS.items()}
        for title, entries in MENUS.items():
            menu = window.menuBar().addMenu(title)
            for entry in entries:
                if isinstance(entry, Command):
                    menu.addAction(self.actions[entry.name])
                elif isinstance(entry, Submenu):
                    menu.addMenu(self.live[entry.name])
                else:
                    menu.addSeparator()
        bench = window.bench
        for signal in (bench.vehicle_changed, bench.selection_changed, bench.playback_changed):
            signal.connect(self._refresh)

    def show_about(self) -> None:
        text = ABOUT.format(version=metadata.version("braitenberg-studio"))
        dialogs.ask(self._window, text, {"Close": dialogs.Role.RejectRole})

    def _action(self, command: Command) -> QAction:
        action = QAction(command.title, self._window)
        action.setShortcuts([QKeySequence(key) for key in command.keys])
        action.setData(command.name)
        action.triggered.connect(self._run)
        self._window.addAction(action)
        return action

    def _run(self) -> None:
        action = self.sender()
        assert isinstance(action, QAction)
        self._window.bench.settle()
        COMMANDS[action.data()].run(self._window)

    def _refresh(self) -> None:
        for name, command in COMMANDS.items():
            self.actions[name].setEnabled(bool(command.enabled(self._window)))
            if command.live_title:
                self.actions[name].setText(menu_text(command.live_title(self._window)))

    def _fill_recent(self, menu: LiveMenu) -> None:
        for path in self._window.preferences.recent_files():
            menu.offer(path.name, partial(self._window.files.open, path), tip=str(path))
        if menu.isEmpty():
            menu.heading("Nothing yet")

    def _fill_gallery(self, menu: LiveMenu) -> None:
        for group, names in gallery_groups().items():
            menu.heading(group)
            for path in map(gallery_path, names):
                vehicle = read_vehicle(path)
                open_it = partial(self._window.files.open, path)
                menu.offer(vehicle.name, open_it, tip=vehicle.description)

    def _fill_panels(self, menu: LiveMenu) -> None:
        menu.addActions([dock.toggleViewAction() for dock in self._window.docks.values()])
