"""The tabletop as a world that scenes can name."""

from braitenberg.sim.scene import MAX_OBJECTS
from braitenberg.sim.tabletop import keys
from braitenberg.sim.tabletop.game import Tabletop
from braitenberg.sim.tabletop.laying import faults_of
from braitenberg.sim.tabletop.tick import advance
from braitenberg.sim.world import WorldKind

TABLETOP = WorldKind(
    name="tabletop",
    title="Tabletop",
    body="cart",
    slots=MAX_OBJECTS,
    rules=keys.RULES,
    presets={"book": {}, "walled": {"edges": "walls"}, "wrapping": {"edges": "wrap"}},
    preset_help={
        "book": "A cart that goes over the edge is gone",
        "walled": "Walls keep the carts on the table",
        "wrapping": "A cart that leaves on one side comes back on the other",
    },
    start=keys.CART,
    objects=keys.OBJECTS,
    faults=faults_of,
    rated=False,
    one_life={"population": None},
    create=Tabletop,
    entry=advance,
)
