import pytest

from braitenberg.sim.scenes.scene_file import scene_warnings
from tests.support.builders import lab

SLANTED = {"kind": "block", "width": 200, "height": 20, "heading": 45}


def warned(*objects, start=None, **rules):
    problems = scene_warnings(lab(objects, [start or {"y": -40}], **rules))
    return [(problem.place, problem.message.split(",")[0]) for problem in problems]


def test_what_a_smaller_table_leaves_behind_is_named_but_a_far_source_is_not():
    things = [{"kind": kind, "x": 500} for kind in ("source", "puck", "block")]
    assert warned(*things) == []
    assert warned(*things, width=600) == [(f"object {n}", "this is off the table") for n in (2, 3)]
    assert warned(things[2], width=980) == []
    assert warned(things[2], width=600, edges="wrap") == []


@pytest.mark.parametrize(
    ("start", "inside"),
    [({"x": 50, "y": 50}, True), ({"x": -50, "y": 50}, False), ({"scatter": 90}, False)],
)
def test_a_start_inside_a_block_is_named_once(start, inside):
    expected = [("start 1", "this is inside a block")] * inside
    assert warned(SLANTED, SLANTED, start=start) == expected
