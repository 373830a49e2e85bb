"""The menu bar and its actions, made from the table of commands."""

from functools import partial
from importlib import metadata
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from braitenberg.app.commands.command import Command, Submenu
from braitenberg.app.commands.command_table import COMMANDS, CONTEXT_MENU, MENUS, commands_in
from braitenberg.app.commands.live_menus import GameMenus
from braitenberg.app.commands.shortcut_sheet import ShortcutSheet
from braitenberg.app.panels.canvas.gestures.gesture import Pointer
from braitenberg.app.theme.safe_text import menu_text
from braitenberg.app.widgets import dialogs
from braitenberg.app.widgets.live_menu import LiveMenu
from braitenberg.app.widgets.search_box import SearchEntry
from braitenberg.vehicles.gallery import gallery_cards, gallery_groups, gallery_path

if TYPE_CHECKING:
    from braitenberg.app.shell.window import StudioWindow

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
        self.sheet: ShortcutSheet | None = None
        self.context = QMenu(window)
        self._asked_at: Pointer | None = None
        for menu in MENUS:
            self._fill(window.menuBar().addMenu(menu.name), menu)
        bench = window.bench
        for signal in (bench.vehicle_changed, bench.selection_changed, bench.playback_changed):
            signal.connect(self._refresh)

    def show_about(self) -> None:
        text = ABOUT.format(version=metadata.version("braitenberg-studio"))
        dialogs.ask(self._window, text, {"Close": dialogs.Role.RejectRole})

    def show_shortcuts(self) -> None:
        self.sheet = self.sheet or ShortcutSheet(self._window)
        self.sheet.show()
        self.sheet.raise_()

    def show_palette(self) -> None:
        """Every command that applies now, and the entries of the menus that fill themselves."""
        entries = [
            SearchEntry(
                command.plain_title,
                action.trigger,
                action.shortcut().toString(),
                also=menu.name.replace("&", ""),
            )
            for menu in MENUS
            for command in commands_in(menu)
            if (action := self.actions[command.name]).isEnabled()
        ]
        for live in self.live.values():
            live.refill()
            entries += [
                SearchEntry(
                    action.text().replace("&&", "&"), action.trigger, live.title().replace("&", "")
                )
                for action in live.actions()
                if action.isEnabled() and action.text()
            ]
        self._window.finding.offer("Find a command", entries)

    def show_context_menu(self, at: QPoint) -> None:
        self.context.clear()
        selected = bool(self._window.bench.selection)
        for name in CONTEXT_MENU.split():
            if name == "|":
                self.context.addSeparator()
            elif self.actions[name].isEnabled() and (not selected or COMMANDS[name].enabled):
                self.context.addAction(self.actions[name])
        self._asked_at = self._window.canvas.hover
        self.context.popup(at)

    def _fill(self, menu: QMenu, submenu: Submenu) -> None:
        for entry in submenu.entries:
            if isinstance(entry, Command):
                menu.addAction(self.actions[entry.name])
            elif entry is None:
                menu.addSeparator()
            elif entry.entries:
                self._fill(menu.addMenu(entry.name), entry)
            else:
                menu.addMenu(self.live[entry.name])

    def _action(self, command: Command) -> QAction:
        action = QAction(command.title, self._window)
        action.setShortcuts([QKeySequence(key) for key in command.keys])
        action.setData(command.name)
        action.setCheckable(command.checked is not None)
        action.setShortcutVisibleInContextMenu(True)
        action.triggered.connect(self._run)
        if command.on_canvas:
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        (self._window.canvas if command.on_canvas else self._window).addAction(action)
        return action

    def _run(self) -> None:
        action, window = self.sender(), self._window
        assert isinstance(action, QAction)
        command = COMMANDS[action.data()]
        if action in self.context.actions() and self._asked_at:
            window.canvas.hover = self._asked_at
        self._asked_at = None
        if command.name == "inspect" and window.canvas.confirm_grab():
            return
        dragging = window.bench.document.attempting or window.canvas.gesture
        window.bench.settle()
        if dragging and command.name in ("undo", "redo"):
            return  # the drag was the thing to undo
        if command.enabled is None or command.enabled(window):
            command.run(window)
        self._refresh()

    def _refresh(self) -> None:
        for name, command in COMMANDS.items():
            action = self.actions[name]
            if command.enabled:
                action.setEnabled(bool(command.enabled(self._window)))
            if command.checked:
                action.setChecked(bool(command.checked(self._window)))
            if command.live_title:
                action.setText(menu_text(command.live_title(self._window)))

    def _fill_recent(self, menu: LiveMenu) -> None:
        for path in self._window.preferences.recent_files():
            menu.offer(path.name, partial(self._window.files.open, path), tip=str(path))
        if menu.isEmpty():
            menu.heading("Nothing yet")

    def _fill_gallery(self, menu: LiveMenu) -> None:
        for group, names in gallery_groups().items():
            menu.heading(group)
            for name in names:
                card = gallery_cards()[name]
                open_it = partial(self._window.files.open, gallery_path(name))
                menu.offer(card.title, open_it, tip=card.description)

    def _fill_panels(self, menu: LiveMenu) -> None:
        menu.addActions([dock.toggleViewAction() for dock in self._window.panels.docks.values()])
