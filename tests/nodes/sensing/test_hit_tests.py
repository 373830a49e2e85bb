"""The short cuts of area sensors, against trying every object on every ray."""

import math
import random

import pytest

from braitenberg.nodes.runtime.bus import UNSEEN
from braitenberg.nodes.runtime.percept import ROCK
from braitenberg.nodes.sensing.area import direction
from braitenberg.nodes.sensing.geometry import (
    distance_to,
    into_frame,
    out_of_frame,
    sector_meets,
    segment_crosses,
)
from tests.support.builders import rock, scene, start, vehicle

REACH = 200.0


def sensing(type_, rng, **params):
    """The sensor's field, and its world at tick 0, with rocks near and far, large and tiny."""
    params |= {"range": REACH, "heading": rng.choice([0, 180, rng.uniform(-180, 180)])}
    design = vehicle({"s": (type_, params)})
    rocks = []
    for _ in range(12):
        far, size = rng.choice([50, 150, 250]), rng.choice([1, 15, 40])
        corners = [[size * math.cos(turn), size * math.sin(turn)] for turn in range(6)]
        rocks.append(rock(rng.uniform(-far, far), rng.uniform(-far, far), outline=corners))
    world = start(design, scene(rocks, {"heading": rng.uniform(-180, 180)})).world
    return design.nodes[0].area, world


def touching(percept, heading, meets, *shape):
    """The distance and the index of each rock in an area whose mount is at the origin."""
    for index in (percept.objects["kind"] == ROCK).nonzero()[0]:
        thing = percept.objects[index]
        query = (percept.outlines, index, thing["corners"], -thing["x"], -thing["y"])
        aim = into_frame(thing, *out_of_frame(percept.pose, *direction(heading)))
        distance = distance_to(*query)
        if distance == 0 or meets(*query, *aim, REACH, *shape):
            yield distance, index


def assert_reads(bus, ray, found, measure):
    assert (bus.distances[ray], bus.sensed[ray]) == min(found, default=(math.inf, UNSEEN))
    if measure == "total":
        assert bus.readings[ray] == pytest.approx(sum(distance for distance, _ in found) / REACH)


@pytest.mark.parametrize("spread", [0, 1e-9, 0.5, 40, 180, 300, 359.9, 360])
@pytest.mark.parametrize("rays", [1, 2, 3, 32, 61])
def test_an_eye_misses_nothing_that_a_ray_touches(rays, spread):
    rng = random.Random(f"{rays} {spread}")
    for measure in ("total", "closeness"):
        field, world = sensing("sensor.eye", rng, rays=rays, spread=spread, measure=measure)
        for ray, heading in enumerate(field.rays):
            found = list(touching(world.percept(0), heading, segment_crosses))
            assert_reads(world.bus(0), ray, found, measure)


@pytest.mark.parametrize("spread", [1, 45, 135, 180, 270, 359])
def test_a_cone_takes_in_just_what_it_touches(spread):
    rng, half = random.Random(spread), math.radians(spread / 2)
    for measure in 4 * ("total", "closeness"):
        field, world = sensing("sensor.cone", rng, spread=spread, measure=measure)
        shape = (math.cos(half), math.sin(half))
        found = list(touching(world.percept(0), field.heading, sector_meets, *shape))
        assert_reads(world.bus(0), 0, found, measure)
