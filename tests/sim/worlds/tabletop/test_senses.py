"""The laboratory's sensors, against figures worked out by hand or by shapely."""

import base64
import io
import math
import random

import pytest
import shapely
from PIL import Image

from braitenberg.vehicles import InputError
from tests.support.builders import file_data, lab, played, reading, rock, rolling, source, vehicle

pytestmark = pytest.mark.usefixtures("compiled")
WALL = {"kind": "block", "y": 60, "width": 1000, "height": 20}
WHEELS = {"one": "constant", "l": "motor.wheel_left", "r": "motor.wheel_right"}


def sensed(type_, where, ticks=0, wheels=(0, 0), port="", **params):
    """One sensor's output on each tick."""
    wires = [f"one l {wheels[0]}", f"one r {wheels[1]}"]
    _, log = played(vehicle({"s": (type_, params), **WHEELS}, wires, body="cart"), where, ticks)
    return log[f"node.s.{port}" if port else "node.s"]


def px_to(where, **params):
    return 200 * sensed("sensor.range", where, range=200, measure="distance", **params)[0]


@pytest.mark.parametrize(("heading", "along"), [(0, 50), (45, 70.7), (70, 146.2)])
def test_a_range_finder_measures_along_its_ray_and_a_line_sensor_does_not(heading, along):
    line = sensed("sensor.line", lab([WALL]), range=200, measure="distance", heading=heading)
    assert px_to(lab([WALL]), heading=heading) == pytest.approx(along, abs=0.05)
    assert 200 * line[0] == pytest.approx(50)


def test_a_range_finder_sees_walls_but_not_an_open_edge_unless_asked():
    walled, open_ = (lab(preset=preset, height=200) for preset in ("walled", "book"))
    assert (px_to(walled), px_to(open_), px_to(open_, sees=["edge"])) == (100, 200, 100)


def test_a_range_finder_works_on_a_ship():
    assert reading("sensor.range", [rock(0, 60)]) == pytest.approx(0.5)


@pytest.mark.parametrize("seed", range(30))
def test_a_range_finder_agrees_with_shapely(seed):
    rng = random.Random(seed)
    places = [(80 * x + rng.uniform(-9, 9), 80 * y) for x in (-2, -1, 1, 2) for y in range(-2, 3)]
    sizes = [rng.uniform(8, 28) for _ in places]
    objects, shapes = [], []
    for (x, y), size in zip(places, sizes, strict=True):
        if rng.random() < 0.5:
            objects.append({"kind": "puck", "x": x, "y": y, "radius": size})
            shapes.append(shapely.Point(x, y).buffer(size, quad_segs=512))
        else:
            objects.append({"kind": "block", "x": x, "y": y, "width": size, "height": 2 * size})
            shapes.append(shapely.box(x - size / 2, y - size, x + size / 2, y + size))
    facing, heading = rng.uniform(-180, 180), rng.uniform(-180, 180)
    turn = math.radians(facing + heading)
    ray = shapely.LineString([(0, 0), (-200 * math.sin(turn), 200 * math.cos(turn))])
    met = ray.intersection(shapely.union_all(shapes))
    expected = 200 if met.is_empty else met.distance(shapely.Point(0, 0))
    where = lab(objects, [{"heading": facing}])
    assert px_to(where, heading=heading) == pytest.approx(expected, abs=0.01)


def test_an_eye_that_reads_hits_measures_as_range_finders_do():
    eye = {"rays": 3, "spread": 90, "range": 200, "measure": "distance", "reads": "hit"}
    _, log = played(vehicle({"s": ("sensor.eye", eye)}, body="cart"), lab([WALL]))
    found = {round(200 * log[name][0], 1) for name in log.stretches[0] if name.startswith("node.s")}
    assert found == {50, 70.7}


def test_teams_split_the_carts_that_are_seen():
    starts = [{"team": "Red"}, {"y": 60, "team": "blue"}, {"y": 120, "team": " red"}]
    found = [px_to(lab([], starts), sees=[kind]) for kind in ("cart", "stranger", "teammate")]
    assert (found[0], found[2] - found[1]) == (found[1], pytest.approx(60))


@pytest.mark.parametrize(("heading", "feels"), [(0, 1), (45, 1), (46, 0), (180, 0)])
def test_a_bumper_feels_a_touch_within_its_arc(heading, feels):
    levels = sensed("sensor.bumper", lab([WALL]), 40, (1, 1), heading=heading)
    assert (levels[:19].max(), levels[21:].min(), levels.max()) == (0, feels, feels)


