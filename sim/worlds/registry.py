"""The registry of worlds, built in or from plug-ins, by the name that a scene gives each."""

from collections.abc import Iterator

from braitenberg.nodes.declare.bodies import BODIES, body_family
from braitenberg.nodes.declare.lazy_mapping import LazyMapping
from braitenberg.nodes.declare.plugins import Plugin, admit, installed_plugins, missing_plugin
from braitenberg.nodes.declare.problems import InputError, MissingPlugin
from braitenberg.nodes.declare.wording import quoted
from braitenberg.nodes.parts.registry import CATALOGUE
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.engine.world import World
from braitenberg.sim.engine.world_kind import WorldKind


def world_faults(world: WorldKind) -> Iterator[str]:
    """What a world needs, and no working plug-in provides."""
    if world.body not in BODIES:
        yield f"there is no body {quoted(world.body)}"
        return
    for type_ in BODIES[world.body].motors:
        if not (type_ in CATALOGUE and CATALOGUE[type_].is_motor):
            yield f"its body has the motor {quoted(type_)}, but there is no such motor"


WORLDS = LazyMapping(lambda: admit(WorldKind, "world", lambda world: world.name, world_faults))


def checked_plugins() -> list[Plugin]:
    """The plug-ins of other packages, once all that they declare has been admitted or refused."""
    for registry in (BODIES, CATALOGUE, WORLDS):
        len(registry)
    plugins = [plugin for plugin in installed_plugins() if not plugin.is_built_in]
    for plugin in plugins:
        if not (plugin.added or plugin.faults):
            plugin.report("it declares no part, body or world of its own")
    return plugins


def usual_scene(body: str) -> Scene:
    """The default scene of the first world that this body lives in. Raises `InputError`."""
    if world := next(
        (name for name, kind in WORLDS.items() if kind.body == body_family(body)), None
    ):
        return Scene(world)
    lonely = MissingPlugin(f"there is no world for a {body}; see `braitenberg plugins`")
    raise InputError([lonely if body in BODIES else missing_plugin("body", body)])


def check_fit(body: str, scene: Scene) -> None:
    """Raise `InputError` unless this body can run in the scene's world."""
    if WORLDS[scene.world].body != body_family(body):
        raise InputError(
            f'a {body} cannot run in the world "{scene.world}"; '
            f'it needs a scene whose "world" is "{usual_scene(body).world}"'
        )


def create_world(scene: Scene) -> World:
    """A world for the scene, which must be reset or restored before it is played."""
    kind = WORLDS[scene.world]
    return kind.create(scene, kind.rules_of(scene))
