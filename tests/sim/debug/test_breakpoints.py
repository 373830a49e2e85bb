"""A breakpoint pauses the game on the very tick that it names."""

import numpy as np
import pytest

from braitenberg.sim import Scene
from braitenberg.sim.debug.breakpoints import LevelBreakpoint
from braitenberg.sim.debug.playback import FLAT_OUT, Playback
from braitenberg.vehicles import load_vehicle
from tests.support.builders import (
    played,
    program_of,
)

pytestmark = pytest.mark.usefixtures("compiled")


@pytest.mark.parametrize("speed", [1, 100, FLAT_OUT])
@pytest.mark.parametrize("rising", [True, False])
def test_a_level_stops_the_game_on_each_crossing_at_any_speed(speed, rising):
    values = played(load_vehicle("hunter"), Scene(), 3000, seed=8)[1]["wire.eye-aim-cannon"]
    beyond = values > 1.5 if rising else values < 1.5
    playback = Playback(program_of(load_vehicle("hunter")), Scene(seed=8))
    playback.speed, playback.breakpoints.levels["wire.eye-aim-cannon"] = (
        speed,
        LevelBreakpoint(1.5, rising),
    )
    for tick in (np.flatnonzero(beyond[1:] & ~beyond[:-1]) + 1)[:4]:
        playback.resume()
        while playback.playing:
            playback.elapse(0.2)
        assert playback.run.tick == playback.run.head == tick
