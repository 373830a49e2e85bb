import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from braitenberg.nodes.parts.blackboard.analysis import score_cases
from braitenberg.nodes.parts.blackboard.tables import COMPARISONS
from braitenberg.sim import hold_tournament, rate
from braitenberg.vehicles import InputError, load_vehicle
from braitenberg.vehicles.diagnosis import diagnose
from braitenberg.vehicles.edits.blackboard_tables import RenameRow
from tests.support.builders import circuits_alone, plain_engine, played, scene, vehicle

GOALS = ("expand", "strengthen", "attack", "harass", "stockpile")


def when(fact, test, value, times=None):
    return {"fact": fact, "test": test, "value": value, "times": times}


WAR = {
    "facts": ["own", "enemy", "resources", "generators"],
    "goals": [{"name": name, "base": 0.5} for name in GOALS],
    "rules": [
        {
            "when": [when("own", ">", 1.5, "enemy")],
            "multiply": {"strengthen": 0.2, "attack": 1.2, "harass": 0.8},
        },
        {
            "otherwise": True,
            "when": [when("own", ">", 1, "enemy")],
            "multiply": {"harass": 1.2, "attack": 0.8},
        },
        {
            "join": "any",
            "when": [when("resources", ">", 100), when("generators", ">", 3)],
            "multiply": {"expand": 1.2, "strengthen": 1.2, "stockpile": 0.2},
        },
    ],
    "wants": [
        {"name": "raid", "impacts": {"attack": 1, "harass": 0.5}},
        {"name": "build", "impacts": {"expand": 1.25}},
    ],
}


def board(params, **facts):
    nodes = {"one": "constant", "b": ("blackboard", params)}
    return vehicle(nodes, [f"one b:{name} {value}" for name, value in facts.items()])


def signals(design, ticks=0, seed=0):
    return played(design, scene(), ticks, seed)[1]


def plain_wants(*scores, **keys):
    wants = [{"name": f"w{n}", "impacts": {"g": score}} for n, score in enumerate(scores, 1)]
    return {"facts": [], "goals": [{"name": "g", "base": 1}], "rules": [], "wants": wants, **keys}


def test_the_worked_example():
    log = signals(board(WAR, own=16, enemy=10, resources=120, generators=0))
    assert [log[f"node.b.priority-{goal}"][0] for goal in GOALS] == pytest.approx(
        [0.6, 0.12, 0.6, 0.4, 0.1]
    )
    assert [log[f"node.b.rule-{number}"][0] for number in (1, 2, 3)] == [1, 0, 1]
    assert (log["node.b.score-raid"][0], log["node.b.raid"][0], log["node.b.build"][0]) == (
        0.8,
        1,
        0,
    )


def test_an_otherwise_fires_when_the_rule_before_does_not():
    log = signals(board(WAR, own=12, enemy=10))
    assert [log[f"node.b.rule-{number}"][0] for number in (1, 2, 3)] == [0, 1, 0]


@pytest.mark.usefixtures("compiled")
@settings(max_examples=60)
@given(st.integers(0, 10**6).map(random.Random))
def test_both_engines_agree_with_the_plain_analysis(rng):
    def condition():
        return when(
            rng.choice("xy"), rng.choice(COMPARISONS), rng.randint(0, 2), rng.choice([None, "x"])
        )

    def numbers(low):
        return {goal: rng.uniform(low, 3) for goal in rng.sample(GOALS, 3)}

    rules = [
        {
            "otherwise": number > 0 and rng.random() < 0.5,
            "join": rng.choice(["all", "any"]),
            "when": [condition() for _ in range(rng.randint(0, 3))],
            "multiply": numbers(0),
        }
        for number in range(5)
    ]
    wants = [{"name": name, "impacts": numbers(-1)} for name in "abc"]
    facts = {name: rng.randint(0, 2) for name in "xy"}
    design = board(WAR | {"facts": ["x", "y"], "rules": rules, "wants": wants, "take": 2}, **facts)
    expected = score_cases(design.node_by_id["b"].params, facts)
    with plain_engine():
        slow = signals(design, 1)
    for log in (slow, signals(design, 1)):
        assert [log[f"node.b.score-{name}"][1] for name in "abc"] == expected.scores[:, 0].tolist()
        assert log["node.b.running"].tolist() == (expected.ranking[:2, 0] + 1).tolist()


