"""What happens when carts meet each other, blocks, fragile sources and the table's edge."""

import math

from braitenberg.nodes.runtime.kernel import Record, clamp, kernel, rare_kernel
from braitenberg.nodes.runtime.percept import BLOCK, NOTHING, SOURCE
from braitenberg.nodes.sensing.geometry import (
    corner_from,
    distance_to,
    into_frame,
    nearest_on_side,
    out_of_frame,
    wrapped,
)
from braitenberg.sim.worlds.tabletop import state as s
from braitenberg.sim.worlds.tabletop.state import State, add_event


@rare_kernel
def destroy_cart(state: State, cart: Record, killer: int) -> None:
    """Take a cart off the table. `killer` is the row of the thing that did it."""
    add_event(state, s.DEATH, cart, killer)
    cart["alive"] = cart["lives"] = 0
    cart["deaths"] += 1
    cart["vx"] = cart["vy"] = 0.0


@rare_kernel
def award_hit(state: State, cart: Record, victim: int) -> None:
    """Give a cart a point for destroying the thing in row `victim`."""
    add_event(state, s.HIT, cart, victim)
    cart["score"] += 1
    cart["hits"] += 1
    cart["last_hit"] = state.arena[0]["tick"]


@kernel
def collide_carts(state: State) -> None:
    """Settle each pair of living carts that overlap, in the order of their slots."""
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
                resolve_cart_contact(state, a, b, dx, dy)


@rare_kernel
def resolve_cart_contact(state: State, a: Record, b: Record, dx: float, dy: float) -> None:
    """Push two overlapping carts apart, or destroy one if they meet at ramming speed.

    The rammer is the one that drives harder into the other; on a tie, both are.
    """
    apart = math.sqrt(dx * dx + dy * dy)
    ux, uy = (dx / apart, dy / apart) if apart > 0.0 else (1.0, 0.0)
    ours, theirs = a["vx"] * ux + a["vy"] * uy, -(b["vx"] * ux + b["vy"] * uy)
    if ours + theirs >= state.rules[0]["ram_speed"]:
        if ours >= theirs:
            award_hit(state, a, int(b["thing"]))
            destroy_cart(state, b, int(a["thing"]))
        if theirs >= ours:
            award_hit(state, b, int(a["thing"]))
            destroy_cart(state, a, int(b["thing"]))
        return
    push = s.CART_RADIUS - 0.5 * apart
    a["x"], a["y"] = a["x"] - push * ux, a["y"] - push * uy
    b["x"], b["y"] = b["x"] + push * ux, b["y"] + push * uy


@kernel
def collide_with_things(state: State, cart: Record) -> None:
    """Keep a cart out of blocks, and let it smash the fragile sources that it hits fast enough."""
    for index in range(s.FIRST_THING, len(state.things)):
        thing = state.things[index]
        if thing["kind"] != BLOCK and not (thing["kind"] == SOURCE and thing["fragile"]):
            continue
        dx, dy = float(cart["x"] - thing["x"]), float(cart["y"] - thing["y"])
        reach = float(thing["radius"]) + s.CART_RADIUS
        if dx * dx + dy * dy >= reach * reach:
            continue
        if thing["kind"] == BLOCK:
            push_out_of_block(state, cart, index, dx, dy)
        elif (
            cart["vx"] * cart["vx"] + cart["vy"] * cart["vy"] >= s.SMASHING_SPEED * s.SMASHING_SPEED
        ):
            award_hit(state, cart, index)
            thing["kind"] = NOTHING


@rare_kernel
def push_out_of_block(state: State, cart: Record, index: int, dx: float, dy: float) -> None:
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
def collide_with_edges(state: State, cart: Record) -> None:
    """Stop a cart at the edge, wrap it round or destroy it, as the rules say.

    Its velocity becomes the way that it really went.
    """
    edges, arena = state.rules[0]["edges"], state.arena[0]
    width, height = float(arena["width"]), float(arena["height"])
    if edges == s.WALLS:
        across, along = 0.5 * width - s.CART_RADIUS, 0.5 * height - s.CART_RADIUS
        cart["x"], cart["y"] = clamp(cart["x"], -across, across), clamp(cart["y"], -along, along)
    cart["vx"], cart["vy"] = cart["x"] - cart["from_x"], cart["y"] - cart["from_y"]
    if edges == s.WRAP:
        cart["x"], cart["y"] = wrapped(float(cart["x"]), width), wrapped(float(cart["y"]), height)
    elif abs(cart["x"]) > 0.5 * width:
        destroy_cart(state, cart, s.LEFT_EDGE if cart["x"] < 0.0 else s.RIGHT_EDGE)
    elif abs(cart["y"]) > 0.5 * height:
        destroy_cart(state, cart, s.NEAR_EDGE if cart["y"] < 0.0 else s.FAR_EDGE)
