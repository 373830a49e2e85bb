import pytest

from braitenberg.sim import hold_tournament
from tests.support.java_results import JAVA, errors_apart, under_applet

pytestmark = pytest.mark.usefixtures("compiled")


@pytest.mark.parametrize("name", JAVA)
def test_mean_score_and_length_match_the_java_programs(name):
    games, score, ticks = JAVA[name]
    ours = under_applet(name, games)
    assert abs(errors_apart(ours.score, score)) <= 4
    assert abs(errors_apart(ours.ticks, ticks)) <= 4


def test_under_classic_hopper_wins_and_hunter_is_second():
    standings = hold_tournament(games=30, seed=2).standings
    assert [each.file for each in standings[:2]] == ["hopper", "hunter"]
    assert not standings[0].too_close
    assert not standings[1].too_close


def test_under_fair_hunter_beats_hopper():
    first, _ = hold_tournament(["hopper", "hunter"], games=100, seed=2, rules="fair").standings
    assert (first.file, first.too_close) == ("hunter", False)
