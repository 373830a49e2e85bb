"""Opening and checking a file of any of our kinds."""

from pathlib import Path

from braitenberg.nodes.problems import InputError, Problem
from braitenberg.sim.scene import Scene
from braitenberg.sim.scene_file import (
    SUFFIX,
    embedded_scene,
    in_embedded_scene,
    scene_from_data,
    scene_warnings,
)
from braitenberg.vehicles.diagnosis import diagnose
from braitenberg.vehicles.forms import kind_of
from braitenberg.vehicles.reading import vehicle_from_data
from braitenberg.vehicles.storage import blamed_on, read_json, stem_of
from braitenberg.vehicles.vehicle import Vehicle


def is_scene(path: Path, data: object) -> bool:
    kind = kind_of(data)
    return kind == "scene" or (kind != "vehicle" and path.name.lower().endswith(SUFFIX))


def open_file(path: Path) -> Vehicle | Scene:
    with blamed_on(path):
        data = read_json(path)
        if is_scene(path, data):
            return scene_from_data(data)
        vehicle = vehicle_from_data(data, stem_of(path))
        embedded_scene(vehicle)
        return vehicle


def file_problems(path: Path) -> list[Problem]:
    try:
        data = read_json(path)
        if is_scene(path, data):
            return list(scene_warnings(scene_from_data(data)))
        vehicle = vehicle_from_data(data)
    except InputError as error:
        return list(error.problems)
    return diagnose(vehicle, vehicle.graph()) + embedded_scene_problems(vehicle)


def embedded_scene_problems(vehicle: Vehicle) -> list[Problem]:
    try:
        scene = embedded_scene(vehicle)
    except InputError as error:
        return list(error.problems)
    return [in_embedded_scene(problem) for problem in scene_warnings(scene)] if scene else []
