"""The tabletop as a world that scenes can name."""

from braitenberg.sim.engine.scene import MAX_OBJECTS, Scene
from braitenberg.sim.engine.world_kind import WorldKind
from braitenberg.sim.worlds.tabletop import scene_schema
from braitenberg.sim.worlds.tabletop.births import inborn_parts
from braitenberg.sim.worlds.tabletop.embedded_carts import embedded_cart
from braitenberg.sim.worlds.tabletop.game import Tabletop
from braitenberg.sim.worlds.tabletop.scene_checks import scene_problems
from braitenberg.sim.worlds.tabletop.scene_to_state import SCENERY_KINDS, count_of
from braitenberg.sim.worlds.tabletop.templates import TEMPLATES
from braitenberg.sim.worlds.tabletop.tick import advance

MOST_NEIGHBOURS = 48


def parts_in(scene: Scene) -> frozenset[str]:
    """The parts of the carts that a scene embeds, and those that a birth may add."""
    embedded = (embedded_cart(start)[1].parts for start in scene.starts[1:] if "vehicle" in start)
    return (inborn_parts() if scene.rules.get("population") else frozenset()).union(*embedded)


def crowd_in(scene: Scene) -> tuple[int, int]:
    """The grid spares a cart most of the solid things, but every source shines on it."""
    carts = max(
        1, sum(each.get("count", 1) for each in scene.starts), scene.rules.get("population") or 0
    )
    objects = scene.objects or ()
    sources = sum(item["kind"] == "source" for item in objects)
    return carts, sources + min(carts + sum(map(count_of, objects)), MOST_NEIGHBOURS)


TABLETOP = WorldKind(
    name="tabletop",
    title="Tabletop",
    body="cart",
    slots=MAX_OBJECTS,
    rules=scene_schema.RULES,
    presets=scene_schema.PRESETS,
    preset_help={
        "book": "A cart that goes over the edge is gone",
        "walled": "Walls keep the carts on the table",
        "wrapping": "A cart that leaves on one side comes back on the other",
    },
    start=scene_schema.CART,
    objects=scene_schema.OBJECTS,
    templates=TEMPLATES,
    scenery=frozenset(SCENERY_KINDS),
    faults=scene_problems,
    rated=False,
    one_life={"population": None},
    create=Tabletop,
    entry=advance,
    parts_in=parts_in,
    crowd_in=crowd_in,
    practice_scene="lamp",
    painter="tabletop",
)
