"""The main window, which assembles the panels and holds no logic of theirs."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QPixmapCache
from PySide6.QtWidgets import QApplication, QMainWindow

from braitenberg import resources
from braitenberg.app.commands.circuits import Nesting
from braitenberg.app.commands.editing import Editing
from braitenberg.app.commands.menus import Menus
from braitenberg.app.commands.searches import Finding
from braitenberg.app.panels.blackboard.panel import BlackboardPanel
from braitenberg.app.panels.canvas.canvas import Canvas
from braitenberg.app.panels.canvas.panel import CanvasPanel
from braitenberg.app.panels.challenge.strip import ChallengeStrip
from braitenberg.app.panels.challenge.welcome import Welcome
from braitenberg.app.panels.events import EventsPanel
from braitenberg.app.panels.evolve.strips import LineageStrip, SimplifyingStrip
from braitenberg.app.panels.inspector.panel import Inspector
from braitenberg.app.panels.palette import Palette
from braitenberg.app.panels.problems import ProblemList
from braitenberg.app.panels.projector import Presenting
from braitenberg.app.panels.scopes.export import Sharing
from braitenberg.app.panels.scopes.panel import Scopes
from braitenberg.app.panels.scorecard import ScorecardStrip
from braitenberg.app.panels.viewport.panel import Viewport
from braitenberg.app.panels.why import WhyPanel
from braitenberg.app.shell.crash_handler import CrashHandler
from braitenberg.app.shell.docking import Docking
from braitenberg.app.shell.docks import Lab
from braitenberg.app.shell.secondary_windows import Teaching
from braitenberg.app.shell.toolbar import StatusBar, Toolbar
from braitenberg.app.shell.tutorial_coach import TutorialCoach
from braitenberg.app.shell.workspace_switcher import WorkspaceSwitcher
from braitenberg.app.state.challenges.challenge_controller import ChallengeController
from braitenberg.app.state.documents.open_documents import Workbench
from braitenberg.app.state.persistence.crash_recovery import CrashRecovery
from braitenberg.app.state.persistence.file_watcher import FileWatcher
from braitenberg.app.state.persistence.files import Files
from braitenberg.app.state.playback.playback_state import Transport
from braitenberg.app.state.user.preferences import Preferences
from braitenberg.app.state.views.appearance import Appearance
from braitenberg.app.theme.safe_text import one_line
from braitenberg.app.widgets.dock import Dock

TITLE = "Braitenberg Studio"
USUAL_SIZE, LEAST_SIZE = QSize(1600, 960), QSize(1080, 580)
CARD_CACHE_KB = 48 * 1024


def prepare_application(application: QApplication) -> None:
    application.setApplicationName(TITLE)
    application.setStyle("Fusion")
    application.setWindowIcon(QIcon(str(resources.ICON)))
    application.setDesktopFileName(resources.ICON.stem)
    QPixmapCache.setCacheLimit(CARD_CACHE_KB)


class StudioWindow(QMainWindow):
    bench: Workbench
    appearance: Appearance
    transport: Transport
    files: Files
    canvas: Canvas
    editing: Editing
    finding: Finding
    nesting: Nesting
    problems: ProblemList
    viewport: Viewport
    sharing: Sharing
    presenting: Presenting
    scorecard: ScorecardStrip
    lab: Lab
    simplifying: SimplifyingStrip
    school: ChallengeController
    teaching: Teaching
    challenge: ChallengeStrip
    parts: Palette
    inspector: Inspector
    scopes: Scopes
    toolbar: Toolbar
    panels: Docking
    menus: Menus

    def __init__(self) -> None:
        super().__init__()
        self.preferences = Preferences()
        self.appearance = Appearance(self, self.preferences)
        self.bench = bench = Workbench(self)
        self.transport = Transport(bench)
        self.school = ChallengeController(bench, self.preferences)
        self.files = Files(self, bench, self.transport, self.preferences, self.school)
        self.recovery, self.watcher = CrashRecovery(self, bench), FileWatcher(self, bench)
        self.mishaps = CrashHandler(self, bench, self.files.save)
        self.scorecard = ScorecardStrip(bench, self.preferences)
        self.challenge = ChallengeStrip(bench, self.school)
        self.welcome = Welcome(self.school, self.preferences)
        self.simplifying = SimplifyingStrip(bench)
        self.lineage = LineageStrip(bench, self.simplifying)
        strips = (self.lineage, self.simplifying, self.scorecard, self.challenge, self.welcome)
        self.centre = CanvasPanel(bench, *strips)
        self.canvas = self.centre.canvas
        self.editing, self.finding = Editing(self.canvas), Finding(self.canvas)
        self.nesting = Nesting(bench, self.finding, self.files)
        self.parts, self.viewport, self.inspector = (
            Palette(bench),
            Viewport(bench),
            Inspector(bench),
        )
        self.scopes, self.problems = Scopes(bench), ProblemList(bench)
        self.why, self.events = WhyPanel(bench), EventsPanel(bench, self.transport)
        self.sharing = Sharing(self.scopes, bench, self.files)
        self.presenting = Presenting(self, bench, self.finding)
        self.lab = Lab(bench, self.files, self.finding, self.preferences)
        self.teaching = Teaching(self, bench, self.files, self.school)
        docks = {
            "inspector": Dock("Inspector", self.inspector),
            "why": Dock("Why", self.why),
            "parts": Dock("Parts", self.parts),
            "game": Dock("Game", self.viewport),
            "problems": Dock("Problems", self.problems),
            "events": Dock("Events", self.events),
            "scopes": Dock("Scopes", self.scopes),
            **self.lab.docks,
            "marking": self.teaching.dock,
            "blackboard": Dock("Blackboard", lambda: BlackboardPanel(bench)),
        }
        self.panels = Docking(self, self.canvas, docks, self.preferences)
        self.switcher = WorkspaceSwitcher(self.panels)
        self.menuBar().setCornerWidget(self.switcher)
        self.menus = Menus(self)
        self.toolbar, self.status = Toolbar(bench, self.menus), StatusBar(bench)
        self.coach = TutorialCoach(self)
        self.setCentralWidget(self.centre)
        self.addToolBar(self.toolbar)
        self.setStatusBar(self.status)
        self.installEventFilter(self.status)
        self.setAcceptDrops(True)
        self._connect()
        self._restore()
        self.canvas.setFocus()

    def start(self) -> None:
        """Set the clocks going, once the window is on the screen."""
        for clockwork in (self.bench, self.recovery, self.watcher, self.scorecard, self.welcome):
            clockwork.start()
        QTimer.singleShot(0, self, self.recovery.offer)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        # Later, so that a dialog about a bad file does not hold up the program it came from.
        view = self.canvas.viewport()
        pixel = view.mapFrom(self, event.position())
        take: Callable[[Path], None] = self.files.open
        if view.rect().contains(pixel.toPoint()):
            take = partial(self.nesting.take_drop, point=self.canvas.to_scene(pixel))
        for url in event.mimeData().urls():
            if url.isLocalFile():
                QTimer.singleShot(0, self, partial(take, Path(url.toLocalFile())))
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.files.may_quit():
            event.ignore()
            return
        for clockwork in (
            self.bench,
            self.scorecard,
            self.lab,
            self.simplifying,
            self.teaching,
            self.challenge.control,
        ):
            clockwork.stop()
        self.recovery.finish()
        self.preferences.put("geometry", self.saveGeometry())
        self.panels.remember()

    def _connect(self) -> None:
        self.parts.parts.chosen.connect(self.finding.add_part)
        self.parts.parts.instinct_chosen.connect(self.nesting.embed_from_gallery)
        for asked in (self.parts.parts.example_wanted, self.bench.example_wanted):
            asked.connect(self.school.show_example)
        self.bench.panel_wanted.connect(self.panels.enter)
        self.panels.switched.connect(self.welcome.hide)
        self.parts.parts.carried.connect(self.canvas.carry_part)
        self.canvas.search_wanted.connect(self.finding.ask_for_part)
        self.canvas.menu_wanted.connect(self.menus.show_context_menu)
        self.centre.tabs.close_wanted.connect(self.files.close)
        self.inspector.done.connect(self.canvas.setFocus)
        self.problems.counted.connect(self._count_problems)
        self.problems.broke.connect(self.panels.docks["problems"].present)
        self.panels.docks["why"].visibilityChanged.connect(self.why.set_active)
        self.bench.sheets_changed.connect(self._remember_tabs)
        self.appearance.changed.connect(self.bench.restyle)
        self.bench.vehicle_changed.connect(self._show_title)

    def _restore(self) -> None:
        room = self.screen().availableSize()
        self.setMinimumSize(LEAST_SIZE.boundedTo(room))
        self.resize(USUAL_SIZE.boundedTo(room))
        if not self.restoreGeometry(self.preferences.blob("geometry")) and room.height() < 1000:
            self.setWindowState(Qt.WindowState.WindowMaximized)  # leaves room for a title bar
        self.panels.restore()

    def _remember_tabs(self) -> None:
        self.files.remember_tabs()

    def _count_problems(self, count: int) -> None:
        self.panels.docks["problems"].setWindowTitle(f"Problems ({count:,})")

    def _show_title(self) -> None:
        name = one_line(self.bench.vehicle.name).replace("[*]", "[*][*]")
        self.setWindowTitle(f"{name}{' •' if self.bench.document.dirty else ''} – {TITLE}")
