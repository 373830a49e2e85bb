import json

import pytest

from braitenberg.nodes.declare.problems import InputError
from braitenberg.sim import Scene, load_scene, play, save_scene
from braitenberg.sim.challenges.challenge_file import built_ins, challenge_data
from braitenberg.sim.files.open_file import file_problems
from braitenberg.sim.runs.arguments import scene_for
from braitenberg.sim.scenes.scene_file import built_in_scenes, scene_from_data, scene_warnings
from braitenberg.sim.worlds.registry import WORLDS
from tests.support.builders import rock, scene, scene_data, source, vehicle, vehicle_data


def test_only_format_and_version_are_required():
    assert scene_from_data({"format": "braitenberg-scene", "version": 1}) == Scene()


def test_a_scene_keeps_unknown_keys_through_saving(tmp_path):
    original = scene([rock(1, 2, " Small_Rock", spn=3)], {"hedding": 4}, lives=None, wavs=1)
    save_scene(original, tmp_path / "a.json")
    save_scene(load_scene(tmp_path / "a.json"), tmp_path / "b.json")
    assert load_scene(tmp_path / "b.json") == original
    assert (tmp_path / "a.json").read_bytes() == (tmp_path / "b.json").read_bytes()
    hints = [problem.message.split("mean ")[1] for problem in scene_warnings(original)]
    assert hints == ['"waves"?', '"heading"?', '"spin"?']


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (scene_data([rock(0, 0, "rok")]), 'object 1: key "kind".*did you mean "rock"'),
        (scene_data([rock(0, 0, outline=[[0, 0]] * 33)]), "3 to 32 points"),
        (scene_data([rock(0, 0)] * 5001), "limit of 5,000"),
        (scene_data(lives=0), 'rule "lives".*null for unlimited'),
        (scene_data(preset="fare"), 'did you mean "fair"'),
        (scene_data() | {"seed": 2**53}, "9,007,199,254,740,991"),
        (vehicle_data({}), "this is a vehicle"),
    ],
)
def test_bad_scenes_are_refused_by_name(data, words):
    with pytest.raises(InputError, match=words):
        scene_from_data(data)


MISSPELT = scene_data([source(0, 0)], edges="wrap") | {"world": "tabeltop"}


@pytest.mark.parametrize(
    ("data", "place"),
    [
        (MISSPELT, 'key "world"'),
        (vehicle_data({}, body="cart", scene=MISSPELT), 'embedded scene: key "world"'),
        (challenge_data(built_ins()["move"]) | {"scene": MISSPELT}, 'scene: key "world"'),
    ],
    ids=["scene", "vehicle", "challenge"],
)
def test_a_misspelt_world_is_all_that_is_blamed(data, place, tmp_path):
    (path := tmp_path / "file.json").write_text(json.dumps(data))
    [problem] = file_problems(path)
    assert problem.place == place
    assert problem.message.endswith('did you mean "tabletop"?')


def test_a_preset_replaces_the_preset_and_keeps_the_overrides():
    where = scene_for(vehicle({}), scene(preset="applet", jump_shield=5), "Fair")
    rules = WORLDS["asteroids"].rules_of(where)
    assert (rules["jump_shield"], rules["jump_recharge"], rules["saucer_kills"]) == (5, 330, True)


def test_a_vehicle_runs_in_its_own_scene_unless_another_is_given():
    design = vehicle({}, scene=scene_data(tick_limit=7) | {"seed": 3})
    assert (play(design).ticks, play(design).seed) == (7, 3)
    assert play(design, scene=scene(tick_limit=2)).ticks == 2


@pytest.mark.parametrize("name", built_in_scenes())
def test_built_in_scenes_are_sound(name):
    assert list(scene_warnings(load_scene(name))) == []
