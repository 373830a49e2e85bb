import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from braitenberg.nodes.graph.elements import End
from braitenberg.nodes.program.builder import build_pruned_program
from braitenberg.sim import Scene, play, record
from braitenberg.vehicles import InputError, load_vehicle
from braitenberg.vehicles.edits.basic import Add, Remove, SetParams
from braitenberg.vehicles.edits.edit import new_node, new_wire
from braitenberg.vehicles.edits.fragments import fragment_of, pasted
from braitenberg.vehicles.edits.grouping import (
    AddCircuitPort,
    Embed,
    Group,
    RenameCircuitPort,
    Ungroup,
)
from braitenberg.vehicles.edits.mute_and_bypass import Mute
from braitenberg.vehicles.edits.within_circuit import WithinCircuit
from braitenberg.vehicles.io.vehicle_file import vehicle_text
from braitenberg.vehicles.io.vehicle_reader import vehicle_from_data
from braitenberg.vehicles.model.circuit_view import view_of
from tests.support.builders import driven, played, random_vehicle, scene, vehicle

HUNTER = load_vehicle("hunter")


def whole(edit, design):
    return WithinCircuit(None, edit).apply(design)


def grouped(design, *ids):
    return whole(Group(frozenset(ids)), design)


def reread(design):
    return vehicle_from_data(json.loads(vehicle_text(design)))


def signals(design):
    columns = played(design, Scene(), 30, seed=1)[1]
    return {name: columns[name].tobytes() for name in columns.stretches[0]}


def wired(design, source, target, scope=""):
    return WithinCircuit(scope, Add(wires=(new_wire(design, source, target),))).apply(design)


@settings(max_examples=25)
@given(st.integers(0, 10**6))
def test_grouping_and_ungrouping_leave_every_signal_unchanged(seed):
    rng, design = random.Random(seed), random_vehicle(seed)
    nested, made = design, []
    for _ in range(4):
        scope = rng.choice(nested.nodes).inside
        level = [node.id for node in view_of(nested, scope).nodes]
        before, nested = nested, grouped(nested, *rng.sample(level, rng.randint(1, len(level))))
        made += nested.ids - before.ids
    assert signals(nested).items() >= signals(design).items()
    assert reread(nested) == nested
    scopes = ["", *(node.id for node in nested.nodes if node.is_circuit)]
    shown = [wire.id for scope in scopes for wire in view_of(nested, scope).wires]
    assert sorted(shown) == sorted(design.wire_by_id)
    rng.shuffle(made)
    for id_ in made:
        nested = whole(Ungroup(id_), nested)
    assert (nested.wires, signals(nested)) == (design.wires, signals(design))


def test_a_circuit_costs_a_game_nothing():
    nested = grouped(grouped(HUNTER, "eye", "thrust", "nose_clear"), "circuit", "speed")
    ours, plain = (build_pruned_program(each.graph()) for each in (nested, HUNTER))
    assert (ours.rows.keys(), ours.signal_count) == (plain.rows.keys(), plain.signal_count)


def test_an_instinct_plays_as_it_would_alone_and_only_clashing_ids_change():
    host = vehicle({"eye": "sensor.cone"})
    both = whole(Embed(HUNTER, (0, 0)), host)
    assert both.ids - HUNTER.ids == {"eye-2", "circuit"}
    assert play(whole(Embed(HUNTER, (0, 0)), vehicle({})), ticks=500) == play(HUNTER, ticks=500)
    with pytest.raises(InputError, match="a cart cannot be an instinct of a ship"):
        whole(Embed(load_vehicle("book-1"), (0, 0)), host)


@pytest.mark.parametrize(("outer", "inner", "level"), [(0.5, None, 2), (0.5, 3, 6), (-1, 1, 0)])
def test_motors_act_in_proportion_to_every_enable_round_them(outer, inner, level):
    design = grouped(grouped(driven(thrust=4), "thrust"), "circuit")
    for id_, value in (("circuit-2", outer), ("circuit", inner)):
        if value is not None:
            wire = new_wire(design, End("one"), End(id_, "enable"), value)
            design = whole(Add(wires=(wire,)), design)
    assert played(design, scene())[1]["node.thrust"][0] == level
    assert play(design, ticks=200) == record(design, ticks=200).result


def test_a_muted_circuit_is_silent_and_one_with_a_wired_enable_is_not_ungrouped():
    design = grouped(driven(thrust=1), "one")
    assert played(whole(Mute({"circuit"}), design), scene())[1]["node.thrust"][0] == 0
    with pytest.raises(InputError, match="wires to enable"):
        whole(Ungroup("circuit"), wired(design, End("circuit", "one"), End("circuit", "enable")))


def test_ports_are_named_kept_without_wires_and_go_with_their_part():
    design = whole(
        RenameCircuitPort(End("circuit", "one"), "output", "power"),
        grouped(driven(thrust=1), "one"),
    )
    assert view_of(design, "").wires[0].source == End("circuit", "power")
    with pytest.raises(InputError, match="in use"):
        whole(RenameCircuitPort(End("circuit", "power"), "output", None), design)
    bare = WithinCircuit("", Remove(frozenset({"one-thrust"}))).apply(design)
    assert wired(bare, End("circuit", "power"), End("thrust")).wires[0].source == End("one")
    emptied = WithinCircuit("circuit", Remove(frozenset({"one"}))).apply(design)
    assert (emptied.wires, emptied.node_by_id["circuit"].outputs) == ((), ())


def test_a_part_that_is_added_inside_stays_inside_with_an_id_of_its_own():
    design = grouped(vehicle({"inverter": "inverter", "a": "constant"}), "a")
    node = new_node(view_of(design, "circuit"), "inverter", (0, 0))
    design = whole(
        AddCircuitPort("circuit", "input", End(node.id)),
        WithinCircuit("circuit", Add((node,))).apply(design),
    )
    assert design.node_by_id["inverter-2"].inside == "circuit"
    assert [lead.end for lead in view_of(design, "circuit").leads] == [End("inverter-2")]


def test_a_port_that_an_edit_takes_away_takes_its_outside_wires_too():
    design = grouped(HUNTER, "eye")
    fewer = WithinCircuit("circuit", SetParams("eye", {"outputs": {"left": [1]}})).apply(design)
    assert fewer.node_by_id["circuit"].outputs == ("left",)
    assert reread(fewer) == fewer


def test_a_circuit_is_copied_and_deleted_with_its_contents():
    design = grouped(HUNTER, "eye", "nose_clear")
    twice = WithinCircuit(
        "", pasted(view_of(design, ""), fragment_of(design, {"circuit"}), (9, 9))
    ).apply(design)
    assert {n.id for n in twice.nodes if n.inside == "circuit-2"} == {"eye-2", "nose_clear-2"}
    assert reread(twice) == twice
    assert WithinCircuit("", Remove(frozenset({"circuit-2"}))).apply(twice) == design


def test_circuits_nest_16_deep_and_no_deeper():
    design = driven(thrust=1)
    for _ in range(16):
        design = grouped(design, "thrust")
    assert played(reread(design), scene())[1]["node.thrust"][0] == 1
    with pytest.raises(InputError, match="at most 16 deep"):
        grouped(design, "thrust")


def test_what_is_embedded_counts_towards_the_limits():
    eyes = vehicle({f"e{n}": ("sensor.eye", {"rays": 360}) for n in range(14)})
    with pytest.raises(InputError, match="rays in all"):
        whole(Embed(eyes, (0, 0)), whole(Embed(eyes, (0, 0)), vehicle({})))
