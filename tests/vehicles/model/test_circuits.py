import pytest

from braitenberg.vehicles import InputError
from braitenberg.vehicles.io.vehicle_reader import vehicle_from_data
from tests.support.builders import vehicle_data


@pytest.mark.parametrize(
    ("inside", "params", "words"),
    [
        ({"a": "cc"}, {}, 'which is no circuit; did you mean "c"'),
        ({"c": "c"}, {}, "inside itself"),
        ({}, {"outputs": {"p": "a"}}, 'there is no output "a" inside it'),
        ({"a": "c"}, {"inputs": {"p": "a:x"}}, 'there is no input "a:x"'),
        ({"a": "c"}, {"inputs": {"enable": "a"}}, "already"),
    ],
)
def test_a_broken_circuit_is_refused_by_name(inside, params, words):
    data = vehicle_data({"c": ("circuit", params), "a": "inverter"})
    for node in data["nodes"]:
        node |= {"inside": inside[node["id"]]} if node["id"] in inside else {}
    with pytest.raises(InputError, match=words):
        vehicle_from_data(data)
