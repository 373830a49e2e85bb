"""What every registered world must do."""

import pytest

from braitenberg.sim import check_world, load_scene, save_scene
from braitenberg.sim.worlds.registry import WORLDS, usual_scene
from tests.support.builders import (
    random_vehicle,
    start,
    state_bytes,
)

pytestmark = pytest.mark.usefixtures("compiled")


@pytest.mark.parametrize("world", WORLDS.values(), ids=WORLDS)
def test_every_world_replays_from_a_snapshot_and_saves_its_moment(world):
    run = start(random_vehicle(5, body=world.body), usual_scene(world.body), seed=3)
    run.advance(20)
    other = run.world.fresh()
    other.restore(run.world.snapshot())
    assert (run.world.step(30), other.step(30)) == (30, 30)
    assert state_bytes(other) == state_bytes(run.world)
    save_scene(run.world.as_scene(), "now.scene.json")
    again = start(random_vehicle(5, body=world.body), load_scene("now.scene.json"))
    assert again.world.status()[:3] == run.world.status()[:3]


@pytest.mark.parametrize("name", WORLDS)
def test_every_world_passes_the_check_that_plugins_are_offered(name):
    assert check_world(name) is None
