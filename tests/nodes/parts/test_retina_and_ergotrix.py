"""The retina, and the link that learns what follows what."""

import numpy as np
import pytest

from braitenberg.nodes.graph.advice import advice
from braitenberg.sim import build_scene, record
from braitenberg.sim.exports.robots.pybricks import pybricks_text
from braitenberg.vehicles import build_vehicle, load_vehicle
from tests.support.robots.comparing import errors
from tests.support.robots.designs import SENSORS, WHEELS
from tests.support.robots.tools import on_hub, our_levels


def seen(sources, turning=0, **params):
    """Each layer of a retina of five receptors, 20° apart, at tick 2."""
    nodes = [
        {"id": "r", "type": "sensor.retina", "params": {"receptors": 5, "spread": 100, **params}}
    ]
    nodes += [{"id": "go", "type": "constant"}, *WHEELS]
    vehicle = build_vehicle(nodes, [{"from": "go", "to": "left", "weight": turning}], body="cart")
    scene = build_scene(world="tabletop", objects=[{"kind": "source", **each} for each in sources])
    signals = record(vehicle, scene=scene, ticks=2).signals
    layers = {
        n: [signals[f"node.r.{n}{k}"][-1] for k in range(1, 6)] for n in ("raw", "sharp", "motion")
    }
    return layers | {side: signals[f"node.r.{side}"][-1] for side in ("left", "right")}


def at(degrees, **keys):
    return {"x": -100 * np.sin(np.radians(degrees)), "y": 100 * np.cos(np.radians(degrees)), **keys}


def test_a_light_falls_on_the_nearest_receptors_and_inhibition_sharpens_it():
    layers = seen([at(15), at(90), at(0, quality="heat")], inhibition=1)
    assert layers["raw"] == pytest.approx([0, 0.375, 0.125, 0, 0])
    assert layers["sharp"] == pytest.approx([0, 0.3125, 0, 0, 0])
    assert (layers["left"], layers["right"]) == pytest.approx((0.3125, 0))
    even = seen([at(angle) for angle in range(-40, 41, 20)], inhibition=1)
    assert even["sharp"] == pytest.approx([0] * 5)


def test_only_what_moves_is_motion_even_while_the_cart_turns():
    assert seen([at(10)], turning=1, reads="motion")["motion"] == [0] * 5
    mover = {"path": [[50, 100], [200, 100]], "intensity": 0.2}
    layers = seen([at(30, intensity=5), mover], reads="motion")
    assert (layers["left"], layers["right"] > 0.05) == (0, True)


def link(body="cart", echo=False):
    nodes = [*SENSORS[body], {"id": "link", "type": "ergotrix", "params": {"ticks": 30, "fade": 0}}]
    ends = ["near link:cue", "below link:next", "link left", "link:strength right"]
    wires = [{"from": a, "to": b} for a, b in map(str.split, ends)]
    if echo:
        wires += [
            {"from": "link", "to": f"link:{port}", "weight": 1.5} for port in ("next", "recall")
        ]
    return build_vehicle([*nodes, *WHEELS], wires, body=body)


def pulses(first):
    return ((np.arange(300) - first) % 100 < 10) * 1.0


@pytest.mark.parametrize(
    ("gap", "strength"), [(-15, 0), (0, 0), (4, 0), (5, 0.875), (30, 0.875), (31, 0)]
)
def test_it_learns_only_what_follows_within_its_window(gap, strength):
    levels = our_levels(link(), {"near": pulses(20), "below": pulses(20 + gap)}, 300)
    assert (levels[-1, 1], levels[221, 0]) == (strength, 0.75 * bool(strength))


def test_recalling_is_no_experience():
    once = pulses(40) * (np.arange(300) < 100)
    assert our_levels(link(echo=True), {"near": pulses(20), "below": once}, 300)[-1, 1] == 0.5
    recalls = link().to_dict()
    recalls["wires"][0]["to"] = "link:recall"
    given = {"near": pulses(20), "below": pulses(40)}
    assert not our_levels(build_vehicle(**recalls), given, 300).any()


@pytest.mark.parametrize("gap", [4, 5, 30, 31])
def test_it_learns_alike_on_both_robots(gap):
    cue, then = pulses(20), pulses(20 + gap)
    given = np.zeros((300, 12))
    given[:, 1], given[:, 8] = 4500 * cue, 1000 * then
    assert errors(link("thymio"), given).max() < 0.01
    rounds = [{"C": int(100 * b), "D": 0 if a else 2000} for a, b in zip(cue, then, strict=True)]
    speeds = on_hub(pybricks_text(link()), rounds)
    assert speeds / 368.32 == pytest.approx(
        our_levels(link(), {"near": cue, "below": then}, 300), abs=0.001
    )


def test_a_link_that_could_hear_its_own_recall_is_warned_of():
    for design, warned in (
        (link(echo=True), True),
        (link(), False),
        (load_vehicle("book-12"), False),
    ):
        messages = [problem.message for problem in advice(design.graph())]
        assert any("comes back to next" in message for message in messages) == warned
