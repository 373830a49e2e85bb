import pytest

from braitenberg.sim.runs.timeline import Timeline
from braitenberg.sim.worlds.registry import create_world
from braitenberg.vehicles.edits.basic import SetParams
from tests.support.builders import played, program_of, rock, scene, vehicle


def learner(partner=1, **params):
    nodes = {"one": "constant", "m": ("mnemotrix", {"rate": 0.5, "fade": 0, **params})}
    return vehicle(nodes, ["one m:cue 2", f"one m:partner {partner}"])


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
