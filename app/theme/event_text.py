"""The words and colours for what happens in a game."""

from braitenberg.nodes.declare.wording import counted
from braitenberg.nodes.runtime.percept import TICKS_PER_SECOND
from braitenberg.sim.debug.death_analysis import LEAD_TICKS, DeathAnalysis
from braitenberg.sim.engine.world import HUNGER, Event
from braitenberg.vehicles.model.vehicle import Vehicle

EVENT_TITLES = {
    "death": "Death",
    "hit": "Hit",
    "jump": "Jump",
    "wave": "New wave",
    "saucer": "Saucer",
    "missile": "Missile",
    "life": "Extra life",
    "loss": "Another cart's end",
}
EVENT_ROLES = {
    "death": "error",
    "hit": "dim",
    "jump": "inverter",
    "wave": "sensors",
    "edit": "signals",
}
WORDINGS = {
    ("death", ""): "Destroyed",
    ("death", "edge"): "Fell off the edge",
    ("death", "cart"): "Rammed by a cart",
    ("death", HUNGER): "Starved",
    ("loss", HUNGER): "Another cart starved",
    ("hit", "cart"): "Rammed a cart",
    ("hit", "source"): "Smashed a source",
    ("loss", "edge"): "Another cart fell off",
    ("loss", "cart"): "Another cart was rammed",
}
MOST_NAMED = 6


def event_role(event: Event) -> str:
    return EVENT_ROLES.get(event.kind, "motors")


def event_text(event: Event) -> str:
    subject = event.subject.replace("_", " ")
    special = {"death": f"Killed by a {subject}", "hit": f"Hit a {subject}", "edit": event.subject}
    return (
        WORDINGS.get((event.kind, subject))
        or special.get(event.kind)
        or EVENT_TITLES.get(event.kind, "Edit")
    )


def clock_text(tick: float, decimals: int = 0) -> str:
    minutes, seconds = divmod(round(tick / TICKS_PER_SECOND, decimals), 60)
    return f"{minutes:.0f}:{seconds:0{2 + decimals + bool(decimals)}.{decimals}f}"


def death_analysis_lines(analysis: DeathAnalysis, vehicle: Vehicle) -> list[str]:
    def when(tick: int) -> str:
        ticks = analysis.death.tick - tick
        return f"{ticks / TICKS_PER_SECOND:.2f} s before" if ticks else "on that very tick"

    def title(id_: str) -> str:
        return vehicle.node_by_id[id_].title if id_ in vehicle.node_by_id else id_

    lines = [f"{event_text(analysis.death)} at tick {analysis.death.tick:,}"]
    if analysis.death.subject in (HUNGER, ""):
        return lines
    if analysis.since > max(analysis.death.tick - LEAD_TICKS, 0):
        lines.append(f"The killer appeared only {when(analysis.since)}")
    if analysis.crossed is not None:
        who = vehicle.body if analysis.ship_crossed else "killer"
        lines.append(f"The {who} came across an edge {when(analysis.crossed)}")
    seeing = [(id_, ticks) for id_, ticks in analysis.sightings.items() if ticks]
    for id_, ticks in seeing[:MOST_NAMED]:
        count = counted(len(ticks), "tick")
        lines.append(f"{title(id_)} saw it for {count}, last {when(ticks[-1])}")
    blind = [title(id_) for id_, ticks in analysis.sightings.items() if not ticks]
    if blind:
        more = "…" if len(blind) > MOST_NAMED else ""
        lines.append(f"Did not see it: {', '.join(blind[:MOST_NAMED])}{more}")
    if not analysis.sightings:
        lines.append(f"The {vehicle.body} has no sensor that could see it")
    return lines
