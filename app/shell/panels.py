"""Every panel of the window, and the dock that each sits in."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QVBoxLayout, QWidget

from braitenberg.app.panels.blackboard.panel import BlackboardPanel
from braitenberg.app.panels.canvas.panel import CanvasPanel
from braitenberg.app.panels.challenge.book_strip import BookStrip
from braitenberg.app.panels.challenge.strip import ChallengeStrip
from braitenberg.app.panels.challenge.welcome import Welcome
from braitenberg.app.panels.compete.marking_panel import MarkingPanel
from braitenberg.app.panels.compete.sweep_panel import SweepPanel
from braitenberg.app.panels.compete.tournament_panel import TournamentPanel
from braitenberg.app.panels.events import EventsPanel
from braitenberg.app.panels.evolve.strips import LineageStrip, SimplifyingStrip
from braitenberg.app.panels.inspector.panel import Inspector
from braitenberg.app.panels.palette import Palette
from braitenberg.app.panels.problems import ProblemList
from braitenberg.app.panels.scopes.panel import Scopes
from braitenberg.app.panels.scorecard.strip import ScorecardStrip
from braitenberg.app.panels.viewport.panel import Viewport
from braitenberg.app.panels.weights import WeightsPanel
from braitenberg.app.panels.why import WhyPanel
from braitenberg.app.panels.world.bar import SceneBar
from braitenberg.app.panels.world.contents import SceneContents
from braitenberg.app.panels.world.inspector import SceneInspector
from braitenberg.app.panels.world.palette import ThingPalette
from braitenberg.app.state.studio import StudioState
from braitenberg.app.widgets.dock import Dock

if TYPE_CHECKING:
    from braitenberg.app.panels.evolve.panel import EvolutionPanel

LEAST_CENTRE = (380, 230)
"""Fixed, or each strip that appears would push the docks aside for good."""


class Panels:
    """The panels of one window. Those that few users open are built when first wanted."""

    def __init__(self, state: StudioState) -> None:
        self._state = state
        self.scorecard = ScorecardStrip(state)
        self.challenge = ChallengeStrip(state)
        self.welcome, self.book = Welcome(state), BookStrip(state)
        self.simplifying = SimplifyingStrip(state)
        self.lineage = LineageStrip(state)
        self.canvas_panel = CanvasPanel(state)
        self.canvas = self.canvas_panel.canvas
        self.palette = Palette(state)
        self.viewport = Viewport(state)
        self.game, self.game_holder = QWidget(), QWidget()
        """The viewport with its transport, and what holds that while it is in its dock."""
        for box, content in ((self.game, self.viewport), (self.game_holder, self.game)):
            _column_in(box).addWidget(content, 1)
        self.game_holder.setFocusProxy(self.viewport)
        self.scene_bar = SceneBar(state)
        self.things = ThingPalette(state)
        self.inspector, self.settings = Inspector(state), SceneInspector(state)
        self.contents = SceneContents(state)
        self.scopes = Scopes(state)
        self.problems = ProblemList(state)
        self.weights = WeightsPanel(state)
        self.why = WhyPanel(state)
        self.events = EventsPanel(state)
        self.centre = self._stack_centre()
        self.docks = {
            "inspector": Dock("Inspector", self.inspector),
            "why": Dock("Why", self.why),
            "parts": Dock("Parts", self.palette),
            "game": Dock("Game", self.game_holder),
            "things": Dock("Things", self.things),
            "contents": Dock("Contents", self.contents),
            "settings": Dock("Settings", self.settings),
            "problems": Dock("Problems", self.problems),
            "events": Dock("Events", self.events),
            "scopes": Dock("Scopes", self.scopes),
            "weights": Dock("Weights", self.weights),
            "sweep": Dock("Sweep", lambda: self.sweep),
            "tournament": Dock("Tournament", lambda: self.tournament),
            "evolution": Dock("Evolution", lambda: self.evolution),
            "marking": Dock("Marking", lambda: self.marking),
            "blackboard": Dock("Blackboard", lambda: BlackboardPanel(state)),
        }

    @cached_property
    def sweep(self) -> SweepPanel:
        return SweepPanel(self._state)

    @cached_property
    def tournament(self) -> TournamentPanel:
        return TournamentPanel(self._state)

    @cached_property
    def marking(self) -> MarkingPanel:
        return MarkingPanel(self._state)

    @cached_property
    def evolution(self) -> "EvolutionPanel":
        # Loaded only now, which keeps the launch quick.
        from braitenberg.app.panels.evolve.panel import EvolutionPanel

        return EvolutionPanel(self._state)

    def start(self) -> None:
        """Begin what waits for the window to be on the screen."""
        self.scorecard.start()
        self.welcome.start()

    def stop(self) -> None:
        """Give up every series of games that a panel is playing."""
        self.scorecard.stop()
        self.challenge.control.stop()
        for dock in self.docks.values():
            if isinstance(panel := dock.widget(), SweepPanel | TournamentPanel | MarkingPanel):
                panel.control.stop()

    def add_transport(self, transport: QWidget) -> None:
        """It is made later than the panels, since it needs the menus."""
        layout = self.game.layout()
        assert layout
        layout.addWidget(transport)

    def place_game(self, in_centre: bool, alone: bool) -> None:
        """Put the game in its dock, or in place of the canvas; or `alone`, of the whole centre."""
        holder = self._middle if in_centre or alone else self.game_holder
        if self.game.parentWidget() is not holder:
            layout = holder.layout()
            assert isinstance(layout, QVBoxLayout)
            layout.addWidget(self.game, 1)
        self.canvas.setHidden(in_centre or alone)
        self.canvas_panel.setHidden(alone)
        self._middle_column.setStretch(0, int(not in_centre))
        self.scene_bar.setVisible(in_centre and not alone)
        self._strips.setHidden(alone)

    def _stack_centre(self) -> QWidget:
        """The canvas, with the strips that come and go under it."""
        centre, self._middle, self._strips = QWidget(), QWidget(), QWidget()
        centre.setMinimumSize(*LEAST_CENTRE)
        column, strips, self._middle_column = map(_column_in, (centre, self._strips, self._middle))
        self._middle_column.addWidget(self.canvas_panel, 1)
        self._middle_column.addWidget(self.scene_bar)
        for strip in (
            self.lineage,
            self.simplifying,
            self.scorecard,
            self.challenge,
            self.book,
            self.welcome,
        ):
            strips.addWidget(strip)
        column.addWidget(self._middle, 1)
        column.addWidget(self._strips)
        return centre


def _column_in(widget: QWidget) -> QVBoxLayout:
    column = QVBoxLayout(widget)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(0)
    return column
