import json
from dataclasses import replace
from itertools import chain

import numpy as np
import pytest

from braitenberg.sim import Scene, hold_tournament, load_scene, rate
from braitenberg.sim.challenges.challenge_file import load_challenge
from braitenberg.sim.challenges.marking import Marking
from braitenberg.sim.evaluation.entries import EntryList
from braitenberg.sim.evaluation.estimates import Tally, estimate
from braitenberg.sim.evaluation.series import game_seed
from braitenberg.sim.evolution import fitness as fitness_module
from braitenberg.sim.evolution.checkpoint import load_checkpoint, save_checkpoint
from braitenberg.sim.evolution.fitness import Judge, Rating, Stopped, Survival, fitness_for
from braitenberg.sim.evolution.outcome import conclude
from braitenberg.sim.evolution.run import begin, proceed
from braitenberg.sim.evolution.settings import REPORTED, EvolutionSettings, within_challenge
from braitenberg.sim.evolution.simplification import measure_for, simplify
from braitenberg.sim.runs.headless import scene_for
from braitenberg.vehicles import InputError, Vehicle, load_vehicle
from braitenberg.vehicles.edits.basic import Add, SetWeight
from braitenberg.vehicles.edits.differences import changes_between
from braitenberg.vehicles.genetics.locks import Locks
from braitenberg.vehicles.model.limits import Limits, node_count, parts_named
from tests.support.builders import vehicle

pytestmark = pytest.mark.usefixtures("compiled")
HUNTER = load_vehicle("hunter")
PLAIN = "line,radius,cone,eye,speed,constant,inverter,delay,modulator,motors"
BRIEF = Survival(Scene().with_rules(tick_limit=1500))


def terms_for(start=HUNTER, fitness=BRIEF, **others):
    return EvolutionSettings(
        start=start, fitness=fitness, **{"population": 8, "games": 2, **others}
    )


def evolved(terms, generations, workers=None):
    return list(proceed(begin(terms, generations), workers))[-1]


def course(run):
    return run.history, run.hall


def test_tuning_improves_hunter_and_changes_only_what_is_free():
    terms = terms_for(fitness=Survival(Scene()), population=12, games=3, locks=Locks(("eye",)))
    outcome = conclude(evolved(terms, 8))
    assert outcome.change.mean > outcome.change.margin
    changes = changes_between(HUNTER, outcome.vehicle)
    assert changes
    assert all(change.kind == "changed" and change.id in HUNTER.wire_by_id for change in changes)
    weight = {id_: wire.weight for id_, wire in outcome.vehicle.wire_by_id.items()}
    assert weight["eye-left-turn_left"] == weight["eye-right-turn_right"] != 1


def test_another_processors_rounding_does_not_change_what_tuning_tries():
    terms = terms_for(method="tune")
    search = begin(terms, 1).search
    dust = 1e-15 * np.random.default_rng(0).normal(size=search.covariance.shape)
    elsewhere = replace(search, covariance=search.covariance + dust + dust.T)
    assert elsewhere.brood(terms, 1) == search.brood(terms, 1)


def test_breeding_solves_a_challenge_from_nothing_with_only_its_parts():
    challenge = load_challenge("charge")
    fitness = fitness_for(None, Scene(), challenge)
    terms = terms_for(Vehicle(body=challenge.body), fitness, method="breed", population=24, games=4)
    outcome = conclude(evolved(within_challenge(terms), 14))
    assert outcome.after.mean > outcome.before.mean + 10
    field = EntryList(challenge.body)
    field.enter(outcome.vehicle)
    marking = Marking(challenge, field)
    marking.play()
    assert marking.marks()[0].reasons == []


def test_a_charge_for_size_keeps_vehicles_small():
    free, dear = (
        evolved(terms_for(method="breed", size_cost=cost), 6).search.parents[0]
        for cost in (0, 2000)
    )
    assert node_count(dear) < node_count(HUNTER) - 2 < node_count(free)


@pytest.mark.parametrize("method", ["tune", "breed"])
def test_a_run_saved_after_each_generation_is_the_unbroken_one(method, tmp_path):
    terms, path = terms_for(method=method), tmp_path / "run.checkpoint.json"
    run = begin(terms, 4)
    while not run.is_over:
        save_checkpoint(next(proceed(run, workers=1)), path)
        run = load_checkpoint(path)
    assert course(run) == course(evolved(terms, 4, workers=2))
    assert course(run) != course(evolved(replace(terms, seed=1), 4))


def test_a_generation_shares_its_seeds_and_the_report_has_others(monkeypatch):
    seen, play = [], fitness_module.play_unwatched

    def spy(program, scene, seed, cancelled):
        seen.append(seed)
        return play(program, scene.with_rules(tick_limit=50), seed, cancelled)

    monkeypatch.setattr(fitness_module, "play_unwatched", spy)
    generations = []
    for run in proceed(begin(terms_for(), 3)):  # noqa: B007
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
    scores = Judge(Rating(Scene()), seed=3).scores([HUNTER], range(6))[0]
    assert estimate(scores) == rate(HUNTER, games=6, seed=3)


