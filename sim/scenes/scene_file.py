"""Reading and writing `.scene.json` files, and the scenes that vehicles embed."""

import os
import warnings
from collections.abc import Iterator
from itertools import count
from os import PathLike
from pathlib import Path
from typing import Any

from braitenberg import resources
from braitenberg.nodes.declare.parameters import Params, keyword
from braitenberg.nodes.declare.plugins import missing_plugin
from braitenberg.nodes.declare.problems import (
    CannotRun,
    InputError,
    Problem,
    VehicleWarning,
    errors_in,
)
from braitenberg.nodes.declare.wording import did_you_mean, quoted
from braitenberg.nodes.measuring.meters import OWN_NAMES
from braitenberg.sim.engine.measures import MEASURES
from braitenberg.sim.engine.metering import measured_ends
from braitenberg.sim.engine.scene import MAX_OBJECTS, Scene
from braitenberg.sim.scenes.scene_schema import (
    MEASURE_KIND,
    MEASURE_SCHEMAS,
    SCENE,
    VERSION,
    WORLD_SCHEMAS,
)
from braitenberg.sim.worlds.registry import WORLDS, check_fit, usual_scene
from braitenberg.vehicles.gallery import gallery_names, load_vehicle
from braitenberg.vehicles.io import json_text
from braitenberg.vehicles.io.file_header import header_data, with_header
from braitenberg.vehicles.io.migrations import migrate
from braitenberg.vehicles.io.schema import ObjectSchema, found_in, lookup
from braitenberg.vehicles.io.storage import errors_naming, read_json, require, stem_of, write_json
from braitenberg.vehicles.io.vehicle_file import as_if_from_a_file
from braitenberg.vehicles.io.versions import (
    NEW_RULES,
    NEW_SOURCE_KEYS,
    NEW_START_KEYS,
    with_least_header,
    without_defaults,
)
from braitenberg.vehicles.model.vehicle import Vehicle

SUFFIX = ".scene.json"


def built_in_scenes() -> dict[str, Path]:
    """The file of each built-in scene, by its name."""
    return {stem_of(path): path for path in sorted((resources.FOLDER / "scenes").iterdir())}


def load_scene(name_or_path: str | PathLike[str]) -> Scene:
    """Read a scene from a file, or by its name a built-in one or a gallery vehicle's own.

    Raises `InputError`.

    >>> from braitenberg.sim import load_scene
    >>> load_scene("practice").world
    'asteroids'
    """
    path = Path(name_or_path)
    if not os.path.lexists(path):
        name = keyword(str(path))
        path = built_in_scenes().get(name, path)
        if name in gallery_names() and (own := embedded_scene(load_vehicle(name))):
            return own
    with errors_naming(path):
        return scene_from_data(read_json(path))


def build_scene(**keys: Any) -> Scene:
    """Make a scene from the keys that its file would have. Raises `InputError` as a file would.

    >>> from braitenberg.sim import build_scene
    >>> build_scene(world="tabletop", objects=[{"kind": "source", "x": 100}], seed=4).seed
    4
    """
    scene = scene_from_data(as_if_from_a_file(header_data("scene", VERSION) | keys))
    for problem in scene_warnings(scene):
        warnings.warn(str(problem), VehicleWarning, stacklevel=2)
    return scene


def save_scene(scene: Scene, path: str | PathLike[str]) -> None:
    """Write a scene's file. If that fails, `InputError` is raised and an old file is intact.

    >>> from braitenberg.sim import load_scene, save_scene
    >>> save_scene(load_scene("practice"), "mine.scene.json")
    >>> load_scene("mine.scene.json") == load_scene("practice")
    True
    """
    require("scene", scene, Scene, "a Scene")
    require("path", path, str | PathLike, "the name of a file")
    write_json(Path(path), json_text.dump(scene_data(scene), ("starts", "objects")))


def scene_data(scene: Scene) -> dict[str, Any]:
    """A scene as the data of its file."""
    objects = scene.objects and [
        without_defaults(item, NEW_SOURCE_KEYS if item["kind"] == "source" else {})
        for item in scene.objects
    ]
    data: dict[str, Any] = {
        "world": scene.world,
        "rules": without_defaults(scene.rules, NEW_RULES if "." not in scene.world else {}),
        "seed": scene.seed,
        "measure": scene.measure,
        "starts": [without_defaults(start, NEW_START_KEYS) for start in scene.starts] or None,
        "objects": objects,
    }
    present = {key: value for key, value in data.items() if value is not None}
    return with_least_header("scene", present | dict(scene.extra))


