"""One open vehicle, with everything that goes with it: its game, its problems, its selection."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from braitenberg.app.state.documents.scene_document import OWN_SCENE, SceneDocument
from braitenberg.nodes.declare.bodies import body_family
from braitenberg.nodes.declare.part import Part
from braitenberg.nodes.declare.problems import InputError, Problem, errors_in
from braitenberg.nodes.graph.graph import Graph
from braitenberg.nodes.graph.nesting import enclosing_circuits
from braitenberg.nodes.program.builder import build_program, empty_program, update_program
from braitenberg.nodes.program.program import Program
from braitenberg.sim.challenges.challenge import FIRST_SEED, Challenge
from braitenberg.sim.debug.playback import Playback
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.files.open_file import vehicle_problems
from braitenberg.sim.runs.readout import Readout
from braitenberg.sim.runs.timeline import Timeline
from braitenberg.sim.scenes.scene_file import embedded_scene_if_possible, scene_data
from braitenberg.sim.worlds.registry import WORLDS, checked_plugins, usual_scene
from braitenberg.vehicles.document import Document
from braitenberg.vehicles.edits.differences import Change, changes_between
from braitenberg.vehicles.genetics.locks import Locks
from braitenberg.vehicles.io.json_text import plain_data
from braitenberg.vehicles.model.circuit_view import view_of
from braitenberg.vehicles.model.vehicle import Vehicle, differ_only_in_layout

MANY_NODES = 50
HEADER_KEYS = ("format", "version")


class Lineage(NamedTuple):
    """The vehicle that another was evolved or simplified from."""

    parent: Vehicle
    summary: str
    """How the vehicle measured up to it."""


class OpenVehicle:
    """One tab: a vehicle's document, with its game, its problems and its selection."""

    def __init__(self, document: Document, scene: Scene, scene_name: str = "") -> None:
        self.document = document
        self.scene = SceneDocument(scene, scene_name)
        self._embedded = document.vehicle.scene
        self.challenge: Challenge | None = None
        self.is_guest = False
        """In a challenge, but not as the user's answer: a pupil or evolution has made it."""
        self.lineage: Lineage | None = None
        self.locks = Locks()
        self.temporary_title = ""
        """What its tab says for as long as the user has not changed or saved it."""
        self.scope = ""
        """The id of the circuit that is open on the canvas, if any."""
        self.selected: frozenset[str] = frozenset()
        self.problems: list[Problem] = []
        self.revision = 0
        """Goes up with every change that is more than a move."""
        self.diagnoses = 0
        """Like `revision`, but it waits while only numbers are being dragged."""
        self.can_run = self.has_run = self._stale = False
        self._examined, self._graph = document.vehicle, document.vehicle.graph()
        self._diagnose()
        program = build_program(self._graph) if self.can_run else _idle_program(scene)
        self.playback = Playback(program, scene)
        self.read_signals()

    @property
    def view(self) -> Vehicle:
        """The vehicle as the canvas shows it: one level, with each circuit as a card."""
        return view_of(self.document.vehicle, self.scope)

    @property
    def scene_name(self) -> str:
        return self.scene.name

    @property
    def dirty(self) -> bool:
        """Whether closing it would lose anything, of the vehicle or of the scene."""
        return self.document.dirty or self.scene.dirty

    @property
    def shows_temporary_title(self) -> bool:
        return bool(self.temporary_title) and not (self.dirty or self.document.path)

    @property
    def own_challenge(self) -> Challenge | None:
        """The challenge that this vehicle is the user's own answer to."""
        return None if self.is_guest else self.challenge

    @property
    def title(self) -> str:
        if self.shows_temporary_title:
            return self.temporary_title
        return (self.own_challenge or self.document.vehicle).name

    @property
    def changes(self) -> list[Change]:
        """How the vehicle differs from its parent, if it has one."""
        return changes_between(self.lineage.parent, self.document.vehicle) if self.lineage else []

    def allows(self, part: Part) -> bool:
        """Whether a part fits the body, and the challenge permits it."""
        fits = part.fits(self.document.vehicle.body)
        return fits and (self.challenge is None or self.challenge.allows(part.type))

    @property
    def graph(self) -> Graph:
        return self._graph

    @property
    def problems_in_view(self) -> list[Problem]:
        """The problems, with each that lies inside a circuit marking its card too."""
        vehicle = self.document.vehicle
        if not vehicle.has_circuits:
            return self.problems
        nodes, marked = vehicle.node_by_id, []
        for problem in self.problems:
            ids = [*problem.nodes, *(vehicle.wire_by_id[id_].source.node for id_ in problem.wires)]
            cards = {each.id for id_ in ids for each in enclosing_circuits(nodes[id_], nodes)}
            marked.append(replace(problem, nodes=(*problem.nodes, *sorted(cards))))
        return marked

    def select(self, ids: frozenset[str]) -> None:
        self.selected = ids & self.view.ids

    def enter_circuit(self, scope: str) -> None:
        """Open a circuit, or with no id the top level. The one that is left gets selected."""
        left, self.scope = self.scope, scope
        self.select(frozenset({left}))

    def set_temporary_title(self, title: str) -> None:
        self.temporary_title = title

    def set_lineage(self, lineage: Lineage | None) -> None:
        self.lineage = lineage

    def set_locks(self, locks: Locks) -> None:
        self.locks = locks

    def set_scene(self, scene: Scene, name: str, path: Path | None = None) -> None:
        """Start a new game in another scene."""
        self.scene = SceneDocument(scene, name, path)
        self.playback.set_scene_for_seed(None)
        self.playback.restart(scene.seed, scene)

    def embed_scene(self) -> None:
        """Put the scene into the vehicle, as no undo step."""
        data = {k: v for k, v in scene_data(self.scene.scene).items() if k not in HEADER_KEYS}
        self._embedded = embedded = plain_data(data)
        self.document.amend(lambda vehicle: replace(vehicle, scene=embedded))

    def take_over_game(self, run: Timeline, scene: Scene, old: "OpenVehicle") -> None:
        """Go on with the table that another tab was playing."""
        if self is old or self.scene.dirty or self.scene.is_kept:
            scene = self.scene.scene
        else:
            self.scene = SceneDocument(scene, "table")
        if scene.rules.get("population") and not self.lineage and self is not old:
            self.lineage = old.lineage or Lineage(old.document.vehicle, "")
        self.playback.take_over(run, scene, like=old.playback)

    def start_challenge(
        self, challenge: Challenge, seed: int = FIRST_SEED, as_guest: bool = False
    ) -> None:
        """Start one of a challenge's games."""
        self.challenge, self.is_guest = challenge, as_guest
        self.scene = SceneDocument(challenge.scene_for(seed), "challenge")
        self.playback.set_scene_for_seed(challenge.scene_for)
        self.playback.restart(seed)

    def leave_challenge(self) -> None:
        self.challenge = None
        self.scene = SceneDocument(self.playback.opening_scene, self.scene.name)
        self.playback.set_scene_for_seed(None)

    def read_signals(self) -> None:
        """Take a new `readout` of the tick on show."""
        run = self.playback.run
        if self.playback.playing and len(run.program.rows) > MANY_NODES:
            # The next tick comes sooner than an edit's effect could be worked out.
            self.readout = Readout(run.world.program(0), run.world.bus(0))
        else:
            self.readout = Readout(run.program, run.signals())

    def follow_document(self) -> None:
        """Follow an edit. While the graph has a fault, the game keeps its last good program."""
        vehicle = self.document.vehicle
        if self.scope and not (self.scope in vehicle.node_by_id and vehicle.has_circuits):
            self.scope = ""
        self.selected &= self.view.ids
        if body_family(vehicle.body) != body_family(self._graph.body):
            own, self._embedded = None, vehicle.scene
            with suppress(InputError):
                own = embedded_scene_if_possible(vehicle)
            self.scene = SceneDocument(own or _first_scene(vehicle.body), OWN_SCENE if own else "")
            self.challenge = None
            self.playback = Playback(_idle_program(self.scene.scene), self.scene.scene)
        if vehicle.scene is not self._embedded:
            self._follow_embedded_scene()
        unchanged, self._examined = differ_only_in_layout(vehicle, self._examined), vehicle
        reshaped = False
        if not unchanged:
            before, self._graph = self._graph, vehicle.graph(like=self._graph)
            reshaped = not self._graph.is_shaped_like(before)
            self.revision, self._stale = self.revision + 1, True
        # Dragging a number cannot cause a fault, so the advice can wait until it is let go.
        if reshaped or (self._stale and not self.document.attempting):
            self._diagnose()
        if not unchanged and self.can_run:
            self._rewire()
        self.read_signals()

    def _follow_embedded_scene(self) -> None:
        """Take up a scene that has changed in the vehicle's file, unless that loses edits."""
        vehicle = self.document.vehicle
        changed, self._embedded = vehicle.scene != self._embedded, vehicle.scene
        if changed and self.scene.name == OWN_SCENE and not self.scene.dirty:
            with suppress(InputError):
                if scene := embedded_scene_if_possible(vehicle):
                    self.set_scene(scene, OWN_SCENE)

    def _rewire(self) -> None:
        """Give the game the vehicle as it now is. A challenge's game that is over starts again."""
        playback, old = self.playback, self.playback.program
        playback.rewire(update_program(old, self._graph), self.document.last_change)
        if self.challenge and playback.program is not old and playback.result:
            playback.restart()
            playback.resume()

    def _diagnose(self) -> None:
        vehicle = self.document.vehicle
        self.problems = vehicle_problems(vehicle, self._graph)
        for plugin in checked_plugins():
            self.problems += [Problem(fault, severity="warning") for fault in plugin.faults]
        self.can_run, self._stale = not errors_in(self.problems), False
        self.has_run |= self.can_run
        self.diagnoses += 1


def _first_scene(body: str) -> Scene:
    """The usual scene of a body or, if its plug-in is missing, empty space."""
    try:
        return usual_scene(body)
    except InputError:
        return Scene(rules={"waves": False}, objects=())


def _idle_program(scene: Scene) -> Program:
    return empty_program(WORLDS[scene.world].body)


def tab_for(document: Document, preset: str = "") -> OpenVehicle:
    """A tab in the scene that the vehicle embeds, or else in its world's usual one."""
    own = embedded_scene_if_possible(document.vehicle)
    scene = own or _first_scene(document.vehicle.body)
    return OpenVehicle(
        document, scene.with_preset(preset) if preset else scene, OWN_SCENE if own else ""
    )


def challenge_tab(document: Document, challenge: Challenge) -> OpenVehicle:
    """A tab in which the vehicle is the user's answer to a challenge."""
    tab = OpenVehicle(document, challenge.scene_for(FIRST_SEED))
    tab.start_challenge(challenge)
    return tab
