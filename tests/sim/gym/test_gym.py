"""The Gymnasium environments."""

import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from braitenberg.sim import Scene, load_scene, record
from braitenberg.sim.engine import compiler
from braitenberg.sim.evaluation.rating import rating_of
from braitenberg.sim.worlds.tabletop.stacking import advance_all
from braitenberg.vehicles import InputError

pytestmark = [
    pytest.mark.usefixtures("compiled"),
    pytest.mark.filterwarnings("ignore:.*normalized"),
]
ID = "braitenberg.sim.gym:Braitenberg-v0"


def columns(recording, names):
    return np.column_stack([recording.signals[name] for name in names])


@pytest.mark.parametrize("name", ["hunter", "line-follower"])
def test_check_env_passes(name):
    check_env(gymnasium.make(ID, vehicle=name).unwrapped)


@pytest.mark.parametrize(
    ("name", "rules"),
    [("hunter", "classic"), ("strategist", "applet"), ("line-follower", None), ("fireflies", None)],
)
def test_a_vehicles_own_motor_levels_replay_its_game(name, rules):
    scene = None if rules else load_scene(name).with_rules(tick_limit=500)
    recording = record(name, scene=scene, rules=rules, seed=30)
    env = gymnasium.make(ID, vehicle=name, scene=scene, rules=rules)
    seen, total, over = [env.reset(seed=30)[0]], 0.0, False
    for action in columns(recording, env.unwrapped.action_names)[:-1]:
        assert not over
        observation, reward, lost, out_of_time, info = env.step(action)
        seen.append(observation)
        total, over = total + reward, lost or out_of_time
    result = recording.result
    np.testing.assert_array_equal(seen, columns(recording, env.unwrapped.observation_names))
    assert (lost, out_of_time) == (result.end != "tick_limit", result.end == "tick_limit")
    assert (info["score"], info["x"]) == (result.score, recording.signals["ship.x"][-1])
    if rules or result.measure is not None:
        assert (total, info.get("measure")) == (pytest.approx(rating_of(result)), result.measure)


def assert_like_single_games(name, scene, count):
    many = gymnasium.make_vec(ID, count, vehicle=name, scene=scene)
    one, last = gymnasium.make(ID, vehicle=name, scene=scene), count - 1
    many.action_space.seed(1)
    np.testing.assert_array_equal(many.reset(seed=5)[0][last], one.reset(seed=5 + last)[0])
    for _ in range(2):
        for _ in range(scene.rules["tick_limit"]):
            actions = many.action_space.sample()
            for ours, its in zip(many.step(actions)[:4], one.step(actions[last]), strict=False):
                np.testing.assert_array_equal(ours[last], its)
        observations, rewards, *ends, info = many.step(actions)
        assert not np.any([rewards, *ends, info["tick"]])
        np.testing.assert_array_equal(observations[last], one.reset(seed=info["seed"][last])[0])
    assert observations in many.observation_space


def test_many_ships_on_the_compiled_stack_are_single_games_and_start_again():
    assert_like_single_games("coward", Scene().with_rules(tick_limit=300), 32)


def test_so_are_carts_a_few_in_turn_or_many_stacked(monkeypatch):
    scene = load_scene("didabot").with_rules(tick_limit=4)
    assert_like_single_games("didabot", scene, 3)
    # The plain kernels stand in, since compiling the table again would add a minute.
    monkeypatch.setattr(compiler.EnginePlan, "load", lambda *_: None)
    with compiler.forced(advance_all, advance_all):
        assert_like_single_games("didabot", scene, 16)


def test_mistakes_are_named():
    env = gymnasium.make(ID, vehicle="book-2a").unwrapped
    env.reset(seed=1)
    for action in ([1], [1, float("nan")], "go"):
        with pytest.raises(InputError, match=r"action: expected .* shape \(2,\)"):
            env.step(action)
    with pytest.raises(InputError, match=r"scene: .* no population"):
        gymnasium.make(ID, vehicle="book-6")
    with pytest.raises(InputError, match="seed: expected one seed, or a list of 2"):
        gymnasium.make_vec(ID, 2).reset(seed=[1])


def test_a_copy_of_an_environment_plays_on_by_itself():
    env = gymnasium.make("braitenberg.sim.gym:Braitenberg-v0", vehicle="line-follower")
    env.reset(seed=1)
    env.step([1, 0.5])
    envs = copy.deepcopy(env), pickle.loads(pickle.dumps(env)), env
    first, *others = ([each.step([1, 1])[4] for _ in range(3)] for each in envs)
    assert (first[-1]["tick"], others) == (4, [first, first])


def test_many_games_keep_to_gymnasiums_conventions():
    envs = gymnasium.make_vec("braitenberg.sim.gym:Braitenberg-v0", 2, max_episode_steps=2)
    actions = envs.action_space.sample()
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.step(actions)
    for terms in ({"seed": [1, None]}, {"options": {"reset_mask": [True, False]}}):
        with pytest.raises(InputError):
            envs.reset(**terms)
    envs.reset(seed=1)
    assert [envs.step(actions)[3].all() for _ in range(3)] == [False, True, False]
