"""Playing and recording one game through the Python API."""

import numpy as np
import pytest

from braitenberg.sim import play, record
from braitenberg.vehicles import InputError, build_vehicle
from tests.support.builders import driven, rock, scene

pytestmark = pytest.mark.usefixtures("compiled")


def test_the_log_has_each_life_its_killer_and_the_shots():
    where = scene([rock(0, 100), rock(-120, 0, "small_rock", vx=2)], lives=2)
    result = play(driven(), scene=where, ticks=300)
    assert result.killed_by == ("small_rock",)
    assert result.life_ticks == (52, 300 - 52 - 132)
    shooting = play(driven(cannon=1), scene=scene([rock(0, 100, "small_rock")]), ticks=14)
    assert (shooting.shots_fired, shooting.shots_hit, shooting.score) == (12, 1, 50)


def test_a_vehicle_is_built_from_numpy_values_and_its_signals_are_arrays():
    design = build_vehicle(
        [
            {"id": "one", "type": "constant", "params": {"value": np.float32(0.5)}},
            {"id": "go", "type": "motor.thrust"},
        ],
        [{"id": "w", "from": "one", "to": "go", "weight": np.int64(2)}],
    )
    assert record(design, ticks=4).signals["wire.w"].tolist() == [1.0] * 5
    with pytest.raises(InputError, match='node "a"'):
        build_vehicle([{"id": "a", "type": "sensor.cone", "params": {"range": -1}}])
