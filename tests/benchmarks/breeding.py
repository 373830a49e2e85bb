"""Whether ten minutes of breeding from an empty ship beat Archer. This takes nearly an hour."""

import json
import subprocess
import sys
from pathlib import Path

from braitenberg.sim import hold_tournament
from tests.benchmarks.measuring import report, scratch

SEEDS, MINUTES, GAMES, FRESH_SEED = (1, 2, 3, 4, 5), 10, 200, 2027
COMMAND = Path(sys.executable).with_name("braitenberg")


def mean_score(vehicle):
    return hold_tournament([vehicle], games=GAMES, seed=FRESH_SEED).standings[0].score.mean


archer, wins = mean_score("archer"), 0
report(f"Archer's mean score in {GAMES} games", archer, "")
for seed in SEEDS:
    out = scratch() / f"{seed}.vehicle.json"
    options = f"--method breed --minutes {MINUTES} --seed {seed} --workers 2 --json".split()
    command = [COMMAND, "evolve", "empty", "--out", out, *options]
    facts = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    score = mean_score(out)
    wins += score > archer
    what = f"{facts['generations']} generations, {facts['nodes']} nodes"
    report(f"seed {seed}: {what}, rating {facts['result']['mean']:,.0f}; score", score, "")
report("seeds that beat Archer", wins, "", least=4)
