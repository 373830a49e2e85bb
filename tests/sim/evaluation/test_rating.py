import pytest

from braitenberg.nodes.program.builder import build_pruned_program
from braitenberg.sim import Scene, play, rate
from braitenberg.sim.evaluation.rating import Verdict
from braitenberg.sim.evaluation.scorecard import Scorecard
from braitenberg.sim.evaluation.series import game_seed
from braitenberg.vehicles import load_vehicle
from braitenberg.vehicles.edits.basic import Add, Remove, SetParams, SetWeight
from braitenberg.vehicles.edits.edit import new_node

pytestmark = pytest.mark.usefixtures("compiled")
HUNTER = load_vehicle("hunter")


def reading_after(edit, scorecard=None):
    scorecard = scorecard or Scorecard(games=100)
    new, old = (build_pruned_program(each.graph()) for each in (edit.apply(HUNTER), HUNTER))
    scorecard.start_rating(new, old, Scene())
    scorecard.series.wait()
    return scorecard.reading()


def test_the_rating_is_points_less_4000_a_death_over_12000_ticks_with_unlimited_lives():
    endless = Scene(rules={"lives": None, "stop_at_lives": None})
    games = [play(HUNTER, scene=endless, seed=game_seed(4, k), ticks=12_000) for k in range(4)]
    assert rate("hunter", games=4, seed=4).mean == sum(g.score - 4000 * g.deaths for g in games) / 4


def test_a_harmful_edit_is_flagged():
    reading = reading_after(Remove(frozenset({"eye-left-turn_left"})))
    assert reading.verdict is Verdict.WORSE
    assert reading.change.deaths.mean > reading.change.deaths.margin


def test_a_harmless_edit_that_changes_the_games_is_called_unchanged():
    reading = reading_after(SetWeight("speed-reverse", 1.5001))
    assert reading.change.rating.margin > 0
    assert reading.verdict is Verdict.UNCHANGED


def test_a_helpful_edit_is_called_better():
    assert reading_after(SetParams("eye", {"wrap": True})).verdict is Verdict.BETTER


def test_an_idle_part_needs_no_comparison_and_known_games_are_not_played_again():
    scorecard = Scorecard(games=12)
    first = reading_after(Add((new_node(HUNTER, "inverter", (0, 0)),)), scorecard)
    assert (first.change, first.finished) == (None, True)
    known = scorecard.series.results(0)
    reading_after(SetWeight("speed-reverse", 1), scorecard)
    assert all(game is known[at] for at, game in scorecard.series.results(1).items())
