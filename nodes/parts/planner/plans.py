"""Making a plan of one or two shots, and following it.

A plan is made at the end of a tick, when memory may change, and is followed from the next.
"""

import math

from braitenberg.nodes.parts.planner import memory_layout as at
from braitenberg.nodes.parts.planner.aiming import Gun, contact, gun_of, is_seen, lead
from braitenberg.nodes.parts.planner.claims import CORE, follow_shots, free_order, stake
from braitenberg.nodes.parts.planner.ranking import arrival, blocks, is_blocked, is_open, value_of
from braitenberg.nodes.runtime.bus import Bus, emit, param
from braitenberg.nodes.runtime.kernel import Record, clamp, kernel, rare_kernel
from braitenberg.nodes.runtime.percept import NOTHING, ROCK, Percept

STRAY = 3.0
"""Pixels by which the ship or the target may miss its expected place before the plan is void."""


@rare_kernel
def clearing_shot(node: Record, bus: Bus, percept: Percept, gun: Gun, target: int) -> int:
    """The reachable blocker whose loss clears most of the way, and of equals the soonest hit.

    A shot hits one object. A large rock leaves fragments where it was, so it counts as half.
    """
    arena = percept.arena
    wanted = lead(gun, arena, percept.objects[target])
    until = arrival(wanted, percept.objects[target])
    chosen, most, soonest = at.NOBODY, 0.0, math.inf
    for entry in range(int(arena["first_usual"]), int(arena["listed"])):
        row = int(percept.roster[entry])
        if (
            row != target
            and blocks(node, bus, percept, gun, wanted, until, row)
            and is_open(node, bus, percept, gun, row)
        ):
            thing = percept.objects[row]
            shot, cleared = lead(gun, arena, thing), 0.5 if thing["kind"] == ROCK else 1.0
            ticks = shot.delay + shot.flight
            if (
                ticks < math.inf
                and (cleared > most or (cleared == most and ticks < soonest))
                and not is_blocked(node, bus, percept, gun, shot, row)
            ):
                chosen, most, soonest = row, cleared, ticks
    return chosen


@rare_kernel
def make_plan(node: Record, bus: Bus, percept: Percept, promised: int) -> None:
    """`promised` is the second step of a plan whose first has just been taken. It comes first."""
    arena, gun = percept.arena, gun_of(node, bus, percept, 1)
    follow_shots(node, bus, percept, gun)
    best, best_merit, best_value = at.NOBODY, -math.inf, 0.0
    clear, clear_merit, clear_value = at.NOBODY, -math.inf, 0.0
    for entry in range(int(arena["first_usual"]), int(arena["listed"])):
        row = int(percept.roster[entry])
        if not is_open(node, bus, percept, gun, row):
            continue
        thing = percept.objects[row]
        shot = lead(gun, arena, thing)
        if shot.flight == math.inf:
            continue
        value = value_of(node, bus, gun, arena, thing, shot)
        merit = math.inf if row == promised else value
        if merit > best_merit:
            best, best_merit, best_value = row, merit, value
        if merit > clear_merit and not is_blocked(node, bus, percept, gun, shot, row):
            clear, clear_merit, clear_value = row, merit, value
    first, second, worth = clear, at.NOBODY, clear_value
    if best != clear and param(node, bus, at.TWO_STEP) != 0.0:
        blocker = clearing_shot(node, bus, percept, gun, best)
        if blocker != at.NOBODY:
            first, second, worth = blocker, best, best_value
    at.keep_row(node, bus, at.FIRST, first)
    at.keep_row(node, bus, at.SECOND, second)
    at.keep(node, bus, at.WORTH, worth)
    at.keep(node, bus, at.OBSTRUCTED, 1.0 if best != clear else 0.0)
    at.keep(node, bus, at.DUE, float(arena["tick"]) + param(node, bus, at.PERIOD))


@kernel
def has_strayed(node: Record, bus: Bus, cell: int, mover: Record) -> bool:
    dx = float(mover["x"]) - at.recalled(node, bus, cell)
    dy = float(mover["y"]) - at.recalled(node, bus, cell + 1)
    return abs(dx) + abs(dy) > STRAY


