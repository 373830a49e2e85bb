"""Tabs for the vehicles that evolution makes."""

from braitenberg.app.state.documents.open_documents import OpenDocuments
from braitenberg.app.state.documents.open_vehicle import Lineage, OpenVehicle
from braitenberg.sim.evolution.fitness import ChallengeFitness
from braitenberg.sim.evolution.settings import EvolutionSettings
from braitenberg.vehicles.document import Document
from braitenberg.vehicles.model.vehicle import Vehicle


def evolved_tab(
    vehicle: Vehicle, settings: EvolutionSettings, scene_name: str, summary: str = ""
) -> OpenVehicle:
    """A tab in the scene that the vehicle was bred in, which marks how it has changed."""
    tab = OpenVehicle(Document(vehicle), settings.fitness.scene, scene_name)
    if isinstance(settings.fitness, ChallengeFitness):
        tab.start_challenge(settings.fitness.challenge, as_guest=True)
    tab.set_lineage(Lineage(settings.start, summary))
    return tab


class BestSoFarTab:
    """A tab that follows the best so far. Once it or its scene is changed, it is the user's."""

    def __init__(self, documents: OpenDocuments) -> None:
        self._documents = documents
        self._tab: OpenVehicle | None = None
        self._shown: Vehicle | None = None

    @property
    def tab(self) -> OpenVehicle | None:
        """The tab, for as long as it is open and untouched."""
        tab = self._tab
        if tab is None or tab not in self._documents.tabs or tab.document.path:
            return None
        is_touched = tab.scene.dirty or tab.scene.attempting or tab.scene.path
        return tab if tab.document.vehicle is self._shown and not is_touched else None

    def open(self, tab: OpenVehicle) -> None:
        self._tab, self._shown = tab, tab.document.vehicle
        tab.set_temporary_title("Best so far")
        self._documents.show(tab)

    def let_go(self) -> None:
        """Leave the tab to the user, as it is."""
        if tab := self.tab:
            tab.set_temporary_title("")
            self._tab = None

    def follow(self, best: Vehicle) -> None:
        if (tab := self.tab) and not tab.document.attempting:
            self._shown = best
            self._documents.replace_vehicle(tab, best, "Evolve")

    def hand_over(self, tab: OpenVehicle) -> None:
        """Put the result's tab in its place, without taking the canvas from other work."""
        old, documents = self.tab, self._documents
        tab.document.count_as_unsaved()
        if old is documents.current:
            documents.show(tab)
        else:
            documents.add(tab)
        if old:
            documents.close(old)
