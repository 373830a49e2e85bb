import pytest

from tests.support.builders import played, reading, rock, scene, vehicle

FULL = 360 / 66
NEAR, FAR = rock(-30, 50, vx=1, vy=-2), rock(0, -110)


@pytest.mark.parametrize(
    ("measure", "with_rocks", "with_none"),
    [
        ("closeness", 1 - 2000**0.5 / 200, 0),
        ("distance", 2000**0.5 / 200, 1),
        ("total", (2000**0.5 + 100) / 200, 0),
        ("size", 200**0.5 / 40, 0),
        ("speed", 5**0.5 / FULL, 0),
        ("approach", (30 + 100) / 3400**0.5 / FULL, 0),
        ("bearing", 30.963756532 / 180, 0),
    ],
)
def test_measures(measure, with_rocks, with_none):
    assert reading("sensor.radius", [FAR, NEAR], measure=measure) == pytest.approx(with_rocks)
    assert reading("sensor.radius", [], measure=measure) == with_none


def test_distance_is_to_the_whole_object_and_not_to_where_the_ray_meets_it():
    slanted = rock(0, 0, outline=[[-5, 100], [5, 100], [30, 40]])
    assert reading("sensor.line", [slanted]) == pytest.approx(1 - 50 / 200)


@pytest.mark.parametrize("type_", ["sensor.line", "sensor.cone", "sensor.radius"])
def test_a_mount_inside_an_object_reads_one(type_):
    assert reading(type_, [rock(40, 0)], x=40, range=2) == 1


def test_mount_and_heading_turn_with_the_ship():
    value = reading("sensor.line", [rock(-20, -110)], {"heading": 90}, y=20, heading=90)
    assert value == pytest.approx(0.5)


def test_sees_picks_kinds():
    objects = [rock(0, 50), rock(0, 110, kind="saucer")]
    assert reading("sensor.line", objects, sees=["saucer"]) == 0.5
    assert reading("sensor.line", objects, sees=[]) == 0


def test_edges_and_shots_are_seen_only_if_asked():
    assert reading("sensor.cone", [], {"y": 310}) == 0
    assert reading("sensor.cone", [], {"y": 310}, sees=["edge"]) == 0.75
    sensors = {"usual": "sensor.radius", "asked": ("sensor.radius", {"sees": ["shot"]})}
    gunner = vehicle({**sensors, "c": "constant", "gun": "motor.cannon"}, ["c gun"])
    _, log = played(gunner, scene(), 2)
    assert (log["node.usual"][2], log["node.asked"][2]) == (0, pytest.approx(1 - 480 / 66 / 200))


def test_only_a_wrapping_sensor_sees_across_an_edge():
    beyond = [rock(0, -310)]
    assert reading("sensor.line", beyond, {"y": 300}) == 0
    assert reading("sensor.line", beyond, {"y": 300}, wrap=True) == 0.5


def test_speed_sensor_is_capped_at_one():
    assert reading("sensor.speed", [], {"vx": 3, "vy": 4}) == pytest.approx(5 / FULL)
    assert reading("sensor.speed", [], {"vx": 30}) == 1


def test_noise_depends_on_seed_id_and_tick_and_on_nothing_else():
    noisy = ("sensor.line", {"noise": 0.5})
    alone = played(vehicle({"a": noisy}), scene(), 300, seed=1)[1]["node.a"]
    pair = played(vehicle({"0": noisy, "a": noisy}), scene(), 300, seed=1)[1]
    assert (pair["node.a"] == alone).all()
    assert (pair["node.0"] != alone).all()
    assert (played(vehicle({"a": noisy}), scene(), 300, seed=2)[1]["node.a"] != alone).all()
    assert alone.std() == pytest.approx(0.5, abs=0.06)
