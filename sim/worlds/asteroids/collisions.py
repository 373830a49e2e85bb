"""Collisions: shots that hit, and things that touch the ship."""

import math

from braitenberg.nodes.runtime.kernel import Record, kernel, rare_kernel
from braitenberg.nodes.runtime.percept import MISSILE, NOTHING, ROCK, SAUCER, SMALL_ROCK
from braitenberg.nodes.sensing.geometry import (
    distance_to,
    into_frame,
    out_of_frame,
    segment_crosses,
    wrapped,
)
from braitenberg.sim.engine.world import WATCHED
from braitenberg.sim.worlds.asteroids import constants as c
from braitenberg.sim.worlds.asteroids.rocks import split_rock
from braitenberg.sim.worlds.asteroids.ship import destroy_ship
from braitenberg.sim.worlds.asteroids.state import (
    FIRST_SHOT,
    FIRST_SOLID,
    HIT,
    State,
    add_event,
    rebuild_roster,
    remove_thing,
)


@kernel
def is_near(thing: Record, x: float, y: float, reach: float) -> bool:
    """Whether (x, y) is within `reach` of a thing's bounding circle."""
    dx, dy, limit = x - thing["x"], y - thing["y"], thing["radius"] + reach
    return bool(dx * dx + dy * dy <= limit * limit)


@kernel
def copy_beside(state: State, thing: Record, x: float, y: float) -> tuple[float, float]:
    """A point or, under the rule `seamless`, its copy across the edges that is nearest a thing."""
    if not state.rules[0]["seamless"]:
        return x, y
    arena, at_x, at_y = state.arena[0], float(thing["x"]), float(thing["y"])
    return at_x + wrapped(x - at_x, arena["width"]), at_y + wrapped(y - at_y, arena["height"])


@kernel
def box_round_shots(state: State) -> tuple[float, float, float, float]:
    """The least and greatest x of the shots in flight, and their least and greatest y."""
    left = low = math.inf
    right = high = -math.inf
    for barrel in range(c.BARRELS):
        shot = state.things[FIRST_SHOT + barrel]
        if shot["kind"] != NOTHING:
            x, y = float(shot["x"]), float(shot["y"])
            left, right, low, high = min(left, x), max(right, x), min(low, y), max(high, y)
    return left, right, low, high


@kernel
def any_shot_may_hit(state: State) -> bool:
    """Whether any shot may be near anything solid.

    On most ticks none is, and this finds that out faster than `collide_shots`.
    """
    left, right, low, high = box_round_shots(state)
    found = False
    for index in state.roster[FIRST_SOLID : state.arena[0]["listed"]]:
        thing = state.things[index]
        x, y = float(thing["x"]), float(thing["y"])
        outside_by = max(max(left - x, x - right), max(low - y, y - high))
        if outside_by <= thing["radius"] + 2.0 * c.SHOT_REACH:  # doubled, to allow for rounding
            for barrel in range(c.BARRELS):
                shot = state.things[FIRST_SHOT + barrel]
                found |= is_near(thing, float(shot["x"]), float(shot["y"]), c.SHOT_REACH)
    return found


@rare_kernel
def collide_shots(state: State) -> None:
    """Have each shot destroy the first solid thing that it touches, and end there."""
    arena = state.arena[0]
    for barrel in range(FIRST_SHOT, FIRST_SOLID):
        shot = state.things[barrel]
        if shot["kind"] == NOTHING:
            continue
        for index in state.roster[FIRST_SOLID : arena["listed"]]:
            thing = state.things[index]
            x, y = copy_beside(state, thing, float(shot["x"]), float(shot["y"]))
            if is_near(thing, x, y, c.SHOT_REACH) and thing["kind"] != NOTHING:
                near_x, near_y = into_frame(thing, x - float(thing["x"]), y - float(thing["y"]))
                corners = int(thing["corners"])
                if distance_to(state.outlines, index, corners, near_x, near_y) <= c.SHOT_REACH:
                    shot["kind"] = NOTHING
                    state.game[0]["shots"] -= 1
                    shoot_down(state, index)
                    break