def test_the_top_wants_run_in_rotation_best_first_until_the_next_update():
    log = signals(board(plain_wants(1, 4, 2, 3, take=3, turn=2, period=7)), 8)
    assert log["node.b.running"].tolist() == [2, 2, 4, 4, 3, 3, 2, 2, 2]
    assert signals(board(plain_wants(1, 1, take=3)), 3)["node.b.running"].tolist() == [1, 2, 1, 2]


def test_facts_are_read_only_at_an_update():
    design = vehicle(
        {"up": ("oscillator", {"shape": "saw", "period": 10}), "b": ("blackboard", {"period": 6})},
        ["up b:danger"],
    )
    assert signals(design, 12)["node.b.flee"].tolist() == [0] * 6 + [1] * 6 + [0]


def test_a_draw_is_seeded_and_weighted_by_score():
    design = board(plain_wants(3, 1, -1, chance=True, period=1))
    first, again, other = (
        signals(design, 1999, seed)["node.b.running"].tolist() for seed in (1, 1, 2)
    )
    assert first == again != other
    assert Counter(first) == pytest.approx({1: 1500, 2: 500}, abs=60)


def test_warnings_name_a_rule_that_never_fires_and_a_want_that_never_wins():
    def warnings(design):
        return [
            p.message.partition(";")[0]
            for p in diagnose(design, design.graph())
            if " never " in p.message
        ]

    assert warnings(board(WAR)) == []
    beyond_reach = vehicle({"s": "sensor.radius", "b": "blackboard"}, ["s b:danger 0.2"])
    assert warnings(beyond_reach) == ["rule 1 never fires", 'the want "flee" never wins']
    shadowed = [
        WAR["rules"][1] | {"otherwise": False},
        {"otherwise": True, "when": [when("own", ">", 1, "enemy")]},
    ]
    assert "rule 2 never fires" in warnings(board(WAR | {"rules": shadowed}))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"facts": ["own"]}, 'rule 1: there is no fact "enemy"'),
        ({"wants": [{"name": "a", "impacts": {"atack": 1}}]}, 'did you mean "attack"'),
        ({"wants": [{"name": "running"}]}, "that name is taken"),
        ({"rules": [{"otherwise": True}]}, "the first rule"),
        ({"goals": [{"name": "a", "base": 2}]}, "2 is not allowed"),
    ],
)
def test_tables_that_do_not_go_together_are_refused(change, words):
    with pytest.raises(InputError, match=words):
        board(WAR | change)


def test_a_new_name_reaches_the_wires_and_the_rules_and_a_removal_takes_them_along():
    renamed = RenameRow("b", "facts", "own", "our army").apply(board(WAR, own=16))
    assert (renamed.wires[0].target.port, signals(renamed)["node.b.rule-1"][0]) == ("our-army", 1)
    fewer = RenameRow("b", "facts", "our-army", None).apply(renamed)
    assert (fewer.wires, len(fewer.node_by_id["b"].params["rules"])) == ((), 1)


@pytest.mark.usefixtures("compiled")
def test_strategist_clearly_beats_the_classic_fighters_and_each_of_its_own_circuits():
    strategist, terms = load_vehicle("strategist"), {"seed": 2026, "rules": "fair"}
    first = hold_tournament(
        [strategist, "hunter", "archer", "hopper", "bomber"], games=200, **terms
    ).standings[0]
    assert (first.vehicle, first.too_close) == (strategist, False)
    ours, *parts = (
        rate(each, games=40, **terms) for each in (strategist, *circuits_alone(strategist))
    )
    assert len(parts) == 4
    assert all(ours.mean - ours.margin > each.mean + each.margin for each in parts)
