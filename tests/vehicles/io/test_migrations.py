import copy

import pytest

from braitenberg.sim.challenges.challenge_file import challenge_from_data
from braitenberg.sim.evolution.checkpoint_reader import checkpoint_from_data
from braitenberg.sim.scenes.scene_file import scene_from_data
from braitenberg.vehicles import InputError
from braitenberg.vehicles.io.file_header import KINDS, header, header_data
from braitenberg.vehicles.io.migrations import MIGRATIONS, VERSIONS, migrate
from braitenberg.vehicles.io.vehicle_reader import vehicle_from_data
from braitenberg.vehicles.io.vehicle_schema import VEHICLE
from tests.support.builders import vehicle_data

READERS = {
    "vehicle": vehicle_from_data,
    "scene": scene_from_data,
    "challenge": challenge_from_data,
    "checkpoint": checkpoint_from_data,
}


@pytest.fixture
def vehicles_at_version_4(monkeypatch):
    """A later release, in which steps 1 and 3 each sign the name, and step 2 changes nothing."""

    def signing(mark):
        def migration(data):
            data["name"] += mark
            data["nodes"].append({"id": mark, "type": "constant"})
            return data

        return migration

    monkeypatch.setitem(VERSIONS, "vehicle", 4)
    monkeypatch.setitem(VEHICLE.parameters, "version", header("vehicle", 4)[1])
    monkeypatch.setitem(MIGRATIONS, ("vehicle", 3), signing("c"))
    monkeypatch.setitem(MIGRATIONS, ("vehicle", 1), signing("a"))


@pytest.mark.usefixtures("vehicles_at_version_4")
@pytest.mark.parametrize(("version", "name"), [(1, "-ac"), (2, "-c"), (3, "-c"), (4, "-")])
def test_a_file_takes_each_step_from_its_own_version_in_order(version, name):
    data = vehicle_data({}, name="-", version=version)
    before = copy.deepcopy(data)
    assert vehicle_from_data(data).name == name
    assert migrate(data, "vehicle")["version"] == 4
    assert data == before


@pytest.mark.usefixtures("vehicles_at_version_4")
def test_an_untidy_version_is_migrated_too():
    data = {"format": "braitenberg-vehicle", "Version": " 1", "name": "-", "nodes": []}
    assert vehicle_from_data(data).name == "-ac"


@pytest.mark.usefixtures("vehicles_at_version_4")
@pytest.mark.parametrize(
    ("version", "words"),
    [
        (5, "from a later release, and this one reads up to version 4"),
        (0, "0 is not allowed"),
        (-3, "-3 is not allowed"),
        ("one", '"one" is not allowed'),
    ],
)
def test_a_version_that_never_was_is_refused_and_not_migrated(version, words):
    with pytest.raises(InputError, match=words):
        vehicle_from_data(vehicle_data({}, version=version))


@pytest.mark.parametrize("kind", KINDS)
def test_every_reader_reads_the_migrated_data(kind, monkeypatch):
    version = VERSIONS[kind]
    monkeypatch.setitem(VERSIONS, kind, version + 1)
    monkeypatch.setitem(MIGRATIONS, (kind, version), lambda data: data | {"$schema": ["migrated"]})
    with pytest.raises(InputError, match=r'\["migrated"\] is not allowed'):
        READERS[kind](header_data(kind, version))


def test_every_kind_has_a_version_and_every_migration_starts_from_an_earlier_one():
    assert tuple(VERSIONS) == KINDS
    assert all(1 <= version < VERSIONS[kind] for kind, version in MIGRATIONS)
