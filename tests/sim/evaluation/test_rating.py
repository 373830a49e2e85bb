from types import SimpleNamespace

import pytest

from braitenberg.nodes.program.builder import build_pruned_program
from braitenberg.sim import Scene, play, rate
from braitenberg.sim.evaluation.ladder import ladder_of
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
    scorecard.start_rating(new, {"old": old}, Scene())
    while not ((reading := scorecard.reading()) and reading.finished):
        scorecard.series.wait()
    return reading


def test_the_rating_is_points_less_4000_a_death_over_12000_ticks_with_unlimited_lives():
    endless = Scene(rules={"lives": None, "stop_at_lives": None})
    games = [play(HUNTER, scene=endless, seed=game_seed(4, k), ticks=12_000) for k in range(4)]
    assert rate("hunter", games=4, seed=4).mean == sum(g.score - 4000 * g.deaths for g in games) / 4


def test_a_harmful_edit_is_flagged():
    reading = reading_after(Remove(frozenset({"eye-left-turn_left"})))
    assert reading.changes["old"].verdict is Verdict.WORSE
    assert reading.changes["old"].figures.deaths.mean > reading.changes["old"].figures.deaths.margin


def test_a_harmless_edit_that_changes_the_games_is_called_unchanged():
    reading = reading_after(SetWeight("speed-reverse", 1.5001))
    assert reading.changes["old"].figures.rating.margin > 0
    assert reading.changes["old"].verdict is Verdict.UNCHANGED


def test_a_helpful_edit_is_called_better():
    assert reading_after(SetParams("eye", {"wrap": True})).changes["old"].verdict is Verdict.BETTER


def test_an_idle_part_needs_no_comparison_and_known_games_are_not_played_again():
    scorecard = Scorecard(games=12)
    first = reading_after(Add((new_node(HUNTER, "inverter", (0, 0)),)), scorecard)
    assert (first.changes, first.finished) == ({}, True)
    known = scorecard._games_of(build_pruned_program(HUNTER.graph()))
    reading_after(SetWeight("speed-reverse", 1), scorecard)
    assert all(game is known[at] for at, game in scorecard.series.results(1).items())


@pytest.mark.parametrize(
    ("own", "headline", "place"),
    [
        (-50, "Next: A.", -0.5),
        (15, "Beats A and B. Next: C.", 1.5),
        (10, "Beats A. Level with B. Next: C.", 1),
        (99, "Beats them all.", 2.5),
    ],
)
def test_the_ladder_says_whom_a_vehicle_beats_and_who_is_next(own, headline, place):
    def games(score):
        return {at: SimpleNamespace(measure=score + at) for at in range(12)}

    ladder = ladder_of(games(own), {"C": games(20), "A": games(0), "B": games(10)})
    assert (ladder.headline, ladder.place) == (headline, place)
