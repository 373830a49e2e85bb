"""The clock sets the pace of a game, and never what happens in it."""

from itertools import count

import pytest

from braitenberg.sim import Scene, play
from braitenberg.sim.debug.playback import FLAT_OUT, Playback
from braitenberg.vehicles import load_vehicle
from tests.support.builders import driven, program_of, scene

pytestmark = pytest.mark.usefixtures("compiled")


@pytest.mark.parametrize(
    ("speed", "frame"), [(4, 0.1), (100, 1 / 60), (100, 0.007), (FLAT_OUT, 0.01)]
)
def test_a_seed_gives_the_same_game_at_any_speed(speed, frame):
    hunter = load_vehicle("hunter")
    playback = Playback(program_of(hunter), Scene(seed=2))
    playback.speed = speed
    while not playback.result:
        playback.elapse(frame)
    assert playback.result == play(hunter, seed=2)


def test_the_clock_sets_the_pace_in_whole_ticks():
    playback = Playback(program_of(driven()), scene(), clock=lambda: 0.0)
    for speed, total in ((1, 66), (0.1, 72), (10, 732)):
        playback.speed = speed
        for _ in range(64):
            playback.elapse(1 / 64)
        assert playback.run.world.tick == total


def test_a_slow_engine_slows_the_game_and_not_the_frame():
    playback = Playback(program_of(driven()), scene(), clock=count().__next__)
    playback.speed = 100
    playback.elapse(0.1)
    assert playback.run.world.tick == 1
