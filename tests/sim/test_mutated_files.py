"""However a file is damaged, reading it gives a document or a named error."""

import json
import random
from dataclasses import replace
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from braitenberg.nodes.declare.problems import errors_in
from braitenberg.sim import Scene, load_scene, play
from braitenberg.sim.challenges.challenge import Challenge
from braitenberg.sim.challenges.challenge_file import challenge_text, load_challenge, save_challenge
from braitenberg.sim.files.open_file import file_problems, open_file
from braitenberg.sim.scenes.scene_file import scene_data
from braitenberg.sim.worlds.registry import WORLDS
from braitenberg.vehicles import InputError, load_vehicle, save_vehicle
from braitenberg.vehicles.edits.grouping import Group
from braitenberg.vehicles.edits.mute_and_bypass import Bypass, Mute
from braitenberg.vehicles.edits.within_circuit import WithinCircuit
from braitenberg.vehicles.io.vehicle_file import vehicle_text
from braitenberg.vehicles.model.vehicle import Note
from tests.support.builders import vehicle

PRACTICE = scene_data(load_scene("practice"))
BUSY = Bypass({"trigger"}).apply(Mute({"left", "front-reverse"}).apply(load_vehicle("archer")))
TEXTS = [
    vehicle_text(vehicle({"b": "blackboard", "s": "sensor.status"}, ["s:rocks b:danger"])),
    challenge_text(load_challenge("wake")),
    vehicle_text(load_vehicle("hunter")),
    vehicle_text(replace(BUSY, notes=(Note("n", "hello"),), scene=PRACTICE)),
    json.dumps(PRACTICE | {"starts": [{"x": 1, "heading": 3}], "seed": 4}),
    vehicle_text(
        WithinCircuit(None, Group(frozenset({"left", "wheel_right"}))).apply(
            load_vehicle("book-4b")
        )
    ),
    json.dumps(load_vehicle("book-4b").scene | {"format": "braitenberg-scene", "version": 1}),
]
WORDS = [
    "",
    " ",
    "eye",
    "eye:left",
    "delay",
    "sensor.eye",
    "custom",
    "rock",
    "circuit",
    "left",
    "\ud800",
    "1e9",
    "id",
    "a:b:c",
]
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.sampled_from(WORDS)
    | st.text(max_size=4),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(WORDS), inner, max_size=3)
    ),
    max_leaves=5,
)


def slots(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from slots(data[key])


def check(content):
    path = Path("mutant.json")
    path.write_bytes(content)
    problems = file_problems(path)
    try:
        opened = open_file(path)
    except InputError as error:
        message = str(error)
    else:
        if isinstance(opened, Scene):
            assert (
                play(vehicle({}, body=WORLDS[opened.world].body), scene=opened, ticks=2).ticks <= 2
            )
        elif isinstance(opened, Challenge):
            save_challenge(opened, path)
            assert load_challenge(path) == opened
            assert (
                play(vehicle({}, body=opened.body), scene=opened.scene_for(1), ticks=2).ticks <= 2
            )
        else:
            save_vehicle(opened, path)
            assert load_vehicle(path) == opened
            assert errors_in(problems) or play(opened, ticks=2).ticks <= 2
        return
    assert message.startswith("mutant.json: ")
    assert errors_in(problems)


@settings(max_examples=500)
@given(
    st.sampled_from(TEXTS),
    st.integers(0, 10**9).map(random.Random),
    st.lists(VALUES, min_size=1, max_size=2),
)
def test_any_value_anywhere(text, rng, values):
    data = json.loads(text)
    for value in values:
        holder, key = rng.choice(list(slots(data)))
        if rng.random() < 0.15:
            del holder[key]
        else:
            holder[key] = value
    check(json.dumps(data).encode())


@settings(max_examples=400)
@given(
    st.sampled_from(TEXTS),
    st.floats(0, 1),
    st.integers(0, 40),
    st.binary(max_size=4) | st.text('{}[]",:\\/*`\n-.e0', max_size=4).map(str.encode),
)
def test_any_bytes_anywhere(text, place, cut, inserted):
    data, at = text.encode(), int(place * len(text))
    check(data[:at] + inserted + data[at + cut :])
