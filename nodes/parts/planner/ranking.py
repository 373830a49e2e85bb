"""What a target is worth, and what stands in the way of the shot at it."""

import math

from braitenberg.nodes.parts.planner import memory_layout as layout
from braitenberg.nodes.parts.planner.aiming import (
    Gun,
    Shot,
    is_in_range,
    time_to_contact,
    time_to_reach,
)
from braitenberg.nodes.parts.planner.claims import claimed_at
from braitenberg.nodes.runtime.bus import Bus, param
from braitenberg.nodes.runtime.kernel import Record, kernel
from braitenberg.nodes.runtime.percept import ROCK, SAUCER, SMALL_ROCK, Percept

THREAT_TICKS = 198.0
"""A collision further off than this is no threat yet."""
FRAGMENT_REACH = 200.0
"""Pixels from the ship beyond which a rock's fragments are no danger."""


@kernel
def points_for(arena: Record, thing: Record) -> float:
    if thing["kind"] == ROCK:
        return float(arena["rock_points"])
    if thing["kind"] == SMALL_ROCK:
        return float(arena["small_rock_points"])
    return float(arena["saucer_points"] if thing["kind"] == SAUCER else arena["missile_points"])


@kernel
def threat_of(gun: Gun, arena: Record, thing: Record) -> float:
    """An object's threat: 1 if it touches the ship now, 0 if not within `THREAT_TICKS`."""
    ticks = time_to_reach(
        float(thing["x"]) - gun.x,
        float(thing["y"]) - gun.y,
        float(thing["vx"]) - gun.vx,
        float(thing["vy"]) - gun.vy,
        float(thing["radius"] + arena["hull_radius"]),
    )
    return 1.0 - ticks / THREAT_TICKS if ticks < THREAT_TICKS else 0.0


@kernel
def fragment_danger(shot: Shot, arena: Record, thing: Record) -> float:
    """The danger of breaking a large rock: 1 on top of the ship, 0 at `FRAGMENT_REACH`."""
    distance = shot.flight * float(arena["shot_speed"])
    if thing["kind"] != ROCK or distance >= FRAGMENT_REACH:
        return 0.0
    return 1.0 - distance / FRAGMENT_REACH


@kernel
def arrival_time(shot: Shot, thing: Record) -> float:
    """Ticks from now until a lead shot enters its target's bounding circle."""
    return min(time_to_contact(shot, thing, float(thing["radius"])), shot.delay + shot.flight)


@kernel
def value_of(node: Record, bus: Bus, gun: Gun, arena: Record, thing: Record, shot: Shot) -> float:
    """What a target is worth: its points and threat, less its fragments, discounted by time."""
    gain = (
        param(node, bus, layout.POINTS) * points_for(arena, thing)
        + param(node, bus, layout.THREAT) * threat_of(gun, arena, thing)
        - param(node, bus, layout.FRAGMENTS) * fragment_danger(shot, arena, thing)
    )
    return gain / (1.0 + param(node, bus, layout.TIME) * arrival_time(shot, thing))


@kernel
def is_available(node: Record, bus: Bus, percept: Percept, gun: Gun, row: int) -> bool:
    """Whether an object is in range, and no shot is on its way to it."""
    return is_in_range(gun, percept.objects[row]) and claimed_at(node, bus, row) == math.inf


@kernel
def blocks(
    node: Record, bus: Bus, percept: Percept, gun: Gun, shot: Shot, until: float, row: int
) -> bool:
    """Whether the shot may hit this object within `until` ticks, before any other shot does."""
    thing, arena = percept.objects[row], percept.arena
    radius = float(thing["radius"])
    ticks = time_to_contact(shot, thing, radius)
    if ticks >= until or not is_in_range(gun, thing):
        return False
    # A claim is timed to the object's core, and this contact to its rim.
    inwards = radius / float(arena["shot_speed"])
    return claimed_at(node, bus, row) > float(arena["tick"]) + ticks + inwards


@kernel
def is_blocked(node: Record, bus: Bus, percept: Percept, gun: Gun, shot: Shot, row: int) -> bool:
    """Whether any other object stands in the way of the shot at this one."""
    until = arrival_time(shot, percept.objects[row])
    for entry in range(int(percept.arena["first_usual"]), int(percept.arena["listed"])):
        other = int(percept.roster[entry])
        if other != row and blocks(node, bus, percept, gun, shot, until, other):
            return True
    return False
