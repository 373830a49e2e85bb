"""What a web page must know of a table, besides its arrays."""

from collections.abc import Iterable, Mapping
from typing import Any

from braitenberg.nodes.declare.bodies import Body
from braitenberg.nodes.declare.parameters import Params
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.engine.world import HUNGER
from braitenberg.sim.worlds.tabletop import state as s
from braitenberg.sim.worlds.tabletop.scene_to_state import USUAL_OBJECTS, count_of
from braitenberg.sim.worlds.tabletop.teams import rgb_of


def table_facts(
    scene: Scene, carts: Iterable[Params], bodies: Mapping[Body, list[int]]
) -> dict[str, Any]:
    """`lights` has, by row, the number among the scene's objects of each source that stays put."""
    lights, row = {}, s.FIRST_THING
    for number, item in enumerate(USUAL_OBJECTS if scene.objects is None else scene.objects):
        if item["kind"] == "source" and not item.get("path"):
            lights[row] = number
        row += count_of(item)
    colours = enumerate(rgb_of(cart.get("colour", "")) for cart in carts)
    return {
        "events": s.EVENT_KINDS,
        "edges": list(s.EDGES),
        "hunger": HUNGER,
        "lamp": s.LAMP,
        "trailSpacing": s.TRAIL_SPACING,
        "lights": lights,
        "otherBodies": {
            slot: {"hull": body.hull, "wheels": body.wheels}
            for body, slots in bodies.items()
            for slot in (slots if 0 not in slots else ())
        },
        "usualObjects": USUAL_OBJECTS,
        "colours": {slot: f"#{bytes(rgb).hex()}" for slot, rgb in colours if rgb},
    }
