"""What led to a death: the killer, and which sensors saw it coming."""

from typing import NamedTuple

import numpy as np

from braitenberg.nodes.runtime.kernel import Floats
from braitenberg.nodes.runtime.percept import TICKS_PER_SECOND
from braitenberg.sim.engine.world import WATCHED, Event
from braitenberg.sim.runs.timeline import Timeline

LEAD_TICKS = 2 * TICKS_PER_SECOND


class DeathAnalysis(NamedTuple):
    """What the last seconds before a death show of its killer."""

    death: Event
    since: int
    """From this tick on, `death.thing` is the killer's index."""
    crossed: int | None
    """The last tick at which the ship or the killer came across an edge."""
    ship_crossed: bool
    sightings: dict[str, list[int]]
    """For each area sensor, the ticks at which it reported the killer."""


def analyse_death(run: Timeline, death: Event) -> DeathAnalysis:
    """Replay the last `LEAD_TICKS` before a death in a copy of the run, following the killer."""
    again = run.copy()
    again.seek(death.tick - LEAD_TICKS)
    since, crossed, kind = again.tick, None, None
    ship_crossed = False
    places: Floats | None = None
    sightings: dict[str, list[int]] = {}
    while True:
        percept, program = again.world.percept(WATCHED), again.program
        if 0 <= death.thing < len(percept.objects):
            killer, before = percept.objects[death.thing], places
            is_new = killer["kind"] != kind or any(
                e.kind == "wave" for e in again.events_in(again.tick - 1, again.tick)
            )
            if is_new and killer["kind"]:
                since, crossed, before = again.tick, None, None
                sightings = {id_: [] for id_ in sightings}
            kind = killer["kind"]
            places = np.array([[each["x"], each["y"]] for each in (percept.pose, killer)])
            span = np.array([percept.arena["width"], percept.arena["height"]])
            if before is not None:
                ship_wrapped, killer_wrapped = (np.abs(places - before) > 0.85 * span).any(axis=1)
                if ship_wrapped or killer_wrapped:
                    crossed, ship_crossed = again.tick, bool(ship_wrapped)
        if again.tick >= death.tick:
            return DeathAnalysis(death, since, crossed, ship_crossed, sightings)
        sensed = again.signals().sensed
        for node in program.graph.order:
            if node.area and node.area.ranged:
                ticks = sightings.setdefault(node.id, [])
                if death.thing in sensed[program.rays_of(node.id)]:
                    ticks.append(again.tick)
        again.advance(1)
