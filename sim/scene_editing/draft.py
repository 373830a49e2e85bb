"""The value that the scene editor changes: a scene, and any challenge that is made of it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.declare.problems import InputError, errors_in
from braitenberg.sim.challenges.challenge_schema import MOST_GOALS
from braitenberg.sim.engine.scene import MAX_OBJECTS, Scene
from braitenberg.sim.engine.thing_template import Section
from braitenberg.sim.engine.world_kind import WorldKind
from braitenberg.sim.worlds.registry import WORLDS


class ItemId(NamedTuple):
    """Which list of a draft an item is in, and where."""

    section: Section
    place: int


OWN_START, MEASURE = ItemId("start", 0), ItemId("measure", 0)


@dataclass(frozen=True)
class SceneDraft:
    """A scene that is being edited."""

    scene: Scene
    terms: Params | None = None
    """The name, brief and settings of the challenge that is being made of it, if one is."""
    goals: tuple[Params, ...] = ()

    @property
    def world(self) -> WorldKind:
        return WORLDS[self.scene.world]

    @cached_property
    def items(self) -> Mapping[ItemId, Params]:
        """Everything that can be selected, from the bottom up."""
        lists: dict[Section, Iterable[Params]] = {
            "measure": [self.scene.measure] if self.scene.measure else [],
            "goal": self.goals,
            "object": self.scene.objects or (),
            "start": self.scene.starts[: self.world.slots] or ({},),
        }
        return {ItemId(name, at): item for name in lists for at, item in enumerate(lists[name])}

    def with_items(self, changes: Mapping[ItemId, Params | None]) -> "SceneDraft":
        """With these items replaced or added. `None` takes one out. Raises `InputError`."""
        if changes.get(OWN_START, {}) is None:
            raise InputError("the game needs your vehicle, so that cannot be deleted")
        items = {**self.items, **changes}

        def listed(section: Section) -> tuple[Params, ...]:
            return tuple(i for id_, i in items.items() if id_.section == section and i is not None)

        scene, touched = self.scene, {id_.section for id_ in changes}
        scene = replace(scene, starts=listed("start")) if "start" in touched else scene
        scene = replace(scene, objects=listed("object")) if "object" in touched else scene
        scene = replace(scene, measure=next(iter(listed("measure")), None))
        return replace(self, scene=scene, goals=listed("goal")).checked()

    def free_ids(self, sections: Iterable[Section]) -> list[ItemId]:
        """Where new items in these sections go. A start or a measure may replace the only one."""
        counts = {id_.section: id_.place + 1 for id_ in self.items}
        ids = []
        for section in sections:
            is_single = section == "measure" or (section == "start" and self.world.slots == 1)
            ids.append(ItemId(section, 0 if is_single else counts.get(section, 0)))
            counts[section] = ids[-1].place + 1
        return ids

    def checked(self) -> "SceneDraft":
        """Itself. Raises `InputError` if a file could not hold it."""
        if max(len(self.scene.objects or ()), len(self.scene.starts)) > MAX_OBJECTS:
            raise InputError(f"a scene holds at most {MAX_OBJECTS:,} objects, and as many starts")
        if len(self.goals) > MOST_GOALS:
            raise InputError(f"a challenge has at most {MOST_GOALS} goals")
        if errors := errors_in(self.world.faults(self.scene)):
            raise InputError(errors[:1])
        return self
