"""How carts roll, and what happens when they meet each other, blocks, sources and the edge."""

import math

from braitenberg.nodes.runtime.kernel import Record, clamp, kernel, rare_kernel
from braitenberg.nodes.runtime.percept import BLOCK, NOTHING, QUALITIES, SOURCE
from braitenberg.nodes.runtime.rng import gaussian, uniform
from braitenberg.nodes.sensing.geometry import (
    corner_from,
    distance_to,
    into_frame,
    nearest_on_side,
    out_of_frame,
    wrapped,
)
from braitenberg.sim.worlds.tabletop import state as s
from braitenberg.sim.worlds.tabletop.state import State, report

GROUND = 0
"""The key of the jitter's random numbers, where a sensor's noise has the hash of its id."""
REGROWTH = 1
"""The stream that says where food comes back."""
FOOD = QUALITIES.index("food")


@kernel
def turn_to(cart: Record, heading: float) -> None:
    cart["heading"] = wrapped(heading, 360.0)
    angle = math.radians(cart["heading"])
    cart["cos"], cart["sin"] = math.cos(angle), math.sin(angle)


@kernel
def wheel_travel(state: State, slot: int, wheel: int) -> float:
    rules, arena = state.rules[0], state.arena[0]
    limit = float(rules["motor_limit"])
    travel = s.WHEEL_SPEED * clamp(float(state.levels[slot, wheel]), -limit, limit)
    if rules["jitter"] > 0.0:
        slip = gaussian(int(arena["seed"]), slot, GROUND, wheel, int(arena["tick"]))
        travel *= clamp(1.0 + float(rules["jitter"]) * slip, 0.0, 2.0)
    return travel


@kernel
def roll(state: State, slot: int) -> None:
    """It goes straight along the mean of its old and new headings."""
    cart, left, right = (
        state.carts[slot],
        wheel_travel(state, slot, 0),
        wheel_travel(state, slot, 1),
    )
    turn = math.degrees((right - left) / s.AXLE)
    angle, speed = math.radians(cart["heading"] + 0.5 * turn), 0.5 * (left + right)
    cart["vx"], cart["vy"] = -speed * math.sin(angle), speed * math.cos(angle)
    cart["from_x"], cart["from_y"] = cart["x"], cart["y"]
    cart["x"] += cart["vx"]
    cart["y"] += cart["vy"]
    turn_to(cart, float(cart["heading"]) + turn)


@rare_kernel
def destroy(state: State, cart: Record, killer: int) -> None:
    report(state, s.DEATH, cart, killer)
    cart["alive"] = cart["lives"] = 0
    cart["deaths"] += 1
    cart["vx"] = cart["vy"] = 0.0


@rare_kernel
def credit(state: State, cart: Record, victim: int) -> None:
    report(state, s.HIT, cart, victim)
    cart["score"] += 1
    cart["hits"] += 1
    cart["last_hit"] = state.arena[0]["tick"]


@kernel
def collide_carts(state: State) -> None:
    for first in range(len(state.carts)):
        a = state.carts[first]
        for second in range(first + 1, len(state.carts)):
            b = state.carts[second]
            dx, dy = float(b["x"] - a["x"]), float(b["y"] - a["y"])
            if (
                dx * dx + dy * dy < 4.0 * s.CART_RADIUS * s.CART_RADIUS
                and a["alive"]
                and b["alive"]
            ):
                bump(state, a, b, dx, dy)


@rare_kernel
def bump(state: State, a: Record, b: Record, dx: float, dy: float) -> None:
    """The one that drives the harder into the other is the rammer; on a tie both are."""
    apart = math.sqrt(dx * dx + dy * dy)
    ux, uy = (dx / apart, dy / apart) if apart > 0.0 else (1.0, 0.0)
    ours, theirs = a["vx"] * ux + a["vy"] * uy, -(b["vx"] * ux + b["vy"] * uy)
    if ours + theirs >= state.rules[0]["ram_speed"]:
        if ours >= theirs:
            credit(state, a, int(b["thing"]))
            destroy(state, b, int(a["thing"]))
        if theirs >= ours:
            credit(state, b, int(a["thing"]))
            destroy(state, a, int(b["thing"]))
        return
    push = s.CART_RADIUS - 0.5 * apart
    a["x"], a["y"] = a["x"] - push * ux, a["y"] - push * uy
    b["x"], b["y"] = b["x"] + push * ux, b["y"] + push * uy


