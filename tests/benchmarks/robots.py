"""How closely a Thymio's virtual machine follows the studio, and how the gallery does in Enki."""

import os

import numpy as np

from braitenberg.sim.exports.robots.thymio import written
from braitenberg.sim.runs.arguments import scene_for
from braitenberg.vehicles import load_vehicle
from tests.benchmarks.measuring import report, scratch
from tests.support.robots.comparing import errors, is_touchy, readings
from tests.support.robots.designs import SIGNAL_PARTS, around, random_vehicle
from tests.support.robots.tools import in_enki, on_thymio

RANDOM, SEEDS = range(1000, 1300), range(10, 20)

os.chdir(scratch())
explorer, follower = map(load_vehicle, ("thymio-explorer", "thymio-line"))
for name, vehicles in (
    ("the gallery's two", (explorer, follower)),
    (f"{len(SIGNAL_PARTS)} single parts", [around(*each, "thymio") for each in SIGNAL_PARTS]),
):
    report(f"{name}, worst error", 100 * max(errors(v, readings()).max() for v in vehicles), "%", 2)
trials = [(random_vehicle(seed, "thymio"), readings(seed, 100)) for seed in RANDOM]
trials = [trial for trial in trials if written(trial[0].graph()).ticks == 1]
found = np.array([errors(*trial) for trial in trials])
off = [trial for trial, own in zip(trials, found, strict=True) if own.max() > 0.02]
report(
    f"{len(trials)} random vehicles, ticks within 2%", 100 * (found <= 0.02).mean(), "%", least=100
)
report("  vehicles that are ever further off", len(off), "")
report("  of those, touchy in the studio too, or beyond 16", sum(is_touchy(*t) for t in off), "")
report("the explorer's code", on_thymio(explorer, []).words, "words")
for mended, name in ((True, "with its rays cleared"), (False, "as it comes")):
    runs = [in_enki(explorer, scene_for(explorer), 300, seed, mended)[:, :2] for seed in SEEDS]
    spells = (np.lib.stride_tricks.sliding_window_view(each, 100, axis=0) for each in runs)
    least = min(np.ptp(each, axis=2).max(axis=1).min() for each in spells)
    report(f"the explorer in Enki {name}, least headway in 10 s", least / 2, "cm")
turns = (in_enki(follower, scene_for(follower), 300, seed)[:, :2] @ [1, 1j] for seed in SEEDS)
laps = min(np.ptp(np.unwrap(np.angle(each))) / (2 * np.pi) for each in turns)
report("the line follower in Enki, fewest laps in five minutes", laps, "", least=1)
