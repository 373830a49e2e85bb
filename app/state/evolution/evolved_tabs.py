"""Tabs for the vehicles that evolution makes."""

from braitenberg.app.state.challenges.challenge_controller import stage
from braitenberg.app.state.documents.open_documents import Workbench
from braitenberg.app.state.documents.open_vehicle import Lineage, OpenVehicle
from braitenberg.sim.evolution.fitness import Goals
from braitenberg.sim.evolution.settings import EvolutionSettings
from braitenberg.vehicles.document import Document
from braitenberg.vehicles.edits.basic import Become
from braitenberg.vehicles.model.vehicle import Vehicle


def sheet_of(
    vehicle: Vehicle, terms: EvolutionSettings, scene_name: str, words: str = ""
) -> OpenVehicle:
    sheet = OpenVehicle(Document(vehicle), terms.fitness.scene, scene_name)
    if isinstance(terms.fitness, Goals):
        stage(sheet, terms.fitness.challenge)
        sheet.is_guest = True
    sheet.lineage = Lineage(terms.start, words)
    return sheet


class BestSoFarTab:
    """A tab that follows the best so far. Once the user changes or saves it, it is theirs."""

    def __init__(self, bench: Workbench) -> None:
        self._bench = bench
        self._sheet: OpenVehicle | None = None
        self._shown: Vehicle | None = None

    @property
    def sheet(self) -> OpenVehicle | None:
        sheet = self._sheet
        if sheet is None or sheet not in self._bench.sheets or sheet.document.path:
            return None
        return sheet if sheet.document.vehicle is self._shown else None

    def open(self, sheet: OpenVehicle) -> None:
        self._sheet, self._shown = sheet, sheet.document.vehicle
        sheet.role = "Best so far"
        self._bench.show(sheet)

    def let_go(self) -> None:
        if sheet := self.sheet:
            sheet.role, self._sheet = "", None

    def follow(self, best: Vehicle) -> None:
        if (sheet := self.sheet) and not sheet.document.attempting:
            self._shown = sheet.document.saved = best
            sheet.document.apply(Become(best, "Evolve"), series=self)
            if sheet is self._bench.sheet:
                self._bench.replaced.emit()

    def hand_over(self, sheet: OpenVehicle) -> None:
        """The result takes its place, but does not take the canvas from other work."""
        old, bench = self.sheet, self._bench
        sheet.document.saved = None
        if old is bench.sheet:
            bench.show(sheet)
        else:
            bench.add(sheet)
        if old:
            bench.close(old)
