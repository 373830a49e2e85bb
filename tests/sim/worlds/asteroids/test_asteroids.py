import numpy as np
import pytest

from braitenberg.nodes.runtime.percept import MISSILE, ROCK, SAUCER, SHOT, SMALL_ROCK
from braitenberg.sim import Scene, play
from braitenberg.vehicles import load_vehicle
from tests.support.builders import driven, played, rock, scene, start, vehicle

pytestmark = pytest.mark.usefixtures("compiled")
IDLE, GUNNER = vehicle({}), driven(cannon=1)


def things(run, kinds):
    table = run.world.state.things
    return table[table["kind"] & kinds != 0]


def ticks_of(run, kind):
    return [event.tick for event in run.events if event.kind == kind]


@pytest.mark.parametrize("reaction", [0, 1, 5])
def test_levels_act_after_the_reaction_time(reaction):
    _, log = played(driven(thrust=1), scene(reaction_ticks=reaction), 9)
    assert np.flatnonzero(log["ship.y"])[0] == 1 + reaction


def test_the_ship_turns_then_accelerates_against_drag():
    _, log = played(driven(turn_left=3, turn_right=1, thrust=3, reverse=1), scene(), 3)
    assert log["ship.heading"][3] == pytest.approx(4 * 360 / 66)
    assert log["ship.x"][2] == pytest.approx(-np.sin(np.radians(720 / 66)) * 30 / 66)
    _, log = played(driven(thrust=99), scene(), 400)
    assert log["ship.speed"][-1] == pytest.approx(16 * 15 / 66 / 0.05)
    assert np.abs(log["ship.y"]).max() <= 360


def test_twelve_barrels_limit_the_shots_which_end_at_the_edge():
    run, _ = played(GUNNER, scene(start={"vx": 1}), 30)
    assert len(things(run, SHOT)) == 12
    assert (things(run, SHOT)["vx"] == 0).all()
    run.advance(22)
    assert len(things(run, SHOT)) < 12
    assert len(things(played(driven(cannon=0.999), scene(), 30)[0], SHOT)) == 0


@pytest.mark.parametrize(
    ("kind", "points", "fragments"),
    [("rock", 25, 2), ("small_rock", 50, 0), ("saucer", 250, 0), ("missile", 500, 0)],
)
def test_a_hit_scores_and_only_a_rock_leaves_fragments(kind, points, fragments):
    nodes = {"c": "constant", "d": "delay", "gun": "motor.cannon"}
    one_shot = vehicle(nodes, ["c gun", "c d", "d gun -1"])
    run = start(one_shot, scene([rock(0, 100, kind=kind)]))
    while not run.events:
        run.advance(1)
    assert run.world.bodies()[0]["score"] == points
    assert len(things(run, ROCK | SMALL_ROCK | SAUCER | MISSILE)) == fragments


def test_fragments_respect_the_cap():
    run, _ = played(GUNNER, scene([rock(0, 30), *(rock(40 * i, -200) for i in range(11))]), 4)
    assert (len(things(run, ROCK)), len(things(run, SMALL_ROCK))) == (11, 1)


def test_a_fast_ship_cannot_pass_through_a_rock():
    run, _ = played(IDLE, scene([rock(0, 35)], {"vy": 75}), 1)
    assert ticks_of(run, "death") == [1]


def test_collisions_do_not_reach_across_an_edge():
    assert not played(IDLE, scene([rock(-638, 0)], {"x": 638}), 5)[0].events


def test_death_silences_the_ship_and_it_starts_again_shielded_with_no_memory():
    design = vehicle({"c": "constant", "d": "delay"}, ["c d"])
    where = scene(
        [rock(0, 0, outline=[[-99, -20], [99, -20], [0, 80]]), rock(300, 0, "saucer")],
        {"x": 30, "heading": 40},
    )
    run, log = played(design, where, 2000)
    assert ticks_of(run, "death") == [1, 331, 661]
    assert (run.world.end, run.world.tick) == ("lives_lost", 661 + 132)
    assert not log["wire.c-d"][1:133].any()
    assert log["node.d"][133:135].tolist() == [0, 1]
    assert (log["ship.x"][133], log["ship.heading"][133], log["ship.lives"][133]) == (0, 0, 2)
    assert (len(things(run, ROCK)), len(things(run, SAUCER))) == (1, 0)


