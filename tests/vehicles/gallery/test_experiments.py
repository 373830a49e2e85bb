"""Each classic experiment works on fresh seeds, and its control does not."""

import pytest

from tests.support.experiments import results

pytestmark = pytest.mark.usefixtures("compiled")
FEW, MANY = range(7000, 7004), range(7000, 7012)


def test_the_line_follower_laps_any_track():
    own, blind = results("line-follower", MANY)
    assert own["laps"].min() > 2 > 1 > blind["laps"].max()
    assert own["on the line"].min() > 0.98 > 0.5 > blind["on the line"].mean()


def test_the_wall_follower_goes_round_a_room_without_touching():
    own, control = results("wall-follower", MANY)
    assert (own["laps"].min() > 1, own["touches"].max()) == (True, 0)
    assert own["furthest, px"].max() < 60 < control["furthest, px"].min()


def test_didabots_heap_pucks_unless_they_are_blind():
    own, control = results("didabot", FEW)
    assert own["measure"].mean() > 0.6 > 0.3 > control["measure"].max()


def test_khepera_is_fast_straight_and_clear_only_once_it_is_evolved():
    own, control = results("khepera", MANY)
    assert own["measure"].min() > 0.7 > 0.1 > control["measure"].max()


def test_the_flock_aligns():
    own, control = results("flock", FEW[:2])
    assert own["measure"].min() > 0.95 > 0.5 > control["measure"].max()


def test_the_fireflies_fall_into_step():
    own, blind = results("fireflies", FEW[:2])
    assert own["in step"].min() > 0.9 > 0.5 > blind["in step"].max()


def test_the_commuters_arrive_with_far_fewer_touches_than_blind_carts():
    own, blind = results("commuter", FEW)
    assert own["arrived"].min() >= 0.9
    assert 4 * own["touches"].max() < blind["touches"].min()