def test_the_wheel_sensor_reads_real_travel_and_nothing_when_stuck():
    turning = [sensed("sensor.wheels", lab(), 5, (0.5, 1), side)[-1] for side in ("left", "right")]
    stuck = sensed("sensor.wheels", lab([WALL]), 40, (1, 1), "left")
    assert (*turning, stuck[5], stuck[-1]) == pytest.approx((0.5, 1, 1, 0))


def test_the_compass_gives_the_turn_to_the_left():
    where = lab([], [{"heading": 30}])
    ports = [
        sensed("sensor.compass", where, port=port, towards=90)[0] for port in ("ahead", "left")
    ]
    assert ports == pytest.approx([0.5, math.sqrt(3) / 2])


def mark(points, **keys):
    return {"kind": "mark", "points": points, **keys}


ACROSS, SQUARE = [[-50, 0], [50, 0]], [[-30, -30], [-30, 30], [30, 30], [30, -30]]


@pytest.mark.parametrize(
    ("marks", "x", "y", "brightness"),
    [
        ([mark(ACROSS)], 0, 0, 0),
        ([mark(ACROSS)], 0, 6, 0.4),
        ([mark(ACROSS)], 0, 9, 0.8),
        ([mark(ACROSS)], 53, 0, 0),
        ([mark(ACROSS), mark([[0, 0]], brightness=0.3)], 0, 0, 0.3),
        ([mark(SQUARE)], 0, -30, 0.8),
        ([mark(SQUARE, closed=True)], 0, -30, 0),
        ([mark(SQUARE, closed=True)], 0, 0, 0.8),
        ([mark(SQUARE, filled=True)], 0, 0, 0),
    ],
)
def test_the_floor_sensor_reads_the_mean_of_its_spot(marks, x, y, brightness):
    found = sensed("sensor.floor", lab(marks, floor=0.8), x=x, y=y)[0]
    assert found == pytest.approx(brightness, abs=0.01)


@pytest.mark.parametrize("mode", ["L", "RGB", "RGBA", "P", "1"])
def test_a_picture_lies_the_right_way_up(mode):
    image, file = Image.new("L", (2, 2), 255), io.BytesIO()
    image.putpixel((0, 0), 0)
    image.convert(mode).save(file, "PNG")
    png = base64.b64encode(file.getvalue()).decode()
    where = lab([{"kind": "picture", "width": 80, "height": 80, "png": png}], floor=0.5)
    places = [(-20, 20), (20, 20), (-20, -20), (60, 0)]
    found = [sensed("sensor.floor", where, x=x, y=y)[0] for x, y in places]
    assert found == pytest.approx([0, 1, 1, 0.5], abs=1e-4)


def test_a_picture_that_is_no_png_is_refused_by_its_place():
    with pytest.raises(InputError, match=r"object 1.*not a whole PNG"):
        lab([{"kind": "picture", "png": "aGVsbG8="}])


@pytest.mark.parametrize(
    ("law", "far", "strength"),
    [
        ("soft", 200, 0.4),
        ("inverse_square", 200, 0.5),
        ("inverse_square", 0, 20_000),
        ("linear", 50, 1.5),
        ("linear", 250, 0),
    ],
)
def test_each_law_of_falloff(law, far, strength):
    where = lab([source(0, far, law=law, intensity=2)])
    assert sensed("sensor.field", where)[0] == pytest.approx(strength)


@pytest.mark.parametrize(("heading", "share"), [(0, 1), (60, 0.5), (120, 0)])
def test_a_cosine_response(heading, share):
    found = sensed("sensor.field", lab([source(0, 100)]), response="cosine", heading=heading)
    assert found[0] == pytest.approx(0.5 * share)


def test_a_block_hides_light_only_under_the_rule_and_never_heat():
    objects = [WALL, source(0, 100), source(0, 100, "heat"), source(0, -200)]
    found = [
        sensed("sensor.field", lab(objects, shadows=shadows), quality=quality)[0]
        for shadows, quality in ((False, "light"), (True, "light"), (True, "heat"))
    ]
    assert found == pytest.approx([0.7, 0.2, 0.5])


def test_a_source_goes_round_its_path():
    where = lab([source(0, 0, path=[[0, 100], [0, 200]], speed=2)])
    assert sensed("sensor.field", where, 100)[[0, 50, 100]] == pytest.approx([0.5, 0.2, 0.5])


def test_a_lamp_is_sensed_by_the_others_alone():
    nodes = {"one": "constant", "lamp": ("motor.lamp", {"falloff": 50}), "s": "sensor.field"}
    shining = vehicle(nodes, ["one lamp 3"], body="cart")
    dark = {"y": 100, "vehicle": file_data(rolling(0, 0))}
    alone, facing = (played(shining, lab([], [{}, other]), 2)[1] for other in (dark, {"y": 100}))
    assert (alone["node.s"][-1], facing["node.s"][-1]) == pytest.approx((0, 0.6))
