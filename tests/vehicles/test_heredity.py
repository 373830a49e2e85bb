from dataclasses import replace
from random import Random

import pytest

from braitenberg.nodes.program.builder import build_program
from braitenberg.vehicles import InputError, Vehicle, gallery_names, load_vehicle
from braitenberg.vehicles.edits.basic import Remove, SetParams, SetWeight
from braitenberg.vehicles.edits.differences import changes_between
from braitenberg.vehicles.edits.edit import Several
from braitenberg.vehicles.genetics import mutations
from braitenberg.vehicles.genetics.crossover import cross_parents
from braitenberg.vehicles.genetics.genes import genes_of, stepped, with_genes
from braitenberg.vehicles.genetics.locks import Locks, all_but
from braitenberg.vehicles.genetics.pruning import idle_nodes
from braitenberg.vehicles.genetics.reproduction import Copier
from braitenberg.vehicles.io.json_text import parse
from braitenberg.vehicles.io.vehicle_file import vehicle_text
from braitenberg.vehicles.io.vehicle_reader import vehicle_from_data
from braitenberg.vehicles.model.limits import Limits, node_count, parts_named
from braitenberg.vehicles.model.twins import Twins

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
    for child in lineage(load_vehicle(name), Copier(rewiring=0.8), 16, seed=name):
        build_program(child.graph())
        assert vehicle_from_data(parse(vehicle_text(child))) == child
        assert not idle_nodes(child)


@pytest.mark.parametrize("body", ["ship", "cart"])
def test_an_empty_body_grows_only_the_allowed_parts_up_to_the_limit(body):
    limits = Limits(parts_named(["cone", "inverter", "motors"]), 6)
    line = lineage(Vehicle(body=body), Copier(limits), 120)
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
    line = lineage(HUNTER, Copier(locks=locks), 150)
    for child in line:
        assert child.node_by_id["eye"] == HUNTER.node_by_id["eye"]
        assert child.wire_by_id["speed-reverse"] == HUNTER.wire_by_id["speed-reverse"]
        assert child.wire_by_id["eye-aim-cannon"].weight == 1
    assert len(changes_between(HUNTER, line[-1])) > 10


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
    genes = genes_of(HUNTER, Locks(all_but(HUNTER, ["*.range", "speed-reverse"])))
    assert [str(gene.setting) for gene in genes] == ["eye.range", "speed-reverse.weight"]


def test_a_misspelt_lock_is_refused_with_the_nearest_name():
    with pytest.raises(InputError, match=r'did you mean "eye\.range"'):
        Locks(("eye.rnage",)).check(HUNTER)


def test_a_cross_has_one_motor_driven_as_in_the_father_and_the_rest_as_in_the_mother():
    hopper = load_vehicle("hopper")
    children = [cross_parents(HUNTER, hopper, Random(seed)) for seed in range(12)]
    jumper = next(child for child in children if "hyperjump" in child.ids)
    assert {change.id for change in changes_between(HUNTER, jumper)} == {
        "danger", "panic", "hyperjump", "danger-panic", "panic-hyperjump"
    }  # fmt: skip


def test_relatives_that_cross_share_the_sensor_that_both_inherited():
    cousin = SetParams("eye", {"range": 320}).apply(HUNTER)
    for seed in range(6):
        child = cross_parents(HUNTER, cousin, Random(seed))
        assert sum(node.type == "sensor.eye" for node in child.nodes) == 1
        assert len(child.wires) == len(HUNTER.wires)


def test_changes_name_what_differs_and_pass_over_the_layout():
    edits = [SetWeight("speed-reverse", 2), Remove(frozenset({"eye-aim-cannon"}))]
    child = Several([*edits, SetParams("eye", {"wrap": True})]).apply(HUNTER)
    child = replace(child, nodes=tuple(replace(n, position=(0, 0)) for n in child.nodes))
    assert list(map(str, changes_between(HUNTER, child))) == [
        "Compound eye: sees across edges no → yes",
        "Own speed → Reverse: weight 1.5 → 2",
        "Compound eye · aim → Cannon: removed",
    ]
