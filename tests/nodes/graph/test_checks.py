import pytest

from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.graph.checks import faults, idle_parts
from tests.support.builders import program_of, vehicle


def test_an_illegal_loop_names_its_wires_and_no_others():
    nodes = dict.fromkeys("abc", "inverter") | {"k": "constant"}
    design = vehicle(nodes, ["k a", "a b", "b c", "c a"])
    [problem] = faults(design.graph())
    assert problem.wires == ("a-b", "b-c", "c-a")
    assert "a → b → c → a" in problem.message
    with pytest.raises(InputError, match="illegal loop"):
        program_of(design)


def test_a_wire_from_a_node_to_itself_is_a_loop():
    assert [p.wires for p in faults(vehicle({"a": "inverter"}, ["a a"]).graph())] == [("a-a",)]


@pytest.mark.parametrize(
    ("typed", "meant"), [("sensor.cnoe", "sensor.cone"), ("eye", "sensor.eye")]
)
def test_an_unknown_type_gets_a_suggestion(typed, meant):
    [problem] = faults(vehicle({"aim": typed}).graph())
    assert str(problem) == f'node "aim": unknown type "{typed}"; did you mean "{meant}"?'


def test_parts_that_do_nothing_are_warned_of():
    nodes = {"used": "constant", "lost": "sensor.cone", "on": "motor.thrust", "off": "motor.cannon"}
    problems = list(idle_parts(vehicle(nodes, ["used on"]).graph()))
    assert [(p.nodes, p.severity) for p in problems] == [
        (("lost",), "warning"),
        (("off",), "warning"),
    ]
