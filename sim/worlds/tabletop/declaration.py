"""The tabletop as a world that scenes can name."""

from braitenberg.sim.engine.scene import MAX_OBJECTS, Scene
from braitenberg.sim.engine.world_kind import WorldKind
from braitenberg.sim.worlds.tabletop import scene_schema
from braitenberg.sim.worlds.tabletop.births import inborn_parts
from braitenberg.sim.worlds.tabletop.embedded_carts import embedded_cart
from braitenberg.sim.worlds.tabletop.game import Tabletop
from braitenberg.sim.worlds.tabletop.scene_checks import scene_problems
from braitenberg.sim.worlds.tabletop.tick import advance


def parts_in(scene: Scene) -> frozenset[str]:
    """The parts of the carts that a scene embeds, and those that a birth may add."""
    embedded = (embedded_cart(start)[1].parts for start in scene.starts[1:])
    return (inborn_parts() if scene.rules.get("population") else frozenset()).union(*embedded)


TABLETOP = WorldKind(
    name="tabletop",
    title="Tabletop",
    body="cart",
    slots=MAX_OBJECTS,
    rules=scene_schema.RULES,
    presets={"book": {}, "walled": {"edges": "walls"}, "wrapping": {"edges": "wrap"}},
    preset_help={
        "book": "A cart that goes over the edge is gone",
        "walled": "Walls keep the carts on the table",
        "wrapping": "A cart that leaves on one side comes back on the other",
    },
    start=scene_schema.CART,
    objects=scene_schema.OBJECTS,
    faults=scene_problems,
    rated=False,
    one_life={"population": None},
    create=Tabletop,
    entry=advance,
    parts_in=parts_in,
    practice_scene="lamp",
    painter="tabletop",
)
