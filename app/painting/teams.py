"""The colours of carts that have a team, or a colour of their own."""

from functools import lru_cache

from PySide6.QtGui import QColor

from braitenberg.app import theme
from braitenberg.sim.engine.world import World
from braitenberg.sim.worlds.tabletop.game import Tabletop
from braitenberg.sim.worlds.tabletop.teams import rgb_of, team_key

TEAM_ROLES = ("inverter", "flame", "signals", "negative", "food", "sensors")


def team_colours(world: World) -> list[QColor | None]:
    """The colour of each of a world's `bodies`, if it has one. Teams take them in turn."""
    if not isinstance(world, Tabletop):
        return [None] * len(world.bodies())
    rows = world.bodies()["thing"].tolist()
    looks = {
        row: (at.get("team", ""), at.get("colour", ""))
        for row in rows
        if (at := world.placed_as(row))
    }
    colours = _colours_of(tuple(dict.fromkeys(looks[row] for row in sorted(rows))), theme.variant())
    return [colours[looks[row]] for row in rows]


@lru_cache(maxsize=8)
def _colours_of(
    looks: tuple[tuple[str, str], ...], variant: str
) -> dict[tuple[str, str], QColor | None]:
    teams: dict[str, QColor | None] = {"": None}
    for team, _ in looks:
        teams.setdefault(
            team_key(team), theme.colour(TEAM_ROLES[(len(teams) - 1) % len(TEAM_ROLES)])
        )
    return {
        (team, colour): QColor(*rgb) if (rgb := rgb_of(colour)) else teams[team_key(team)]
        for team, colour in looks
    }
