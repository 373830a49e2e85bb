"""The result of a game, and how it is read from a world."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Any

from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.engine.trace import STATUS
from braitenberg.sim.engine.world import WATCHED, Event, World
from braitenberg.sim.runs.tabular import Tabular
from braitenberg.sim.worlds.registry import WORLDS

ENDING_TEXTS = {
    "lives_lost": "Out of lives",
    "ten_lives": "Won on lives",
    "tick_limit": "Time is up",
}


@dataclass(frozen=True, slots=True)
class GameResult(Tabular):
    """How a game went. `end` is "lives_lost", "ten_lives" or "tick_limit".

    `life_ticks` has the length of each life, the unfinished last one included, and `killed_by`
    the kind of object behind each death. `shots_fired` and `shots_hit` are counts. `measure` is the
    value of the scene's measure, or `None` if it has none.

    >>> from braitenberg.sim import play
    >>> from braitenberg.vehicles import load_vehicle
    >>> result = play(load_vehicle("coward"), seed=7, ticks=10)
    >>> result
    GameResult(seed=7, score=0, ticks=10, deaths=0, end='tick_limit')
    >>> result.life_ticks, result.killed_by
    ((10,), ())
    """

    seed: int
    score: int
    ticks: int
    deaths: int
    end: str
    life_ticks: tuple[int, ...] = field(default=(), repr=False)
    killed_by: tuple[str, ...] = field(default=(), repr=False)
    shots_fired: int = field(default=0, repr=False)
    shots_hit: int = field(default=0, repr=False)
    measure: float | None = field(default=None, repr=False)

    def _rows(self) -> list[dict[str, Any]]:
        return [asdict(self)]


def result_of(scene: Scene, world: World, seed: int, events: Iterable[Event]) -> GameResult:
    """The result of a game as it stands. One that is not over counts as out of time."""
    body, tick = world.bodies()[WATCHED], world.tick
    deaths = [event for event in events if event.kind == "death" and event.tick <= tick]
    births = [0] + [death.tick + WORLDS[scene.world].downtime for death in deaths]
    ends = [death.tick for death in deaths] + ([tick] if body["alive"] else [])
    return GameResult(
        seed=seed,
        score=int(world.status()[STATUS.index("score")]),
        ticks=tick,
        deaths=int(body["deaths"]),
        end=world.end or "tick_limit",
        life_ticks=tuple(end - birth for birth, end in zip(births, ends, strict=False)),
        killed_by=tuple(death.subject for death in deaths),
        shots_fired=int(body["fired"]),
        shots_hit=int(body["hits"]),
        measure=float(world.readings()[0]) if scene.measure else None,
    )
