"""The declaration of a world: its name, rules and objects, and how to start a game in it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from braitenberg.nodes.declare.parameters import Parameter, Params
from braitenberg.nodes.declare.problems import Problem
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.engine.thing_template import ThingTemplate
from braitenberg.sim.engine.world import World


@dataclass(frozen=True, kw_only=True)
class WorldKind:
    """The declaration of a world, from which scene files and their schema are derived."""

    name: str
    title: str
    body: str
    slots: int
    rules: tuple[Parameter, ...]
    presets: Mapping[str, Params]
    """How each differs from the rules' defaults. The first is the default."""
    preset_help: Mapping[str, str]
    start: tuple[Parameter, ...]
    objects: Mapping[str, tuple[Parameter, ...]]
    templates: tuple[ThingTemplate, ...]
    """What the scene editor offers: at least a start, and one of each kind of object."""
    scenery: frozenset[str] = frozenset()
    """The kinds of object that can be changed in mid-game, by a `PoseEdit` of `SCENERY`."""
    faults: Callable[[Scene], Iterable[Problem]] = lambda scene: ()
    """Errors and warnings about a scene whose keys are each allowed."""
    rated: bool = True
    """Whether its points and deaths make a rating that means something."""
    one_life: Params
    """The rules by which a game ends at the vehicle's first death, and no sooner."""
    downtime: int = 0
    """Ticks from a death to the next life."""
    create: Callable[[Scene, Params], World]
    entry: Callable[..., Any]
    """The kernel that the compiled engine is built round."""
    parts_in: Callable[[Scene], frozenset[str]] = lambda scene: frozenset()
    """The types of part that a scene's other vehicles may come to run."""
    crowd_in: Callable[[Scene], tuple[int, int]] = lambda scene: (1, len(scene.objects or ()))
    """How many vehicles a scene has, and about how many objects each must look at."""
    practice_scene: str = ""
    """The built-in scene that a new vehicle starts in, if not the usual game."""
    painter: str = "plain"
    """The module of `app/painting/` that paints it."""

    def preset_of(self, scene: Scene) -> str:
        return str(scene.rules.get("preset", next(iter(self.presets))))

    def rules_of(self, scene: Scene) -> Params:
        """Every rule's value: the scene's own, or else its preset's, or else the default."""
        preset = self.presets[self.preset_of(scene)]
        return {
            rule.name: scene.rules.get(rule.name, preset.get(rule.name, rule.default))
            for rule in self.rules
        }
