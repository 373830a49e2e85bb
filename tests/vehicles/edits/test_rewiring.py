from braitenberg.vehicles.edits.rewiring import Dissolve
from tests.support.builders import vehicle


def test_taking_out_a_node_joins_every_input_to_every_output():
    nodes = {
        "a": "constant",
        "b": "constant",
        "d": "delay",
        "x": "motor.thrust",
        "y": "motor.reverse",
    }
    joined = Dissolve(frozenset("d")).apply(
        vehicle(nodes, ["a d 0.1", "b d", "d d", "d x 3", "d y"])
    )
    assert sorted((w.source.node, w.target.node, w.weight) for w in joined.wires) == [
        ("a", "x", 0.3), ("a", "y", 0.1), ("b", "x", 3), ("b", "y", 1),
    ]  # fmt: skip
