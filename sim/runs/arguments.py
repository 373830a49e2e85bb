"""The arguments of the Python API, turned into vehicles, scenes and checked numbers."""

import os
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from braitenberg.nodes.declare.parameters import Number, Parameter
from braitenberg.nodes.declare.problems import BadArgument, InputError
from braitenberg.nodes.declare.wording import LONGEST_QUOTE
from braitenberg.nodes.parts.registry import CATALOGUE
from braitenberg.nodes.program.builder import build_program
from braitenberg.nodes.program.program import Program
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.runs.reporter import reporter
from braitenberg.sim.scenes.scene_file import (
    embedded_scene,
    in_embedded_scene,
    load_scene,
    measure_problems,
    scene_warnings,
)
from braitenberg.sim.scenes.scene_schema import WORLD_SCHEMAS
from braitenberg.sim.worlds.registry import check_fit, usual_scene
from braitenberg.vehicles.diagnosis import diagnose
from braitenberg.vehicles.gallery import load_vehicle
from braitenberg.vehicles.io.storage import errors_naming
from braitenberg.vehicles.model.limits import Limits, parts_named
from braitenberg.vehicles.model.vehicle import Vehicle

VehicleLike: TypeAlias = Vehicle | str | PathLike[str]
SceneLike: TypeAlias = Scene | str | PathLike[str]
Names: TypeAlias = str | Collection[str]
MAX_NODES = Number(name="max_nodes", whole=True, low=1, high=2**53, null_means="no limit")


@contextmanager
def argument(name: str) -> Iterator[None]:
    """Report an `InputError` raised inside as a bad value for this argument."""
    try:
        yield
    except InputError as error:
        raise BadArgument(error.problems, name) from None


def not_allowed(name: str, value: Any, expected: str) -> BadArgument:
    given = f"a {type(value).__name__}" if len(repr(value)) > LONGEST_QUOTE else repr(value)
    return BadArgument(f"{given} is not allowed; expected {expected}", name)


def as_vehicle(vehicle: VehicleLike) -> Vehicle:
    if not isinstance(vehicle, Vehicle | str | PathLike):
        wanted = "a Vehicle, such as `build_vehicle` makes, or a file or a gallery name"
        raise not_allowed("vehicle", vehicle, wanted)
    return vehicle if isinstance(vehicle, Vehicle) else load_vehicle(vehicle)


def as_scene(scene: SceneLike | None) -> Scene | None:
    if not isinstance(scene, Scene | str | PathLike | None):
        wanted = "a Scene, such as `build_scene` makes, or a file or a built-in name"
        raise not_allowed("scene", scene, wanted)
    return scene if scene is None or isinstance(scene, Scene) else load_scene(scene)


def as_path(name: str, path: PathLike[str] | str | None) -> Path | None:
    if not isinstance(path, str | PathLike | None):
        raise not_allowed(name, path, "the name of a file")
    return None if path is None else Path(path)


def as_names(name: str, names: Names | None) -> tuple[str, ...]:
    """Some names, from a list of them or from one text with commas."""
    listed = names.split(",") if isinstance(names, str) else () if names is None else names
    if not isinstance(listed, Collection) or not all(isinstance(each, str) for each in listed):
        raise not_allowed(name, names, "a list of names, or one text with commas between them")
    return tuple(filter(None, map(str.strip, listed)))


def as_list(name: str, given: VehicleLike | Iterable[VehicleLike]) -> list[VehicleLike]:
    """One vehicle, file or folder, or several, as a list."""
    listed = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    for each in listed:
        if not isinstance(each, Vehicle | str | PathLike):
            raise not_allowed(name, each, "a Vehicle, a file or a folder, or a list of those")
    return listed


def as_limits(allow: Names | None, ban: Names | None, max_nodes: int | None) -> Limits:
    with argument("allow"):
        parts = frozenset(CATALOGUE) if allow is None else parts_named(as_names("allow", allow))
    with argument("ban"):
        parts -= parts_named(as_names("ban", ban))
    return Limits(parts, checked(MAX_NODES, max_nodes))


def files_among(*given: object) -> list[str | PathLike[str]]:
    """Those arguments that may name a file, which no output is to replace."""
    return [each for each in given if isinstance(each, str | PathLike)]


def name_of(given: VehicleLike) -> str:
    """What a message calls a vehicle."""
    return given.name if isinstance(given, Vehicle) else os.fspath(given)


def checked(parameter: Parameter, value: Any) -> Any:
    """The value as the parameter reads it. Raises `BadArgument` with the parameter's name."""
    with argument(parameter.name):
        return parameter.read(value.item() if isinstance(value, np.generic) else value)


def prepare(
    source: VehicleLike, scene: SceneLike | None, rules: str | None
) -> tuple[Vehicle, Program, Scene]:
    """Read what a game needs, and report any warnings."""
    vehicle, given = as_vehicle(source), as_scene(scene)
    with errors_naming(name := name_of(source)):
        program, chosen = build_program(vehicle.graph()), scene_for(vehicle, given)
    chosen = with_preset(chosen, rules)
    reporter().problems(name, diagnose(vehicle, program.graph))
    problems = (*scene_warnings(chosen), *measure_problems(chosen, vehicle))
    if given:
        reporter().problems("the scene" if given is scene else scene, problems)
    else:
        reporter().problems(name, map(in_embedded_scene, problems))
    return vehicle, program, chosen


def scene_for(vehicle: Vehicle, scene: Scene | None = None, preset: str | None = None) -> Scene:
    """The scene to play in: the one given, or else the embedded one, or else the usual one."""
    scene = scene or embedded_scene(vehicle) or usual_scene(vehicle.body)
    check_fit(vehicle.body, scene)
    return with_preset(scene, preset)


def with_preset(scene: Scene, preset: str | None) -> Scene:
    if preset is None:
        return scene
    with argument("rules"):
        return scene.with_preset(WORLD_SCHEMAS[scene.world].preset.read(preset))
