"""A planner's whole view of a moment, for drawing and testing. It changes nothing in a run."""

import math
from typing import NamedTuple

from braitenberg.nodes.parts.planner import memory_layout as layout
from braitenberg.nodes.parts.planner.aiming import Shot, gun_of, lead_shot
from braitenberg.nodes.parts.planner.claims import follow_shots
from braitenberg.nodes.parts.planner.ranking import arrival_time, blocks, is_available, value_of
from braitenberg.nodes.program.program import Program
from braitenberg.nodes.runtime.bus import Bus
from braitenberg.nodes.runtime.kernel import Record
from braitenberg.nodes.runtime.percept import Percept


class Target(NamedTuple):
    """An object that a planner could shoot, with the shot, its worth and what is in the way."""

    row: int
    shot: Shot
    value: float
    blockers: tuple[int, ...]
    """With none, it is reachable."""

    @property
    def lead_point(self) -> tuple[float, float]:
        """Where the shot and the object will meet."""
        shot = self.shot
        return shot.x + shot.vx * shot.flight, shot.y + shot.vy * shot.flight


def planners_in(program: Program) -> list[str]:
    """The ids of the planners that run in a program."""
    return [node.id for node in program.graph.order if node.running_part.type == "planner"]


def survey_targets(node: Record, bus: Bus, percept: Percept) -> list[Target]:
    """Every object that has a lead shot and no shot on its way to it, best first."""
    bus, arena = bus._replace(memory=bus.memory.copy()), percept.arena
    gun = gun_of(node, bus, percept, 1)
    follow_shots(node, bus, percept, gun)
    rows, targets = percept.roster[arena["first_usual"] : arena["listed"]].tolist(), []
    for row in rows:
        thing = percept.objects[row]
        if not is_available(node, bus, percept, gun, row):
            continue
        shot = lead_shot(gun, arena, thing)
        if shot.flight < math.inf:
            until = arrival_time(shot, thing)
            blockers = tuple(
                other
                for other in rows
                if other != row and blocks(node, bus, percept, gun, shot, until, other)
            )
            value = value_of(node, bus, gun, arena, thing, shot)
            targets.append(Target(row, shot, value, blockers))
    return sorted(targets, key=lambda target: -target.value)


def planned_rows(node: Record, bus: Bus) -> list[int]:
    """The rows of the objects that the plan in hand will fire at, in order."""
    rows = (layout.read_row(node, bus, cell) for cell in (layout.FIRST, layout.SECOND))
    return [row for row in rows if row != layout.NONE]
