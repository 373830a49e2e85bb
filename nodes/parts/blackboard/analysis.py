"""What a blackboard would do with any facts at all, worked out for many cases at once."""

import operator
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.declare.spans import ANYTHING, Span
from braitenberg.nodes.declare.wording import quoted
from braitenberg.nodes.parts.blackboard.tables import COMPARISONS, names_in
from braitenberg.nodes.runtime.bus import SIGNAL_LIMIT
from braitenberg.nodes.runtime.kernel import Floats, Integers

TESTS = dict(
    zip(
        COMPARISONS,
        (operator.gt, operator.ge, operator.lt, operator.le, operator.eq, operator.ne),
        strict=True,
    )
)
CASES = 4000
EPSILON = 1e-6


class CaseScores(NamedTuple):
    """The rules that fire, the goals' priorities and the wants' scores, for many cases.

    Each array has a row for each rule, goal or want, and a column for each case.
    """

    fired: Floats
    priorities: Floats
    scores: Floats

    @property
    def ranking(self) -> Integers:
        """The wants' numbers, best first."""
        return np.argsort(-self.scores, axis=0, kind="stable")


def impacts_of(params: Params) -> Floats:
    """The impacts as a matrix, with a row for each want and a column for each goal."""
    goals = names_in(params, "goals")
    return np.array(
        [[want["impacts"].get(goal, 0.0) for goal in goals] for want in params["wants"]]
    )


def score_cases(params: Params, facts: Mapping[str, Floats | float], cases: int = 1) -> CaseScores:
    """Apply the rules and score the wants, for one or many cases of the facts."""
    goals = names_in(params, "goals")
    priorities = np.array([np.full(cases, goal["base"], np.float64) for goal in params["goals"]])
    fired, settled = np.zeros((len(params["rules"]), cases)), np.zeros(cases, np.bool_)
    for number, rule in enumerate(params["rules"]):
        met = np.zeros(cases, np.int64)
        for each in rule["when"]:
            bound = each["value"] * (facts[each["times"]] if each["times"] else 1.0)
            met += TESTS[each["test"]](facts[each["fact"]], bound)
        settled &= rule["otherwise"]
        fires = ~settled & ((met == len(rule["when"])) | ((met > 0) & (rule["join"] == "any")))
        fired[number], settled = fires, settled | fires
        for goal, factor in rule["multiply"].items():
            priorities[goals.index(goal), fires] *= factor
    priorities = priorities.clip(0, 1)
    scores = np.zeros((len(params["wants"]), cases))
    for impacts, priority in zip(impacts_of(params).T, priorities, strict=True):
        scores += impacts[:, None] * priority  # in the kernel's order, so that ties fall alike
    return CaseScores(fired, priorities, scores)


def relevant_span(params: Params, fact: str, now: float = 0.0) -> Span:
    """A range of a fact that takes in its present value and every number it is compared with."""
    conditions = [each for rule in params["rules"] for each in rule["when"]]
    marks = [0.0, now, *(c["value"] for c in conditions if c["fact"] == fact and not c["times"])]
    low, high = min(marks), max(marks)
    return Span(2 * low, 1.0 if high < 1 else 2 * high)


def sample_facts(params: Params, spans: Mapping[str, Span]) -> dict[str, Floats]:
    """Cases to try, with facts on and just either side of each bound in the rules.

    They are combined at random, from a fixed seed.
    """
    rng, sides = np.random.default_rng(0), np.array([-EPSILON, 0.0, EPSILON])
    conditions = [each for rule in params["rules"] for each in rule["when"]]
    facts = {}
    for fact in params["facts"]:
        bounds = [c["value"] for c in conditions if c["fact"] == fact and not c["times"]]
        marks = np.add.outer([0.0, 1.0, -1.0, -SIGNAL_LIMIT, SIGNAL_LIMIT, *bounds, *bounds], sides)
        facts[fact] = rng.choice(marks.ravel(), CASES).clip(*spans.get(fact, ANYTHING))
    for each in (c for c in conditions if c["times"]):
        near = each["value"] * facts[each["times"]] + rng.choice(sides, CASES)
        near = near.clip(*spans.get(each["fact"], ANYTHING))
        facts[each["fact"]] = np.where(rng.random(CASES) < 0.25, near, facts[each["fact"]])
    return facts


def dead_rule_warnings(params: Params, spans: Mapping[str, Span]) -> Iterator[str]:
    """A warning for each rule that never fires, and for each want that never wins.

    `spans` has bounds on the facts that are wired.
    """
    tried = score_cases(params, sample_facts(params, spans), CASES)
    for number in np.flatnonzero(~tried.fired.any(axis=1)).tolist():
        yield f"rule {number + 1} never fires; check its conditions, and any rule that it follows"
    running = set(np.unique(tried.ranking[: params["take"]]).tolist())
    for number, name in enumerate(names_in(params, "wants")):
        if number not in running and not (params["chance"] and tried.scores[number].max() > 0):
            yield f"the want {quoted(name)} never wins; raise its impacts, or add a rule for it"
