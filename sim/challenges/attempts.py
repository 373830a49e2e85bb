"""Playing one game of a challenge, and measuring it against each goal."""

from typing import NamedTuple

import numpy as np

from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.program.program import Program
from braitenberg.sim.challenges.challenge import Challenge
from braitenberg.sim.challenges.goals import GOALS, Trajectory
from braitenberg.sim.engine.trace import STATUS
from braitenberg.sim.evaluation.batch import Cancelled
from braitenberg.sim.runs.result import result_of
from braitenberg.sim.runs.run import TRACE_CELLS
from braitenberg.sim.runs.workload import next_stretch
from braitenberg.sim.worlds.registry import create_world


class Attempt(NamedTuple):
    """One game: each goal's measure, and the tick at which it was lost, if it was."""

    measures: tuple[float, ...]
    lost_at: int | None


def play_trajectory(
    challenge: Challenge, program: Program, seed: int, cancelled: Cancelled
) -> Trajectory | None:
    """Play one of a challenge's games, keeping each tick's status. `None` if it is cancelled."""
    scene, width = challenge.scene_for(seed), len(STATUS) + program.signal_count
    world = create_world(scene)
    world.reset(seed, [program])
    trace = np.empty((min(challenge.ticks, TRACE_CELLS // width + 1), width))
    rows = [np.array([world.status()])]
    while not world.end:
        if cancelled():
            return None
        played = world.step(min(len(trace), next_stretch(world, scene)), trace)
        rows.append(trace[:played, : len(STATUS)].copy())
    return Trajectory(result_of(scene, world, seed, world.events(only="death")), np.vstack(rows))


def play_attempt(
    challenge: Challenge, program: Program, seed: int, cancelled: Cancelled
) -> Attempt | None:
    """Play one of a challenge's games, and measure it. `None` if it is cancelled."""
    trajectory = play_trajectory(challenge, program, seed, cancelled)
    if trajectory is None:
        return None
    measures = (float(GOALS[goal["kind"]].measure(trajectory, goal)) for goal in challenge.goals)
    result = trajectory.result
    return Attempt(tuple(measures), result.ticks if result.end == "lives_lost" else None)


def is_cut_short(goal: Params, game: Attempt) -> bool:
    """Whether the game was lost before the end of a goal that must hold all through its span."""
    until = goal.get("until")
    lasting = GOALS[goal["kind"]].lasting
    return lasting and game.lost_at is not None and (until is None or game.lost_at < until)
