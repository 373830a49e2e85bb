from itertools import count

import pytest

from braitenberg.nodes.graph.elements import End
from braitenberg.sim import Scene, play
from braitenberg.sim.debug.playback import FLAT_OUT, Playback
from braitenberg.sim.runs.readout import Readout
from braitenberg.vehicles import load_vehicle
from tests.support.builders import driven, played, program_of, scene, state_bytes, vehicle

pytestmark = pytest.mark.usefixtures("compiled")


def counter(step=1, ticks=1):
    nodes = {"c": "constant", "d": ("delay", {"ticks": ticks}), "i": "inverter"}
    return vehicle(nodes, [f"c d {step}", "d d", f"d i {-step}"])


def test_an_edit_acts_on_the_next_tick_and_keeps_memory_of_the_same_size():
    run, log = played(counter(), scene(), 3)
    run.rewire(program_of(counter(step=10)))
    run.advance(2)
    run.rewire(program_of(counter(ticks=2)))
    run.advance(1)
    assert log["wire.c-d"].tolist() == [1, 1, 1, 1, 10, 10, 1]
    assert log["node.d"].tolist() == [0, 1, 2, 3, 4, 14, 0]


def test_an_edit_shows_while_paused_without_moving_time():
    run, _ = played(counter(), scene(), 5)
    before = state_bytes(run.world)
    run.rewire(program_of(counter(step=2)))
    readout = Readout(run.program, run.signals())
    assert (readout.output(End("d")), readout.output(End("i"))) == (5, 11)
    assert state_bytes(run.world) == before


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
