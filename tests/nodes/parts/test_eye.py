import pytest

from braitenberg.nodes.parts.eye import consecutive_runs, ray_groups, ray_offsets
from tests.support.builders import reading, rock


@pytest.mark.parametrize(
    ("rays", "spread", "offsets"),
    [(4, 360, [0, 90, 180, -90]), (3, 90, [-45, 0, 45]), (1, 90, [0])],
)
def test_eye_rays_are_spaced_from_the_right_edge(rays, spread, offsets):
    assert ray_offsets({"rays": rays, "spread": spread}) == offsets


def test_default_eye_ports_leave_out_the_ray_dead_astern():
    groups = ray_groups({"rays": 24, "spread": 360, "outputs": None})
    assert groups == {"ahead": (0, 1, 23), "left": (*range(2, 12),), "right": (*range(13, 23),)}


def test_an_eye_port_sums_its_rays_and_may_count_one_twice():
    objects, outputs = [rock(0, 110), rock(-160, 0)], {"p": [0, 0, 1, 2]}
    assert reading("sensor.eye", objects, port="p", rays=4, outputs=outputs) == 1.25


def test_runs_of_rays_keep_order_and_repeats():
    assert consecutive_runs([30, 31, 0, 1, 1]) == [[30, 2], [0, 2], [1, 1]]
