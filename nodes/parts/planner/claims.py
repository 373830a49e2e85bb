"""Which objects are as good as hit, by shots that are in flight or have been ordered."""

import math

from braitenberg.nodes.parts.planner import memory_layout as at
from braitenberg.nodes.parts.planner.aiming import Gun, Shot, contact, is_inside, is_seen
from braitenberg.nodes.runtime.bus import Bus
from braitenberg.nodes.runtime.kernel import Record, kernel
from braitenberg.nodes.runtime.percept import SHOT, Percept

CORE = 0.5
"""The share of an object's radius within which a shot is sure to hit, however it has spun."""
ROUNDS = 3
"""How many shots in a line are followed through to what each will hit."""


@kernel
def claimed_at(node: Record, bus: Bus, row: int) -> float:
    """The tick at which the first shot will hit this object, or infinity."""
    first = math.inf
    for claim in range(int(at.recalled(node, bus, at.CLAIM_COUNT))):
        if at.recalled_row(node, bus, at.CLAIMS + 2 * claim) == row:
            first = min(first, at.recalled(node, bus, at.CLAIMS + 2 * claim + 1))
    return first


@kernel
def stake(node: Record, bus: Bus, claim: int, row: int, tick: float) -> None:
    at.keep_row(node, bus, at.CLAIMS + 2 * claim, row)
    at.keep(node, bus, at.CLAIMS + 2 * claim + 1, tick)


@kernel
def free_order(node: Record, bus: Bus, tick: int) -> int:
    """A place in which to remember an order to fire, or `NOBODY` while all are waiting."""
    for order in range(at.MOST_ORDERS):
        if at.recalled(node, bus, at.LAUNCHES + order) <= tick:
            return order
    return at.NOBODY


@kernel
def follow_shot(node: Record, bus: Bus, percept: Percept, gun: Gun, row: int, claim: int) -> None:
    """Claim the first object in this shot's way that no other shot will hit sooner."""
    arena, flying = percept.arena, percept.objects[row]
    x, y, vx, vy = float(flying["x"]), float(flying["y"]), float(flying["vx"]), float(flying["vy"])
    shot, now = Shot(x, y, vx, vy, 0.0, 0.0, 0.0, 0), float(arena["tick"])
    victim, soonest = at.NOBODY, math.inf
    for entry in range(int(arena["first_usual"]), int(arena["listed"])):
        other = int(percept.roster[entry])
        thing = percept.objects[other]
        ticks = contact(shot, thing, CORE * float(thing["radius"]))
        if (
            ticks < soonest
            and is_seen(gun, thing)
            and is_inside(arena, x + vx * ticks, y + vy * ticks)
            and now + ticks <= claimed_at(node, bus, other)
        ):
            victim, soonest = other, ticks
    stake(node, bus, claim, victim, 0.0 if victim == at.NOBODY else now + soonest)


@kernel
def is_beaten(node: Record, bus: Bus, claim: int) -> bool:
    row = at.recalled_row(node, bus, at.CLAIMS + 2 * claim)
    tick = at.recalled(node, bus, at.CLAIMS + 2 * claim + 1)
    return row != at.NOBODY and claimed_at(node, bus, row) < tick


@kernel
def follow_shots(node: Record, bus: Bus, percept: Percept, gun: Gun) -> None:
    for order in range(at.MOST_ORDERS):
        if at.recalled(node, bus, at.LAUNCHES + order) <= percept.arena["tick"]:
            stake(node, bus, order, at.NOBODY, 0.0)
    at.keep(node, bus, at.CLAIM_COUNT, float(at.MOST_ORDERS))
    for attempt in range(ROUNDS):
        claim, changed = at.MOST_ORDERS, False
        for entry in range(int(percept.arena["first_usual"])):
            row = int(percept.roster[entry])
            thing = percept.objects[row]
            if thing["kind"] == SHOT and is_seen(gun, thing):
                if attempt == 0 or is_beaten(node, bus, claim):
                    follow_shot(node, bus, percept, gun, row, claim)
                    changed = True
                claim += 1
                if attempt == 0:
                    at.keep(node, bus, at.CLAIM_COUNT, float(claim))
        if not changed:
            return
