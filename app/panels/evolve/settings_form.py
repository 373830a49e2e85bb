"""The settings of a new run of evolution, for the vehicle on the canvas."""

from dataclasses import replace

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QPushButton, QVBoxLayout, QWidget

from braitenberg.app.panels.evolve.locks_dialog import LocksDialog
from braitenberg.app.state.studio import StudioState
from braitenberg.app.widgets.parameter_editors import ChoicesEditor
from braitenberg.app.widgets.parameter_form import ValuesForm
from braitenberg.nodes.declare.parameters import Choices, Parameter, Params
from braitenberg.nodes.parts.registry import CATALOGUE
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.evaluation.series import random_seed
from braitenberg.sim.evolution import settings as t
from braitenberg.sim.evolution.fitness import FITNESS, fitness_for
from braitenberg.sim.evolution.run import Evolution, start_evolution
from braitenberg.sim.scenes.scene_schema import SEED
from braitenberg.sim.worlds.registry import WORLDS
from braitenberg.vehicles.edits.settings import settings_of
from braitenberg.vehicles.genetics.genes import genes_of
from braitenberg.vehicles.genetics.locks import Locks
from braitenberg.vehicles.model.limits import Limits, node_count

BRED = {part.type: part.title for part in CATALOGUE.values() if part.breedable}


def _breeding(values: Params) -> bool:
    return bool(values["method"] == "breed")


PARTS = Choices(
    name="parts",
    title="Parts",
    help="The parts that a child may have.",
    null_means="all parts",
    options=BRED,
    implied=tuple(BRED),
)
SETTINGS: tuple[Parameter, ...] = (
    replace(t.METHOD, help="Tuning changes only numbers; breeding changes the wiring too."),
    replace(FITNESS, help="What is bred for, in the scene and rules of the game on show."),
    replace(t.GENERATIONS, help="How many to play. Empty is until you stop it."),
    *(replace(each, matters=_breeding) for each in (PARTS, t.MOST_NODES, t.SIZE_COST)),
    t.POPULATION,
    t.GAMES,
    replace(SEED, null_means="random", help="The same seed gives the same run again."),
)


class SettingsForm(QWidget):
    """The fields in which a run is set up."""

    def __init__(self, state: StudioState) -> None:
        super().__init__()
        self._state = state
        self.form = ValuesForm(SETTINGS, ranges=False)
        self.chooser = QPushButton(autoDefault=False)
        self.chooser.setStatusTip("Choose the weights and parameters that evolution may change.")
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.chooser)
        column.addWidget(self.form, 1)
        self.form.refused.connect(state.messages.refuse)
        self.chooser.clicked.connect(self._choose)
        state.documents.opened.connect(self._suit)
        self._suited: object = None
        self._set_aside: str | None = None
        """The user's method, while a vehicle with nothing to tune has made it breeding."""
        self._suit()

    @property
    def scene_name(self) -> str:
        """The name of the scene to breed in.

        A new ship's practice scene is too easy to breed in, so the usual game stands for it.
        """
        name = self._state.tab.scene_name
        return "" if name == WORLDS[Scene.world].practice_scene else name

    def show_settings(self, terms: t.EvolutionSettings, generations: int | None) -> None:
        names = ("method", "population", "games", "size_cost")
        self.form.put(
            fitness=terms.fitness.kind,
            generations=generations,
            **{name: getattr(terms, name) for name in names},
        )

    def run(self) -> Evolution | None:
        """A new run with these settings, or `None` if something typed was refused.

        Raises `InputError` if the vehicle cannot be evolved so.
        """
        state = self._state
        state.documents.settle()
        if not self.form.is_sound():
            return None
        values, tab, start = self.form.values, state.tab, state.whole_vehicle
        self._set_aside = None
        challenge = tab.challenge if values["fitness"] == "challenge" else None
        scene, limits = tab.playback.opening_scene, Limits()
        if self.scene_name != tab.scene_name:
            scene = Scene().with_preset(WORLDS[scene.world].preset_of(scene))
        if _breeding(values):
            banned = set() if values["parts"] is None else BRED.keys() - set(values["parts"])
            most = values["max_nodes"] and max(values["max_nodes"], node_count(start))
            limits = Limits(frozenset(CATALOGUE.keys() - banned), most)
        terms = t.EvolutionSettings(
            start=start,
            fitness=fitness_for(values["fitness"], scene, challenge),
            seed=random_seed() if values["seed"] is None else values["seed"],
            limits=limits,
            locks=self._locks(),
            **{name: values[name] for name in ("method", "population", "games", "size_cost")},
        )
        return start_evolution(t.limited_to_challenge(terms), values["generations"])

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.EnabledChange:
            self._suit()

    def _locks(self) -> Locks:
        """The tab's locks, less those of things that have since been deleted."""
        vehicle = self._state.whole_vehicle
        known = {*vehicle.ids, *map(str, settings_of(vehicle))}
        return Locks(tuple(name for name in self._state.tab.locks.names if name in known))

    def _choose(self) -> None:
        if not genes_of(self._state.whole_vehicle, Locks()):
            self._state.messages.refuse("This vehicle has no weight or parameter yet.")
            return
        dialog = LocksDialog(self, self._state.whole_vehicle, self._locks())
        if dialog.exec():
            self._state.tab.set_locks(dialog.locks())
        dialog.deleteLater()
        self._suit()

    def _suit(self) -> None:
        """Suit the choices to the vehicle on the canvas.

        What the user has chosen stays, until a vehicle of another sort is on the canvas.
        """
        if not self.isEnabled():
            return  # it shows the terms of the run that is going
        tab, vehicle = self._state.tab, self._state.whole_vehicle
        locked = len(self._locks().names)
        self.chooser.setText(f"{locked:,} locked…" if locked else "Choose what may change…")
        sort = (fitness_for(None, tab.playback.scene, tab.challenge).kind, not vehicle.wires)
        if sort != self._suited:
            self._suited = sort
            method = self._set_aside or self.form.values["method"]
            self._set_aside = method if sort[1] else None
            self.form.put(fitness=sort[0], method="breed" if sort[1] else method)
        if isinstance(parts := self.form.editors["parts"], ChoicesEditor):
            parts.limit_to({type_ for type_ in BRED if tab.allows(CATALOGUE[type_])})
