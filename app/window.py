"""The main window, which assembles the panels and holds no logic of theirs."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QCloseEvent, QPixmapCache
from PySide6.QtWidgets import QApplication, QMainWindow, QTabWidget

from braitenberg.app.bars import StatusBar, Toolbar
from braitenberg.app.canvas.panel import CanvasPanel
from braitenberg.app.canvas.view import Canvas
from braitenberg.app.dock import Dock
from braitenberg.app.files import Files
from braitenberg.app.inspector.panel import Inspector
from braitenberg.app.look import theme
from braitenberg.app.look.icons import icon
from braitenberg.app.look.words import one_line
from braitenberg.app.menus import Menus
from braitenberg.app.palette import Palette
from braitenberg.app.preferences import Preferences
from braitenberg.app.problems import ProblemList
from braitenberg.app.scopes.panel import Scopes
from braitenberg.app.transport import Transport
from braitenberg.app.viewport.panel import Viewport
from braitenberg.app.workbench import Workbench

TITLE = "Braitenberg Studio"
USUAL_SIZE = QSize(1600, 960)
CARD_CACHE_KB = 48 * 1024
Area = Qt.DockWidgetArea


def prepare_application(application: QApplication) -> None:
    application.setApplicationName(TITLE)
    application.setStyle("Fusion")
    theme.dress(application)
    application.setWindowIcon(icon("mdi6.navigation", "sensors"))
    QPixmapCache.setCacheLimit(CARD_CACHE_KB)


class StudioWindow(QMainWindow):
    bench: Workbench
    transport: Transport
    files: Files
    canvas: Canvas
    menus: Menus
    status: StatusBar | None = None

    def __init__(self) -> None:
        super().__init__()
        self.preferences = Preferences()
        self.bench = bench = Workbench(self)
        self.transport = Transport(bench)
        self.files = Files(self, bench, self.transport, self.preferences)
        self.centre = CanvasPanel(bench)
        self.canvas = self.centre.canvas
        self.parts, self.viewport, self.inspector = (
            Palette(bench),
            Viewport(bench),
            Inspector(bench),
        )
        self.scopes, self.problems = Scopes(bench), ProblemList(bench)
        self.docks = {
            "parts": Dock("Parts", self.parts),
            "game": Dock("Game", self.viewport),
            "inspector": Dock("Inspector", self.inspector),
            "scopes": Dock("Scopes", self.scopes),
            "problems": Dock("Problems", self.problems),
        }
        self.menus = Menus(self)
        self.toolbar, self.status = Toolbar(bench, self.menus), StatusBar(bench)
        self.setCentralWidget(self.centre)
        self.addToolBar(self.toolbar)
        self.setStatusBar(self.status)
        self.setTabPosition(Area.AllDockWidgetAreas, QTabWidget.TabPosition.North)
        self.parts.parts.chosen.connect(self.canvas.add_part)
        self.parts.parts.carried.connect(self.canvas.carry_part)
        self.problems.counted.connect(self._count_problems)
        self.problems.broke.connect(self.docks["problems"].present)
        bench.vehicle_changed.connect(self._show_title)
        self.resize(USUAL_SIZE.boundedTo(self.screen().availableSize()))
        self.restoreGeometry(self.preferences.blob("geometry"))
        self.arrange_panels()
        self.restoreState(self.preferences.blob("panels"))
        self.canvas.setFocus()

    def arrange_panels(self) -> None:
        parts, game, inspector, scopes, problems = self.docks.values()
        for dock, area in (
            (parts, Area.LeftDockWidgetArea),
            (game, Area.RightDockWidgetArea),
            (inspector, Area.RightDockWidgetArea),
            (scopes, Area.BottomDockWidgetArea),
            (problems, Area.BottomDockWidgetArea),
        ):
            dock.setFloating(False)
            self.addDockWidget(area, dock)
            dock.show()
        self.tabifyDockWidget(scopes, problems)
        scopes.raise_()
        side, bottom = round(0.335 * self.width()), round(0.25 * self.height())
        picture = side * 9 // 16 + 10
        rest = max(self.height() - bottom - picture - 105, 100)
        self.resizeDocks([parts, game], [186, side], Qt.Orientation.Horizontal)
        self.resizeDocks(
            [scopes, game, inspector], [bottom, picture, rest], Qt.Orientation.Vertical
        )

    def event(self, event: QEvent) -> bool:
        return bool(self.status and self.status.takes(event)) or super().event(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.files.may_drop_work():
            event.ignore()
            return
        self.bench.stop()
        self.preferences.put("geometry", self.saveGeometry())
        self.preferences.put("panels", self.saveState())

    def _count_problems(self, count: int) -> None:
        self.docks["problems"].setWindowTitle(f"Problems ({count:,})")

    def _show_title(self) -> None:
        name = one_line(self.bench.vehicle.name).replace("[*]", "[*][*]")
        self.setWindowTitle(f"{name}{' •' if self.bench.document.dirty else ''} – {TITLE}")
