"""Which version a file needs. One that uses nothing new is written as version 1, for release 1.0.0.

These functions look at data as it is written, where a scene inside a vehicle may still be untidy.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from braitenberg.nodes.declare.parameters import keyword
from braitenberg.vehicles.io.file_header import header_data
from braitenberg.vehicles.io.schema import lookup

NEW_PARTS = frozenset(
    {"neuron", "formula", "motor.lamp"}
    | {f"sensor.{name}" for name in ("range", "bumper", "floor", "compass", "wheels")}
    | {"sensor.proximity", "sensor.ground", "sensor.retina", "ergotrix"}
)
NEW_PARAMETERS = {"sensor.eye": {"reads": "nearest"}, "sensor.field": {"response": "flat"}}
"""Here and below, each new key is given with the default that keeps an old file's meaning."""
NEW_SIGHTS = ("puck", "teammate", "stranger")
NEW_RULES = {"shadows": False, "floor": 1, "seamless": False, "centimetres": False}
NEW_START_KEYS = {"count": 1, "scatter": 0, "team": "", "colour": ""}
NEW_SOURCE_KEYS = {"law": "soft", "path": None, "speed": 1}
NEW_OBJECTS = ("puck", "mark", "picture")
MOST_IN_VERSION_1 = 500
NEW_GOALS = ("near", "on_line", "coverage", "together", "aligned", "heaped", "home", "formula")


def without_defaults(values: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
    """The values without those new keys that make no difference."""
    return {key: value for key, value in values.items() if key not in new or value != new[key]}


def with_least_header(kind: str, data: Mapping[str, Any]) -> dict[str, Any]:
    """A file's data after its header, which names the lowest version that can hold it."""
    tests = {"vehicle": _is_new_vehicle, "scene": _is_new_scene}
    return {**header_data(kind, 2 if tests.get(kind, _holds_anything_new)(data) else 1), **data}


def _is_new_vehicle(data: Any) -> bool:
    return (
        keyword(lookup(data, "body")) == "thymio"
        or bool(lookup(data, "chassis"))
        or any(map(_is_new_node, _items(data, "nodes")))
        or _is_new_scene(lookup(data, "scene"))
    )


def _is_new_node(node: Any) -> bool:
    type_, params = str(keyword(lookup(node, "type"))), lookup(node, "params")
    return (
        type_ in NEW_PARTS
        or _has_any(params, NEW_PARAMETERS.get(type_, {}))
        or any(keyword(kind) in NEW_SIGHTS for kind in _items(params, "sees"))
    )


def _is_new_scene(data: Any) -> bool:
    starts = list(_items(data, "starts"))
    others = [lookup(start, "vehicle") for start in starts[1:]]
    return (
        lookup(data, "measure") is not None
        or _has_any(lookup(data, "rules"), NEW_RULES)
        or any(_has_any(start, NEW_START_KEYS) for start in starts)
        or (None in others and keyword(lookup(data, "world")) != "asteroids")
        or any(map(_is_new_vehicle, others))
        or any(map(_is_new_object, _items(data, "objects")))
        or max(len(starts), len(list(_items(data, "objects")))) > MOST_IN_VERSION_1
    )


def _is_new_object(item: Any) -> bool:
    return keyword(lookup(item, "kind")) in NEW_OBJECTS or _has_any(item, NEW_SOURCE_KEYS)


def _holds_anything_new(data: Any) -> bool:
    """For a challenge or a checkpoint."""
    vehicles = (
        lookup(data, "start"),
        *(lookup(entry, "vehicle") for entry in _items(data, "hall")),
        *_items(lookup(data, "search"), "parents"),
    )
    challenge = lookup(data, "challenge")
    return (
        _is_new_scene(lookup(data, "scene"))
        or any(map(_is_new_vehicle, vehicles))
        or any(type_ in NEW_PARTS for type_ in _items(data, "parts"))
        or any(lookup(goal, "kind") in NEW_GOALS for goal in _items(data, "goals"))
        or (challenge is not None and _holds_anything_new(challenge))
    )


def _has_any(values: Any, new: Mapping[str, Any]) -> bool:
    return any(keyword(lookup(values, key)) not in (None, usual) for key, usual in new.items())


def _items(data: Any, key: str) -> Iterable[Any]:
    items = lookup(data, key)
    return items if isinstance(items, list | tuple) else ()
