"""Sensors and collisions against shapely, and the rough angle against the exact one."""

import math

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from shapely import LineString, Point, Polygon, affinity

from braitenberg.nodes.declare.bodies import SHIP
from braitenberg.nodes.sensing.geometry import (
    ROUGHNESS,
    rough_angle,
)
from tests.support.builders import played, rock, scene, vehicle

MARGIN = 0.05
angles = st.integers(-1800, 1800).map(lambda tenths: tenths / 10)


def places(limit):
    return st.tuples(*2 * [st.integers(-limit * 4, limit * 4).map(lambda quarters: quarters / 4)])


@st.composite
def outlines(draw):
    radii = draw(st.lists(st.integers(1, 60), min_size=3, max_size=32))
    turn = draw(st.sampled_from([1, -1])) * math.tau / len(radii)
    return [[r * math.cos(i * turn), r * math.sin(i * turn)] for i, r in enumerate(radii)]


def posed(shape, angle, place):
    return affinity.translate(affinity.rotate(shape, angle, origin=(0, 0)), *place)


def area(type_, reach, spread):
    if type_ == "sensor.line":
        return LineString([(0, 0), (0, reach)])
    if type_ == "sensor.radius" or spread == 360:
        return Point(0, 0).buffer(reach, quad_segs=128)
    arc = [math.radians(spread * (i / 512 - 0.5)) for i in range(513)]
    return Polygon([(0, 0), *((-reach * math.sin(a), reach * math.cos(a)) for a in arc)])


def clearly_touch(a, b):
    """Whether two shapes touch, for pairs that do not merely graze."""
    touches = a.buffer(-MARGIN).intersects(b)
    assume(touches or a.distance(b) > MARGIN)
    return touches


@pytest.mark.parametrize("type_", ["sensor.line", "sensor.radius", "sensor.cone"])
@settings(max_examples=300)
@given(
    outlines(),
    places(120),
    angles,
    angles,
    places(30),
    angles,
    st.integers(1, 250),
    st.integers(1, 360),
)
def test_closeness_agrees_with_shapely(type_, outline, at, spin, facing, mount, aim, reach, spread):
    params = {"x": mount[0], "y": mount[1], "range": reach, "heading": aim, "spread": spread}
    where = scene(
        [rock(*at, kind="saucer", outline=outline, spin=spin)],
        {"heading": facing},
        saucer_kills=False,
    )
    _, log = played(vehicle({"s": (type_, params)}), where, ticks=1)
    shape = posed(Polygon(outline), spin, at)
    field = posed(posed(area(type_, reach, spread), aim, mount), facing, (0, 0))
    distance = shape.distance(posed(Point(mount), facing, (0, 0)))
    expected = 1 - distance / reach if clearly_touch(shape, field) else 0
    assert log["node.s"][1] == pytest.approx(expected, abs=1e-9)


@settings(max_examples=400)
@given(outlines(), st.sampled_from([0.03, 0.3, 1]), places(25), angles, angles)
def test_the_ship_dies_exactly_when_shapely_says_it_touches(outline, size, at, spin, facing):
    outline = [[x * size, y * size] for x, y in outline]
    run, _ = played(
        vehicle({}), scene([rock(*at, outline=outline, spin=spin)], {"heading": facing}), 1
    )
    touches = clearly_touch(
        posed(Polygon(SHIP.hull), facing, (0, 0)), posed(Polygon(outline), spin, at)
    )
    assert run.world.bodies()[0]["deaths"] == touches


def test_a_rough_angle_is_within_its_bound():
    for tenths in range(-1799, 1801):
        angle = math.radians(tenths / 10)
        assert abs(rough_angle(math.cos(angle), math.sin(angle)) - angle) < ROUGHNESS
