from dataclasses import replace
from itertools import chain

import numpy as np
import pytest

from braitenberg.sim import Scene, hold_tournament, rate
from braitenberg.sim.challenges.challenge_file import load_challenge
from braitenberg.sim.challenges.marking import Marking
from braitenberg.sim.evaluation.entries import EntryList
from braitenberg.sim.evaluation.estimates import Tally, estimate
from braitenberg.sim.evaluation.series import game_seed
from braitenberg.sim.evolution import fitness as fitness_module
from braitenberg.sim.evolution.fitness import Rating, Survival, fitness_for
from braitenberg.sim.evolution.outcome import conclude
from braitenberg.sim.evolution.run import play_generations, start_evolution
from braitenberg.sim.evolution.scorer import Scorer, Stopped
from braitenberg.sim.evolution.settings import REPORTED, limited_to_challenge
from braitenberg.vehicles import InputError, Vehicle, load_vehicle
from braitenberg.vehicles.edits.differences import changes_between
from braitenberg.vehicles.genetics.locks import Locks
from braitenberg.vehicles.model.limits import Limits, node_count, parts_named
from tests.sim.evolution.short_runs import HUNTER, evolved, settings_for
from tests.support.builders import vehicle

pytestmark = pytest.mark.usefixtures("compiled")
PLAIN = "line,radius,cone,eye,speed,constant,inverter,delay,modulator,motors"


def test_tuning_improves_hunter_and_changes_only_what_is_free():
    settings = settings_for(
        fitness=Survival(Scene()), population=12, games=3, locks=Locks(("eye",))
    )
    outcome = conclude(evolved(settings, 8))
    assert outcome.change.mean > outcome.change.margin
    changes = changes_between(HUNTER, outcome.vehicle)
    assert changes
    assert all(change.kind == "changed" and change.id in HUNTER.wire_by_id for change in changes)
    weight = {id_: wire.weight for id_, wire in outcome.vehicle.wire_by_id.items()}
    assert weight["eye-left-turn_left"] == weight["eye-right-turn_right"] != 1


def test_another_processors_rounding_does_not_change_what_tuning_tries():
    settings = settings_for(method="tune")
    search = start_evolution(settings, 1).search
    dust = 1e-15 * np.random.default_rng(0).normal(size=search.covariance.shape)
    elsewhere = replace(search, covariance=search.covariance + dust + dust.T)
    assert elsewhere.candidates(settings, 1) == search.candidates(settings, 1)


def test_breeding_solves_a_challenge_from_nothing_with_only_its_parts():
    challenge = load_challenge("charge")
    fitness = fitness_for(None, Scene(), challenge)
    settings = settings_for(
        Vehicle(body=challenge.body), fitness, method="breed", population=24, games=4
    )
    outcome = conclude(evolved(limited_to_challenge(settings), 14))
    assert outcome.after.mean > outcome.before.mean + 10
    entry_list = EntryList(challenge.body)
    entry_list.enter(outcome.vehicle)
    marking = Marking(challenge, entry_list)
    marking.play()
    assert marking.marks()[0].reasons == []


def test_a_charge_for_size_keeps_vehicles_small():
    free, dear = (
        evolved(settings_for(method="breed", size_cost=cost), 6).search.parents[0]
        for cost in (0, 2000)
    )
    assert node_count(dear) < node_count(HUNTER) - 2 < node_count(free)


def test_a_generation_shares_its_seeds_and_the_report_has_others(monkeypatch):
    seen, play = [], fitness_module.play_unwatched

    def spy(program, scene, seed, cancelled):
        seen.append(seed)
        return play(program, scene.with_rules(tick_limit=50), seed, cancelled)

    monkeypatch.setattr(fitness_module, "play_unwatched", spy)
    generations = []
    for run in play_generations(start_evolution(settings_for(), 3)):  # noqa: B007
        generations.append(seen.copy())
        seen.clear()
    for played in generations[1:]:
        first_round, second_round = played[:16], played[16:]
        assert [first_round.count(seed) for seed in set(first_round)] == [8, 8]
        assert len(set(second_round) - set(first_round)) == 6
    assert len(set(chain(*generations))) == sum(len(set(each)) for each in generations)
    conclude(run)
    reported, choosing = seen[-2 * len(REPORTED) :], seen[: -2 * len(REPORTED)]
    assert set(reported) == {game_seed(0, number) for number in REPORTED}
    assert set(reported).isdisjoint(chain(choosing, *generations))


def test_the_rating_that_is_bred_for_is_the_scorecards():
    scores = Scorer(Rating(Scene()), seed=3).scores([HUNTER], range(6))[0]
    assert estimate(scores) == rate(HUNTER, games=6, seed=3)


def test_a_tally_in_pieces_is_the_estimate_of_the_whole():
    values = np.random.default_rng(0).normal(5000, 300, 50)
    tally = Tally().plus(values[:7]).plus(values[7:])
    assert tally.mean == pytest.approx(values.mean())
    assert tally.squares == pytest.approx(50 * values.var())


def test_a_start_that_cannot_be_bettered_is_pointed_out():
    easy = Survival(Scene().with_rules(tick_limit=10))
    assert "already" in evolved(settings_for(fitness=easy), 0).warning
    assert evolved(settings_for(), 0).warning == ""


def test_work_that_is_called_off_gives_no_generation():
    with pytest.raises(Stopped):
        next(play_generations(start_evolution(settings_for(), 1), cancelled=lambda: True))


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        (settings_for(Vehicle()), "no number that is free"),
        (settings_for(locks=Locks(("*",))), "no number that is free"),
        (settings_for(limits=Limits(parts_named(["motors"]))), "not allowed: Inverter"),
        (settings_for(Vehicle(), method="breed", limits=Limits(frozenset())), "needs a motor"),
        (settings_for(load_vehicle("book-1")), "a cart cannot run"),
        (settings_for(vehicle({"a": "inverter"}, ["a a"])), "illegal loop"),
    ],
)
def test_settings_that_cannot_work_are_refused_before_any_game(settings, complaint):
    with pytest.raises(InputError, match=complaint):
        start_evolution(settings)


@pytest.mark.parametrize(
    ("name", "rules", "ticks"), [("champion", "classic", 25_000), ("champion-fair", "fair", 40_000)]
)
def test_a_champion_of_plain_parts_wins_quickly(name, rules, ticks):
    plain = parts_named(PLAIN.split(","))
    assert list(Limits(plain, 30).breaches(load_vehicle(name))) == []
    [standing] = hold_tournament([name], games=200, rules=rules, seed=31337).standings
    assert standing.ten_lives >= 190
    assert standing.ticks_to_ten_lives.mean <= ticks
