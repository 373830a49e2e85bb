"""The vehicles that a scene embeds for the carts other than the watched one."""

import json
from functools import lru_cache

from braitenberg.nodes.declare.bodies import CART as CART_BODY
from braitenberg.nodes.declare.bodies import body_family
from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.program.builder import build_program
from braitenberg.nodes.program.program import Program
from braitenberg.vehicles.io import json_text
from braitenberg.vehicles.io.vehicle_reader import embedded_vehicle
from braitenberg.vehicles.model.vehicle import Vehicle


def embedded_cart(start: Params) -> tuple[Vehicle, Program]:
    """The vehicle and program of a start that has its own.

    Raises `InputError` unless it is a cart that can run.
    """
    return _parsed_cart(json.dumps(start["vehicle"]))


@lru_cache(maxsize=64)
def _parsed_cart(text: str) -> tuple[Vehicle, Program]:
    """The cart that this JSON describes, cached so that carts of one design share a program."""
    vehicle = embedded_vehicle(json_text.parse(text))
    if body_family(vehicle.body) != CART_BODY.name:
        raise InputError(f"this is a {vehicle.body}, but the tabletop is for carts")
    return vehicle, build_program(vehicle.graph())
