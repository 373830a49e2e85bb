"""A vehicle as the text of a `.vehicle.json` file."""

import json
from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.graph.elements import Node, Wire
from braitenberg.vehicles.io import json_text
from braitenberg.vehicles.io.file_header import header_data
from braitenberg.vehicles.io.storage import errors_naming, read_json, require, stem_of, write_json
from braitenberg.vehicles.io.vehicle_reader import vehicle_from_data
from braitenberg.vehicles.io.vehicle_schema import VERSION
from braitenberg.vehicles.io.versions import NEW_PARAMETERS, with_least_header, without_defaults
from braitenberg.vehicles.model.vehicle import Vehicle

SUFFIX = ".vehicle.json"


def read_vehicle(path: Path) -> Vehicle:
    with errors_naming(path):
        return vehicle_from_data(read_json(path), stem_of(path))


def build_vehicle(
    nodes: Iterable[Mapping[str, Any]], wires: Iterable[Mapping[str, Any]] = (), **keys: Any
) -> Vehicle:
    """Make a vehicle from nodes, wires and other keys as its file would have them.

    Raises `InputError` for whatever a file would be refused for.

    >>> from braitenberg.vehicles import build_vehicle
    >>> build_vehicle(
    ...     [{"id": "eye", "type": "sensor.cone"}, {"id": "go", "type": "motor.thrust"}],
    ...     [{"from": "eye", "to": "go", "weight": 0.5}],
    ...     name="Moth",
    ... ).name
    'Moth'
    """
    data = header_data("vehicle", VERSION) | keys | {"nodes": list(nodes), "wires": list(wires)}
    return vehicle_from_data(as_if_from_a_file(data))


def as_if_from_a_file(data: Mapping[str, Any]) -> Any:
    """Data by way of text, so that it shares nothing with the caller's and can always be saved."""
    for key, value in data.items():
        try:
            json.dumps(value, default=_plain, allow_nan=False)
        except (TypeError, ValueError) as error:
            cause = error if isinstance(error, InputError) else "it must hold only finite numbers"
            raise InputError(str(cause), key) from None
    return json_text.parse(json.dumps(data, default=_plain))


def _plain(value: Any) -> Any:
    """A numpy value or a mapping as plain data, for `json.dumps`."""
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    raise InputError(f"a {type(value).__name__} cannot be part of a vehicle or a scene")


def save_vehicle(vehicle: Vehicle, path: str | PathLike[str]) -> None:
    """Write a vehicle's file. If that fails, `InputError` is raised and an old file is intact.

    >>> from braitenberg.vehicles import load_vehicle, save_vehicle
    >>> save_vehicle(load_vehicle("coward"), "mine.vehicle.json")
    >>> load_vehicle("mine.vehicle.json") == load_vehicle("coward")
    True
    """
    require("vehicle", vehicle, Vehicle, "a Vehicle")
    require("path", path, str | PathLike, "the name of a file")
    write_json(Path(path), vehicle_text(vehicle))


def vehicle_text(vehicle: Vehicle) -> str:
    """The text of a vehicle's file."""
    return json_text.dump(
        vehicle_data(vehicle), ("nodes", "wires", "notes", "scene", "starts", "objects")
    )


def vehicle_data(vehicle: Vehicle) -> dict[str, Any]:
    """A vehicle as the JSON data of its file."""
    data: dict[str, Any] = {
        "name": vehicle.name,
        "author": vehicle.author,
        "description": vehicle.description,
        "body": vehicle.body,
        **_those_set(chassis=dict(vehicle.chassis)),
        "nodes": [_node_data(node) for node in vehicle.nodes],
        "wires": [_wire_data(wire) for wire in vehicle.wires],
    }
    if vehicle.notes:
        data["notes"] = [
            {"id": note.id, "text": note.text, "position": note.position}
            | _those_set(inside=note.inside, around=note.around)
            | dict(note.extra)
            for note in vehicle.notes
        ]
    if vehicle.scene is not None:
        data["scene"] = vehicle.scene
    return with_least_header("vehicle", {**data, **vehicle.extra})


def _node_data(node: Node) -> dict[str, Any]:
    data: dict[str, Any] = {"id": node.id, "type": node.type}
    if node.params:
        data["params"] = without_defaults(node.params, NEW_PARAMETERS.get(node.type, {}))
    if node.label:
        data["label"] = node.label
    switches = _those_set(inside=node.inside, muted=node.muted, bypassed=node.bypassed)
    return {**data, "position": node.position, **switches, **node.extra}


def _wire_data(wire: Wire) -> dict[str, Any]:
    ends = {"from": str(wire.source), "to": str(wire.target)}
    return {
        "id": wire.id,
        **ends,
        "weight": wire.weight,
        **_those_set(muted=wire.muted, bends=wire.bends),
        **wire.extra,
    }


def _those_set(**keys: object) -> dict[str, Any]:
    return {name: value for name, value in keys.items() if value}