@kernel
def meet_things(state: State, cart: Record) -> None:
    for index in range(s.FIRST_THING, len(state.things)):
        thing = state.things[index]
        if thing["kind"] != BLOCK and not (thing["kind"] == SOURCE and thing["fragile"]):
            continue
        dx, dy = float(cart["x"] - thing["x"]), float(cart["y"] - thing["y"])
        reach = float(thing["radius"]) + s.CART_RADIUS
        if dx * dx + dy * dy >= reach * reach:
            continue
        if thing["kind"] == BLOCK:
            leave_block(state, cart, index, dx, dy)
        elif (
            cart["vx"] * cart["vx"] + cart["vy"] * cart["vy"] >= s.SMASHING_SPEED * s.SMASHING_SPEED
        ):
            credit(state, cart, index)
            thing["kind"] = NOTHING


@kernel
def eat_or_starve(state: State, cart: Record) -> None:
    """A cart that starves is its own killer."""
    arena, game, reach = state.arena[0], state.game[0], s.SOURCE_RADIUS + s.CART_RADIUS
    for index in range(s.FIRST_THING, len(state.things)):
        food = state.things[index]
        if food["kind"] == SOURCE and food["quality"] == FOOD and food["intensity"] > 0.0:
            dx, dy = float(cart["x"] - food["x"]), float(cart["y"] - food["y"])
            if dx * dx + dy * dy < reach * reach:
                seed, draw = int(arena["seed"]), 2 * int(game["meals"])
                food["x"] = s.INLAND * arena["width"] * (2 * uniform(seed, REGROWTH, draw) - 1)
                food["y"] = s.INLAND * arena["height"] * (2 * uniform(seed, REGROWTH, draw + 1) - 1)
                cart["fed"] = arena["tick"]
                game["meals"] += 1
    if arena["tick"] - cart["fed"] >= state.rules[0]["starve_after"]:
        destroy(state, cart, int(cart["thing"]))


@rare_kernel
def leave_block(state: State, cart: Record, index: int, dx: float, dy: float) -> None:
    """Move the cart clear, by way of the nearest point of the block's outline."""
    block, corners = state.things[index], int(state.things[index]["corners"])
    x, y = into_frame(block, dx, dy)
    least, way_x, way_y = math.inf, 0.0, 0.0
    ax, ay = corner_from(state.outlines, index, corners - 1, x, y)
    for corner in range(corners):
        bx, by = corner_from(state.outlines, index, corner, x, y)
        near_x, near_y = nearest_on_side(ax, ay, bx, by)
        distance = math.sqrt(near_x * near_x + near_y * near_y)
        if distance < least:
            least, way_x, way_y = distance, near_x, near_y
        ax, ay = bx, by
    inside = distance_to(state.outlines, index, corners, x, y) == 0.0
    if least == 0.0:
        cart["x"], cart["y"] = cart["from_x"], cart["from_y"]
    elif inside or least < s.CART_RADIUS:
        push = (least + (s.CART_RADIUS if inside else -s.CART_RADIUS)) / least
        way_x, way_y = out_of_frame(block, way_x * push, way_y * push)
        cart["x"] += way_x
        cart["y"] += way_y


@kernel
def meet_edges(state: State, cart: Record) -> None:
    """Its velocity becomes the way that it really went."""
    edges, arena = state.rules[0]["edges"], state.arena[0]
    width, height = float(arena["width"]), float(arena["height"])
    if edges == s.WALLS:
        across, along = 0.5 * width - s.CART_RADIUS, 0.5 * height - s.CART_RADIUS
        cart["x"], cart["y"] = clamp(cart["x"], -across, across), clamp(cart["y"], -along, along)
    cart["vx"], cart["vy"] = cart["x"] - cart["from_x"], cart["y"] - cart["from_y"]
    if edges == s.WRAP:
        cart["x"], cart["y"] = wrapped(float(cart["x"]), width), wrapped(float(cart["y"]), height)
    elif abs(cart["x"]) > 0.5 * width:
        destroy(state, cart, s.LEFT_EDGE if cart["x"] < 0.0 else s.RIGHT_EDGE)
    elif abs(cart["y"]) > 0.5 * height:
        destroy(state, cart, s.NEAR_EDGE if cart["y"] < 0.0 else s.FAR_EDGE)
