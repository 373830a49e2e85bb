"""The arguments of the Python API, turned into vehicles, scenes and checked numbers."""

from os import PathLike
from typing import Any, TypeAlias

from braitenberg.nodes.declare.parameters import Parameter
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.scenes.scene_file import embedded_scene, load_scene
from braitenberg.sim.scenes.scene_schema import WORLD_SCHEMAS
from braitenberg.sim.worlds.registry import check_fit, usual_scene
from braitenberg.vehicles.gallery import load_vehicle
from braitenberg.vehicles.io.storage import errors_naming
from braitenberg.vehicles.model.vehicle import Vehicle

VehicleLike: TypeAlias = Vehicle | str | PathLike[str]
SceneLike: TypeAlias = Scene | str | PathLike[str]


def as_vehicle(vehicle: VehicleLike) -> Vehicle:
    return vehicle if isinstance(vehicle, Vehicle) else load_vehicle(vehicle)


def as_scene(scene: SceneLike | None) -> Scene | None:
    return scene if scene is None or isinstance(scene, Scene) else load_scene(scene)


def checked(parameter: Parameter, value: Any) -> Any:
    """The value as the parameter reads it. Raises `InputError` with the parameter's name."""
    with errors_naming(parameter.name):
        return parameter.read(value)


def scene_for(vehicle: Vehicle, scene: Scene | None = None, preset: str | None = None) -> Scene:
    """The scene to play in: the one given, or else the embedded one, or else the usual one."""
    scene = scene or embedded_scene(vehicle) or usual_scene(vehicle.body)
    check_fit(vehicle.body, scene)
    return with_preset(scene, preset)


def with_preset(scene: Scene, preset: str | None) -> Scene:
    if preset is None:
        return scene
    with errors_naming("rules"):
        return scene.with_preset(WORLD_SCHEMAS[scene.world].preset.read(preset))
