"""Vehicles and their files. The names in `__all__` are public; all else here is private."""

from braitenberg.nodes.declare.problems import InputError, VehicleWarning
from braitenberg.vehicles.gallery import gallery_names, load_vehicle
from braitenberg.vehicles.io.vehicle_file import build_vehicle, save_vehicle
from braitenberg.vehicles.methods import attach_methods
from braitenberg.vehicles.model.vehicle import Vehicle

attach_methods()

__all__ = [
    "InputError",
    "Vehicle",
    "VehicleWarning",
    "build_vehicle",
    "gallery_names",
    "load_vehicle",
    "save_vehicle",
]
