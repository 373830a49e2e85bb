import numpy as np
import pytest

from braitenberg.sim.runs.timeline import Timeline
from braitenberg.sim.worlds.registry import create_world
from braitenberg.vehicles import InputError, load_vehicle
from braitenberg.vehicles.diagnosis import diagnose
from braitenberg.vehicles.edits.association import Associate
from braitenberg.vehicles.edits.basic import SetParams
from tests.support.builders import played, program_of, rock, scene, vehicle


def output(type_, wires=(), ticks=5, seed=0, **params):
    design = vehicle({"one": "constant", "it": (type_, params)}, wires)
    return played(design, scene(), ticks, seed)[1]["node.it"].tolist()


def learner(partner=1, **params):
    nodes = {"one": "constant", "m": ("mnemotrix", {"rate": 0.5, "fade": 0, **params})}
    return vehicle(nodes, ["one m:cue 2", f"one m:partner {partner}"])


def test_a_threshold_answers_a_tick_after_its_input_reaches_the_level():
    assert output("threshold", ["one it 0.5"], 2) == [0, 1, 1]
    assert output("threshold", ["one it 0.49"], 2) == [0, 0, 0]
    assert output("threshold", ["one it", "it it -1"], 3) == [0, 1, 0, 1]


def test_smooth_closes_a_share_of_the_gap_each_tick():
    design = vehicle({"one": "constant", "it": ("smooth", {"ticks": 2})}, ["one it 8"])
    assert played(design, scene(), 3)[1]["node.it"].tolist() == [0, 4, 6, 7]


def test_product_and_maximum_work_on_the_sums_at_their_ports():
    wires = ["one it:a -2", "one it:b -1", "one it:b -2", "one it:c -0.5"]
    assert output("product", wires, 0, inputs=3) == [-3]
    assert output("maximum", wires, 0, inputs=3) == [-0.5]


@pytest.mark.parametrize(
    ("shape", "values"),
    [
        ("sine", [0, 0.5, 1, 0.5, 0]),
        ("square", [1, 1, 0, 0, 1]),
        ("triangle", [0, 0.5, 1, 0.5, 0]),
        ("saw", [0, 0.25, 0.5, 0.75, 0]),
    ],
)
def test_oscillator_shapes(shape, values):
    assert output("oscillator", ticks=4, shape=shape, period=4) == pytest.approx(values)
    assert output("oscillator", ticks=2, shape=shape, period=4, phase=0.5) == pytest.approx(
        values[2:]
    )


def test_noise_follows_the_seed_and_holds_each_value():
    design = vehicle({"it": ("noise", {"noise": 2, "ticks": 2})})
    first, again, other = (played(design, scene(), 999, seed)[1]["node.it"] for seed in (1, 1, 2))
    assert first.tolist() == again.tolist() != other.tolist()
    assert (first[::2].tolist(), np.std(first)) == (first[1::2].tolist(), pytest.approx(2, abs=0.2))


def test_mnemotrix_grows_only_with_its_partner_and_fades():
    log = played(learner(), scene(), 3)[1]
    assert log["node.m.strength"].tolist() == [0, 0.5, 0.75, 0.875]
    assert log["node.m"].tolist() == [0, 1, 1.5, 1.75]
    fading = played(learner(partner=0, strength=0.8, fade=0.5), scene(), 2)[1]
    assert fading["node.m.strength"].tolist() == [0.8, 0.4, 0.2]


@pytest.mark.parametrize("survives", [True, False])
def test_what_is_learnt_survives_a_death_if_it_is_asked_to(survives):
    run, log = played(learner(survives=survives), scene([rock(0, 40, vy=-1)]), 200)
    reborn = run.events[0].tick + 132
    assert (log["node.m.strength"][reborn] > 0.99, log["node.m"][reborn]) == (survives, 0)


def test_rewinding_restores_what_was_learnt_and_replays_a_forgetting():
    run = Timeline(create_world(scene()), program_of(learner(rate=0.002)), 0)

    def strength_at(tick):
        run.seek(tick)
        return run.signals().signals[run.program.outputs["m", "strength"]]

    early = strength_at(300)
    run.seek(600)
    run.forget(frozenset({"m"}))
    assert strength_at(600) == 0
    late = strength_at(901)
    assert (strength_at(300), strength_at(901), late) == (early, late, early)


def test_a_new_saved_strength_takes_effect_at_once():
    run, _ = played(design := learner(), scene(), 20)
    run.rewire(program_of(SetParams("m", {"strength": 0.25}).apply(design)))
    run.advance(1)
    assert run.signals().signals[run.program.outputs["m", "strength"]] == 0.25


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
