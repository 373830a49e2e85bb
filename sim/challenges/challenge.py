"""A challenge: an immutable value that holds everything in its file."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from braitenberg.nodes.declare.bodies import body_family
from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.runtime.rng import uniform
from braitenberg.sim.challenges.goals import meter_of
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.worlds.registry import WORLDS
from braitenberg.vehicles.model.limits import Limits
from braitenberg.vehicles.model.vehicle import Vehicle

FIRST_SEED = 1
SCATTER_STREAM = 1000


@dataclass(frozen=True, kw_only=True)
class Challenge:
    """A task for a vehicle: a scene, the goals to meet in it, and the parts that may be used."""

    name: str
    author: str = ""
    brief: str = ""
    scene: Scene
    ticks: int
    games: int
    """They have the seeds from `FIRST_SEED` up."""
    scatter: float = 0.0
    turn: float = 0.0
    """How far each seed may move and turn the start, either way."""
    goals: tuple[Params, ...]
    parts: tuple[str, ...] | None = None
    par: int | None = None
    hints: tuple[str, ...] = ()
    start: Vehicle | None = None
    extra: Mapping[str, Any] = field(default_factory=dict)

    @property
    def body(self) -> str:
        """The body of its start, or else its world's."""
        usual = WORLDS[self.scene.world].body
        return self.start.body if self.start and body_family(self.start.body) == usual else usual

    def misfit(self, vehicle: Vehicle) -> str:
        """Why an answer's body will not do. A smaller or a quicker one would be unfair."""
        if vehicle.body != self.body:
            return f"this is a {vehicle.body}, and the challenge is for a {self.body}"
        parts = (node.part for node in vehicle.nodes if node.part and vehicle.built_body.robot)
        if lacking := next((part for part in parts if not part.suits(self.body)), None):
            return f"a real {self.body} has no {lacking.title}"
        is_alike = vehicle.chassis == (self.start.chassis if self.start else {})
        return "" if is_alike else "its size, wheel base or top speed is not the challenge's"

    @property
    def limits(self) -> Limits:
        return Limits(None if self.parts is None else frozenset(self.parts))

    def with_meters(self, scene: Scene) -> Scene:
        """A scene with the meters that the goals need."""
        return replace(scene, goals=tuple(filter(None, map(meter_of, self.goals))))

    def allows(self, type_: str) -> bool:
        return self.parts is None or type_ in self.parts

    def scene_for(self, seed: int) -> Scene:
        """The scene of one game, with the start moved and turned as its seed says."""
        start, *others = self.scene.starts or ({},)
        reaches = {"x": self.scatter, "y": self.scatter, "heading": self.turn}
        moved = {
            key: round(
                start.get(key, 0.0) + reach * (2 * uniform(seed, SCATTER_STREAM, draw) - 1), 2
            )
            for draw, (key, reach) in enumerate(reaches.items())
        }
        scene = replace(self.scene, seed=seed, starts=({**start, **moved}, *others))
        return scene.with_rules(tick_limit=self.ticks)
