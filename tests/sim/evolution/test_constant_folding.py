import numpy as np
import pytest

from braitenberg.sim.evolution.constant_folding import with_constants_folded
from tests.support.builders import lab, played, random_vehicle, vehicle

pytestmark = pytest.mark.usefixtures("compiled")


def test_steady_nodes_become_constants_and_a_neurons_bias():
    nodes = {"one": "constant", "f": ("formula", {"text": "a * a + 1"}), "eye": "sensor.field"}
    design = vehicle({**nodes, "n": "neuron"}, ["one f:a 2", "f n 0.5", "eye n"], body="cart")
    folded = with_constants_folded(design)
    assert (folded.node_by_id["f"].type, folded.node_by_id["n"].params["bias"]) == ("constant", 2.5)
    assert [wire.source.node for wire in folded.wires] == ["eye"]


@pytest.mark.parametrize("seed", range(25))
def test_folding_leaves_the_motors_as_they_were(seed):
    design = random_vehicle(seed, nodes=24, wires=24, body="cart")
    before, after = (played(each, lab(), 4)[1] for each in (design, with_constants_folded(design)))
    motors = [f"node.{node.id}" for node in design.nodes if node.part.is_motor]
    for column in (*motors, "ship.x", "ship.y"):
        assert np.allclose(before[column], after[column])
