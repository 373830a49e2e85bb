"""The Lab's panels, each built when it is first wanted."""

from functools import cached_property

from braitenberg.app.commanding.finding import Finding
from braitenberg.app.dock import Dock
from braitenberg.app.keeping.files import Files
from braitenberg.app.lab.sweep import SweepPanel
from braitenberg.app.lab.tournament import TournamentPanel
from braitenberg.app.workbench import Workbench


class Lab:
    def __init__(self, bench: Workbench, files: Files, finding: Finding) -> None:
        self._bench, self._files, self._finding = bench, files, finding
        self.docks = {
            "sweep": Dock("Sweep", lambda: self.sweep),
            "tournament": Dock("Tournament", lambda: self.tournament),
        }

    @cached_property
    def sweep(self) -> SweepPanel:
        return SweepPanel(self._bench, self._finding)

    @cached_property
    def tournament(self) -> TournamentPanel:
        return TournamentPanel(self._bench, self._files)

    def sweep_selection(self) -> None:
        self.docks["sweep"].present()
        self.sweep.choose(self._bench.selection)

    def stop(self) -> None:
        for dock in self.docks.values():
            if isinstance(panel := dock.widget(), SweepPanel | TournamentPanel):
                panel.control.stop()
