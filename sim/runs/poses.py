"""Where every vehicle and puck is: at one tick, and as a CSV file of many."""

from typing import IO

import numpy as np

from braitenberg.nodes.runtime.kernel import Floats
from braitenberg.nodes.runtime.percept import PUCK
from braitenberg.sim.engine.world import WATCHED, World
from braitenberg.sim.worlds.registry import WORLDS


def vehicle_poses(world: World) -> Floats:
    """Each vehicle's x, y and heading, with the watched one first. They are NaN once it is lost."""
    bodies = world.bodies()
    poses = np.column_stack([bodies[key] for key in ("x", "y", "heading")])
    return np.where(bodies["alive"][:, None] > 0, poses + 0.0, np.nan)


class PosesWriter:
    """An onlooker that writes a row for each living vehicle and each puck, in full precision.

    Each keeps its index all through the game.
    """

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._pucks: list[int] | None = None
        file.write(b"tick,kind,index,x,y,heading\n")

    def __call__(self, world: World) -> None:
        things, tick = world.percept(WATCHED).objects, world.tick
        if self._pucks is None:
            self._pucks = np.flatnonzero(things["kind"] == PUCK).tolist()
        body, poses = WORLDS[world.name].body, vehicle_poses(world)
        living = np.flatnonzero(~np.isnan(poses[:, 0]))
        rows = [
            f"{tick},{body},{index},{x!r},{y!r},{heading!r}\n"
            for index, (x, y, heading) in zip(living.tolist(), poses[living].tolist(), strict=True)
        ]
        pucks = enumerate(things[["kind", "x", "y"]][self._pucks].tolist())
        rows += [f"{tick},puck,{index},{x!r},{y!r},0.0\n" for index, (kind, x, y) in pucks if kind]
        self._file.write("".join(rows).replace(".0,", ",").replace(".0\n", "\n").encode())
