"""One tick of the game, and the entry point that plays many."""

from braitenberg.nodes.measuring.meters import read_meters
from braitenberg.nodes.program.execution import run_program, switch_off
from braitenberg.nodes.program.program import Code
from braitenberg.nodes.runtime.bus import Bus
from braitenberg.nodes.runtime.kernel import Floats, kernel, rare_kernel
from braitenberg.nodes.runtime.percept import (
    MISSILE,
    NO_EMITTERS,
    NOTHING,
    OPEN_SPACE,
    SAUCER,
    Percept,
)
from braitenberg.sim.engine.trace import status_of, write_row
from braitenberg.sim.engine.world import UNLIMITED, WATCHED
from braitenberg.sim.worlds.asteroids import constants as c
from braitenberg.sim.worlds.asteroids.collisions import (
    any_shot_may_hit,
    collide_ship,
    collide_shots,
)
from braitenberg.sim.worlds.asteroids.rocks import WAVE_PAUSE, send_wave, shape_bare_rocks
from braitenberg.sim.worlds.asteroids.saucer import (
    fly_saucer,
    guide_missile,
    is_vulnerable,
    send_saucer,
)
from braitenberg.sim.worlds.asteroids.ship import count_down_respawn, fly_ship, move_and_wrap
from braitenberg.sim.worlds.asteroids.state import (
    EXTRA_LIFE,
    FIRST_SHOT,
    FIRST_SOLID,
    MOST_EVENTS_A_TICK,
    PLAYING,
    TEN_LIVES,
    TICK_LIMIT,
    State,
    add_event,
)


@rare_kernel
def advance(state: State, code: Code, bus: Bus, ticks: int, trace: Floats) -> int:
    """Play until the ticks are done, the game is over or the list of events is nearly full."""
    game, arena, ship = state.game[0], state.arena[0], state.ships[WATCHED]
    percept = Percept(
        ship, arena, state.things, state.outlines, state.roster, NO_EMITTERS, *OPEN_SPACE
    )
    for played in range(ticks):
        if game["end"] != PLAYING or game["events"] + MOST_EVENTS_A_TICK > len(state.events):
            return played
        arena["tick"] += 1
        # The row of levels that acts now is free afterwards for the levels that are sensed now.
        levels = state.pending[WATCHED, ship["due"]]
        if arena["tick"] > 0:
            move_world(state, levels)
        elif game["wave"] == 0:
            send_wave(state)
        else:
            shape_bare_rocks(state)
        if ship["alive"]:
            run_program(code, bus, percept, levels)
        elif ship["respawn"] == c.RESPAWN_TICKS:
            switch_off(code, bus)
        read_meters(state.meters, state.tallies, percept, bus, levels[c.LEFT], levels[c.RIGHT])
        ship["due"] = ship["due"] + 1 if ship["due"] < state.rules[0]["reaction_ticks"] else 0
        if game["end"] == PLAYING and arena["tick"] >= state.rules[0]["tick_limit"]:
            game["end"] = TICK_LIMIT
        if len(trace):
            write_row(trace[played], status_of(ship), bus.signals)
    return ticks


@kernel
def move_world(state: State, levels: Floats) -> None:
    """Move everything by one tick, and settle the collisions and what follows from them."""
    ship, game = state.ships[WATCHED], state.game[0]
    if ship["alive"]:
        fly_ship(state, levels)
    else:
        count_down_respawn(state)
    if game["shots"]:
        move_shots(state)
    move_solids(state)
    if game["shots"] and (state.rules[0]["seamless"] or any_shot_may_hit(state)):
        collide_shots(state)
    if is_vulnerable(ship):
        collide_ship(state)
    award_lives_and_spawn(state)


@kernel
def move_shots(state: State) -> None:
    """Move each shot, and end those that leave the arena."""
    arena = state.arena[0]
    for index in range(FIRST_SHOT, FIRST_SOLID):
        shot = state.things[index]
        if shot["kind"] != NOTHING:
            shot["x"] += shot["vx"]
            shot["y"] += shot["vy"]
            if abs(shot["x"]) > 0.5 * arena["width"] or abs(shot["y"]) > 0.5 * arena["height"]:
                shot["kind"] = NOTHING
                state.game[0]["shots"] -= 1


@kernel
def move_solids(state: State) -> None:
    """Move and spin the rocks, saucers and missiles."""
    arena = state.arena[0]
    width, height = float(arena["width"]), float(arena["height"])
    for index in state.roster[FIRST_SOLID : arena["listed"]]:
        thing = state.things[index]
        if thing["kind"] == NOTHING:
            continue
        if thing["kind"] == MISSILE:
            guide_missile(state, index)
        move_and_wrap(thing, width, height)
        cos, sin = thing["cos"], thing["sin"]
        spin_cos, spin_sin = thing["spin_cos"], thing["spin_sin"]
        thing["cos"] = cos * spin_cos - sin * spin_sin
        thing["sin"] = sin * spin_cos + cos * spin_sin
    if state.game[0]["saucers"]:
        for index in range(FIRST_SOLID, len(state.things)):
            if state.things[index]["kind"] == SAUCER:
                fly_saucer(state, index)


@kernel
def award_lives_and_spawn(state: State) -> None:
    """Give the extra lives and the saucer that the score has earned, and any wave that is due."""
    ship, game, rules = state.ships[WATCHED], state.game[0], state.rules[0]
    if ship["lives"] != UNLIMITED and ship["score"] > ship["next_life"]:
        earned = (ship["score"] - ship["next_life"] - 1) // rules["life_points"] + 1
        ship["lives"] += earned
        ship["next_life"] += earned * rules["life_points"]
        add_event(state, EXTRA_LIFE, float(ship["x"]), float(ship["y"]), NOTHING)
        if rules["stop_at_lives"] != UNLIMITED and ship["lives"] >= rules["stop_at_lives"]:
            game["end"] = TEN_LIVES
    if ship["score"] > game["next_saucer"] and game["saucers"] == 0:
        game["next_saucer"] += rules["saucer_points"]
        send_saucer(state)
    if rules["waves"] and game["rocks"] <= 1:
        game["wave_wait"] += 1
        if game["wave_wait"] >= WAVE_PAUSE:
            send_wave(state)
