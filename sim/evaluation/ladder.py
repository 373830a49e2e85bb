"""The ladder: gallery vehicles that play the same games, and where a vehicle stands among them."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from braitenberg.nodes.program.builder import build_pruned_program, empty_program
from braitenberg.nodes.program.program import Program
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.evaluation.estimates import Estimate, estimate
from braitenberg.sim.evaluation.rating import FEWEST_PAIRS, differences, rating_of
from braitenberg.sim.evaluation.series import Games
from braitenberg.sim.worlds.registry import WORLDS
from braitenberg.vehicles.gallery import load_vehicle

IDLE = "Idle"
"""The rival with no parts."""
SHIP_RIVALS = ("coward", "archer", "hunter", "hopper", "champion", "marksman")
RIVALS = {
    "ship": {name.title(): name for name in SHIP_RIVALS},
    "cart": {"Fear": "book-2a", "Aggression": "book-2b", "Love": "book-3a", "Khepera": "khepera"},
}
SPECIALISTS = {
    "on_line": {"Line follower": "line-follower"},
    "heaped": {"Didabot": "didabot"},
    "aligned": {"Flock": "flock"},
}
"""Carts that join the ladder of a scene with one of these measures."""


@cache
def _program(name: str) -> Program:
    return build_pruned_program(load_vehicle(name).graph())


def has_rivals(scene: Scene) -> bool:
    """Whether there is a ladder. A formula may name a vehicle's own nodes, so it has none."""
    return (scene.measure or {}).get("kind") != "formula"


def rivals_in(scene: Scene) -> dict[str, Program]:
    """The rivals by their titles."""
    if not has_rivals(scene):
        return {}
    body, kind = WORLDS[scene.world].body, (scene.measure or {}).get("kind", "")
    names = RIVALS.get(body, {}) | SPECIALISTS.get(kind, {})
    return {IDLE: empty_program(body)} | {title: _program(name) for title, name in names.items()}


class Rung(NamedTuple):
    """One rival, its rating, and by how much the vehicle is ahead of it on the same seeds."""

    title: str
    rating: float
    lead: Estimate

    @property
    def is_beaten(self) -> bool:
        return self.lead.mean > self.lead.margin

    @property
    def is_ahead(self) -> bool:
        return -self.lead.mean > self.lead.margin


class Ladder(NamedTuple):
    """The rungs, from the worst rival to the best."""

    rungs: tuple[Rung, ...]

    @property
    def place(self) -> float:
        """Where the vehicle stands, counting rungs from 0. It is never over half a rung outside."""
        leads = [rung.lead.mean for rung in self.rungs]
        if level := [at for at, lead in enumerate(leads) if lead == 0]:
            return float(level[0])
        below = sum(lead > 0 for lead in leads)
        if below in (0, len(leads)):
            return below - 0.5
        over, under = abs(leads[below - 1]), abs(leads[below])
        return below - 1 + over / (over + under)

    @property
    def headline(self) -> str:
        beaten = [rung.title for rung in self.rungs if rung.is_beaten]
        ahead = [rung.title for rung in self.rungs if rung.is_ahead]
        level = [rung.title for rung in self.rungs if not (rung.is_beaten or rung.is_ahead)]
        if len(beaten) == len(self.rungs) > 1:
            return "Beats them all."
        sentences = [f"Beats {' and '.join(beaten[-2 + bool(level) :])}."] * bool(beaten)
        sentences += [f"Level with {title}." for title in level[-1:]]
        return " ".join(sentences + [f"Next: {title}." for title in ahead[:1]])


def ladder_of(games: Games, rivals: Mapping[str, Games]) -> Ladder | None:
    """The ladder, once every rival has played enough of the same games."""
    rungs = [
        Rung(title, estimate(map(rating_of, own.values())).mean, lead)
        for title, own in rivals.items()
        if (lead := estimate(differences(games, own, rating_of))).count >= FEWEST_PAIRS
    ]
    is_whole = rungs and len(rungs) == len(rivals)
    return Ladder(tuple(sorted(rungs, key=lambda rung: rung.rating))) if is_whole else None
