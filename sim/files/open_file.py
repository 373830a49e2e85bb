"""Opening and checking a file of any kind: a vehicle, a scene, a challenge or a checkpoint."""

from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from braitenberg.nodes.declare.bodies import BODIES
from braitenberg.nodes.declare.problems import InputError, Problem
from braitenberg.nodes.graph.graph import Graph
from braitenberg.sim.challenges.challenge import Challenge
from braitenberg.sim.challenges.challenge_file import challenge_from_data, challenge_warnings
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.exports.robots.thymio import thymio_problems
from braitenberg.sim.scenes.scene_file import (
    embedded_scene,
    embedded_scene_if_possible,
    in_embedded_scene,
    measure_problems,
    scene_from_data,
    scene_warnings,
)
from braitenberg.sim.worlds.registry import usual_scene
from braitenberg.vehicles.diagnosis import diagnose
from braitenberg.vehicles.io.file_header import KINDS, kind_of
from braitenberg.vehicles.io.storage import errors_naming, read_json, stem_of
from braitenberg.vehicles.io.vehicle_reader import vehicle_from_data
from braitenberg.vehicles.model.vehicle import Vehicle

if TYPE_CHECKING:
    from braitenberg.sim.evolution.run import Evolution

Content: TypeAlias = "Vehicle | Scene | Challenge | Evolution"


def _kind_in(path: Path, data: object) -> str:
    """The kind of file that its data says it is, or failing that, that its name says."""
    if (kind := kind_of(data)) in KINDS:
        return kind
    return next((kind for kind in KINDS if path.name.lower().endswith(f".{kind}.json")), "vehicle")


def _read(path: Path) -> Content:
    data = read_json(path)
    if (kind := _kind_in(path, data)) == "scene":
        return scene_from_data(data)
    if kind == "checkpoint":
        from braitenberg.sim.evolution.checkpoint_reader import checkpoint_from_data

        return checkpoint_from_data(data)
    return (challenge_from_data if kind == "challenge" else vehicle_from_data)(data, stem_of(path))


def open_file(path: Path) -> Content:
    """What a file holds, whichever kind it is. Raises `InputError`."""
    with errors_naming(path):
        if isinstance(content := _read(path), Vehicle):
            embedded_scene_if_possible(content)
        return content


def file_problems(path: Path) -> list[Problem]:
    """Every error and warning about a file, including the scene that a vehicle embeds."""
    try:
        content = _read(path)
    except InputError as error:
        return list(error.problems)
    if isinstance(content, Vehicle):
        return vehicle_problems(content, content.graph())
    if isinstance(content, Scene):
        return list(scene_warnings(content))
    return list(challenge_warnings(content)) if isinstance(content, Challenge) else []


def vehicle_problems(vehicle: Vehicle, graph: Graph) -> list[Problem]:
    """What is wrong with its wiring and its scene, and what would keep it off its real robot."""
    return diagnose(vehicle, graph) + embedded_scene_problems(vehicle) + thymio_problems(graph)


def embedded_scene_problems(vehicle: Vehicle) -> list[Problem]:
    """What is wrong with the scene that a vehicle would play in. `diagnose` sees to its body."""
    if vehicle.body not in BODIES:
        return []
    try:
        usual_scene(vehicle.body)
        scene = embedded_scene(vehicle)
    except InputError as error:
        return list(error.problems)
    problems = (*scene_warnings(scene), *measure_problems(scene, vehicle)) if scene else ()
    return list(map(in_embedded_scene, problems))
