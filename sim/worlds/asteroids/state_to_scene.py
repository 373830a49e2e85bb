"""A game's present state, written as the keys of a scene."""

from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.runtime.kernel import Floats, Record
from braitenberg.nodes.runtime.percept import (
    KIND_NAMES,
    MISSILE,
)
from braitenberg.nodes.sensing.geometry import out_of_frame
from braitenberg.sim.engine.world import WATCHED
from braitenberg.sim.worlds.asteroids.state import (
    FIRST_SOLID,
    State,
)


def start_and_objects(state: State) -> tuple[Params, tuple[Params, ...]]:
    """The ship's start and the objects, as a scene has them."""
    ship, objects = state.ships[WATCHED], []
    for thing, outline in zip(
        state.things[FIRST_SOLID:], state.outlines[FIRST_SOLID:], strict=True
    ):
        if thing["kind"]:
            objects.append(_item_of(thing, outline))
    return {**_motion_of(ship), "heading": float(ship["heading"])}, tuple(objects)


def _item_of(thing: Record, outline: Floats) -> Params:
    kind = KIND_NAMES[int(thing["kind"])]
    item = {"kind": kind, **_motion_of(thing), "spin": float(thing["spin"])}
    if thing["kind"] == MISSILE:
        return item  # its outline is turned to its course, which it takes up again by itself
    corners = outline[: thing["corners"]].tolist()
    return {**item, "outline": tuple(out_of_frame(thing, x, y) for x, y in corners)}


def _motion_of(mover: Record) -> dict[str, float]:
    return {key: float(mover[key]) for key in ("x", "y", "vx", "vy")}
