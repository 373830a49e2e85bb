"""Each cart on a table drives and collides as its own body does."""

import math

import pytest

from braitenberg.sim import Simulation, build_scene, mark, record
from braitenberg.vehicles import InputError, build_vehicle, load_vehicle


def driver(left, right, **keys):
    nodes = [{"id": "go", "type": "constant"}]
    nodes += [{"id": side, "type": f"motor.wheel_{side}"} for side in ("left", "right")]
    wires = [{"from": "go", "to": to, "weight": w} for to, w in (("left", left), ("right", right))]
    return build_vehicle(nodes, wires, **{"body": "cart", **keys})


def end_of(vehicle, ticks=66, **keys):
    scene = build_scene(world="tabletop", **{"objects": [], **keys})
    return record(vehicle, scene=scene, ticks=ticks).poses[-1, 0]


@pytest.mark.parametrize(
    ("keys", "speed", "base", "size"),
    [
        ({}, 165, 8.5, 11),
        ({"body": "thymio"}, 16.6, 9.4, 16),
        ({"chassis": {"size": 20, "wheel_base": 14, "top_speed": 45}}, 45, 14, 20),
    ],
)
def test_a_body_has_its_top_speed_wheel_base_and_size(keys, speed, base, size):
    assert end_of(driver(9, 9, **keys))[1] == pytest.approx(2 * speed)
    turned = end_of(driver(-9, 9, **keys), ticks=1)[2]
    assert turned == pytest.approx(math.degrees(2 * speed / 66 / base))
    walled = {"preset": "walled", "height": 100}
    assert end_of(driver(9, 9, **keys), ticks=200, rules=walled)[1] == pytest.approx(50 - size)


def test_bodies_share_a_table():
    other = {"x": 100, "vehicle": driver(1, 1, body="thymio").to_dict()}
    game = Simulation(driver(1, 1), scene=build_scene(world="tabletop", starts=[{}, other]))
    game.step(66)
    assert game.poses[:, 1] == pytest.approx([132, 33.2])


def test_only_what_is_new_is_saved_as_version_2_and_bad_measurements_are_refused():
    usual, own = (driver(1, 1, chassis={"Size": size}).to_dict() for size in (11, "12"))
    assert (usual["version"], "chassis" in usual) == (1, False)
    assert (own["version"], own["chassis"]) == (2, {"size": 12})
    assert driver(1, 1, body="Thymio").to_dict()["version"] == 2
    for keys, words in (
        ({"chassis": {"size": 0}}, "from 5 to 30 cm"),
        ({"chassis": {"wheelbase": 9}}, 'did you mean "wheel_base"'),
        ({"chassis": {"size": 9}, "body": "thymio"}, "has its own measurements"),
    ):
        with pytest.raises(InputError, match=words):
            driver(1, 1, **keys)


def test_a_challenge_is_not_won_with_another_body():
    answers = [driver(1, 1, chassis={"size": 5}, name="a"), load_vehicle("thymio-line")]
    first, second = mark("move", answers, workers=1).grades
    assert (first.points, "not the challenge's" in first.feedback) == (0, True)
    assert (second.points, "the challenge is for a cart" in second.feedback) == (0, True)
