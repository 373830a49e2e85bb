"""The test of a planner's ranking, and the command that runs it."""

import json

import pytest

from braitenberg.nodes.program.planner_survey import survey_targets
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.evaluation.planner_trials import DEATH_COST, outcome_of, trials_of
from braitenberg.vehicles import InputError
from tests.support.builders import program_of, rock, scene, start
from tests.support.command_line import braitenberg
from tests.support.planner_scenes import (
    marksman,
    ranking_summary,
)

pytestmark = pytest.mark.usefixtures("compiled")


def pebble(x, y, **keys):
    return rock(x, y, "small_rock", **keys)


def targets_in(run):
    return survey_targets(run.program.row("planner"), run.world.bus(0), run.world.percept(0))


def test_an_outcome_is_points_a_tick_less_the_cost_of_dying():
    world = (run := start(marksman(), scene([pebble(0, 300), pebble(-200, 0, vx=2)]))).world
    saving, ignoring = (outcome_of(world, target.shot) for target in targets_in(run))
    assert saving > 0
    assert ignoring == pytest.approx(50 / 42 - DEATH_COST)


def test_the_top_ranked_target_is_usually_the_best():
    summary = ranking_summary(200)
    share, (first, second, third) = summary["planner"]
    assert share >= 0.7
    assert share > summary["nearest"].top_is_best > summary["random"].top_is_best
    assert first > second > third


def test_a_planner_that_never_has_four_targets_cannot_be_tested():
    with pytest.raises(InputError, match="longer range"):
        next(trials_of(program_of(marksman(range=5)), Scene(), 0))


def test_the_targets_command_reports_each_state_and_a_summary():
    report = json.loads(braitenberg("targets", "marksman", "--states", "3", "--json").stdout)
    assert [state["reachable"] >= 4 for state in report["states"]] == [True] * 3
    assert list(report["summary"]) == ["planner", "nearest", "random"]
    assert "Nearest first" in braitenberg("targets", "marksman", "--states", "1").stdout
    assert "no working planner" in braitenberg("targets", "hunter").stderr


def test_the_targets_command_does_not_tell_a_cart_to_add_a_planner():
    refusal = braitenberg("targets", "book-3a")
    assert refusal.returncode == 1
    assert "a cart cannot have a planner" in refusal.stderr
    assert "add one" not in refusal.stderr
