import pytest

from braitenberg.nodes.graph.elements import End
from braitenberg.sim.runs.readout import Readout
from tests.support.builders import played, program_of, scene, state_bytes, vehicle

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
