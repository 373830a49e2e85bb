import numpy as np
import pytest

from braitenberg.sim.runs.poses import vehicle_poses
from braitenberg.vehicles import InputError
from tests.support.builders import avoider, file_data, lab, program_of, rolling, start, swarm

pytestmark = pytest.mark.usefixtures("compiled")


def poses_in(where, seed=0):
    return vehicle_poses(start(rolling(0, 0), where, seed).world)


def test_a_swarm_is_placed_by_the_seed_within_its_scatter_and_clear_of_all_else():
    where = lab([{"kind": "block", "x": 100}], [{"x": 100, "count": 40, "scatter": 200}])
    x, y, heading = poses_in(where).T
    gaps = np.hypot(x[:, None] - x, y[:, None] - y)[~np.eye(40, dtype=bool)]
    from_block = np.hypot((abs(x - 100) - 30).clip(0), (abs(y) - 30).clip(0))
    assert (np.hypot(x - 100, y).max() <= 200, gaps.min() > 22, from_block.min() > 11) == (
        True,
    ) * 3
    assert np.ptp(heading) > 270
    assert (poses_in(where) == poses_in(where)).all()
    assert (poses_in(where) != poses_in(where, 1)).all()


def test_without_a_scatter_all_face_one_way():
    assert set(poses_in(lab([], [{"count": 9, "heading": 30}]))[:, 2]) == {30}


def test_an_edit_reaches_every_cart_that_has_no_vehicle_of_its_own():
    starts = [
        {"count": 5, "scatter": 200},
        {"x": 400},
        {"x": -400, "vehicle": file_data(avoider())},
    ]
    world = start(rolling(0, 0), lab([], starts)).world
    world.load(0, program_of(rolling(1, 1)))
    world.step(3)
    carts = world.state.carts
    assert np.hypot(carts["vx"], carts["vy"]) == pytest.approx([2] * 6 + [1.6])


def test_five_thousand_carts_play():
    world = start(avoider(), swarm(5000, preset="walled", width=6800, height=6800)).world
    assert (world.step(5), world.stage()) == (5, 5000)


@pytest.mark.parametrize(
    ("starts", "message"),
    [
        ([{"count": 3000}, {"count": 2001}], "5,001 carts is over the limit of 5,000"),
        ([{"count": 2000}], "would cover 90% of the table"),
    ],
)
def test_too_many_are_refused(starts, message):
    with pytest.raises(InputError, match=message):
        lab([], starts)


def test_a_misspelt_kind_is_named():
    with pytest.raises(InputError, match='did you mean "puck"'):
        lab([{"kind": "puk", "count": 3}])
