"""What destroys a cart or a source: a ram, a smash, and the table's edge."""

from braitenberg.nodes.runtime.kernel import Record, kernel, rare_kernel
from braitenberg.nodes.runtime.percept import CART, NOBODY, NOTHING
from braitenberg.nodes.sensing.geometry import wrapped
from braitenberg.sim.worlds.tabletop import state as s
from braitenberg.sim.worlds.tabletop.contacts import offset_between, overlap_of
from braitenberg.sim.worlds.tabletop.grid import find_movers
from braitenberg.sim.worlds.tabletop.state import State, add_event


@rare_kernel
def destroy_cart(state: State, cart: Record, killer: int) -> None:
    """Take a cart off the table. `killer` is the row of the thing that did it."""
    add_event(state, s.DEATH, cart, killer)
    cart["alive"] = cart["lives"] = 0
    cart["deaths"] += 1
    cart["vx"] = cart["vy"] = 0.0
    state.things[cart["thing"]]["kind"] = NOTHING


@rare_kernel
def award_hit(state: State, cart: Record, victim: int) -> None:
    """Give a cart a point for destroying the thing in row `victim`."""
    add_event(state, s.HIT, cart, victim)
    cart["score"] += 1
    cart["hits"] += 1
    cart["last_hit"] = state.arena[0]["tick"]


@rare_kernel
def settle_rams(state: State, drift: float) -> None:
    """Destroy each cart that another has run into at ramming speed.

    The rammer is the one that drives harder into the other; on a tie, both are.
    """
    movers = state.order[: state.game[0]["movers"]]
    for row in movers:
        a = state.things[row]
        if a["kind"] == CART:
            count = find_movers(state, a["x"], a["y"], a["disc"], drift, state.found, 0)
            for other in state.found[:count]:
                b = state.things[other]
                depth, ux, uy = overlap_of(state, int(row), int(other))
                ours, theirs = a["vx"] * ux + a["vy"] * uy, -(b["vx"] * ux + b["vy"] * uy)
                is_hard = ours + theirs >= state.rules[0]["ram_speed"] and theirs >= ours
                if other != row and b["kind"] == CART and depth > 0.0 and is_hard:
                    a["doomed"] = other
                    break
    for row in movers:
        if state.things[row]["doomed"]:
            victim, rammer = state.things[row], int(state.things[row]["doomed"])
            winner, loser = state.carts[state.things[rammer]["slot"]], state.carts[victim["slot"]]
            winner["x"], winner["y"] = state.things[rammer]["x"], state.things[rammer]["y"]
            loser["x"], loser["y"] = victim["x"], victim["y"]
            award_hit(state, winner, int(row))
            destroy_cart(state, loser, rammer)
            victim["doomed"] = 0


@rare_kernel
def smash_sources(state: State, cart: Record, speed2: float) -> None:
    """Let a cart smash the fragile sources that it touches, if the square of its speed allows."""
    reach = s.SOURCE_RADIUS + float(state.things[cart["thing"]]["disc"])
    for row in state.sources:
        source = state.things[row]
        if source["kind"] and source["fragile"] and speed2 >= s.SMASHING_SPEED * s.SMASHING_SPEED:
            dx, dy = offset_between(state, cart, source)
            if dx * dx + dy * dy < reach * reach:
                award_hit(state, cart, int(row))
                source["kind"] = NOTHING


@kernel
def cross_edges(state: State, mover: Record) -> int:
    """Wrap a mover round, if the table wraps. Returns the edge that it has fallen over, if any."""
    width, height = float(state.arena[0]["width"]), float(state.arena[0]["height"])
    if state.rules[0]["edges"] == s.WRAP:
        mover["x"], mover["y"] = (
            wrapped(float(mover["x"]), width),
            wrapped(float(mover["y"]), height),
        )
    elif abs(mover["x"]) > 0.5 * width:
        return s.LEFT_EDGE if mover["x"] < 0.0 else s.RIGHT_EDGE
    elif abs(mover["y"]) > 0.5 * height:
        return s.NEAR_EDGE if mover["y"] < 0.0 else s.FAR_EDGE
    return NOBODY
