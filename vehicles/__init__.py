"""Vehicles and their files. The names in `__all__` are public; all else here is private."""

from braitenberg.nodes.problems import InputError
from braitenberg.vehicles.gallery import gallery_names, load_vehicle
from braitenberg.vehicles.vehicle import Vehicle
from braitenberg.vehicles.vehicle_file import build_vehicle, save_vehicle

__all__ = [
    "InputError",
    "Vehicle",
    "build_vehicle",
    "gallery_names",
    "load_vehicle",
    "save_vehicle",
]
