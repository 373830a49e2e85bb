"""The public methods of a `Vehicle` that edit it, write it out or draw it."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.declare.wording import quoted
from braitenberg.vehicles.edits.settings import setting_named
from braitenberg.vehicles.edits.within_circuit import WithinCircuit
from braitenberg.vehicles.io.json_text import plain_data
from braitenberg.vehicles.io.storage import errors_naming
from braitenberg.vehicles.io.vehicle_file import vehicle_data
from braitenberg.vehicles.layout.wiring_svg import wiring_svg
from braitenberg.vehicles.model.circuit_view import scope_of
from braitenberg.vehicles.model.vehicle import Vehicle


def changed(self: Vehicle, settings: Mapping[str, Any]) -> Vehicle:
    """A copy with other values for some settings, each named `node.parameter` or by a wire's id.

    >>> from braitenberg.vehicles import load_vehicle
    >>> load_vehicle("coward").changed({"left-thrust": -1}).to_dict()["wires"][1]["weight"]
    -1.0
    """
    if not isinstance(settings, Mapping):
        wanted = 'a dictionary such as {"eye.range": 300}'
        raise InputError(f"{quoted(settings)} is not allowed; expected {wanted}", "settings")
    for name, given in settings.items():
        with errors_naming(name):
            setting = setting_named(self, str(name), every=True)
            value = setting.parameter.read(given.item() if isinstance(given, np.generic) else given)
            self = WithinCircuit(scope_of(self, setting.id), setting.edit(value)).apply(self)
    return self


def to_dict(self: Vehicle) -> dict[str, Any]:
    """What its file would hold, as new lists and dictionaries, which `build_vehicle` takes back.

    >>> from braitenberg.vehicles import build_vehicle, load_vehicle
    >>> build_vehicle(**load_vehicle("hunter").to_dict()) == load_vehicle("hunter")
    True
    """
    return dict(plain_data(vehicle_data(self)))


def attach_methods() -> None:
    Vehicle.changed, Vehicle.to_dict, Vehicle._repr_svg_ = changed, to_dict, wiring_svg
