"""The main window, which puts the state, the panels and the menus together."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QPixmapCache
from PySide6.QtWidgets import QApplication, QMainWindow

from braitenberg import resources
from braitenberg.app.commands import circuits, searches
from braitenberg.app.commands.command_table import COMMANDS
from braitenberg.app.commands.menus import Menus
from braitenberg.app.shell.crash_handler import CrashHandler
from braitenberg.app.shell.docking import Docking
from braitenberg.app.shell.keyboard_layouts import LayoutTranslator
from braitenberg.app.shell.panels import Panels
from braitenberg.app.shell.secondary_windows import SecondaryWindows
from braitenberg.app.shell.status_bar import StatusBar
from braitenberg.app.shell.toolbar import Toolbar
from braitenberg.app.shell.transport import Transport
from braitenberg.app.shell.tutorial_coach import TutorialCoach
from braitenberg.app.shell.tutorial_steps import Landmarks
from braitenberg.app.state.scenes.picture_import import PICTURE_SUFFIXES
from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.safe_text import one_line
from braitenberg.app.widgets.dialogs import Dialogs
from braitenberg.nodes.parts.registry import CATALOGUE
from braitenberg.vehicles.model.jacks import Jack

TITLE = "Braitenberg Studio"
USUAL_SIZE, LEAST_SIZE = QSize(1600, 960), QSize(1080, 580)
CARD_CACHE_KB = 48 * 1024


def prepare_application(application: QApplication) -> None:
    application.setApplicationName(TITLE)
    application.setStyle("Fusion")
    application.setWindowIcon(QIcon(str(resources.ICON)))
    application.setDesktopFileName(resources.ICON.stem)
    QPixmapCache.setCacheLimit(CARD_CACHE_KB)
    LayoutTranslator(application)


class StudioWindow(QMainWindow):
    """The studio's window. It builds and connects the pieces, and none of them knows it."""

    def __init__(self) -> None:
        super().__init__()
        self.state = state = StudioState(self, Dialogs(self))
        self.crash_handler = CrashHandler(self, state)
        self.panels = panels = Panels(state)
        self.docking = Docking(self, state, panels)
        toggles = [dock.toggleViewAction() for dock in panels.docks.values()]
        self.menus = Menus(state, self.menuBar(), toggles)
        for name, action in self.menus.actions.items():
            (panels.canvas if COMMANDS[name].on_canvas else self).addAction(action)
        self.secondary = SecondaryWindows(self, state, self.menus)
        self.toolbar, self.status = Toolbar(state, self.menus), StatusBar(state)
        self.transport = Transport(state, self.menus)
        panels.add_transport(self.transport)
        self.coach = TutorialCoach(self, Landmarks(state, panels, self.toolbar))
        self.setCentralWidget(panels.centre)
        self.addToolBar(self.toolbar)
        self.setStatusBar(self.status)
        self.installEventFilter(self.status)
        self.setAcceptDrops(True)
        self._connect()
        self._restore()

    def start(self) -> None:
        """Set the clocks going, once the window is on the screen."""
        self.state.start()
        self.panels.start()
        self.docking.lift_floating()
        QTimer.singleShot(0, self, self.state.recovery.offer)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        canvas = self.panels.canvas
        pixel = canvas.viewport().mapFrom(self, event.position())
        take: Callable[[Path], None] = self.state.files.open
        if canvas.isVisible() and canvas.viewport().rect().contains(pixel.toPoint()):
            take = partial(circuits.take_drop, self.state, point=canvas.to_scene(pixel))
        for url in event.mimeData().urls():
            if url.isLocalFile():
                path = Path(url.toLocalFile())
                act = partial(take, path)
                if path.suffix.lower() in PICTURE_SUFFIXES:
                    act = partial(self._lay_picture, path, event.position())
                # Later, so that a dialog about a bad file does not hold up the program it is from.
                QTimer.singleShot(0, self, act)
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.state.files.may_quit():
            event.ignore()
            return
        if self.state.layout.game_fills_screen:
            self.state.layout.toggle_game_filling()
        self.panels.stop()
        self.state.stop()
        self.state.preferences.put("geometry", self.saveGeometry())
        self.docking.remember()

    def _connect(self) -> None:
        """Join up what passes between widgets and is no part of the state: drags and focus."""
        panels, parts = self.panels, self.panels.palette.parts
        parts.chosen.connect(self._add_part)
        panels.things.carried.connect(panels.viewport.carry)
        panels.viewport.menu_wanted.connect(self.menus.show_context_menu)
        panels.settings.done.connect(panels.viewport.setFocus)
        parts.carried.connect(panels.canvas.carry_part)
        panels.canvas.part_wanted.connect(self._ask_for_part)
        panels.canvas.menu_wanted.connect(self.menus.show_context_menu)
        panels.inspector.done.connect(panels.canvas.setFocus)
        panels.problems.counted.connect(self._count_problems)
        panels.problems.broke.connect(panels.docks["problems"].present)
        self.state.layout.quit_wanted.connect(self.close)
        self.state.documents.vehicle_changed.connect(self._show_title)
        self.state.documents.tabs_changed.connect(self._show_title)

    def _restore(self) -> None:
        room, geometry = self.screen().availableSize(), self.state.preferences.blob("geometry")
        self.setMinimumSize(LEAST_SIZE.boundedTo(room))
        self.resize(USUAL_SIZE.boundedTo(room))
        if not self.restoreGeometry(geometry) and room.height() < 1000:
            self.setWindowState(Qt.WindowState.WindowMaximized)  # leaves room for a title bar
        self.docking.restore()

    def _add_part(self, type_: str) -> None:
        (searches.add_part if type_ in CATALOGUE else circuits.embed_from_gallery)(
            self.state, type_
        )

    def _lay_picture(self, path: Path, dropped_at: QPointF) -> None:
        view = self.panels.viewport
        pixel = view.mapFromGlobal(self.mapToGlobal(dropped_at))
        at = view.world_at(pixel) if view.rect().contains(pixel.toPoint()) else 0j
        self.state.layout.switch_workspace("world")
        self.state.scene_files.add_picture(path, at)

    def _ask_for_part(self, point: QPointF, jack: Jack | None) -> None:
        searches.ask_for_part(self.state, point, jack)

    def _count_problems(self, count: int) -> None:
        self.panels.docks["problems"].setWindowTitle(f"Problems ({count:,})")

    def _show_title(self) -> None:
        name = one_line(self.state.vehicle.name).replace("[*]", "[*][*]")
        self.setWindowTitle(f"{name}{' •' if self.state.tab.dirty else ''} – {TITLE}")
