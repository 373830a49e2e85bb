"""The menu bar and its actions, made from the table of commands."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from braitenberg.app.commands.command import Command, Submenu
from braitenberg.app.commands.command_table import (
    COMMANDS,
    CONTEXT_MENU,
    MENUS,
    SCENE_MENU,
    SHARE,
    commands_in,
)
from braitenberg.app.commands.live_menus import live_menus
from braitenberg.app.commands.shortcut_sheet import native_keys
from braitenberg.app.state.studio import StudioState
from braitenberg.app.state.user.prompts import SearchEntry
from braitenberg.app.state.views.canvas import Pointer
from braitenberg.app.theme.safe_text import menu_text
from braitenberg.app.widgets.live_menu import LiveMenu


class Menus(QObject):
    """An action for every command, in the menu bar, the context menu and the command palette."""

    def __init__(self, state: StudioState, bar: QMenuBar, panel_toggles: Sequence[QAction]) -> None:
        super().__init__(bar)
        self._state = state
        parent = bar.window()
        live = live_menus(state, parent)
        panels = LiveMenu("&Panels", parent, lambda menu: menu.addActions(panel_toggles))
        self.live = {"recent": live["recent"], "gallery": live["gallery"], "panels": panels} | live
        self.actions = {name: self._action(command) for name, command in COMMANDS.items()}
        self.context = QMenu(parent)
        self._asked_at: Pointer | None = None
        self._is_dragging = False
        for menu in MENUS:
            self._fill(bar.addMenu(menu.name), menu)
        self.share = QMenu(SHARE.name, parent)
        self._fill(self.share, SHARE)
        for signal in (
            state.documents.vehicle_changed,
            state.selection.changed,
            state.playback.changed,
            state.game_view.changed,
            state.scene.changed,
            state.layout.workspace_chosen,
        ):
            signal.connect(self._refresh)

    def show_palette(self) -> None:
        """Offer every command that applies now, and the entries of the live menus."""
        entries = [
            SearchEntry(
                command.plain_title,
                action.trigger,
                native_keys(action.shortcut()),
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
        self._state.canvas.search("Find a command", entries)

    def show_context_menu(self, at: QPoint) -> None:
        self.context.clear()
        selected = self._state.selection.ids and not self._state.edits_scene
        for name in (SCENE_MENU if self._state.edits_scene else CONTEXT_MENU).split():
            if name == "|":
                self.context.addSeparator()
            elif self.actions[name].isEnabled() and (not selected or COMMANDS[name].enabled):
                self.context.addAction(self.actions[name])
        self._asked_at = self._state.canvas.pointer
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
        action = QAction(command.title, self)
        action.setShortcuts([QKeySequence(key) for key in command.keys])
        action.setData(command.name)
        action.setCheckable(command.checked is not None)
        action.setShortcutVisibleInContextMenu(True)
        action.triggered.connect(self._run)
        if command.on_canvas:
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        return action

    def _run(self) -> None:
        action, state = self.sender(), self._state
        assert isinstance(action, QAction)
        command = COMMANDS[action.data()]
        if action in self.context.actions() and self._asked_at:
            state.canvas.set_pointer(self._asked_at)
        self._asked_at = None
        if command.name == "inspect" and state.canvas.gesture == "grab":
            state.canvas.drop_grabbed()  # Enter ends a grab
            return
        dragging = state.history.attempting or state.canvas.gesture
        state.documents.settle()
        if dragging and command.name in ("undo", "redo"):
            return  # the drag was the thing to undo
        if command.applies(state):
            command.run(state)
        self._refresh()

    def _refresh(self) -> None:
        was_dragging, self._is_dragging = self._is_dragging, self._state.history.attempting
        if was_dragging and self._is_dragging:
            return
        for name, command in COMMANDS.items():
            action = self.actions[name]
            if command.enabled or command.for_vehicle:
                action.setEnabled(command.applies(self._state))
            if command.checked:
                action.setChecked(bool(command.checked(self._state)))
            if command.live_title:
                action.setText(menu_text(command.live_title(self._state)))
