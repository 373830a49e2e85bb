import pytest

from braitenberg.vehicles import load_vehicle
from braitenberg.vehicles.layout.placement import with_tidy_places
from tests.support.builders import random_vehicle
from tests.vehicles.layout.overlaps import overlapping


@pytest.mark.parametrize("seed", range(8))
def test_a_tidy_layout_has_no_overlaps_even_round_fixed_cards(seed):
    design = random_vehicle(seed, nodes=30, wires=40)
    assert overlapping(design) == []
    assert (
        overlapping(with_tidy_places(load_vehicle("archer"), {"left", "trigger", "thrust"})) == []
    )


def test_a_tidy_layout_keeps_left_on_the_left():
    coward = load_vehicle("coward")
    x = {n.id: n.position[0] for n in with_tidy_places(coward, coward.ids).nodes}
    assert x["left"] == -x["right"] < 0
    assert x["turn_right"] < x["thrust"] < x["turn_left"]


def test_a_tidy_layout_puts_a_card_on_the_side_of_the_port_that_feeds_it():
    hunter = load_vehicle("hunter")
    x = {n.id: n.position[0] for n in with_tidy_places(hunter, hunter.ids).nodes}
    assert x["left_clear"] < 0 < x["right_clear"]
