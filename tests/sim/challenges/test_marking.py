"""No answer holds up the marking of a class."""

from dataclasses import replace

import pytest

from braitenberg.sim.challenges.challenge_file import built_ins
from braitenberg.sim.challenges.marking import Marking
from braitenberg.sim.evaluation.budget import STEPS_A_TICK
from braitenberg.sim.evaluation.entries import EntryList
from braitenberg.vehicles import gallery_names, load_vehicle
from tests.support.builders import program_of, vehicle

pytestmark = pytest.mark.usefixtures("compiled")


def marking_of(challenge, **answers):
    field = EntryList(challenge.body)
    for name, design in answers.items():
        field.enter(design, name)
    return Marking(challenge, field)


def many(spec, count, port=""):
    nodes = {f"n{at}": spec for at in range(count)}
    return vehicle(nodes | {"gun": "motor.cannon"}, [f"{id_}:{port} gun" for id_ in nodes])


@pytest.mark.parametrize(
    "answer",
    [many("planner", 1000, "fire"), many(("sensor.eye", {"rays": 360}), 25, "left")],
    ids=["planners", "rays"],
)
def test_an_answer_over_the_budget_fails_unplayed(answer):
    marking = marking_of(built_ins()["outscore"], heavy=answer)
    marking.play()
    (mark,) = marking.marks()
    assert (marking.total, mark.passed) == (0, False)
    assert "steps of work a tick, and the budget is 5,000" in mark.reasons[0]


def test_the_budget_is_far_above_every_gallery_vehicle():
    assert max(program_of(load_vehicle(name)).work for name in gallery_names()) < STEPS_A_TICK / 5


def test_an_answer_with_a_part_that_is_not_allowed_is_not_played():
    marking = marking_of(built_ins()["flinch"], ann=load_vehicle("marksman"))
    assert marking.total == 0
    assert "not allowed" in marking.marks()[0].reasons[0]


def test_a_stop_leaves_the_answers_that_are_finished():
    challenge = replace(built_ins()["flinch"], parts=None)
    marking = marking_of(challenge, ann=load_vehicle("hunter"), bo=load_vehicle("coward"))
    play_one = marking.play_one

    def play_until_stopped(*arguments):
        if marking.played > challenge.games:
            marking.cancel()
        return play_one(*arguments)

    marking.play_one = play_until_stopped
    marking.play(workers=1)
    assert [mark.file for mark in marking.marks()] == ["bo"]
