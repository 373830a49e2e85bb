from itertools import combinations

import pytest

from braitenberg.vehicles import InputError, gallery_names, load_vehicle
from braitenberg.vehicles.diagnosis import diagnose
from braitenberg.vehicles.gallery import FOLDER, gallery_path
from braitenberg.vehicles.io.vehicle_file import vehicle_text
from braitenberg.vehicles.layout.card_sizes import card_size
from braitenberg.vehicles.layout.placement import with_tidy_places
from tests.support.builders import random_vehicle


def overlapping(design):
    return [
        (a.id, b.id)
        for a, b in combinations(design.nodes, 2)
        if a.inside == b.inside
        and all(
            abs(a.position[axis] - b.position[axis]) < (card_size(a)[axis] + card_size(b)[axis]) / 2
            for axis in (0, 1)
        )
    ]


def test_the_contents_list_every_file():
    assert sorted(map(gallery_path, gallery_names())) == sorted(FOLDER.glob("*.vehicle.json"))


@pytest.mark.parametrize("name", gallery_names())
def test_every_gallery_vehicle_is_sound_described_and_tidy(name):
    design = load_vehicle(name.upper())
    assert diagnose(design, design.graph()) == []
    assert "watch" in design.description.lower()
    assert all(node.label or node.part.is_motor for node in design.nodes)
    assert overlapping(design) == []
    assert vehicle_text(design) == gallery_path(name).read_text(encoding="utf-8")


def test_a_mistyped_name_gets_a_suggestion():
    with pytest.raises(InputError, match='did you mean "hunter"'):
        load_vehicle("huntr")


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
