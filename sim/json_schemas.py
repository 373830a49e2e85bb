"""The JSON Schemas of the files that people write, with whatever plug-ins add to them."""

import json

from braitenberg.sim.challenges.challenge_schema import challenge_schema
from braitenberg.sim.scenes.scene_schema import scene_schema
from braitenberg.vehicles.io.json_text import plain_data
from braitenberg.vehicles.io.vehicle_schema import vehicle_schema

SCHEMA_KINDS = ("vehicle", "scene", "challenge")


def schema_text(kind: str) -> str:
    """The text of the JSON Schema of one of `SCHEMA_KINDS`."""
    schema = scene_schema()
    if kind != "scene":
        holder = vehicle_schema if kind == "vehicle" else challenge_schema
        schema = holder(schema | {"required": []})
    head = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"A Braitenberg Studio {kind}",
    }
    return json.dumps(plain_data(head | schema), indent=1, ensure_ascii=False) + "\n"
