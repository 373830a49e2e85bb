import pytest

from braitenberg.vehicles import InputError, gallery_names, load_vehicle
from braitenberg.vehicles.diagnosis import diagnose
from braitenberg.vehicles.gallery import FOLDER, gallery_path
from braitenberg.vehicles.io.vehicle_file import vehicle_text
from tests.vehicles.layout.overlaps import overlapping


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
