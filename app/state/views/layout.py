"""Which workspace is in use, and requests for a panel or a secondary window."""

from typing import Literal, TypeAlias

from PySide6.QtCore import QObject, Signal

from braitenberg.app.state.user.preferences import Preferences
from braitenberg.app.state.views.workspaces import WORKSPACES

WindowName: TypeAlias = Literal["gallery", "challenges", "command palette", "shortcuts"]


class Layout(QObject):
    """The arrangement of the window, by names. The shell moves the docks to match."""

    workspace_chosen = Signal()
    filling_changed = Signal()
    reset_wanted = Signal()
    panel_wanted = Signal(str)
    focus_wanted = Signal(str)
    next_focus_wanted = Signal()
    window_wanted = Signal(str)
    quit_wanted = Signal()

    def __init__(self, parent: QObject, preferences: Preferences) -> None:
        super().__init__(parent)
        self._preferences = preferences
        known = (name for name in preferences.words("workspace") if name in WORKSPACES)
        self.workspace = next(known, next(iter(WORKSPACES)))
        self.game_fills_screen = False
        self.shows_more_settings = False
        """Whether inspectors show the settings that are seldom changed."""

    def toggle_game_filling(self) -> None:
        self.game_fills_screen = not self.game_fills_screen
        self.filling_changed.emit()

    def show_more_settings(self, shown: bool) -> None:
        self.shows_more_settings = shown

    def switch_workspace(self, name: str) -> None:
        if self.game_fills_screen:
            self.toggle_game_filling()
        self.workspace = name
        self._preferences.put("workspace", [name])
        self.workspace_chosen.emit()

    def reset_workspace(self) -> None:
        self.reset_wanted.emit()

    def show_panel(self, name: str) -> None:
        """Bring a panel to the front, building it if this is its first use."""
        if self.game_fills_screen:
            self.toggle_game_filling()
        self.panel_wanted.emit(name)

    def focus_panel(self, name: str) -> None:
        """Bring a panel to the front, and give it the keyboard."""
        self.show_panel(name)
        self.focus_wanted.emit(name)

    def focus_next_panel(self) -> None:
        self.next_focus_wanted.emit()

    def open_window(self, name: WindowName) -> None:
        self.window_wanted.emit(name)

    def quit(self) -> None:
        """Close the studio, unless the user stops that to keep unsaved work."""
        self.quit_wanted.emit()
