"""The order of the standings, and who is too close to call."""

from braitenberg.sim import GameResult
from braitenberg.sim.evaluation.entries import EntryList
from braitenberg.sim.evaluation.standings import rank
from tests.support.builders import driven


def ranked(**games):
    """Each game is a score, or ("won", ticks)."""
    field = EntryList("ship")
    results = []
    for name, outcomes in games.items():
        field.enter(driven(), name)
        results.append({at: made_up(each) for at, each in enumerate(outcomes)})
    return rank(field.entries, results, [[] for _ in games])


def made_up(outcome):
    if isinstance(outcome, tuple):
        return GameResult(0, 28_000, outcome[1], 0, "ten_lives")
    return GameResult(0, outcome, 1000, 3, "lives_lost")


def won(ticks):
    return ("won", ticks)


def test_more_than_half_at_ten_lives_comes_first_by_the_ticks_of_those_games():
    standings = ranked(
        rich=[900_000] * 4,
        half=[won(10), won(10), 0, 0],
        slow=[won(500)] * 4,
        quick=[won(400), won(400), won(400), 0],
    )
    assert [each.file for each in standings] == ["quick", "slow", "rich", "half"]
    assert (standings[0].ten_lives, standings[0].ticks_to_ten_lives.mean) == (3, 400)


def test_neighbours_are_compared_on_paired_games():
    luck = [0, 5000, 200, 9000, 3000]
    steady = ranked(a=[x + 10 + n % 2 for n, x in enumerate(luck)], b=luck)
    assert [each.too_close for each in steady] == [False, False]
    assert ranked(a=[x + 10 for x in reversed(luck)], b=luck)[0].too_close
    assert ranked(a=[9000], b=[0])[0].too_close
