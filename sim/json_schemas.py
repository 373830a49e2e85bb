"""The JSON Schemas of the files that people write, with whatever plug-ins add to them."""

import json
from typing import Any

from braitenberg.nodes.declare.bodies import BODIES, body_family
from braitenberg.sim.challenges.challenge_schema import challenge_schema
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.scenes.scene_schema import scene_schema
from braitenberg.sim.worlds.registry import WORLDS
from braitenberg.vehicles.io.json_text import plain_data
from braitenberg.vehicles.io.schema import schema_cases
from braitenberg.vehicles.io.vehicle_schema import vehicle_schema
from braitenberg.vehicles.model.vehicle import Vehicle

SCHEMA_KINDS = ("vehicle", "scene", "challenge")


def schema_text(kind: str) -> str:
    """The text of the JSON Schema of one of `SCHEMA_KINDS`."""
    scene = scene_schema()
    worlds = {"$defs": scene.pop("$defs")}
    if kind == "scene":
        schema = scene | _by_default(Scene.world)
    elif kind == "challenge":
        schema = challenge_schema(scene | _by_default(Scene.world) | {"required": []})
    else:
        homes = {
            body: {"properties": {"scene": _by_default(name)}}
            for name, world in reversed([*WORLDS.items()])
            for body in BODIES
            if body_family(body) == world.body
        }
        usual = {"if": {"required": ["body"]}, "else": homes[Vehicle.body]}
        schema = vehicle_schema(scene | {"required": []}) | schema_cases("body", homes) | usual
    head = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"A Braitenberg Studio {kind}",
    }
    return json.dumps(plain_data(head | schema | worlds), indent=1, ensure_ascii=False) + "\n"


def _by_default(world: str) -> dict[str, Any]:
    """The part of a schema that holds a scene which names no world to this one."""
    return {"if": {"required": ["world"]}, "else": {"$ref": f"#/$defs/{world}"}}
