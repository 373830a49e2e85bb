"""The undoable changes to a draft."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

import numpy as np

from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.declare.wording import counted
from braitenberg.nodes.program.builder import empty_program
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.engine.thing_template import Section, ThingTemplate
from braitenberg.sim.scene_editing.draft import ItemId, SceneDraft
from braitenberg.sim.scene_editing.handles import moved, points_of
from braitenberg.sim.scene_editing.things import Thing
from braitenberg.sim.worlds.registry import WORLDS, create_world

STROKE_STEP, SMOOTHING, MOST_STROKE_POINTS = 8.0, 2, 2000
"""A stroke keeps a point every so many px, each the mean of so many on either side."""
CLOSING_GAP = 45.0


@dataclass(frozen=True)
class SceneEdit:
    """A change to a draft, with its name in the Undo menu."""

    name: str
    change: Callable[[SceneDraft], SceneDraft]

    def title(self, draft: SceneDraft) -> str:
        return self.name

    def apply(self, draft: SceneDraft) -> SceneDraft:
        return self.change(draft)


def named(things: Collection[Thing]) -> str:
    """What some things are called in an edit's title."""
    if len(things) == 1:
        return next(iter(things)).template.title.lower()
    return counted(len(things), "thing")


def set_keys(verb: str, changes: Mapping[Thing, Params]) -> SceneEdit:
    """Change some keys of some things. A `vehicle` of `None` is taken away."""
    items = {thing.id: {**thing.item, **keys} for thing, keys in changes.items()}
    for item in items.values():
        if item.get("vehicle", {}) is None:
            del item["vehicle"]
    return SceneEdit(f"{verb} {named(changes)}", lambda draft: draft.with_items(items))


def delete(things: Collection[Thing], verb: str = "Delete") -> SceneEdit:
    gone = dict.fromkeys(thing.id for thing in things)
    return SceneEdit(f"{verb} {named(things)}", lambda draft: draft.with_items(gone))


def add(
    draft: SceneDraft, verb: str, items: Sequence[tuple[Section, Params]]
) -> tuple[SceneEdit, list[ItemId]]:
    """The edit that adds some items, and the ids that they will have."""
    ids = draft.free_ids(section for section, _ in items)
    things = [Thing(draft.world, id_, item) for id_, (_, item) in zip(ids, items, strict=True)]
    present = {item.get("kind") for item in draft.items.values()}
    firsts = (thing.template for thing in things if thing.item.get("kind") not in present)
    rules = {name: value for each in firsts for name, value in each.first_rules.items()}

    def change(draft: SceneDraft) -> SceneDraft:
        scene = replace(draft.scene, rules={**rules, **draft.scene.rules})
        return replace(draft, scene=scene).with_items({each.id: each.item for each in things})

    return SceneEdit(f"{verb} {named(things)}", change), ids


def add_under_lines(draft: SceneDraft, picture: Params) -> tuple[SceneEdit, ItemId]:
    """The edit that lays a picture on the floor without hiding a track, and the picture's id."""
    objects = draft.scene.objects or ()
    lines = (
        at for at, each in enumerate(objects) if each["kind"] == "mark" and not each.get("filled")
    )
    at = next(lines, len(objects))
    laid = (*objects[:at], picture, *objects[at:])
    return set_scene("Add picture", lambda scene: replace(scene, objects=laid)), ItemId(
        "object", at
    )


def new_item(draft: SceneDraft, template: ThingTemplate, at: complex, **keys: object) -> Params:
    """The keys of a new thing, with its centre at a place."""
    [id_] = draft.free_ids([template.section])
    old = draft.items.get(id_, {}) if template.section == "start" else {}
    thing = Thing(draft.world, id_, {**old, **template.item, **keys})
    return {**thing.item, **moved(thing, at - thing.centre if thing.has_place else 0)}


def stroke_keys(thing: Thing, key: str, stroke: Sequence[complex]) -> Params:
    """The keys for a line that is drawn by hand. It is smoothed, and closed if its ends meet."""
    along = np.cumsum([0.0, *(abs(b - a) for a, b in pairwise(stroke))])
    meets = along[-1] > 4 * CLOSING_GAP and abs(stroke[-1] - stroke[0]) < CLOSING_GAP
    count = min(max(2, round(along[-1] / STROKE_STEP)), MOST_STROKE_POINTS)
    even = np.interp(np.linspace(0, along[-1], count), along, np.array(stroke))
    padded = (
        np.pad(even, SMOOTHING, "wrap")
        if meets
        else np.pad(even, SMOOTHING, "reflect", reflect_type="odd")
    )
    width = 2 * SMOOTHING + 1
    smooth = np.convolve(padded, np.full(width, 1 / width), "valid").tolist()
    if "closed" in thing.keys:
        return {key: points_of(smooth), "closed": bool(meets)}
    return {key: points_of(smooth if meets else smooth + smooth[-2:0:-1])}  # there and back


def set_scene(title: str, change: Callable[[Scene], Scene]) -> SceneEdit:
    return SceneEdit(title, lambda draft: replace(draft, scene=change(draft.scene)).checked())


def set_rules(values: Params) -> SceneEdit:
    """Set some rules. Only those that differ from the preset are kept as overrides."""

    def change(scene: Scene) -> Scene:
        world = WORLDS[scene.world]
        usual = world.rules_of(Scene(scene.world, rules={"preset": world.preset_of(scene)}))
        rules = {**scene.rules, **values}
        kept = {
            n: v for n, v in rules.items() if n not in values or n not in usual or v != usual[n]
        }
        return replace(scene, rules=kept)

    return set_scene("Change the rules", change)


def set_preset(preset: str) -> SceneEdit:
    return set_scene("Change the rules", lambda scene: scene.with_preset(preset))


def with_usual_objects(draft: SceneDraft, seed: int) -> SceneDraft:
    """The draft with the objects listed that its world supplies if a scene lists none."""
    if draft.scene.objects is not None:
        return draft
    rules = tuple(draft.world.rules_of(draft.scene).items())
    objects = _usual_objects(draft.scene.world, rules, seed)
    return replace(draft, scene=replace(draft.scene, objects=objects))


@lru_cache(maxsize=4)
def _usual_objects(
    name: str, rules: tuple[tuple[str, object], ...], seed: int
) -> tuple[Params, ...]:
    world = create_world(Scene(name, rules=dict(rules)))
    world.reset(seed, [empty_program(WORLDS[name].body)])
    return tidied(world.as_scene()).objects or ()


def tidied(scene: Scene) -> Scene:
    """A scene that was taken from a game, without the keys that have their defaults."""
    world = WORLDS[scene.world]

    def tidy(section: Section, item: Params) -> Params:
        keys = Thing(world, ItemId(section, 0), item).keys
        return {n: v for n, v in item.items() if n not in keys or v != keys[n].default}

    starts = tuple(tidy("start", start) for start in scene.starts)
    objects = scene.objects and tuple(tidy("object", item) for item in scene.objects)
    return replace(scene, starts=starts, objects=objects)
