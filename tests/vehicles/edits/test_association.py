import pytest

from braitenberg.vehicles import InputError, load_vehicle
from braitenberg.vehicles.diagnosis import diagnose
from braitenberg.vehicles.edits.association import Associate
from tests.support.builders import played, scene, vehicle


def test_associate_joins_every_pair_so_that_a_cue_does_what_its_partner_does():
    nodes = {"a": "constant", "b": "oscillator", "c": "sensor.speed", "go": "motor.thrust"}
    joined = Associate(frozenset("abc")).apply(vehicle(nodes, ["b go 0.5"]))
    assert sum(node.type == "mnemotrix" for node in joined.nodes) == 6
    log = played(joined, scene(), 66 * 5)[1]
    assert (log["node.b"][-1], log["node.go"][-1] > 0.4) == (0, True)
    love = load_vehicle("book-3a")
    everything = Associate(love.ids).apply(love)
    assert diagnose(everything, everything.graph()) == []
    with pytest.raises(InputError, match="already"):
        Associate(frozenset("ab")).apply(joined)
