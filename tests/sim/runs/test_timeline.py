import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from braitenberg.nodes.graph.elements import End
from braitenberg.nodes.program.builder import with_forced_outputs
from braitenberg.nodes.program.evaluator import evaluate
from braitenberg.sim.debug.playback import Playback
from braitenberg.sim.engine.world import VEHICLE, PoseEdit
from braitenberg.sim.runs import recorder, timeline
from braitenberg.vehicles import load_vehicle
from tests.support.builders import (
    driven,
    played,
    program_of,
    random_vehicle,
    scene,
    start,
    state_bytes,
    vehicle,
)

pytestmark = pytest.mark.usefixtures("compiled")
ENDLESS = scene(None, waves=True, lives=None)


def meddle(playback, rng):
    choice, ends = rng.random(), list(playback.program.outputs)
    if choice < 0.4:
        playback.rewire(program_of(random_vehicle(rng.randrange(6))), "edit")
    elif choice < 0.55:
        playback.force({rng.choice(ends): rng.random()})
    elif choice < 0.7:
        playback.pose(
            PoseEdit(None, {"kind": rng.choice(["rock", "saucer", "missile"]), "x": 200.0})
        )
    elif choice < 0.8:
        playback.pose(PoseEdit(rng.randrange(16, 28), None))
    else:
        playback.pose(PoseEdit(rng.choice([VEHICLE, 17]), {"x": rng.uniform(-600, 600), "y": 9.0}))


def seen(run):
    return state_bytes(run.world), run.signals().signals.tobytes()


@settings(max_examples=25)
@given(st.integers(0, 10**6))
def test_seeking_gives_exactly_the_state_that_playing_gave_across_edits_and_branches(seed):
    rng = random.Random(seed)
    playback = Playback(program_of(random_vehicle(seed)), ENDLESS)
    run, states = playback.run, {}
    for _ in range(25):
        if rng.random() < 0.15:
            playback.seek(rng.randint(0, run.head))
            meddle(playback, rng)
            states = {tick: state for tick, state in states.items() if tick < run.tick}
        for _ in range(rng.randrange(3)):
            meddle(playback, rng)
        states[run.tick] = seen(run)
        playback.step(rng.choice([1, 2, 40, 256 - run.tick % 256, 300]))
    events = list(run.events)
    for tick in rng.sample(list(states), len(states)):
        playback.seek(tick)
        assert seen(run) == states[tick]
    assert run.events == events


def test_foresight_and_ghosts_never_disturb_the_run():
    hunter = program_of(load_vehicle("hunter"))
    watched, alone = Playback(hunter, ENDLESS), Playback(hunter, ENDLESS)
    watched.step(900)
    watched.seek(400)
    alone.step(400)
    for playback in (watched, alone):
        playback.rewire(program_of(load_vehicle("hunter-wrap")), "wrap")
    path, _ = watched.run.predict(198)
    for _ in range(40):
        watched.run.predict(198)
        watched.step(25)
    alone.step(1000)
    assert seen(watched.run) == seen(alone.run)
    assert (watched.run.record.read("ship.x", 401, 598) == path[:, 0].astype(np.float32)).all()
    assert state_bytes(watched.ghost.run.world) == state_bytes(
        played(load_vehicle("hunter"), ENDLESS, 1400)[0].world
    )


def test_the_record_keeps_a_wires_past_across_its_deletion():
    playback = Playback(program_of(driven(thrust=2)), scene())
    for design in (driven(), driven(thrust=3)):
        playback.rewire(program_of(design), "edit")
        playback.step(2)
    values = playback.run.record.read("wire.one-thrust", -1, 5)
    assert np.nan_to_num(values, nan=-1).tolist() == [-1, 2, -1, -1, 3, 3, -1]


def test_past_its_caps_the_record_thins_and_then_drops_its_oldest_part(monkeypatch):
    monkeypatch.setattr(timeline, "MOST_BYTES", 300_000)
    monkeypatch.setattr(recorder, "MOST_BYTES", 2_000_000)
    playback = Playback(program_of(load_vehicle("hunter")), ENDLESS)
    playback.step(80_000)
    run = playback.run
    assert (run.size <= 300_000, run.record.size <= 2_000_000) == (True, True)
    assert (run.spacing, run.first > 0, run.record.first > 0) == (4096, True, True)
    playback.seek(0)
    fresh = start(load_vehicle("hunter"), ENDLESS)
    fresh.advance(run.first)
    assert state_bytes(run.world) == state_bytes(fresh.world)


def test_a_forced_output_is_the_same_in_the_engine_and_the_evaluator():
    design = vehicle({"c": "constant", "i": "inverter", "go": "motor.thrust"}, ["c i", "i go"])
    run = start(design, scene())
    run.rewire(with_forced_outputs(run.program, {End("c"): 0.25}))
    run.advance(1)
    signals = run.world.bus(0).signals
    assert signals[run.program.outputs[End("go")]] == 0.75
    assert (evaluate(run.program, run.world.percept(0), np.zeros(0)).signals == signals).all()
