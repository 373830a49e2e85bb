"""The keys of a `.scene.json` file, and the JSON Schema that follows from them."""

from typing import Any

from braitenberg.nodes.declare.lazy_mapping import LazyMapping
from braitenberg.nodes.declare.parameters import Choice, Nested, Number
from braitenberg.nodes.runtime.rng import MAX_SEED
from braitenberg.sim.engine.measures import MEASURES
from braitenberg.sim.engine.scene import MAX_OBJECTS
from braitenberg.sim.engine.world_kind import WorldKind
from braitenberg.sim.worlds.registry import WORLDS
from braitenberg.vehicles.io.file_header import header
from braitenberg.vehicles.io.migrations import VERSIONS
from braitenberg.vehicles.io.schema import ObjectSchema, PluginChoice, schema_cases

VERSION = VERSIONS["scene"]

SEED = Number(
    name="seed",
    title="Seed",
    whole=True,
    low=0,
    high=MAX_SEED,
    null_means="seed 0",
    help="Fixes everything that is left to chance.",
)
SCENE = ObjectSchema(
    *header("scene", VERSION),
    PluginChoice(
        name="world", default="asteroids", options=LazyMapping(lambda: dict.fromkeys(WORLDS, ""))
    ),
    Nested(name="rules", shape=dict, help="A preset, and any overrides."),
    SEED,
    Nested(name="starts", shape=list, help="The vehicle being run takes the first."),
    Nested(
        name="objects",
        shape=list,
        null_means="the usual first wave",
        help="They stand in place of the first wave.",
    ),
    Nested(name="measure", shape=dict, null_means="none", help="What a game is judged by."),
)
MEASURE_KIND = Choice(
    name="kind", required=True, options={name: kind.meaning for name, kind in MEASURES.items()}
)
MEASURE_SCHEMAS = {
    name: ObjectSchema(MEASURE_KIND, *kind.parameters) for name, kind in MEASURES.items()
}


class WorldSchemas:
    """The keys that a scene's rules, starts and objects may have in one world."""

    def __init__(self, world: WorldKind) -> None:
        self.preset = Choice(name="preset", options=world.preset_help)
        self.rules = ObjectSchema(self.preset, *world.rules, noun="rule")
        vehicle = Nested(
            name="vehicle",
            shape=dict,
            help="The vehicle of a further start. Without it, that runs the same as the first.",
        )
        self.start = ObjectSchema(*world.start, vehicle)
        kind = Choice(name="kind", required=True, options=dict.fromkeys(world.objects, ""))
        self.unknown_object = ObjectSchema(kind)
        self.objects = {name: ObjectSchema(kind, *keys) for name, keys in world.objects.items()}

    def schema(self) -> dict[str, Any]:
        kinds = {name: schema.schema() for name, schema in self.objects.items()}
        if not kinds:
            objects: dict[str, Any] = {"maxItems": 0}
        else:
            objects = {"items": self.unknown_object.schema() | schema_cases("kind", kinds)}
        return {
            "rules": self.rules.schema(),
            "starts": {"items": self.start.schema()},
            "objects": objects,
        }


WORLD_SCHEMAS = LazyMapping(lambda: {name: WorldSchemas(world) for name, world in WORLDS.items()})


def scene_schema() -> dict[str, Any]:
    """The JSON Schema of a scene, with what each world asks of it under `$defs`."""
    worlds = {name: {"properties": schemas.schema()} for name, schemas in WORLD_SCHEMAS.items()}
    named = schema_cases("world", {name: {"$ref": f"#/$defs/{name}"} for name in worlds})
    kinds = schema_cases("kind", {name: each.schema() for name, each in MEASURE_SCHEMAS.items()})
    measure = {
        "properties": {"kind": MEASURE_KIND.schema()},
        "if": {"type": "object"},
        "then": kinds,
    }
    return (
        SCENE.schema(objects={"maxItems": MAX_OBJECTS}, measure=measure) | named | {"$defs": worlds}
    )