@pytest.mark.parametrize(("preset", "gap"), [("classic", 198), ("fair", 330)])
def test_a_jump_keeps_the_velocity_and_recharges(preset, gap):
    run, log = played(driven(hyperjump=1), scene(start={"vx": 2}, preset=preset), 700)
    assert ticks_of(run, "jump")[:3] == [2, 2 + gap, 2 + 2 * gap]
    assert log["ship.speed"][2] == pytest.approx(2 * 0.95 * 0.95)


@pytest.mark.parametrize(("preset", "deaths"), [("classic", 1), ("applet", 0)])
def test_the_saucer_is_harmless_only_in_the_applet(preset, deaths):
    assert play(IDLE, scene=scene([rock(0, 0, "saucer")], preset=preset), ticks=9).deaths == deaths


def test_a_life_comes_only_when_the_score_exceeds_the_multiple():
    targets = [rock(0, 60, "small_rock"), rock(0, 200, "small_rock")]
    run, log = played(GUNNER, scene(targets, life_points=50, stop_at_lives=4), 200)
    assert set(log["ship.lives"][log["ship.score"] == 50]) == {3}
    assert (run.world.end, log["ship.score"][-1]) == ("ten_lives", 100)


def test_a_saucer_comes_for_points_and_leaves_after_three_passes():
    run, _ = played(GUNNER, scene([rock(0, 60, "small_rock")], saucer_points=40), 12)
    assert len(things(run, SAUCER)) == 1
    run.rewire(start(IDLE, scene()).program)
    run.world.bodies()[0]["shield"] = 10**6
    run.world.state.things["kind"][run.world.state.things["kind"] == SHOT] = 0
    speeds = set()
    while len(saucers := things(run, SAUCER)):
        speeds.add((saucers["vx"][0], saucers["vy"][0]))
        run.advance(1)
    assert len(speeds) == 3
    assert all(120 / 66 <= np.hypot(vx, vy) <= 240 / 66 and 0 <= vy <= abs(vx) for vx, vy in speeds)


def test_a_missile_homes_and_burns_out():
    run, _ = played(IDLE, scene([{"kind": "missile", "x": 300, "y": 100}]), 200)
    assert [(event.kind, event.subject) for event in run.events] == [("death", "missile")]
    run, _ = played(IDLE, scene([{"kind": "missile", "x": 900}], width=2000), 264)
    assert len(things(run, MISSILE)) == 1
    run.advance(1)
    assert len(things(run, MISSILE)) == 0


def test_a_wave_has_twelve_rocks_of_the_stated_shapes_on_the_edges():
    run = start(IDLE, Scene(), seed=3)
    rocks = things(run, ROCK)
    assert len(rocks) == 12
    assert ((np.abs(rocks["x"]) == 640) | (np.abs(rocks["y"]) == 360)).all()
    assert ((rocks["corners"] >= 6) & (rocks["corners"] <= 15) & (rocks["radius"] <= 39)).all()
    assert np.abs([rocks["vx"], rocks["vy"]]).max() <= 40 / 66


def test_the_next_wave_replaces_the_last_rock_unless_waves_are_off():
    run, _ = played(IDLE, scene([rock(200, 0, "small_rock")], waves=True), 132)
    assert (ticks_of(run, "wave"), len(things(run, ROCK | SMALL_ROCK))) == ([132], 12)
    assert not played(IDLE, scene(), 500)[0].events


def test_wave_three_is_the_same_whatever_the_vehicle_did():
    def third_wave(name):
        run = start(load_vehicle(name), scene(None, waves=True, lives=None), seed=5)
        while run.world.stage() < 3:
            run.advance(1)
        return things(run, ROCK)[["x", "y", "vx", "vy", "spin", "radius"]].tolist()

    assert sorted(third_wave("hunter")) == sorted(third_wave("archer"))


def test_the_tick_limit_ends_a_game():
    result = play(IDLE, scene=scene(tick_limit=50), ticks=99)
    assert (result.ticks, result.end) == (50, "tick_limit")
