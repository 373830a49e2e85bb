import csv
import io
import math
import re
from dataclasses import replace
from html.parser import HTMLParser

import numpy as np
import pytest

from braitenberg.sim import GameResult, Scene, hold_tournament, play, record, save_scene
from braitenberg.sim.evaluation import series as series_module
from braitenberg.sim.evaluation.csv_export import csv_bytes
from braitenberg.sim.evaluation.duplicate_entries import wiring_of
from braitenberg.sim.evaluation.entries import EntryList
from braitenberg.sim.evaluation.estimates import estimate, student_95
from braitenberg.sim.evaluation.html_report import report_html
from braitenberg.sim.evaluation.series import Series, game_seed
from braitenberg.sim.evaluation.standings import rank
from braitenberg.sim.evaluation.tournament import Contest
from braitenberg.sim.evaluation.tournament_tables import games_csv, standings_csv, survival
from braitenberg.vehicles import InputError, build_vehicle, load_vehicle, save_vehicle
from braitenberg.vehicles.edits.basic import SetWeight
from braitenberg.vehicles.model.limits import Limits, parts_named
from tests.support.builders import driven, program_of, random_vehicle, rock, scene, vehicle

pytestmark = pytest.mark.usefixtures("compiled")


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


@pytest.mark.parametrize(
    ("freedom", "tabled"), [(1, 12.706), (5, 2.571), (6, 2.447), (9, 2.262), (30, 2.042)]
)
def test_students_t_matches_the_tables(freedom, tabled):
    assert student_95(freedom) == pytest.approx(tabled, abs=1e-3)


def test_intervals_cover_the_true_mean_95_times_in_100():
    samples = np.random.default_rng(1).normal(size=(3000, 6))
    covered = [abs(figure.mean) <= figure.margin for figure in map(estimate, samples)]
    assert np.mean(covered) == pytest.approx(0.95, abs=0.012)
    assert math.isnan(estimate([]).mean)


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


def test_the_log_has_each_life_its_killer_and_the_shots():
    where = scene([rock(0, 100), rock(-120, 0, "small_rock", vx=2)], lives=2)
    result = play(driven(), scene=where, ticks=300)
    assert result.killed_by == ("small_rock",)
    assert result.life_ticks == (52, 300 - 52 - 132)
    shooting = play(driven(cannon=1), scene=scene([rock(0, 100, "small_rock")]), ticks=14)
    assert (shooting.shots_fired, shooting.shots_hit, shooting.score) == (12, 1, 50)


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


def test_a_folder_enters_what_it_can_and_reports_the_rest(tmp_path):
    folder = tmp_path / "class"
    (folder / "cy").mkdir(parents=True)
    for path in ("ann.vehicle.json", "BO.JSON", "cy/work.txt", ".hidden.json"):
        save_vehicle(load_vehicle("archer"), folder / path)
    save_vehicle(vehicle({"a": "inverter"}, ["a a"]), folder / "loop.vehicle.json")
    save_scene(Scene(), folder / "arena.scene.json")
    (folder / "torn.json").write_text('{"format": ')
    (folder / "marks.json").write_text("[]")
    outcome = hold_tournament(["class"], games=1)
    assert sorted(each.file for each in outcome.standings) == [
        "class/BO.JSON",
        "class/ann.vehicle.json",
        "class/cy/work.txt",
    ]
    assert [e.source for e in outcome.left_out] == ["class/loop.vehicle.json", "class/torn.json"]
    assert outcome.standings[0].same_wiring == (2, 3)


def test_limits_name_each_breach():
    field = EntryList("ship", Limits(parts_named(["Cone", " motors", "inverter"]), nodes=8))
    for name in ("coward", "admirer", "hopper"):
        field.gather(name)
    assert [entry.file for entry in field.entries] == ["coward", "admirer"]
    assert "the limit is 8" in str(field.left_out[0])
    assert "not allowed: Constant, Modulator, Line, Radius" in str(field.left_out[0])
    with pytest.raises(InputError, match='did you mean "hyperjump"'):
        parts_named(["hyperjmp"])


