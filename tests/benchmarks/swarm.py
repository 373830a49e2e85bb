"""Cart-ticks a second from 100 to 5,000 carts at one density, beside Enki's e-pucks.

Enki needs Debian's `libenki-dev` and `g++`. Without them, only our own rates are shown.
"""

import math
import subprocess
from functools import partial
from pathlib import Path
from statistics import median

from braitenberg.sim.compiling.jobs import compile_now
from tests.benchmarks.measuring import report, scratch, timed
from tests.support.builders import avoider, start, swarm

AREA_A_CART = 1280 * 720 / 100
PX_A_CM = 11 / 3.7
"""A cart's radius, and an e-puck's."""
TIMES_ENKI = {100: None, 500: 15, 2000: 40, 5000: None}
ROUNDS, CART_TICKS, ROBOT_STEPS = 5, 1_500_000, 60_000


def our_rate(carts):
    side, ticks = math.sqrt(carts * AREA_A_CART), CART_TICKS // carts
    world = start(avoider(), swarm(carts, preset="walled", width=side, height=side)).world
    world.step(20)
    return 1000 * carts * ticks / timed(partial(world.step, ticks))


def enki_rate(driver, robots):
    side = math.sqrt(robots * AREA_A_CART) / PX_A_CM
    words = [driver, str(robots), str(side), str(ROBOT_STEPS // robots)]
    return float(subprocess.check_output(words))


def built_driver():
    source, driver = Path(__file__).with_name("enki_swarm.cpp"), scratch() / "enki_swarm"
    if not Path("/usr/include/enki").is_dir():
        print("  Enki is not installed.")
        return None
    subprocess.check_call(["g++", "-O3", "-march=native", source, "-lenki", "-o", driver])
    return driver


compile_now("tabletop")
driver = built_driver()
ours, theirs = ({carts: [] for carts in TIMES_ENKI} for _ in range(2))
for _ in range(ROUNDS):
    for carts in TIMES_ENKI:
        ours[carts].append(our_rate(carts))
        if driver and carts <= 2000:
            theirs[carts].append(enki_rate(driver, carts))
for carts, least in TIMES_ENKI.items():
    report(f"{carts:,} carts, million cart-ticks a second", median(ours[carts]) / 1e6, "")
    if theirs[carts]:
        report("  Enki, thousand robot-steps a second", median(theirs[carts]) / 1e3, "")
        report("  times Enki", median(ours[carts]) / median(theirs[carts]), "×", least=least)
report("the rate of 5,000 over that of 100", median(ours[5000]) / median(ours[100]), "", least=0.5)
