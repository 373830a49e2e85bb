"""Every panel of the window, and the dock that each sits in."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QVBoxLayout, QWidget

from braitenberg.app.panels.blackboard.panel import BlackboardPanel
from braitenberg.app.panels.canvas.panel import CanvasPanel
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
from braitenberg.app.panels.scorecard import ScorecardStrip
from braitenberg.app.panels.viewport.panel import Viewport
from braitenberg.app.panels.why import WhyPanel
from braitenberg.app.state.studio import StudioState
from braitenberg.app.widgets.dock import Dock

if TYPE_CHECKING:
    from braitenberg.app.panels.evolve.panel import EvolutionPanel

LEAST_CENTRE = (400, 250)
"""Fixed, or each strip that appears would push the docks aside for good."""


class Panels:
    """The panels of one window. Those that few users open are built when first wanted."""

    def __init__(self, state: StudioState) -> None:
        self._state = state
        self.scorecard = ScorecardStrip(state)
        self.challenge = ChallengeStrip(state)
        self.welcome = Welcome(state)
        self.simplifying = SimplifyingStrip(state)
        self.lineage = LineageStrip(state)
        self.canvas_panel = CanvasPanel(state)
        self.canvas = self.canvas_panel.canvas
        self.palette = Palette(state)
        self.viewport = Viewport(state)
        self.inspector = Inspector(state)
        self.scopes = Scopes(state)
        self.problems = ProblemList(state)
        self.why = WhyPanel(state)
        self.events = EventsPanel(state)
        self.centre = self._stack_centre()
        self.docks = {
            "inspector": Dock("Inspector", self.inspector),
            "why": Dock("Why", self.why),
            "parts": Dock("Parts", self.palette),
            "game": Dock("Game", self.viewport),
            "problems": Dock("Problems", self.problems),
            "events": Dock("Events", self.events),
            "scopes": Dock("Scopes", self.scopes),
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

    def _stack_centre(self) -> QWidget:
        """The canvas, with the strips that come and go under it."""
        centre = QWidget()
        centre.setMinimumSize(*LEAST_CENTRE)
        column = QVBoxLayout(centre)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.canvas_panel, 1)
        for strip in (self.lineage, self.simplifying, self.scorecard, self.challenge, self.welcome):
            column.addWidget(strip)
        return centre
