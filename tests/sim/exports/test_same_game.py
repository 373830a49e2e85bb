"""A page plays the very game that the studio does."""

import json
from dataclasses import asdict

import numpy as np
import pytest
from playwright.sync_api import Error

from braitenberg import resources
from braitenberg.sim import Scene, load_scene, play, record
from braitenberg.sim.exports.web.pages import vehicle_page
from braitenberg.sim.runs.arguments import scene_for
from braitenberg.sim.scenes.scene_file import built_in_scenes
from braitenberg.vehicles import gallery_names, load_vehicle
from tests.support.builders import random_vehicle

pytestmark = pytest.mark.usefixtures("compiled")
AS_TEXT = "options => JSON.stringify(window.braitenberg.record(options))"


def as_json(result):
    return json.loads(json.dumps(asdict(result)))


def assert_same_game(reader, design, scene=None, seed=5, ticks=400):
    ours = record(design, scene=scene, seed=seed, ticks=ticks)
    theirs = json.loads(reader.page.evaluate(AS_TEXT, {"seed": seed, "ticks": ticks}))
    assert theirs["signals"].keys() == ours.signals.keys()
    assert [k for k, v in ours.signals.items() if not np.array_equal(v, theirs["signals"][k])] == []
    assert theirs["result"] == as_json(ours.result)


def opened(reader, design, scene=None, seed=None):
    page = vehicle_page(design, scene_for(design, scene), seed)
    assert len(page) <= 400_000
    return reader.open(page)


def test_every_gallery_vehicle_has_the_same_signals_to_the_last_bit(reader):
    for name in gallery_names():
        design = load_vehicle(name)
        opened(reader, design, seed=5 if name == "book-6" else None)
        assert_same_game(reader, design, ticks=2500 if name == "book-6" else 700), name


def test_so_has_every_parts_example(reader):
    for path in sorted((resources.FOLDER / "examples").iterdir()):
        assert_same_game(opened(reader, load_vehicle(path)), path, ticks=300)


def test_so_have_random_vehicles_in_the_built_in_scenes(reader):
    for seed, name in enumerate(built_in_scenes()):
        scene = load_scene(name)
        body = "ship" if scene.world == "asteroids" else "cart"
        design = random_vehicle(seed, nodes=25, wires=50, body=body)
        assert_same_game(opened(reader, design, scene), design, scene)


@pytest.mark.parametrize(("name", "rules"), [("hunter", "classic"), ("marksman", "fair")])
def test_whole_games_end_alike_on_any_seed(reader, name, rules):
    opened(reader, load_vehicle(name), Scene().with_preset(rules))
    for seed in (0, 8, 2**32 + 1, 2**53 - 1):
        assert reader.call("play", seed=seed) == as_json(play(name, rules=rules, seed=seed))
    assert reader.call("play", ticks=0) == as_json(play(name, rules=rules, ticks=0))


def test_a_game_that_a_page_cannot_play_is_refused(reader):
    opened(reader, load_vehicle("book-6"), seed=3)
    for options, words in (
        ({"seed": 4, "ticks": 1}, "seed: 4 is not allowed; expected 3"),
        ({"ticks": -1}, "ticks: -1 is not allowed"),
        ({"ticks": 400_000}, "births only up to tick"),
    ):
        with pytest.raises(Error, match=words):
            reader.call("play", **options)
