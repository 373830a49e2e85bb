"""Frame times with 100 carts that each carry a light, and with a swarm of 1,000."""

import random
from dataclasses import replace
from functools import partial

from braitenberg.sim.compiling.jobs import compile_now
from braitenberg.vehicles import load_vehicle
from tests.benchmarks.measuring import frame, open_window, report, report_times, timed
from tests.support.builders import avoider, swarm, table

CARTS, FRAMES = 100, 1500

rng = random.Random(1)
designs = [replace(load_vehicle(f"book-{name}"), scene=None) for name in ("2a", "2b", "3b", "4a")]
starts = [
    {"x": rng.uniform(-600, 600), "y": rng.uniform(-330, 330), "heading": rng.uniform(-180, 180)}
    | {"carries": "light", "intensity": 0.2, "falloff": 60}
    for _ in range(CARTS)
]
others = [(rng.choice(designs), at) for at in starts[1:]]
compile_now("tabletop")
user = open_window()
user.load(designs[0], table([], starts[0], others, preset="wrapping", jitter=0.05))
report_times("frame", [timed(partial(frame, user)) for _ in range(FRAMES)], 16)
world = user.state.playback.run.world
assert (world.stage(), round(world.tick / FRAMES, 2)) == (CARTS, 1.1)
report("a tick of the table alone", timed(partial(world.step, 1000)), "µs")

for name, design in (("avoiders", avoider()), ("of the flock", load_vehicle("flock"))):
    user.load(design, swarm(1000, preset="wrapping", width=3200, height=1800, jitter=0.05))
    report_times(f"1,000 {name}, frame", [timed(partial(frame, user)) for _ in range(600)], 33)
    assert user.state.playback.run.tick >= 600
