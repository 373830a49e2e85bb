"""How well the planner chooses and Marksman plays, and its speed beside Hunter's."""

import time

from braitenberg.nodes.program.builder import build_pruned_program
from braitenberg.sim import hold_tournament
from braitenberg.sim.compiling.jobs import compile_now
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.evaluation.estimates import estimate_text
from braitenberg.sim.evaluation.rating import rated_scene, rating_change, rating_figures
from braitenberg.sim.evaluation.series import Series, play_unwatched
from braitenberg.sim.runs.arguments import with_preset
from braitenberg.vehicles import load_vehicle
from tests.benchmarks.measuring import report
from tests.support.planner_scenes import (
    CLASSICS,
    UNSEEN_SEED,
    marksman,
    ranking_summary,
    ticks_to_saucer,
)

GAMES, PAIRED_GAMES, TIMED_GAMES, ROUNDS = 200, 1000, 20, 7
FAIR = rated_scene(with_preset(Scene(), "fair"))


def ticks_a_second(design):
    program, began = build_pruned_program(design.graph()), time.process_time()
    ticks = sum(play_unwatched(program, FAIR, seed).ticks for seed in range(TIMED_GAMES))
    return ticks / (time.process_time() - began)


compile_now("asteroids")
for name, (share, means) in ranking_summary().items():
    outcomes = ", ".join(f"{mean:.2f}" for mean in means)
    print(f"  {name}: top is best in {share:.1%}; mean outcomes {outcomes}")

designs = {"two steps": marksman(), "one step": marksman(two_step=False)}
programs = [build_pruned_program(design.graph()) for design in designs.values()]
series = Series(programs, FAIR, UNSEEN_SEED, PAIRED_GAMES)
series.play()
two, one = series.results(0), series.results(1)
cards = (rating_figures(two), rating_figures(one), rating_change(two, one))
for name, card in zip((*designs, "difference"), cards, strict=True):
    print(f"  {name}: rating {estimate_text(card.rating)}, deaths {estimate_text(card.deaths, 3)}")
for name, design in designs.items():
    print(f"  {name}: the hidden saucer is hit at tick {ticks_to_saucer(design)}")

outcome = hold_tournament(["marksman", *CLASSICS], games=GAMES, seed=UNSEEN_SEED, rules="fair")
for each in outcome.standings:
    print(
        f"  {each.place}{'≈' * each.too_close} {each.vehicle.name}: "
        f"score {estimate_text(each.score)}, ten lives in {each.ten_lives}, "
        f"after {estimate_text(each.ticks_to_ten_lives)} ticks"
    )

rounds = [[ticks_a_second(load_vehicle(n)) for n in ("hunter", "marksman")] for _ in range(ROUNDS)]
hunter, ours = map(max, zip(*rounds, strict=True))
report("Hunter, millions of ticks a second", hunter / 1e6, "")
report("Marksman, millions of ticks a second", ours / 1e6, "")
report("Hunter's speed over Marksman's", hunter / ours, "×", 5)
