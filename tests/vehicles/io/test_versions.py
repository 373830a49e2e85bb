"""A file is version 2 only if it uses something that release 1.0.0 lacks."""

import json

import pytest

from braitenberg.sim.scenes.scene_file import save_scene
from tests.support.builders import file_data, lab, source, vehicle


@pytest.mark.parametrize(
    ("node", "version"),
    [
        ("sensor.eye", 1),
        ("sensor.field", 1),
        (("sensor.cone", {"sees": ["cart"]}), 1),
        (("sensor.eye", {"reads": "hit"}), 2),
        (("sensor.field", {"response": "cosine"}), 2),
        (("sensor.cone", {"sees": ["puck"]}), 2),
        ("neuron", 2),
    ],
)
def test_a_vehicles_version(node, version):
    data = file_data(vehicle({"n": node}, body="cart"))
    assert data["version"] == version
    assert version == 2 or not {"reads", "response"} & data["nodes"][0]["params"].keys()


@pytest.mark.parametrize(
    ("keys", "version"),
    [
        ({"objects": [source(0, 0, law="soft")], "shadows": False, "starts": [{"count": 1}]}, 1),
        ({"objects": [source(0, 0, law="linear")]}, 2),
        ({"objects": [{"kind": "puck"}]}, 2),
        ({"starts": [{"count": 2}]}, 2),
        ({"starts": [{}, {"x": 50}]}, 2),
        ({"measure": {"kind": "travel"}}, 2),
        ({"shadows": True}, 2),
    ],
)
def test_a_scenes_version(keys, version, tmp_path):
    save_scene(lab(**keys), tmp_path / "a.scene.json")
    text = (tmp_path / "a.scene.json").read_text()
    assert json.loads(text)["version"] == version
    assert version == 2 or not any(key in text for key in ("law", "shadows", "count"))
