"""The keys of a `.challenge.json` file, and the JSON Schema that follows from them."""

from typing import Any

from braitenberg.nodes.declare.lazy_mapping import LazyMapping
from braitenberg.nodes.declare.parameters import Choice, Choices, Nested, Number, Text, Texts
from braitenberg.nodes.parts.registry import CATALOGUE
from braitenberg.sim.challenges.goals import GOALS, LONGEST
from braitenberg.vehicles.io.file_header import header
from braitenberg.vehicles.io.migrations import VERSIONS
from braitenberg.vehicles.io.schema import ObjectSchema, schema_cases
from braitenberg.vehicles.model.vehicle import MAX_NODES

VERSION = VERSIONS["challenge"]
MOST_GOALS = 20

CHALLENGE_SETTINGS = (
    Number(
        name="ticks",
        title="Length",
        whole=True,
        low=1,
        high=LONGEST,
        default=660,
        usual=(66, 3960),
        unit="ticks",
        help="Of each game. 66 ticks make a second, and in the window you can type 10 s.",
    ),
    Number(
        name="games",
        title="Games",
        whole=True,
        low=1,
        high=1000,
        default=8,
        usual=(1, 30),
        help="They have the seeds 1, 2, 3 and so on.",
    ),
    Number(
        name="scatter",
        title="Scatter the start",
        low=0,
        high=10_000,
        default=0.0,
        usual=(0, 300),
        unit="px",
        help="How far each seed may move the start, in x and in y.",
    ),
    Number(
        name="turn",
        title="Turn the start",
        low=0,
        high=180,
        default=0.0,
        unit="degrees",
        help="How far each seed may turn the start, either way.",
    ),
    Choices(
        name="parts",
        title="Parts",
        options=LazyMapping(lambda: {type_: part.title for type_, part in CATALOGUE.items()}),
        null_means="all",
        help="The types that an answer may use, inside circuits too.",
    ),
    Number(
        name="par",
        title="Par",
        whole=True,
        low=1,
        high=MAX_NODES,
        null_means="none",
        usual=(1, 20),
        help="The number of nodes that a good answer has.",
    ),
)
CHALLENGE = ObjectSchema(
    *header("challenge", VERSION),
    Text(name="name", help="By default, the file's stem."),
    Text(name="author", default=""),
    Text(name="brief", default=""),
    *CHALLENGE_SETTINGS,
    Nested(name="goals", shape=list, required=True, help="An answer must meet all, in every game."),
    Texts(name="hints", default=(), help="They open one at a time."),
    Nested(name="scene", shape=dict, required=True),
    Nested(name="start", shape=dict, null_means="an empty hull", help="The vehicle to begin from."),
)
KIND = Choice(
    name="kind", required=True, options={name: kind.title for name, kind in GOALS.items()}
)
GOAL_SCHEMAS = {name: ObjectSchema(KIND, *kind.parameters) for name, kind in GOALS.items()}


def challenge_schema(scene: dict[str, Any]) -> dict[str, Any]:
    kinds = {name: schema.schema() for name, schema in GOAL_SCHEMAS.items()}
    goal = ObjectSchema(KIND).schema() | schema_cases("kind", kinds)
    return CHALLENGE.schema(
        goals={"items": goal, "minItems": 1, "maxItems": MOST_GOALS}, scene=scene
    )
