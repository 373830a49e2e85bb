"""Playing one game of a challenge, and measuring it against each goal."""

from typing import NamedTuple

from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.program.program import Program
from braitenberg.sim.challenges.challenge import Challenge
from braitenberg.sim.challenges.goals import GOALS
from braitenberg.sim.engine.world import WATCHED
from braitenberg.sim.evaluation.batch import Cancelled
from braitenberg.sim.evaluation.series import played_out


class Attempt(NamedTuple):
    """One game: each goal's measure, and the tick at which it was lost, if it was."""

    measures: tuple[float, ...]
    lost_at: int | None


def play_attempt(
    challenge: Challenge, program: Program, seed: int, cancelled: Cancelled
) -> Attempt | None:
    """Play one of a challenge's games, and measure it. `None` if it is cancelled."""
    scene = challenge.with_meters(challenge.scene_for(seed))
    if (world := played_out(program, scene, seed, cancelled)) is None:
        return None
    readings, body = iter(world.readings()[bool(scene.measure) :]), world.bodies()[WATCHED]
    ways = (GOALS[goal["kind"]].measure for goal in challenge.goals)
    measures = (
        float(next(readings) if isinstance(way, int) else sum(body[name] for name in way))
        for way in ways
    )
    return Attempt(tuple(measures), world.tick if world.end == "lives_lost" else None)


def is_cut_short(goal: Params, game: Attempt) -> bool:
    """Whether the game was lost before the end of a goal that must hold all through its span."""
    until = goal.get("until")
    lasting = GOALS[goal["kind"]].lasting
    return lasting and game.lost_at is not None and (until is None or game.lost_at < until)
