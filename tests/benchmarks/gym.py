"""Steps a second of the Gymnasium environments on one core, beside Gymnasium's own CartPole."""

import os
import time

import gymnasium
import numpy as np

from braitenberg.sim.compiling.jobs import compile_now
from tests.benchmarks.measuring import report

ID, GAMES, STEPS, ROUNDS = "braitenberg.sim.gym:Braitenberg-v0", 256, 2000, 5


def speed(env):
    """Actions are random, and drawn beforehand. Starting games again is counted."""
    env.action_space.seed(0)
    actions = [env.action_space.sample() for _ in range(100)]
    start = time.perf_counter()
    for step in range(STEPS):
        _, _, lost, out_of_time, _ = env.step(actions[step % 100])
        if not hasattr(env, "num_envs") and (lost or out_of_time):
            env.reset()
    return STEPS * getattr(env, "num_envs", 1) / (time.perf_counter() - start)


compile_now("asteroids")
envs = {
    "CartPole, 256 at once": gymnasium.make_vec("CartPole-v1", GAMES),
    "Hunter, 256 at once": gymnasium.make_vec(ID, GAMES, vehicle="hunter"),
    "2a Fear, 256 at once": gymnasium.make_vec(ID, GAMES, vehicle="book-2a"),
    "Line follower, 256 at once": gymnasium.make_vec(ID, GAMES, vehicle="line-follower"),
    "CartPole, one": gymnasium.make("CartPole-v1"),
    "Hunter, one": gymnasium.make(ID, vehicle="hunter"),
}
os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
for env in envs.values():
    env.reset(seed=0)
speeds = np.median([list(map(speed, envs.values())) for _ in range(ROUNDS)], axis=0)
for name, figure in zip(envs, speeds, strict=True):
    is_held_to_it = "256" in name and "CartPole" not in name
    report(f"{name}, steps a second", figure, "", least=500_000 if is_held_to_it else None)
