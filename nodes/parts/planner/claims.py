"""Claims: the objects that are as good as hit, by shots in flight or already ordered."""

import math

from braitenberg.nodes.parts.planner import memory_layout as layout
from braitenberg.nodes.parts.planner.aiming import (
    Gun,
    Shot,
    is_in_arena,
    is_in_range,
    time_to_contact,
)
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
    for claim in range(int(layout.read_cell(node, bus, layout.CLAIM_COUNT))):
        if layout.read_row(node, bus, layout.CLAIMS + 2 * claim) == row:
            first = min(first, layout.read_cell(node, bus, layout.CLAIMS + 2 * claim + 1))
    return first


@kernel
def set_claim(node: Record, bus: Bus, claim: int, row: int, tick: float) -> None:
    """Record that a shot will hit the object in this row at this tick."""
    layout.write_row(node, bus, layout.CLAIMS + 2 * claim, row)
    layout.write_cell(node, bus, layout.CLAIMS + 2 * claim + 1, tick)


@kernel
def free_order(node: Record, bus: Bus, tick: int) -> int:
    """A place in which to remember an order to fire, or `NONE` while all are waiting."""
    for order in range(layout.MOST_ORDERS):
        if layout.read_cell(node, bus, layout.LAUNCHES + order) <= tick:
            return order
    return layout.NONE


@kernel
def follow_shot(node: Record, bus: Bus, percept: Percept, gun: Gun, row: int, claim: int) -> None:
    """Claim the first object in this shot's way that no other shot will hit sooner."""
    arena, flying = percept.arena, percept.objects[row]
    x, y, vx, vy = float(flying["x"]), float(flying["y"]), float(flying["vx"]), float(flying["vy"])
    shot, now = Shot(x, y, vx, vy, 0.0, 0.0, 0.0, 0), float(arena["tick"])
    victim, soonest = layout.NONE, math.inf
    for entry in range(int(arena["first_usual"]), int(arena["listed"])):
        other = int(percept.roster[entry])
        thing = percept.objects[other]
        ticks = time_to_contact(shot, thing, CORE * float(thing["radius"]))
        if (
            ticks < soonest
            and is_in_range(gun, thing)
            and is_in_arena(arena, x + vx * ticks, y + vy * ticks)
            and now + ticks <= claimed_at(node, bus, other)
        ):
            victim, soonest = other, ticks
    set_claim(node, bus, claim, victim, 0.0 if victim == layout.NONE else now + soonest)


@kernel
def has_earlier_claim(node: Record, bus: Bus, claim: int) -> bool:
    """Whether another shot will reach this claim's object first."""
    row = layout.read_row(node, bus, layout.CLAIMS + 2 * claim)
    tick = layout.read_cell(node, bus, layout.CLAIMS + 2 * claim + 1)
    return row != layout.NONE and claimed_at(node, bus, row) < tick


@kernel
def follow_shots(node: Record, bus: Bus, percept: Percept, gun: Gun) -> None:
    """Work out afresh what each shot in flight will hit, and drop the claims of fired orders."""
    for order in range(layout.MOST_ORDERS):
        if layout.read_cell(node, bus, layout.LAUNCHES + order) <= percept.arena["tick"]:
            set_claim(node, bus, order, layout.NONE, 0.0)
    layout.write_cell(node, bus, layout.CLAIM_COUNT, float(layout.MOST_ORDERS))
    for attempt in range(ROUNDS):
        claim, changed = layout.MOST_ORDERS, False
        for entry in range(int(percept.arena["first_usual"])):
            row = int(percept.roster[entry])
            thing = percept.objects[row]
            if thing["kind"] == SHOT and is_in_range(gun, thing):
                if attempt == 0 or has_earlier_claim(node, bus, claim):
                    follow_shot(node, bus, percept, gun, row, claim)
                    changed = True
                claim += 1
                if attempt == 0:
                    layout.write_cell(node, bus, layout.CLAIM_COUNT, float(claim))
        if not changed:
            return
