"""The lead shot: where to point so that a shot and a moving object meet. Times are in ticks."""

import math
from typing import NamedTuple

from braitenberg.nodes.parts.planner import memory_layout as layout
from braitenberg.nodes.runtime.bus import Bus, param
from braitenberg.nodes.runtime.kernel import Record, kernel
from braitenberg.nodes.runtime.maths import atan2
from braitenberg.nodes.runtime.percept import NOTHING, Percept
from braitenberg.nodes.sensing.geometry import wrapped

SLOWEST_TURN = 0.01
"""Degrees a tick. It stands in for a motor limit of 0."""
LONGEST_COAST = 120
"""Ticks after which drag has all but stopped the ship."""
REFINEMENTS = 4


class Gun(NamedTuple):
    """The ship, as it will be when the next order reaches its motors."""

    x: float
    y: float
    vx: float
    vy: float
    """Those four are as they are now."""
    heading: float
    delay: int
    turn: float
    """The most degrees that it turns in a tick."""
    reach: float


class Shot(NamedTuple):
    """The path of a shot at a moving object, and the turn that the ship needs to fire it.

    It leaves (x, y) after `delay` ticks, and is at the lead point `flight` ticks later.
    """

    x: float
    y: float
    vx: float
    vy: float
    delay: float
    flight: float
    """Infinite if it cannot get there, or would meet an edge first."""
    angle: float
    """Degrees to turn left."""
    turns: int
    """Ticks of turning. The cannon fires on the last."""


@kernel
def gun_of(node: Record, bus: Bus, percept: Percept, ahead: int) -> Gun:
    """The ship as an order will find it, if that is given `ahead` ticks from now.

    `ahead` is 0, or 1 once this tick's order is remembered.
    """
    pose, arena = percept.pose, percept.arena
    tick, reaction = int(arena["tick"]), int(arena["reaction_ticks"])
    heading = float(pose["heading"])
    for asked in range(max(0, tick - min(reaction, layout.MOST_TURNS - 1)), tick + ahead):
        heading += layout.read_cell(node, bus, layout.TURNS + asked % layout.MOST_TURNS)
    level = min(param(node, bus, layout.TURN), float(arena["motor_limit"]))
    return Gun(
        float(pose["x"]),
        float(pose["y"]),
        float(pose["vx"]),
        float(pose["vy"]),
        heading,
        reaction + ahead,
        max(level * float(arena["turn_rate"]), SLOWEST_TURN),
        param(node, bus, layout.RANGE),
    )


@kernel
def is_in_range(gun: Gun, thing: Record) -> bool:
    dx, dy = float(thing["x"]) - gun.x, float(thing["y"]) - gun.y
    return bool(thing["kind"] != NOTHING and dx * dx + dy * dy <= gun.reach * gun.reach)


@kernel
def time_to_reach(dx: float, dy: float, vx: float, vy: float, radius: float) -> float:
    """When a point at d that moves at v first comes within `radius` of the origin, if ever."""
    gap, closing = dx * dx + dy * dy - radius * radius, -(dx * vx + dy * vy)
    if gap <= 0.0:
        return 0.0
    room = closing * closing - (vx * vx + vy * vy) * gap
    if closing <= 0.0 or room < 0.0:
        return math.inf
    return gap / (closing + math.sqrt(room))


@kernel
def time_to_contact(shot: Shot, thing: Record, radius: float) -> float:
    """Ticks from now until the shot is within `radius` of the thing's centre."""
    vx, vy = float(thing["vx"]), float(thing["vy"])
    dx = float(thing["x"]) + vx * shot.delay - shot.x
    dy = float(thing["y"]) + vy * shot.delay - shot.y
    return shot.delay + time_to_reach(dx, dy, vx - shot.vx, vy - shot.vy, radius)


@kernel
def is_in_arena(arena: Record, x: float, y: float) -> bool:
    return bool(abs(x) <= 0.5 * arena["width"] and abs(y) <= 0.5 * arena["height"])


@kernel
def shot_after(gun: Gun, arena: Record, thing: Record, turns: int) -> Shot:
    """The lead shot of a ship that coasts while it turns for so many ticks."""
    delay, speed = gun.delay + turns - 1, float(arena["shot_speed"])
    coasted = 0.0
    if gun.vx != 0.0 or gun.vy != 0.0:
        for _ in range(min(delay, LONGEST_COAST)):
            coasted = (coasted + 1.0) * float(arena["drag"])
    x = wrapped(gun.x + gun.vx * coasted, float(arena["width"]))
    y = wrapped(gun.y + gun.vy * coasted, float(arena["height"]))
    vx, vy = float(thing["vx"]), float(thing["vy"])
    dx, dy = float(thing["x"]) + vx * delay - x, float(thing["y"]) + vy * delay - y
    distance2, receding = dx * dx + dy * dy, dx * vx + dy * vy
    room = receding * receding + (speed * speed - vx * vx - vy * vy) * distance2
    gaining = math.sqrt(room) - receding if room >= 0.0 else 0.0
    if gaining <= 0.0 or distance2 < 1e-12:
        return Shot(x, y, 0.0, 0.0, float(delay), math.inf, 0.0, turns)
    flight = distance2 / gaining
    lead_x, lead_y = dx + vx * flight, dy + vy * flight
    angle = wrapped(atan2(-lead_x, lead_y) * (180.0 / math.pi) - gun.heading, 360.0)
    in_time = flight if is_in_arena(arena, x + lead_x, y + lead_y) else math.inf
    return Shot(x, y, lead_x / flight, lead_y / flight, float(delay), in_time, angle, turns)


@kernel
def lead_shot(gun: Gun, arena: Record, thing: Record) -> Shot:
    """The shot that meets a moving object, allowing for the time that the ship takes to turn.

    The object moves on during the turn, which may then take longer, so this goes round again.
    """
    turns, tries = 1, 0
    while True:
        shot = shot_after(gun, arena, thing, turns)
        tries += 1
        if abs(shot.angle) <= turns * gun.turn or tries == REFINEMENTS:
            return shot
        turns = int(abs(shot.angle) / gun.turn) + 1
