"""Vehicles and their files. The names in `__all__` are public; all else here is private."""

from braitenberg.nodes.declare.problems import InputError
from braitenberg.vehicles.gallery import gallery_names, load_vehicle
from braitenberg.vehicles.io.vehicle_file import build_vehicle, save_vehicle
from braitenberg.vehicles.model.vehicle import Vehicle

__all__ = [
    "InputError",
    "Vehicle",
    "build_vehicle",
    "gallery_names",
    "load_vehicle",
    "save_vehicle",
]