def test_a_copy_is_found_under_other_ids_and_with_idle_parts_but_a_rewiring_is_not_one():
    def wiring(design):
        return wiring_of(design.graph().driving())

    cone = "sensor.cone"
    nodes = {"l": (cone, {"heading": 30}), "r": (cone, {"heading": -30})}
    nodes |= {"a": "motor.turn_left", "b": "motor.turn_right"}
    original = vehicle(nodes, ["l b", "r a"])
    disguised = {f"x{id_}": spec for id_, spec in reversed(nodes.items())} | {"idle": "constant"}
    assert wiring(vehicle(disguised, ["xr xa", "xl xb"])) == wiring(original)
    assert wiring(vehicle(nodes, ["l a", "r b"])) != wiring(original)
    assert wiring(SetWeight("l-b", 1.1).apply(original)) != wiring(original)


def test_a_vehicle_with_no_cannon_is_entered_with_a_warning():
    field = EntryList("ship")
    for name in ("coward", "archer"):
        field.gather(name)
    [(source, warning)] = Contest(field, Scene(), 1).warnings()
    assert (source, "cannon" in warning) == ("coward", True)


def test_survival_counts_an_unfinished_life_only_while_it_was_seen():
    games = [GameResult(0, 0, 0, 1, "", (10, 20)), GameResult(0, 0, 0, 2, "", (30, 40))]
    ticks, shares = survival(games)
    assert dict(zip(ticks, shares, strict=True)) == {0: 1, 10: 0.75, 20: 0.75, 30: 0.375, 40: 0}


@pytest.mark.parametrize("text", ["=1+1", " @x", "007", "3-4", "1e5", "12:30", "May 4", "TRUE"])
def test_text_that_a_spreadsheet_would_convert_is_marked(text):
    assert (
        csv_bytes(["1F Hunter", "May"], [[text, -7]]).decode() == f"1F Hunter,May\r\n'{text},-7\r\n"
    )


def test_names_stay_text_in_a_spreadsheet_and_on_the_page():
    name, author = '=HYPERLINK("x")', "<script>alert(1)</script> Zoë"
    design = replace(load_vehicle("archer"), name=name, author=author)
    outcome = hold_tournament([design, "coward"], games=3, seed=1)
    for data, count in ((standings_csv(outcome), 2), (games_csv(outcome), 6)):
        rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
        assert (len(rows), rows[0]["name"], rows[0]["author"]) == (count, f"'{name}", author)
    page, tags, texts = HTMLParser(), [], []
    page.handle_starttag, page.handle_data = lambda tag, keys: tags.append(tag), texts.append
    page.feed(html := report_html(outcome).decode())
    assert author in texts
    assert ("script" in tags, tags.count("svg"), tags.count("polyline")) == (False, 2, 2)
    assert not re.search(r"src=|href=|url\(|nan", html)


def test_a_vehicle_is_built_from_numpy_values_and_its_signals_are_arrays():
    design = build_vehicle(
        [
            {"id": "one", "type": "constant", "params": {"value": np.float32(0.5)}},
            {"id": "go", "type": "motor.thrust"},
        ],
        [{"id": "w", "from": "one", "to": "go", "weight": np.int64(2)}],
    )
    assert record(design, ticks=4).signals["wire.w"].tolist() == [1.0] * 5
    with pytest.raises(InputError, match='node "a"'):
        build_vehicle([{"id": "a", "type": "sensor.cone", "params": {"range": -1}}])


@pytest.mark.parametrize(
    "keys", [{"games": 0}, {"seed": -1}, {"rules": "unfair"}, {"ticks": 0}, {"workers": 0}]
)
def test_a_bad_argument_is_named(keys):
    with pytest.raises(InputError, match=f"^{next(iter(keys))}: "):
        hold_tournament(**keys)
