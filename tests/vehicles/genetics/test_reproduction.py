from random import Random

import pytest

from braitenberg.nodes.program.builder import build_program
from braitenberg.vehicles import InputError, Vehicle, gallery_names, load_vehicle
from braitenberg.vehicles.edits.differences import changes_between
from braitenberg.vehicles.genetics import mutations
from braitenberg.vehicles.genetics.locks import Locks
from braitenberg.vehicles.genetics.pruning import idle_nodes
from braitenberg.vehicles.genetics.reproduction import Mutator
from braitenberg.vehicles.io.json_text import parse
from braitenberg.vehicles.io.vehicle_file import vehicle_text
from braitenberg.vehicles.io.vehicle_reader import vehicle_from_data
from braitenberg.vehicles.model.limits import Limits, node_count, parts_named

HUNTER = load_vehicle("hunter")


def lineage(start, copier, length, seed=0):
    """Each is a child of the last, and now and then also of an earlier one."""
    rng, line = Random(seed), [start]
    for _ in range(length):
        father = rng.choice(line) if rng.random() < 0.2 else None
        line.append(copier.child(rng, line[-1], father))
    return line[1:]


@pytest.mark.parametrize("name", gallery_names())
def test_every_descendant_runs_and_is_the_same_after_saving(name):
    for child in lineage(load_vehicle(name), Mutator(rewiring=0.8), 16, seed=name):
        build_program(child.graph())
        assert vehicle_from_data(parse(vehicle_text(child))) == child
        assert not idle_nodes(child)


@pytest.mark.parametrize("body", ["ship", "cart"])
def test_an_empty_body_grows_only_the_allowed_parts_up_to_the_limit(body):
    limits = Limits(parts_named(["cone", "inverter", "motors"]), 6)
    line = lineage(Vehicle(body=body), Mutator(limits), 120)
    assert max(map(node_count, line)) == 6
    types = {node.type for child in line for node in child.nodes}
    assert {"sensor.cone", "inverter"} < types <= limits.parts


@pytest.mark.parametrize("mutation", mutations.MUTATIONS, ids=lambda each: each.make.__name__)
def test_each_mutation_can_change_a_vehicle(mutation):
    hopper, changed = load_vehicle("hopper"), 0
    parts = [node.part for node in (*hopper.nodes, *HUNTER.nodes)]
    for seed in range(10):
        try:
            edit = mutation.make(mutations.MutationContext(hopper, parts, Random(seed)))
            changed += bool(changes_between(hopper, edit.apply(hopper)))
        except InputError:
            continue
    assert changed >= 3


def test_what_is_locked_outlasts_any_number_of_mutations():
    locks = Locks(("eye", "speed-reverse", "eye-aim-cannon.weight"))
    line = lineage(HUNTER, Mutator(locks=locks), 150)
    for child in line:
        assert child.node_by_id["eye"] == HUNTER.node_by_id["eye"]
        assert child.wire_by_id["speed-reverse"] == HUNTER.wire_by_id["speed-reverse"]
        assert child.wire_by_id["eye-aim-cannon"].weight == 1
    assert len(changes_between(HUNTER, line[-1])) > 10
