import pytest

from braitenberg.sim import Scene, hold_tournament, record
from braitenberg.sim.evaluation import series as series_module
from braitenberg.sim.evaluation.series import Series, game_seed
from braitenberg.vehicles import InputError, load_vehicle
from tests.support.builders import program_of, random_vehicle

pytestmark = pytest.mark.usefixtures("compiled")


def test_results_are_the_same_for_any_number_of_workers_and_any_company():
    alone = hold_tournament(["archer"], games=9, seed=3, workers=1).standings[0]
    for workers in (2, 5):
        outcome = hold_tournament(["coward", "archer"], games=9, seed=3, workers=workers)
        assert outcome.standings[0].games == alone.games
        assert [g.seed for g in outcome.standings[1].games] == [game_seed(3, k) for k in range(9)]


@pytest.mark.parametrize("seed", range(6))
def test_a_tournament_game_is_the_game_that_is_played_with_every_node_recorded(seed):
    design = random_vehicle(seed)
    [game] = hold_tournament([design], games=1, ticks=3000, seed=seed).standings[0].games
    assert game == record(design, seed=game.seed, ticks=3000).result


def test_a_score_attack_has_a_fixed_time_and_no_stop_at_ten_lives():
    generous = Scene(rules={"life_points": 100})
    assert hold_tournament(["hunter"], games=3, seed=1, scene=generous).standings[0].ten_lives == 3
    [attack] = hold_tournament(["hunter"], games=3, seed=1, scene=generous, ticks=2500).standings
    assert {(game.ticks, game.end) for game in attack.games} == {(2500, "tick_limit")}


def test_cancelling_keeps_the_finished_games_and_drops_the_one_in_play(monkeypatch):
    series = Series([program_of(load_vehicle("coward"))] * 2, Scene(), 0, 1000)
    play_one = series_module.play_unwatched

    def cancel_in_the_sixth(*arguments):
        if series.played == 5:
            series.cancel()
        return play_one(*arguments)

    monkeypatch.setattr(series_module, "play_unwatched", cancel_in_the_sixth)
    series.play(workers=1)
    assert [list(series.results(at)) for at in (0, 1)] == [[0, 1, 2], [0, 1]]


def test_a_workers_error_reaches_the_caller(monkeypatch):
    monkeypatch.setattr(series_module, "play_unwatched", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        hold_tournament(["coward"])


@pytest.mark.parametrize(
    "keys", [{"games": 0}, {"seed": -1}, {"rules": "unfair"}, {"ticks": 0}, {"workers": 0}]
)
def test_a_bad_argument_is_named(keys):
    with pytest.raises(InputError, match=f"^{next(iter(keys))}: "):
        hold_tournament(**keys)
