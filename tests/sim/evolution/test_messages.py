"""What the window and its worker process send each other arrives as it was sent."""

import math
from dataclasses import replace
from pathlib import Path

import pytest

from braitenberg.sim import Estimate, Scene, load_scene
from braitenberg.sim.challenges.challenge_file import challenge_from_data, load_challenge
from braitenberg.sim.evolution.checkpoint import load_checkpoint
from braitenberg.sim.evolution.fitness import Rating
from braitenberg.sim.evolution.history import Generation
from braitenberg.sim.evolution.messages import (
    ConcludingProgress,
    EvolveRequest,
    Failure,
    Result,
    SimplifyProgress,
    SimplifyRequest,
    decode_reply,
    decode_request,
    encode,
)
from braitenberg.sim.evolution.outcome import Outcome, presentable_vehicle
from braitenberg.sim.evolution.replies import generation_report, result_reply
from braitenberg.sim.scenes.scene_file import scene_from_data
from braitenberg.vehicles import load_vehicle
from braitenberg.vehicles.io.vehicle_reader import vehicle_from_data

HUNTER = load_vehicle("hunter")
RUN = load_checkpoint(Path(__file__).parents[2] / "releases/1.0.0/breeding.checkpoint.json")
AWKWARD = "Zoë\n\udcff"
"""A line break, and what Python makes of a file name that is not UTF-8."""
FIGURE = Estimate(10.0, 1.0, 400)


@pytest.mark.parametrize(
    ("message", "decode"),
    [
        (EvolveRequest(checkpoint=AWKWARD, known=3, generations=None), decode_request),
        (SimplifyRequest.of(HUNTER, Scene(), None), decode_request),
        (SimplifyRequest.of(HUNTER, Scene(), load_challenge("shoot")), decode_request),
        (generation_report(RUN), decode_reply),
        (ConcludingProgress(percent=40), decode_reply),
        (SimplifyProgress(done=1, total=9), decode_reply),
        (result_reply(Outcome(HUNTER, FIGURE, FIGURE, FIGURE), Rating(Scene())), decode_reply),
        (Result(vehicle_data={"name": AWKWARD}, summary=AWKWARD), decode_reply),
        (Failure(cause=AWKWARD), decode_reply),
    ],
    ids=lambda each: getattr(each, "kind", ""),
)
def test_a_message_is_one_line_and_arrives_unchanged(message, decode):
    line = encode(message)
    assert line.splitlines(keepends=True) == [line]
    assert line.endswith(b"\n")
    assert decode(line) == message


def test_a_request_to_simplify_carries_its_vehicle_scene_and_challenge():
    scene, challenge = load_scene("practice"), load_challenge("shoot")
    request = decode_request(encode(SimplifyRequest.of(HUNTER, scene, challenge)))
    assert vehicle_from_data(request.vehicle_data) == HUNTER
    assert scene_from_data(request.scene_data) == scene
    assert challenge_from_data(request.challenge_data) == challenge


def test_a_report_has_the_new_history_and_a_hall_whose_vehicles_are_still_data():
    sent = generation_report(RUN, known=1)
    for report in (sent, decode_reply(encode(sent))):
        assert report.history == RUN.history[1:]
        assert report.history[0].number == 1
        assert [row.place for row in report.hall] == list(range(1, len(RUN.hall) + 1))
        assert report.hall[0].fitness == RUN.hall[0].tally.estimate
        assert isinstance(report.hall[0].vehicle_data, dict)
        assert report.hall[0].vehicle() == presentable_vehicle(RUN, RUN.hall[0])


def test_figures_that_are_not_finite_survive():
    history = (Generation(0, -math.inf, Estimate(math.nan, math.inf, 0)),)
    [line] = decode_reply(encode(generation_report(replace(RUN, history=history)))).history
    assert math.isnan(line.best.mean)
    assert (line.median, line.best.margin) == (-math.inf, math.inf)


@pytest.mark.parametrize(
    "line", [b"", b"[]", b'{"kind": "concluding"}', b'{"kind": "evolve"}', b'{"percent": 4}']
)
def test_a_line_that_is_no_reply_is_refused(line):
    with pytest.raises(ValueError):  # noqa: PT011
        decode_reply(line)
