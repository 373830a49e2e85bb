"""Making a plan of one or two shots, and following it.

A plan is made at the end of a tick, when memory may change, and is followed from the next.
"""

import math

from braitenberg.nodes.parts.planner import memory_layout as layout
from braitenberg.nodes.parts.planner.aiming import (
    Gun,
    gun_of,
    is_in_range,
    lead_shot,
    time_to_contact,
)
from braitenberg.nodes.parts.planner.claims import CORE, follow_shots, free_order, set_claim
from braitenberg.nodes.parts.planner.ranking import (
    arrival_time,
    blocks,
    is_available,
    is_blocked,
    value_of,
)
from braitenberg.nodes.runtime.bus import Bus, emit, param
from braitenberg.nodes.runtime.kernel import Record, clamp, kernel, rare_kernel
from braitenberg.nodes.runtime.percept import NOTHING, ROCK, Percept

MAX_STRAY = 3.0
"""Pixels by which the ship or the target may miss its expected place before the plan is void."""


@rare_kernel
def clearing_shot(node: Record, bus: Bus, percept: Percept, gun: Gun, target: int) -> int:
    """The reachable blocker whose loss clears most of the way, and of equals the soonest hit.

    A shot hits one object. A large rock leaves fragments where it was, so it counts as half.
    """
    arena = percept.arena
    wanted = lead_shot(gun, arena, percept.objects[target])
    until = arrival_time(wanted, percept.objects[target])
    chosen, most, soonest = layout.NONE, 0.0, math.inf
    for entry in range(int(arena["first_usual"]), int(arena["listed"])):
        row = int(percept.roster[entry])
        if (
            row != target
            and blocks(node, bus, percept, gun, wanted, until, row)
            and is_available(node, bus, percept, gun, row)
        ):
            thing = percept.objects[row]
            shot, cleared = lead_shot(gun, arena, thing), 0.5 if thing["kind"] == ROCK else 1.0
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
    """Choose the target to shoot next, or a blocker and then the target behind it.

    `promised` is the second step of a plan whose first has just been taken. It comes first.
    """
    arena, gun = percept.arena, gun_of(node, bus, percept, 1)
    follow_shots(node, bus, percept, gun)
    best, best_merit, best_value = layout.NONE, -math.inf, 0.0
    clear, clear_merit, clear_value = layout.NONE, -math.inf, 0.0
    for entry in range(int(arena["first_usual"]), int(arena["listed"])):
        row = int(percept.roster[entry])
        if not is_available(node, bus, percept, gun, row):
            continue
        thing = percept.objects[row]
        shot = lead_shot(gun, arena, thing)
        if shot.flight == math.inf:
            continue
        value = value_of(node, bus, gun, arena, thing, shot)
        merit = math.inf if row == promised else value
        if merit > best_merit:
            best, best_merit, best_value = row, merit, value
        if merit > clear_merit and not is_blocked(node, bus, percept, gun, shot, row):
            clear, clear_merit, clear_value = row, merit, value
    first, second, worth = clear, layout.NONE, clear_value
    if best != clear and param(node, bus, layout.TWO_STEP) != 0.0:
        blocker = clearing_shot(node, bus, percept, gun, best)
        if blocker != layout.NONE:
            first, second, worth = blocker, best, best_value
    layout.write_row(node, bus, layout.FIRST, first)
    layout.write_row(node, bus, layout.SECOND, second)
    layout.write_cell(node, bus, layout.WORTH, worth)
    layout.write_cell(node, bus, layout.OBSTRUCTED, 1.0 if best != clear else 0.0)
    layout.write_cell(node, bus, layout.DUE, float(arena["tick"]) + param(node, bus, layout.PERIOD))


@kernel
def has_strayed(node: Record, bus: Bus, cell: int, mover: Record) -> bool:
    """Whether the ship or an object is too far from the place that was predicted for it."""
    dx = float(mover["x"]) - layout.read_cell(node, bus, cell)
    dy = float(mover["y"]) - layout.read_cell(node, bus, cell + 1)
    return abs(dx) + abs(dy) > MAX_STRAY


