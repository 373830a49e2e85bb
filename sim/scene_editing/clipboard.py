"""Things on the clipboard, as the text of a small scene file."""

from collections.abc import Collection

from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.declare.problems import InputError
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.engine.thing_template import Section
from braitenberg.sim.scene_editing.draft import SceneDraft
from braitenberg.sim.scene_editing.things import Thing
from braitenberg.sim.scenes.scene_file import scene_data, scene_from_data
from braitenberg.vehicles.io import json_text
from braitenberg.vehicles.io.clipboard import parse_message
from braitenberg.vehicles.io.file_header import kind_of


def text_of(draft: SceneDraft, things: Collection[Thing]) -> str:
    """A scene of these starts and objects alone. It has the rules, on which its soundness rests."""
    starts, objects = (
        tuple(thing.item for thing in things if thing.id.section == section)
        for section in ("start", "object")
    )
    scene = Scene(draft.scene.world, rules=draft.scene.rules, starts=starts, objects=objects)
    return json_text.dump(scene_data(scene), ("starts", "objects"))


def items_in(text: str, draft: SceneDraft) -> list[tuple[Section, Params]]:
    """The starts and objects of a scene's text, for this draft. Raises `InputError`."""
    if "{" not in text or kind_of(data := parse_message(text)) != "scene":
        raise InputError("the clipboard holds nothing from a scene")
    scene = scene_from_data(data)
    if scene.world != draft.scene.world:
        raise InputError("these things are from another world")
    items: list[tuple[Section, Params]] = [("start", start) for start in scene.starts]
    return items + [("object", item) for item in scene.objects or ()]
