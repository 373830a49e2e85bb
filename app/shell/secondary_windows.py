"""The windows that open over the main one, when the state asks for them."""

from functools import cached_property

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from braitenberg.app.commands.menus import Menus
from braitenberg.app.commands.shortcut_sheet import ShortcutSheet
from braitenberg.app.panels.gallery.browser import GalleryBrowser
from braitenberg.app.panels.projector import Projector
from braitenberg.app.state.studio import StudioState
from braitenberg.app.state.views.layout import WindowName
from braitenberg.nodes.program.program import Program
from braitenberg.sim.engine.scene import Scene


class SecondaryWindows(QObject):
    """The gallery, the sheet of keys, the command palette, the projector."""

    def __init__(self, window: QWidget, state: StudioState, menus: Menus) -> None:
        super().__init__(window)
        self._window, self._state, self._menus = window, state, menus
        state.layout.window_wanted.connect(self._open)
        state.game_view.projector_wanted.connect(self._open_projector)

    @cached_property
    def gallery(self) -> GalleryBrowser:
        return GalleryBrowser(self._window, self._state)

    @cached_property
    def shortcuts(self) -> ShortcutSheet:
        return ShortcutSheet(self._window)

    def _open(self, name: WindowName) -> None:
        match name:
            case "gallery":
                self.gallery.present(0)
            case "challenges":
                self.gallery.present(1)
            case "command palette":
                self._menus.show_palette()
            case "shortcuts":
                self.shortcuts.show()
                self.shortcuts.raise_()

    def _open_projector(self, entrants: list[tuple[str, Program]], scene: Scene) -> None:
        projector = Projector(self._window, entrants, scene)
        projector.setGeometry(self._window.screen().geometry())
        projector.start()
