"""Hunger: carts that must touch food now and then, and food that grows back elsewhere."""

from braitenberg.nodes.runtime.kernel import Record, rare_kernel
from braitenberg.nodes.runtime.percept import QUALITIES, SOURCE
from braitenberg.nodes.runtime.rng import uniform
from braitenberg.sim.worlds.tabletop import state as s
from braitenberg.sim.worlds.tabletop.collisions import destroy_cart
from braitenberg.sim.worlds.tabletop.contacts import offset_between
from braitenberg.sim.worlds.tabletop.state import State

REGROWTH = 1
"""The stream that says where food comes back."""
FOOD = QUALITIES.index("food")


@rare_kernel
def eat_or_starve(state: State, cart: Record) -> None:
    """Feed a cart with any food that it touches, or destroy it if it has gone too long without.

    A cart that starves is its own killer.
    """
    arena, game = state.arena[0], state.game[0]
    reach = s.SOURCE_RADIUS + float(state.things[cart["thing"]]["disc"])
    for index in state.sources:
        food = state.things[index]
        if food["kind"] == SOURCE and food["quality"] == FOOD and food["intensity"] > 0.0:
            dx, dy = offset_between(state, cart, food)
            if dx * dx + dy * dy < reach * reach:
                seed, draw = int(arena["seed"]), 2 * int(game["meals"])
                food["x"] = s.SPAWN_SHARE * arena["width"] * (2 * uniform(seed, REGROWTH, draw) - 1)
                food["y"] = (
                    s.SPAWN_SHARE * arena["height"] * (2 * uniform(seed, REGROWTH, draw + 1) - 1)
                )
                food["from_x"], food["from_y"] = food["x"], food["y"]
                cart["fed"] = arena["tick"]
                game["meals"] += 1
    if arena["tick"] - cart["fed"] >= state.rules[0]["starve_after"]:
        destroy_cart(state, cart, int(cart["thing"]))