@kernel
def predict_position(node: Record, bus: Bus, cell: int, mover: Record) -> None:
    """Remember where the ship or an object should be on the next tick."""
    layout.write_cell(node, bus, cell, float(mover["x"] + mover["vx"]))
    layout.write_cell(node, bus, cell + 1, float(mover["y"] + mover["vy"]))


@kernel
def present_target(node: Record, bus: Bus, percept: Percept) -> int:
    """The plan's first step, if it and the ship are where the plan expects them."""
    row = layout.read_row(node, bus, layout.FIRST)
    if row == layout.NONE or row >= len(percept.objects):
        return layout.NONE
    thing = percept.objects[row]
    if (
        thing["kind"] == NOTHING
        or has_strayed(node, bus, layout.TARGET_X, thing)
        or has_strayed(node, bus, layout.SHIP_X, percept.pose)
    ):
        return layout.NONE
    return row


@rare_kernel
def follow_plan(node: Record, bus: Bus, percept: Percept) -> None:
    """Output the turn towards the plan's first target, and fire once it is lined up."""
    row, level, fire = present_target(node, bus, percept), 0.0, 0.0
    if row != layout.NONE:
        arena, gun, thing = percept.arena, gun_of(node, bus, percept, 0), percept.objects[row]
        shot = lead_shot(gun, arena, thing)
        if is_in_range(gun, thing) and shot.flight < math.inf:
            level = clamp(shot.angle, -gun.turn, gun.turn) / float(arena["turn_rate"])
            if shot.turns == 1 and free_order(node, bus, int(arena["tick"])) != layout.NONE:
                fire = 1.0
    emit(node, bus, layout.LEFT, level if level > 0.0 else 0.0)
    emit(node, bus, layout.RIGHT, -level if level < 0.0 else 0.0)
    emit(node, bus, layout.FIRE, fire)
    emit(node, bus, layout.VALUE, layout.read_cell(node, bus, layout.WORTH))
    emit(node, bus, layout.BLOCKED, layout.read_cell(node, bus, layout.OBSTRUCTED))


@rare_kernel
def note_order(node: Record, bus: Bus, percept: Percept, row: int) -> None:
    """Remember an order to fire, and claim its target, until the shot itself can be seen."""
    arena, thing = percept.arena, percept.objects[row]
    tick = int(arena["tick"])
    order = free_order(node, bus, tick)
    shot = lead_shot(gun_of(node, bus, percept, 0), arena, thing)
    ticks = time_to_contact(shot, thing, CORE * float(thing["radius"]))
    if order != layout.NONE and ticks < math.inf:
        set_claim(node, bus, order, row, tick + ticks)
        layout.write_cell(
            node, bus, layout.LAUNCHES + order, tick + 1.0 + float(arena["reaction_ticks"])
        )


@rare_kernel
def review_plan(node: Record, bus: Bus, percept: Percept) -> None:
    """Remember this tick's orders, and plan again if the plan is used, due or out of date."""
    pose, arena, outputs = percept.pose, percept.arena, node["outputs"]
    tick, row = int(arena["tick"]), present_target(node, bus, percept)
    fired = row != layout.NONE and bus.signals[outputs + layout.FIRE] >= 1.0
    if fired:
        note_order(node, bus, percept, row)
    level = float(bus.signals[outputs + layout.LEFT] - bus.signals[outputs + layout.RIGHT])
    layout.write_cell(
        node, bus, layout.TURNS + tick % layout.MOST_TURNS, level * float(arena["turn_rate"])
    )
    if (
        fired
        or tick >= layout.read_cell(node, bus, layout.DUE)
        or row != layout.read_row(node, bus, layout.FIRST)
        or float(arena["listed"]) != layout.read_cell(node, bus, layout.LISTED)
        or float(pose["last_hit"]) != layout.read_cell(node, bus, layout.LAST_HIT)
    ):
        make_plan(
            node, bus, percept, layout.read_row(node, bus, layout.SECOND) if fired else layout.NONE
        )
        layout.write_cell(node, bus, layout.LISTED, float(arena["listed"]))
        layout.write_cell(node, bus, layout.LAST_HIT, float(pose["last_hit"]))
        row = layout.read_row(node, bus, layout.FIRST)
    if row != layout.NONE:
        predict_position(node, bus, layout.TARGET_X, percept.objects[row])
        predict_position(node, bus, layout.SHIP_X, pose)
