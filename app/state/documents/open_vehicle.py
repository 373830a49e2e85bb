"""One open vehicle, with everything that goes with it: its game, its problems, its selection."""

from dataclasses import replace
from typing import NamedTuple

from braitenberg.app.state.scopes.lane_set import LaneSet
from braitenberg.nodes.declare.part import Part
from braitenberg.nodes.declare.problems import Problem, errors_in
from braitenberg.nodes.graph.graph import Graph
from braitenberg.nodes.graph.nesting import circuits_round
from braitenberg.nodes.program.program import build_program, idle_program, retuned
from braitenberg.sim.challenges.challenge import Challenge
from braitenberg.sim.debug.playback import Playback
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.open_file import embedded_scene_problems
from braitenberg.sim.scenes.scene_file import embedded_scene
from braitenberg.sim.worlds.registry import usual_scene
from braitenberg.vehicles.diagnosis import diagnose
from braitenberg.vehicles.document import Document
from braitenberg.vehicles.edits.circuit_view import view_of
from braitenberg.vehicles.edits.differences import Change, changes_between
from braitenberg.vehicles.genetics.locks import Locks
from braitenberg.vehicles.model.vehicle import Vehicle, differ_only_in_layout

OWN_SCENE = "own scene"


class Lineage(NamedTuple):
    parent: Vehicle
    words: str
    """How the vehicle measured up to it."""


class OpenVehicle:
    def __init__(self, document: Document, scene: Scene, scene_name: str = "") -> None:
        self.document = document
        self.scene_name = scene_name
        """Empty for the usual game."""
        self.scene_as_chosen = scene
        self.challenge: Challenge | None = None
        self.is_guest = False
        """In a challenge, but not as the user's answer: a pupil or evolution has made it."""
        self.lineage: Lineage | None = None
        self.locks = Locks()
        self.role = ""
        """What its tab says for as long as the user has not changed or saved it."""
        self.scope = ""
        """The id of the circuit that is open on the canvas, if any."""
        self.selection: frozenset[str] = frozenset()
        self.problems: list[Problem] = []
        self.lanes = LaneSet()
        self.revision = 0
        """Goes up with every change that is more than a move."""
        self.diagnoses = 0
        """Like `revision`, but it waits while only numbers are being dragged."""
        self.can_run = self.has_run = self._stale = False
        self._examined, self._graph = document.vehicle, document.vehicle.graph()
        self._diagnose()
        program = (
            build_program(self._graph) if self.can_run else idle_program(document.vehicle.body)
        )
        self.playback = Playback(program, scene)

    @property
    def view(self) -> Vehicle:
        return view_of(self.document.vehicle, self.scope)

    @property
    def is_in_role(self) -> bool:
        return bool(self.role) and not (self.document.dirty or self.document.path)

    @property
    def own_challenge(self) -> Challenge | None:
        return None if self.is_guest else self.challenge

    @property
    def title(self) -> str:
        if self.is_in_role:
            return self.role
        return (self.own_challenge or self.document.vehicle).name

    @property
    def changes(self) -> list[Change]:
        return changes_between(self.lineage.parent, self.document.vehicle) if self.lineage else []

    def allows(self, part: Part) -> bool:
        fits = part.fits(self.document.vehicle.body)
        return fits and (self.challenge is None or self.challenge.allows(part.type))

    @property
    def graph(self) -> Graph:
        return self._graph

    @property
    def problems_in_view(self) -> list[Problem]:
        """A problem inside a circuit marks its card."""
        vehicle = self.document.vehicle
        if not vehicle.has_circuits:
            return self.problems
        nodes, marked = vehicle.node_by_id, []
        for problem in self.problems:
            ids = [*problem.nodes, *(vehicle.wire_by_id[id_].source.node for id_ in problem.wires)]
            cards = {each.id for id_ in ids for each in circuits_round(nodes[id_], nodes)}
            marked.append(replace(problem, nodes=(*problem.nodes, *sorted(cards))))
        return marked

    @property
    def rules_changed(self) -> bool:
        """Whether any rule but the preset has been changed since the scene was chosen."""
        return (
            self.playback.scene.with_preset("").rules != self.scene_as_chosen.with_preset("").rules
        )

    def catch_up(self) -> None:
        """Follow an edit. While the graph has a fault, the game keeps its last good program."""
        vehicle = self.document.vehicle
        if self.scope and not (self.scope in vehicle.node_by_id and vehicle.has_circuits):
            self.scope = ""
        self.selection &= self.view.ids
        if vehicle.body != self._graph.body:  # another program has rewritten its file
            self.scene_name, self.scene_as_chosen = "", usual_scene(vehicle.body)
            self.challenge = None
            self.playback = Playback(idle_program(vehicle.body), self.scene_as_chosen)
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
            self.playback.rewire(
                retuned(self.playback.program, self._graph), self.document.last_change
            )

    def _diagnose(self) -> None:
        vehicle = self.document.vehicle
        self.problems = diagnose(vehicle, self._graph) + embedded_scene_problems(vehicle)
        self.can_run, self._stale = not errors_in(self.problems), False
        self.has_run |= self.can_run
        self.diagnoses += 1


def sheet_for(document: Document) -> OpenVehicle:
    """In the scene that the vehicle embeds, or else its world's usual one."""
    own = embedded_scene(document.vehicle)
    return OpenVehicle(
        document, own or usual_scene(document.vehicle.body), OWN_SCENE if own else ""
    )