def scene_from_data(data: Any) -> Scene:
    """The scene that a file's data describes. Raises `InputError` with every fault found."""
    data = migrate(data, "scene")
    problems: list[Problem] = []
    values = SCENE.read(data, "", problems)
    if "world" not in values and "world" in map(keyword, data):
        # It was refused, and rules, starts and objects mean nothing without their world.
        raise InputError([*problems, *SCENE.warnings(values, "")])
    world = values.get("world", Scene.world)
    if world not in WORLDS:
        raise InputError([*problems, missing_plugin("world", world)])
    schemas, starts, objects = WORLD_SCHEMAS[world], values.get("starts", ()), values.get("objects")
    for noun, items in (("starts", starts), ("objects", objects or ())):
        if len(items) > MAX_OBJECTS:
            raise InputError(
                f"{len(items):,} {noun} is over the limit of {MAX_OBJECTS:,} in a scene"
            )
    if objects and not schemas.objects:
        raise InputError(f"the world {quoted(world)} has no objects; leave them out")

    def read_object(item: Any, number: int) -> dict[str, Any]:
        schema = schemas.objects.get(str(keyword(lookup(item, "kind"))), schemas.unknown_object)
        return schema.read(item, f"object {number}", problems)

    scene = Scene(
        world=world,
        seed=values.get("seed"),
        rules=schemas.rules.read(values.get("rules", {}), "", problems),
        starts=tuple(
            schemas.start.read(s, f"start {n}", problems) for n, s in enumerate(starts, 1)
        ),
        objects=None if objects is None else tuple(map(read_object, objects, count(1))),
        extra=SCENE.extra(values),
        measure=_read_measure(values.get("measure"), world, problems),
    )
    if problems := problems or errors_in(WORLDS[world].faults(scene)):
        raise InputError([*problems, *scene_warnings(scene)])
    return scene


def _read_measure(data: Any, world: str, problems: list[Problem]) -> Params | None:
    if data is None:
        return None
    kind = str(keyword(lookup(data, "kind")))
    if kind in MEASURES and MEASURES[kind].needs_table and world != "tabletop":
        problems.append(Problem(f"{quoted(kind)} can be measured only on the tabletop", "measure"))
    return MEASURE_SCHEMAS.get(kind, ObjectSchema(MEASURE_KIND)).read(data, "measure", problems)


def scene_warnings(scene: Scene) -> Iterator[Problem]:
    """What is odd about a scene but does not stop it from running, such as an unknown key."""
    schemas, world = WORLD_SCHEMAS[scene.world], WORLDS[scene.world]
    yield from SCENE.warnings(scene.extra, "")
    yield from schemas.rules.warnings(scene.rules, "")
    if scene.measure and "kind" in scene.measure:
        yield from MEASURE_SCHEMAS[scene.measure["kind"]].warnings(scene.measure, "measure")
    for number, start in enumerate(scene.starts, 1):
        yield from schemas.start.warnings(start, f"start {number}")
    for number, item in enumerate(scene.objects or (), 1):
        if "kind" in item:
            yield from schemas.objects[item["kind"]].warnings(item, f"object {number}")
    yield from (problem for problem in world.faults(scene) if problem.severity == "warning")
    if len(scene.starts) > world.slots:
        message = f"{world.title} has room for {world.slots}, so further starts have no effect"
        yield Problem(message, 'key "starts"', "warning")


def in_embedded_scene(problem: Problem) -> Problem:
    """The same problem, placed within a vehicle's embedded scene."""
    return found_in("embedded scene", problem)


def embedded_scene(vehicle: Vehicle) -> Scene | None:
    """The scene that a vehicle's file holds, if any. Raises `InputError`.

    It may leave out its `format`, `version` and `world`.
    """
    if vehicle.scene is None:
        return None
    try:
        world = usual_scene(vehicle.body).world
        scene = scene_from_data(with_header(vehicle.scene, "scene", VERSION, world=world))
        check_fit(vehicle.body, scene)
    except InputError as error:
        raise InputError(map(in_embedded_scene, error.problems)) from None
    return scene


def embedded_scene_if_possible(vehicle: Vehicle) -> Scene | None:
    """As `embedded_scene`, but `None` if it is sound but cannot run, as for want of a plug-in."""
    try:
        return embedded_scene(vehicle)
    except InputError as error:
        if all(isinstance(problem, CannotRun) for problem in errors_in(error.problems)):
            return None
        raise


def measure_problems(scene: Scene, vehicle: Vehicle) -> Iterator[Problem]:
    """A warning for each name in a scene's formula that is not one of the vehicle's signals."""
    known = [f"{n.id}.{port}".rstrip(".") for n in vehicle.nodes for port in n.signal_names]
    for name in (f"{end.node}.{end.port}".rstrip(".") for end in measured_ends(scene)):
        if name not in known:
            hint = did_you_mean(name, [*OWN_NAMES, *known])
            message = f"this vehicle has no signal {quoted(name)}, so that counts as 0{hint}"
            yield Problem(message, "measure", "warning")
