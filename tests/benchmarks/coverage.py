"""How often a 95% interval takes in the true mean, by drawing few games from many."""

import numpy as np

from braitenberg.sim import Scene, hold_tournament
from braitenberg.sim.evaluation.estimates import estimate, estimate_of_counts
from braitenberg.sim.evaluation.rating import rated_scene, rating_of

POOL, DRAWS, SEED = 2000, 4000, 2028
COUNTS = (2, 3, 5, 10, 20, 50, 200)
SHIPS = ("hunter", "archer", "bomber", "champion")


def pools(scene):
    standings = hold_tournament(SHIPS, games=POOL, seed=SEED, scene=scene).standings
    return {each.file: each.games for each in standings}


def coverage(values, count, estimator):
    samples = np.random.default_rng(count).choice(values, (DRAWS, count))
    truth = np.mean(values)
    return np.mean([abs(each.mean - truth) <= each.margin for each in map(estimator, samples)])


usual, rated = pools(Scene()), pools(rated_scene(Scene()))
print("| | " + " | ".join(map(str, COUNTS)) + " |")
for ship in SHIPS:
    for title, values, estimator in (
        ("score", [game.score for game in usual[ship]], estimate),
        ("ticks", [game.ticks for game in usual[ship]], estimate),
        ("rating", list(map(rating_of, rated[ship])), estimate),
        ("deaths", [game.deaths for game in rated[ship]], estimate_of_counts),
    ):
        shares = (f"{100 * coverage(values, count, estimator):.0f}" for count in COUNTS)
        print(f"| {ship}, {title} | {' | '.join(shares)} |")
