import json
from dataclasses import replace

import pytest

from braitenberg.sim.challenges.challenge_file import (
    built_in_challenges,
    built_ins,
    challenge_from_data,
    challenge_text,
    new_goal,
)
from braitenberg.sim.challenges.marking import Marking
from braitenberg.sim.evaluation.entries import EntryList
from braitenberg.sim.files.open_file import file_problems
from braitenberg.vehicles import InputError, load_vehicle
from braitenberg.vehicles.edits.grouping import Embed
from braitenberg.vehicles.edits.within_circuit import WithinCircuit
from tests.support.builders import rolling, table
from tests.support.challenge_answers import ANSWERS, with_senses_fixed_at

pytestmark = pytest.mark.usefixtures("compiled")
NAMES = list(built_ins())


def marks(challenge, *designs):
    field = EntryList(challenge.body)
    for number, design in enumerate(designs):
        field.enter(design, f"{number:02}")
    marking = Marking(challenge, field)
    marking.play()
    return marking.marks()


def asking(*goals, **keys):
    keys = {"scene": table(), "ticks": 100, "games": 1, "turn": 0, "parts": None} | keys
    return replace(built_ins()["move"], goals=goals, **keys)


def test_there_are_eighteen_in_both_worlds():
    assert (len(NAMES), {each.body for each in built_ins().values()}) == (18, {"ship", "cart"})


@pytest.mark.parametrize("name", NAMES)
def test_its_solution_passes_at_par_and_a_plausible_wrong_answer_fails(name):
    challenge, path = built_ins()[name], built_in_challenges()[name]
    right, wrong, *start = marks(challenge, *ANSWERS[name], *filter(None, [challenge.start]))
    assert (right.reasons, right.nodes) == ([], challenge.par)
    assert (wrong.faults, wrong.passed, any(each.passed for each in start)) == ((), False, False)
    assert (file_problems(path), challenge_text(challenge)) == (
        [],
        path.read_text(encoding="utf-8"),
    )
    assert len(challenge.hints) >= 2


@pytest.mark.parametrize("name", NAMES[1:])
def test_a_vehicle_with_no_sensors_misses_the_goals_whatever_its_parts(name):
    challenge = replace(built_ins()[name], parts=None)
    blind = [with_senses_fixed_at(ANSWERS[name][0], value) for value in (0, 0.1, 0.3, 0.6, 1)]
    if challenge.body == "cart":
        blind += [rolling(speed, speed * bend) for speed in (0.4, 1, 2) for bend in (1, 0.93, 0.8)]
    assert not any(each.passed for each in marks(challenge, *blind))


def test_a_failure_says_by_how_much_and_with_which_seed():
    [mark] = marks(asking(new_goal("reach", y=300.0, radius=40.0)), rolling(1, 1))
    assert mark.reasons == [
        "With seed 1 it came within 100 px of the green circle's centre, which is 60 px too far."
    ]


def test_a_goal_counts_only_within_its_span_and_a_lost_game_fails_a_lasting_one():
    early, late = (new_goal("stay", radius=50.0, until=until) for until in (25, 26))
    [mark] = marks(asking(early, late), rolling(1, 1))
    assert [each.met for each in mark.goal_results] == [True, False]
    [fallen] = marks(asking(new_goal("avoid", y=-200.0), ticks=400), rolling(1, 1))
    assert fallen.reasons == ["With seed 1 it was destroyed at tick 181."]


def test_wrapping_round_the_table_is_not_travel():
    challenge = asking(new_goal("travel", distance=500.0), scene=table(edges="wrap"), ticks=200)
    assert marks(challenge, rolling(1, 1))[0].goal_results[0].measure == 398


def test_parts_inside_circuits_count_and_must_be_allowed():
    nested = WithinCircuit(None, Embed(load_vehicle("book-3a"), (0, 0))).apply(ANSWERS["move"][0])
    [mark] = marks(built_ins()["move"], nested)
    assert (mark.nodes, mark.faults) == (
        9,
        ("it has parts that are not allowed: Inverter, Field",),
    )


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"goals": []}, "from 1 to 20 goals"),
        ({"goals": [{"kind": "raech"}]}, 'goal 1: key "kind".*did you mean "reach"'),
        ({"goals": [{"kind": "rest", "from": 999}]}, "goal 1: .* is after"),
        ({"goals": [{"kind": "outscore"}]}, "the rival must be a cart"),
        ({"parts": ["constant"]}, "no motor of a cart"),
        ({"scene": {"world": "tabletop", "rules": {"jitter": 9}}}, 'scene: rule "jitter"'),
        ({"start": {"nodes": []}}, "start: this is a ship"),
        ({"version": 3}, "later release"),
        ({"format": "braitenberg-scene"}, "this is a scene, but a challenge is needed"),
    ],
)
def test_a_bad_challenge_is_refused_by_name(change, words):
    with pytest.raises(InputError, match=words):
        challenge_from_data(json.loads(challenge_text(built_ins()["move"])) | change)
