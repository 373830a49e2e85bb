import json
import random

import pytest

from braitenberg.vehicles import InputError, load_vehicle, save_vehicle
from braitenberg.vehicles.diagnosis import diagnose
from braitenberg.vehicles.io.vehicle_file import vehicle_text
from tests.support.builders import played, random_vehicle, scene, vehicle, vehicle_data

CLEAN = """{
  "format": "braitenberg-vehicle",
  "version": 1,
  "description": "Zoë's // not a comment, ] ```",
  "nodes": [
    {"id": "aim", "type": "sensor.cone", "params": {"range": 600, "measure": "size"}},
    {"id": "wait", "type": "delay", "params": {"ticks": 12}},
    {"id": "gun", "type": "motor.cannon"}
  ],
  "wires": [{"id": "w", "from": "aim", "to": "wait", "weight": 0.5}, {"from": "wait", "to": "gun"}]
}"""


@pytest.fixture
def load(tmp_path):
    def write_and_load(content):
        path = tmp_path / "fox.vehicle.json"
        text = json.dumps(content) if isinstance(content, dict) else content
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return load_vehicle(path)

    return write_and_load


def test_everything_optional_has_its_default(load):
    fox = load(CLEAN)
    assert (fox.name, fox.body, fox.wires[1].id, fox.wires[1].weight) == (
        "fox",
        "ship",
        "wait-gun",
        1,
    )
    heights = [node.position[1] for node in fox.nodes]
    assert heights[0] < heights[1] < heights[2]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\r\n"),
        ("// note\n" + CLEAN).replace("\n", "\r"),
        CLEAN.replace('"version": 1,', '"version": 1, /* a "quote\n */ // and }'),
        CLEAN.replace("12}}", "12,},}").replace("}]\n", "}, // last\n],\n"),
        f"```json\n{CLEAN}\n```\n",
        f"Here is mine:\n\n```\n{CLEAN}\n```\nEnjoy!",
        CLEAN.replace("12", "12.0").replace(": 1,", ": 1.0,"),
        CLEAN.replace("0.5", '" 0.5"').replace("600", '"600"'),
        CLEAN.replace("sensor.cone", " Sensor.Cone ").replace("size", "SIZE "),
        CLEAN.replace("braitenberg-v", "Braitenberg-V").replace('"range"', '"Range"'),
        CLEAN.replace("  ", "\u00a0 "),
        CLEAN.replace('"version": 1,', '"version": 1, "author": null,'),
    ],
)
def test_untidy_files_read_as_the_clean_one_does(load, content):
    assert load(content) == load(CLEAN)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("600", "NaN", 'line 6, column 62: "range" is NaN'),
        ("600", "-Infinity", '"range" is infinity'),
        ("600", "1e999", '"range" is infinity'),
        ("600", "9" * 5000, '"range" is infinity'),
        ("600", '"nan"', 'node "aim": parameter "range": "nan" is not allowed'),
        ("600", "20000", "expected a number from 1 to 10,000 px"),
        ("600", "true", "true is not allowed"),
        ("12", "1.5", "a whole number from 1 to 660"),
        ("0.5", "2e6", 'wire "w": key "weight"'),
        ('"size"', '"sise"', 'did you mean "size"?'),
        ('"id": "w"', '"id": "gun"', 'wire "gun": this id is repeated'),
        ('"id": "aim"', '"id": "a b"', "letters, digits"),
        ('"ticks": 12', '"ticks": 12, "ticks": 1', 'the key "ticks" is repeated'),
        ('"to": "gun"', '"to": "gnu"', 'missing node "gnu"; did you mean "gun"?'),
        ('"from": "aim"', '"from": "aim:left"', 'has no output port "left"'),
        ('"from": "aim"', '"from": "gun"', "has no output port"),
        ("sensor.cone", "sensor.eye", 'must name a port of node "aim"'),
        ('cone", "params": {', 'eye", "params": {"outputs": {"a": [8]}, ', "numbered 0 to 7"),
        ("-vehicle", "-scene", "this is a scene, but a vehicle is needed"),
        ('"version": 1', '"version": 3', "later release"),
        ('"version": 1,', '"version": 1', "line 4, column 3: not valid JSON: a comma"),
        ('"nodes"', '"knots"', '"nodes" is missing'),
        (CLEAN, "", "the file is empty"),
        (CLEAN, "[1]", "expected an object"),
        ("600", "[" * 100_000, "limit of 128 levels"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_files_are_refused_with_file_place_and_cause(load, old, new, words):
    with pytest.raises(InputError, match=r"fox\.vehicle\.json: ") as caught:
        load(CLEAN.replace(old, new))
    assert words in str(caught.value)


def test_every_fault_is_reported_at_once(load):
    with pytest.raises(InputError) as caught:
        load(CLEAN.replace("600", "0").replace("12", "0").replace("motor.cannon", "motor.canon"))
    assert len(str(caught.value).splitlines()) == 3


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: b" " * (16 * 2**20 + 1), "16 MB"),
        (lambda: vehicle_data({f"n{i}": "constant" for i in range(5001)}), "5,000"),
        (lambda: vehicle_data({"a": "delay"}, ["a a"] * 20_001), "20,000"),
        (lambda: vehicle_data({"e": ("sensor.eye", {"rays": 361})}), "360"),
        (
            lambda: vehicle_data({f"e{i}": ("sensor.eye", {"rays": 360}) for i in range(28)}),
            "10,000",
        ),
    ],
)
def test_limits_are_named(load, make, limit):
    with pytest.raises(InputError, match=limit):
        load(make())


def test_unknown_keys_and_parts_are_kept_and_warned_of(load):
    text = CLEAN.replace('"range"', '"rnage"').replace("delay", "Time.Machine")
    text = text.replace('"weight"', '"wieght"').replace('"description"', '"x": "\\ud800", "colour"')
    fox = load(text)
    save_vehicle(fox, "again.vehicle.json")
    assert load_vehicle("again.vehicle.json") == fox
    assert fox.nodes[1].type == "Time.Machine"
    messages = " ".join(map(str, diagnose(fox, fox.graph())))
    for words in ('did you mean "range"?', 'did you mean "weight"?', 'unknown key "colour"'):
        assert words in messages


@pytest.mark.parametrize("seed", range(10))
def test_load_save_load_save_gives_the_same_bytes(load, seed):
    text = vehicle_text(random_vehicle(seed))
    assert vehicle_text(load(text)) == text


def test_saving_writes_every_parameter_and_one_node_a_line(load):
    lines = vehicle_text(load(CLEAN)).splitlines()
    aim = json.loads(next(line for line in lines if '"id": "aim"' in line).rstrip(","))
    assert aim["params"] == {
        "range": 600, "spread": 30, "heading": 0, "x": 0, "y": 0,
        "measure": "size", "sees": None, "wrap": False, "noise": 0,
    }  # fmt: skip


def test_headings_wrap():
    assert vehicle({"s": ("sensor.line", {"heading": 630})}).nodes[0].params["heading"] == -90


@pytest.mark.parametrize("seed", range(5))
def test_results_do_not_depend_on_the_order_of_the_file(load, seed):
    data = json.loads(vehicle_text(random_vehicle(seed)))
    for wire in data["wires"]:
        del wire["id"]
    _, first = played(load(data), scene(None), 30)
    for key in ("nodes", "wires"):
        random.Random(seed).shuffle(data[key])
    _, second = played(load(dict(reversed(data.items()))), scene(None), 30)
    assert list(first.stretches[0]) == list(second.stretches[0])
    assert all((first[name] == second[name]).all() for name in first.stretches[0])
