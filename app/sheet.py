"""One open vehicle, with everything that goes with it: its game, its problems, its selection."""

from braitenberg.nodes.problems import Problem, errors_in
from braitenberg.nodes.program import Program, build_program, idle_program
from braitenberg.sim.checking import embedded_scene_problems
from braitenberg.sim.playback import Playback
from braitenberg.sim.scene import Scene
from braitenberg.sim.scene_file import embedded_scene
from braitenberg.vehicles.diagnosis import diagnose
from braitenberg.vehicles.document import Document
from braitenberg.vehicles.vehicle import differ_only_in_layout

OWN_SCENE = "own scene"


class Sheet:
    def __init__(self, document: Document, scene: Scene, scene_name: str = "") -> None:
        self.document = document
        self.scene_name = scene_name
        """Empty for the usual game."""
        self.scene_as_chosen = scene
        self.selection: frozenset[str] = frozenset()
        self.problems: list[Problem] = []
        self._examined = document.vehicle
        program = self._examine()
        self.has_run = program is not None
        self.playback = Playback(program or idle_program(document.vehicle.body), scene)

    @property
    def can_run(self) -> bool:
        return not errors_in(self.problems)

    @property
    def rules_changed(self) -> bool:
        """Whether any rule but the preset has been changed since the scene was chosen."""
        return (
            self.playback.scene.with_preset("").rules != self.scene_as_chosen.with_preset("").rules
        )

    def catch_up(self) -> None:
        """Follow an edit. While the graph has a fault, the game keeps its last good program."""
        vehicle = self.document.vehicle
        self.selection &= vehicle.ids
        unchanged, self._examined = differ_only_in_layout(vehicle, self._examined), vehicle
        if not unchanged and (program := self._examine()):
            self.has_run = True
            self.playback.run.rewire(program)

    def _examine(self) -> Program | None:
        vehicle = self.document.vehicle
        graph = vehicle.graph()
        self.problems = diagnose(vehicle, graph) + embedded_scene_problems(vehicle)
        return build_program(graph) if self.can_run else None


def sheet_for(document: Document) -> Sheet:
    """In the scene that the vehicle embeds, or else the whole game."""
    own = embedded_scene(document.vehicle)
    return Sheet(document, own or Scene(), OWN_SCENE if own else "")