@kernel
def expect(node: Record, bus: Bus, cell: int, mover: Record) -> None:
    at.keep(node, bus, cell, float(mover["x"] + mover["vx"]))
    at.keep(node, bus, cell + 1, float(mover["y"] + mover["vy"]))


@kernel
def present_target(node: Record, bus: Bus, percept: Percept) -> int:
    """The plan's first step, if it and the ship are where the plan expects them."""
    row = at.recalled_row(node, bus, at.FIRST)
    if row == at.NOBODY or row >= len(percept.objects):
        return at.NOBODY
    thing = percept.objects[row]
    if (
        thing["kind"] == NOTHING
        or has_strayed(node, bus, at.TARGET_X, thing)
        or has_strayed(node, bus, at.SHIP_X, percept.pose)
    ):
        return at.NOBODY
    return row


@rare_kernel
def follow_plan(node: Record, bus: Bus, percept: Percept) -> None:
    row, level, fire = present_target(node, bus, percept), 0.0, 0.0
    if row != at.NOBODY:
        arena, gun, thing = percept.arena, gun_of(node, bus, percept, 0), percept.objects[row]
        shot = lead(gun, arena, thing)
        if is_seen(gun, thing) and shot.flight < math.inf:
            level = clamp(shot.angle, -gun.turn, gun.turn) / float(arena["turn_rate"])
            if shot.turns == 1 and free_order(node, bus, int(arena["tick"])) != at.NOBODY:
                fire = 1.0
    emit(node, bus, at.LEFT, level if level > 0.0 else 0.0)
    emit(node, bus, at.RIGHT, -level if level < 0.0 else 0.0)
    emit(node, bus, at.FIRE, fire)
    emit(node, bus, at.VALUE, at.recalled(node, bus, at.WORTH))
    emit(node, bus, at.BLOCKED, at.recalled(node, bus, at.OBSTRUCTED))


@rare_kernel
def note_order(node: Record, bus: Bus, percept: Percept, row: int) -> None:
    """Until its shot can be seen, an order to fire has to be remembered."""
    arena, thing = percept.arena, percept.objects[row]
    tick = int(arena["tick"])
    order = free_order(node, bus, tick)
    shot = lead(gun_of(node, bus, percept, 0), arena, thing)
    ticks = contact(shot, thing, CORE * float(thing["radius"]))
    if order != at.NOBODY and ticks < math.inf:
        stake(node, bus, order, row, tick + ticks)
        at.keep(node, bus, at.LAUNCHES + order, tick + 1.0 + float(arena["reaction_ticks"]))


@rare_kernel
def review_plan(node: Record, bus: Bus, percept: Percept) -> None:
    pose, arena, outputs = percept.pose, percept.arena, node["outputs"]
    tick, row = int(arena["tick"]), present_target(node, bus, percept)
    fired = row != at.NOBODY and bus.signals[outputs + at.FIRE] >= 1.0
    if fired:
        note_order(node, bus, percept, row)
    level = float(bus.signals[outputs + at.LEFT] - bus.signals[outputs + at.RIGHT])
    at.keep(node, bus, at.TURNS + tick % at.MOST_TURNS, level * float(arena["turn_rate"]))
    if (
        fired
        or tick >= at.recalled(node, bus, at.DUE)
        or row != at.recalled_row(node, bus, at.FIRST)
        or float(arena["listed"]) != at.recalled(node, bus, at.LISTED)
        or float(pose["last_hit"]) != at.recalled(node, bus, at.LAST_HIT)
    ):
        make_plan(node, bus, percept, at.recalled_row(node, bus, at.SECOND) if fired else at.NOBODY)
        at.keep(node, bus, at.LISTED, float(arena["listed"]))
        at.keep(node, bus, at.LAST_HIT, float(pose["last_hit"]))
        row = at.recalled_row(node, bus, at.FIRST)
    if row != at.NOBODY:
        expect(node, bus, at.TARGET_X, percept.objects[row])
        expect(node, bus, at.SHIP_X, pose)
