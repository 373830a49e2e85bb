"""Strategist beside the classic fighters and its own circuits, and its speed beside Hunter's."""

import time

from braitenberg.sim import hold_tournament, rate
from braitenberg.sim.evaluation.estimates import estimate_text
from braitenberg.sim.evaluation.tournament import USUAL_ENTRANTS
from braitenberg.vehicles import load_vehicle
from tests.support.builders import circuits_alone

TERMS = {"games": 200, "seed": 2026, "rules": "fair"}

strategist = load_vehicle("strategist")
for each in hold_tournament([strategist, *USUAL_ENTRANTS], **TERMS).standings:
    print(
        f"  {each.vehicle.name}: score {estimate_text(each.score)}", "(too close)" * each.too_close
    )
for design in (strategist, *circuits_alone(strategist)):
    print(f"  {design.name}: rating {estimate_text(rate(design, **TERMS))}")
seconds = {"strategist": [], "hunter": []}
for _ in range(5):
    for name, taken in seconds.items():
        start = time.process_time()
        rate(name, games=20, rules="fair", workers=1)
        taken.append(time.process_time() - start)
share = min(seconds["hunter"]) / min(seconds["strategist"])
print(f"  its ticks a second, as a share of Hunter's: {share:.2f}")
