"""The Lab's panels, each built when it is first wanted."""

from functools import cached_property
from typing import TYPE_CHECKING

from braitenberg.app.commands.searches import Finding
from braitenberg.app.panels.compete.sweep_panel import SweepPanel
from braitenberg.app.panels.compete.tournament_panel import TournamentPanel
from braitenberg.app.state.documents.open_documents import Workbench
from braitenberg.app.state.persistence.files import Files
from braitenberg.app.state.user.preferences import Preferences
from braitenberg.app.widgets.dock import Dock

if TYPE_CHECKING:  # they are loaded when first wanted, which keeps the launch quick
    from braitenberg.app.panels.evolve.panel import EvolutionPanel
    from braitenberg.sim.evolution.run import Evolution


class Lab:
    def __init__(
        self, bench: Workbench, files: Files, finding: Finding, preferences: Preferences
    ) -> None:
        self._bench, self._files, self._finding = bench, files, finding
        self._preferences = preferences
        self.docks = {
            "sweep": Dock("Sweep", lambda: self.sweep),
            "tournament": Dock("Tournament", lambda: self.tournament),
            "evolution": Dock("Evolution", lambda: self.evolution),
        }
        bench.run_opened.connect(self._take_up)

    @cached_property
    def sweep(self) -> SweepPanel:
        return SweepPanel(self._bench, self._finding)

    @cached_property
    def tournament(self) -> TournamentPanel:
        return TournamentPanel(self._bench, self._files)

    @cached_property
    def evolution(self) -> "EvolutionPanel":
        from braitenberg.app.panels.evolve.panel import EvolutionPanel

        return EvolutionPanel(self._bench, self._files, self._preferences)

    def _take_up(self, run: "Evolution") -> None:
        self._bench.panel_wanted.emit("evolution")
        if self.evolution.take_up(run):
            self.evolution.show_terms()

    def sweep_selection(self) -> None:
        self.docks["sweep"].present()
        self.sweep.choose(self._bench.selection)

    def stop(self) -> None:
        if "evolution" in vars(self):
            self.evolution.nursery.pause()
        for dock in self.docks.values():
            if isinstance(panel := dock.widget(), SweepPanel | TournamentPanel):
                panel.control.stop()
