"""The keys of a `.vehicle.json` file, and the JSON Schema that follows from them."""

from typing import Any

from braitenberg.nodes.declare.bodies import BODIES, CHASSIS
from braitenberg.nodes.declare.lazy_mapping import LazyMapping
from braitenberg.nodes.declare.parameters import Flag, Name, Nested, Point, Points, Text, Texts
from braitenberg.nodes.graph.elements import WEIGHT
from braitenberg.nodes.parts.registry import CATALOGUE
from braitenberg.vehicles.io.file_header import header
from braitenberg.vehicles.io.migrations import VERSIONS
from braitenberg.vehicles.io.schema import ObjectSchema, PluginChoice, schema_cases
from braitenberg.vehicles.model.vehicle import MAX_BENDS, MAX_NODES, MAX_NOTES, MAX_WIRES

VERSION = VERSIONS["vehicle"]

INSIDE = Name(name="inside", help="The id of the circuit that it is in.")
BENDS = Points(name="bends", least=0, most=MAX_BENDS, help="Points that it is drawn through.")
VEHICLE = ObjectSchema(
    *header("vehicle", VERSION),
    Text(name="name", help="By default, the file's stem."),
    Text(name="author", default=""),
    Text(name="description", default=""),
    PluginChoice(
        name="body", default="ship", options=LazyMapping(lambda: dict.fromkeys(BODIES, ""))
    ),
    Nested(name="chassis", shape=dict, help="A cart's measurements, in centimetres."),
    Nested(name="nodes", shape=list, required=True),
    Nested(name="wires", shape=list),
    Nested(name="notes", shape=list),
    Nested(name="scene", shape=dict, null_means="the usual game", help="The scene it runs in."),
)
MEASUREMENTS = ObjectSchema(*CHASSIS)
NODE = ObjectSchema(
    Name(name="id", required=True, help="Unique in the file."),
    Text(name="type", required=True),
    Nested(name="params", shape=dict),
    Text(name="label", default=""),
    Point(name="position", null_means="a tidy place", help="The card's centre, with y down."),
    Flag(name="muted", default=False, help="Its outputs, or its level, are 0."),
    Flag(name="bypassed", default=False, help="Its output is its input."),
    INSIDE,
)
WIRE = ObjectSchema(
    Name(name="id", help="Unique in the file. By default it is made from the wire's ends."),
    Text(name="from", required=True, help='"node", or "node:port".'),
    Text(name="to", required=True, help='"node", or "node:port".'),
    WEIGHT,
    Flag(name="muted", default=False, help="It carries 0."),
    BENDS,
)
NOTE = ObjectSchema(
    Name(name="id", required=True, help="Unique in the file."),
    Text(name="text", default=""),
    Point(name="position", default=(0, 0), help="The middle of its top edge."),
    INSIDE,
    Texts(name="around", default=(), help="The ids of the cards that it is the frame of."),
)
PARAMS = LazyMapping(
    lambda: {
        type_: ObjectSchema(*part.parameters, noun="parameter") for type_, part in CATALOGUE.items()
    }
)


def vehicle_schema(scene: dict[str, Any]) -> dict[str, Any]:
    """The JSON Schema of a vehicle file, given that of the scene that it may hold."""
    types = {
        type_: {"description": part.help, "properties": {"params": PARAMS[type_].schema()}}
        for type_, part in CATALOGUE.items()
    }
    node = NODE.schema(type={"enum": list(CATALOGUE)}) | schema_cases("type", types)
    return VEHICLE.schema(
        chassis=MEASUREMENTS.schema(),
        nodes={"items": node, "maxItems": MAX_NODES},
        wires={"items": WIRE.schema(), "maxItems": MAX_WIRES},
        notes={"items": NOTE.schema(), "maxItems": MAX_NOTES},
        scene={"anyOf": [scene, {"type": "null"}]},
    )
