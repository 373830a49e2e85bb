"""The scene: a world, its rules, and what stands in it at tick 0."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from braitenberg.nodes.declare.parameters import Params

MAX_OBJECTS = 5000


@dataclass(frozen=True)
class Scene:
    """Where a vehicle plays. Get one from `load_scene`; `Scene()` is the usual game.

    Its `world` and `seed` are public; its other members are not.

    >>> from braitenberg.sim import Scene
    >>> Scene().world
    'asteroids'
    """

    world: str = "asteroids"
    seed: int | None = None
    rules: Params = field(default_factory=dict, repr=False)
    """A `preset`, and any overrides."""
    starts: tuple[Params, ...] = field(default=(), repr=False)
    objects: tuple[Params, ...] | None = field(default=None, repr=False)
    extra: Mapping[str, Any] = field(default_factory=dict, repr=False)
    measure: Params | None = field(default=None, repr=False)
    """What a game is judged by."""
    goals: tuple[Params, ...] = field(default=(), repr=False)
    """The further meters of a challenge's game. They are in no file."""

    def with_preset(self, preset: str) -> "Scene":
        """The same scene under another preset, with its overrides kept."""
        overrides = {name: value for name, value in self.rules.items() if name != "preset"}
        return replace(self, rules={"preset": preset, **overrides})

    def with_rules(self, **overrides: Any) -> "Scene":
        return replace(self, rules={**self.rules, **overrides})
