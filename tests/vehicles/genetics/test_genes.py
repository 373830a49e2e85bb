from random import Random

import pytest

from braitenberg.vehicles import InputError, load_vehicle
from braitenberg.vehicles.genetics.genes import genes_of, stepped, with_genes
from braitenberg.vehicles.genetics.locks import Locks, locks_except
from braitenberg.vehicles.model.twins import Twins
from tests.support.builders import vehicle

HUNTER = load_vehicle("hunter")


@pytest.mark.parametrize("name", ["hunter", "coward", "book-3c"])
def test_twins_stay_mirrored_when_every_gene_moves(name):
    vehicle, rng = load_vehicle(name), Random(1)
    genes = [gene for gene in genes_of(vehicle, Locks()) if gene.is_number]
    moved = with_genes(
        vehicle,
        (
            (g, stepped(g.setting.parameter, g.setting.value_in(vehicle), rng.uniform(-1, -0.2)))
            for g in genes
        ),
    )
    before, after = Twins(vehicle), Twins(moved)
    assert (after.nodes, after.wires) == (before.nodes, before.wires)
    pairs = [(moved.wire_by_id[a], moved.wire_by_id[b]) for a, b in before.wires.items() if a != b]
    assert pairs
    assert all(a.weight == b.weight != vehicle.wire_by_id[a.id].weight for a, b in pairs)


def test_a_lock_on_one_twin_holds_both():
    free = {str(gene.setting) for gene in genes_of(HUNTER, Locks(("eye-right-turn_right",)))}
    assert "eye-left-turn_left.weight" not in free
    assert "eye-aim-cannon.weight" in free


def test_only_the_chosen_settings_are_left_free():
    genes = genes_of(HUNTER, Locks(locks_except(HUNTER, ["*.range", "speed-reverse"])))
    assert [str(gene.setting) for gene in genes] == ["eye.range", "speed-reverse.weight"]


def test_a_misspelt_lock_is_refused_with_the_nearest_name():
    with pytest.raises(InputError, match=r'did you mean "eye\.range"'):
        Locks(("eye.rnage",)).check(HUNTER)


def test_a_neurons_numbers_do_not_drift_off():
    nodes = {"s": "sensor.cone", "n": "neuron", "m": "motor.thrust"}
    design = vehicle(nodes, ["s n", "n m"])
    ends = {
        str(gene.setting): gene.stepped(design, 9)
        for gene in genes_of(design, Locks())
        if gene.is_number
    }
    into, onward = (ends[f"{wire.id}.weight"] for wire in design.wires)
    assert (ends["n.bias"], into, onward > 1000) == (20, 20, True)