@rare_kernel
def shoot_down(state: State, index: int) -> None:
    """Remove a thing that a shot has hit, score its points, and split it if it is a rock."""
    thing, ship = state.things[index], state.ships[WATCHED]
    kind, x, y = int(thing["kind"]), float(thing["x"]), float(thing["y"])
    add_event(state, HIT, x, y, kind)
    remove_thing(state, index)
    ship["hits"] += 1
    ship["last_hit"] = state.arena[0]["tick"]
    if kind == ROCK:
        ship["score"] += c.ROCK_POINTS
    elif kind == SMALL_ROCK:
        ship["score"] += c.SMALL_ROCK_POINTS
    elif kind == SAUCER:
        ship["score"] += c.SAUCER_POINTS
    else:
        ship["score"] += c.MISSILE_POINTS
    if kind & (ROCK | SMALL_ROCK):
        split_rock(state, kind, x, y)
    rebuild_roster(state)


@kernel
def collide_ship(state: State) -> None:
    """Destroy the ship if it touches anything deadly.

    Its new place is tested and, after a long move, places along the way.
    """
    ship, arena = state.ships[WATCHED], state.arena[0]
    deadly = ROCK | SMALL_ROCK | MISSILE | (SAUCER if state.rules[0]["saucer_kills"] else NOTHING)
    vx, vy = float(ship["vx"]), float(ship["vy"])
    places = 1
    if vx * vx + vy * vy > c.SWEEP_STEP * c.SWEEP_STEP:
        places = math.ceil(math.sqrt(vx * vx + vy * vy) / c.SWEEP_STEP)
    for back in range(places - 1, -1, -1):
        x = wrapped(float(ship["x"]) - vx * back / places, float(arena["width"]))
        y = wrapped(float(ship["y"]) - vy * back / places, float(arena["height"]))
        for index in state.roster[FIRST_SOLID : arena["listed"]]:
            thing = state.things[index]
            near_x, near_y = copy_beside(state, thing, x, y)
            if (
                is_near(thing, near_x, near_y, c.HULL_RADIUS)
                and thing["kind"] & deadly
                and hull_touches(state, index, near_x, near_y)
            ):
                ship["x"], ship["y"] = x, y
                destroy_ship(state, index)
                return


@kernel
def hull_corner(
    ship: Record, thing: Record, corner: int, x: float, y: float
) -> tuple[float, float]:
    """A corner of the hull, with the ship at (x, y), in the thing's frame."""
    dx, dy = out_of_frame(ship, c.HULL[corner][0], c.HULL[corner][1])
    return into_frame(thing, x + dx - float(thing["x"]), y + dy - float(thing["y"]))


@rare_kernel
def hull_touches(state: State, index: int, x: float, y: float) -> bool:
    """Whether the hull, with the ship at (x, y), crosses a thing, holds it or lies inside it."""
    ship, thing = state.ships[WATCHED], state.things[index]
    corners = int(thing["corners"])
    first_x, first_y = float(state.outlines[index, 0, 0]), float(state.outlines[index, 0, 1])
    holds_thing = True
    ax, ay = hull_corner(ship, thing, len(c.HULL) - 1, x, y)
    for corner in range(len(c.HULL)):
        bx, by = hull_corner(ship, thing, corner, x, y)
        dx, dy = bx - ax, by - ay
        length = math.sqrt(dx * dx + dy * dy)
        if segment_crosses(
            state.outlines, index, corners, ax, ay, dx / length, dy / length, length
        ):
            return True
        if dx * (first_y - ay) - dy * (first_x - ax) > 0.0:  # the hull winds clockwise
            holds_thing = False
        ax, ay = bx, by
    return holds_thing or distance_to(state.outlines, index, corners, ax, ay) == 0.0