def test_a_tally_in_pieces_is_the_estimate_of_the_whole():
    values = np.random.default_rng(0).normal(5000, 300, 50)
    tally = Tally().plus(values[:7]).plus(values[7:])
    assert tally.mean == pytest.approx(values.mean())
    assert tally.squares == pytest.approx(50 * values.var())


def test_a_start_that_cannot_be_bettered_is_pointed_out():
    easy = Survival(Scene().with_rules(tick_limit=10))
    assert "already" in evolved(terms_for(fitness=easy), 0).warning
    assert evolved(terms_for(), 0).warning == ""


def test_work_that_is_called_off_gives_no_generation():
    with pytest.raises(Stopped):
        next(proceed(begin(terms_for(), 1), cancelled=lambda: True))


@pytest.mark.parametrize(
    ("terms", "complaint"),
    [
        (terms_for(Vehicle()), "no number that is free"),
        (terms_for(locks=Locks(("*",))), "no number that is free"),
        (terms_for(limits=Limits(parts_named(["motors"]))), "not allowed: Inverter"),
        (terms_for(Vehicle(), method="breed", limits=Limits(frozenset())), "needs a motor"),
        (terms_for(load_vehicle("book-1")), "a cart cannot run"),
        (terms_for(vehicle({"a": "inverter"}, ["a a"])), "illegal loop"),
    ],
)
def test_terms_that_cannot_work_are_refused_before_any_game(terms, complaint):
    with pytest.raises(InputError, match=complaint):
        begin(terms)


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda data: data.update(version=2), "later release"),
        (lambda data: data.update(hall=[]), 'key "hall"'),
        (lambda data: data["search"]["mean"].pop(), 'key "search".*damaged'),
        (lambda data: data["search"].update(spread=-1), 'key "search": spread'),
        (lambda data: data["history"][0].update(best="high"), 'key "history": best'),
        (lambda data: data["hall"][0]["vehicle"]["nodes"].pop(), 'key "hall": wire'),
        (lambda data: data.pop("seed"), '"seed" is missing'),
    ],
)
def test_a_damaged_checkpoint_is_refused_by_name(damage, complaint, tmp_path):
    path = tmp_path / "run.checkpoint.json"
    save_checkpoint(evolved(terms_for(), 0), path)
    damage(data := json.loads(path.read_text()))
    path.write_text(json.dumps(data))
    with pytest.raises(InputError, match=complaint):
        load_checkpoint(path)


def test_simplify_removes_junk_planted_in_hunter_and_keeps_its_rating():
    junk = vehicle(
        {
            "loose": "sensor.cone",
            "faint": ("sensor.radius", {"range": 150}),
            "echo": "delay",
            "never": ("constant", {"value": 0.4}),
            "jump": "motor.hyperjump",
            "thrust": "motor.thrust",
            "cannon": "motor.cannon",
        },
        ["faint echo", "echo thrust 1e-4", "never jump", "loose cannon 0"],
    )
    planted = Add(junk.nodes[:5], junk.wires).apply(HUNTER)
    planted = SetWeight("speed-reverse", 1.500123).apply(planted)
    outcome = simplify(planted, Judge(Rating(Scene()), seed=0), games=100)
    assert outcome.vehicle.ids <= HUNTER.ids
    assert {"eye-aim-cannon", "eye-left-turn_left", "eye-right-turn_right"} <= outcome.vehicle.ids
    assert {wire.weight for wire in outcome.vehicle.wires} <= {1, 1.5, 5}
    assert outcome.change.mean + outcome.change.margin > 0


def test_a_cart_is_simplified_by_its_path_and_keeps_what_steers_it():
    fear = load_vehicle("book-2a")
    junk = vehicle(
        {"hum": ("constant", {"value": 1e-6}), "wheel_left": "motor.wheel_left"},
        ["hum wheel_left"],
        body="cart",
    )
    planted = Add(junk.nodes[:1], junk.wires).apply(fear)
    judge = Judge(measure_for(planted, scene_for(fear, load_scene("lamp"))), seed=0)
    assert changes_between(fear, simplify(planted, judge, games=30).vehicle) == []


@pytest.mark.parametrize(
    ("name", "rules", "ticks"), [("champion", "classic", 25_000), ("champion-fair", "fair", 40_000)]
)
def test_a_champion_of_plain_parts_wins_quickly(name, rules, ticks):
    plain = parts_named(PLAIN.split(","))
    assert list(Limits(plain, 30).breaches(load_vehicle(name))) == []
    [standing] = hold_tournament([name], games=200, rules=rules, seed=31337).standings
    assert standing.ten_lives >= 190
    assert standing.ticks_to_ten_lives.mean <= ticks
