"""Each classic experiment beside its control, on seeds that had no part in making it."""

from braitenberg.sim.compiling.jobs import compile_now
from tests.support.experiments import EXPERIMENTS, results

SEEDS = range(9000, 9040)

compile_now("tabletop")
for name in EXPERIMENTS:
    for who, figures in zip((name, "its control"), results(name, SEEDS), strict=True):
        for key, each in figures.items():
            print(f"  {who}, {key}: {each.mean():.2f}, from {each.min():.2f} to {each.max():.2f}")
