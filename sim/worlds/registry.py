"""Every world, by the name that a scene gives it."""

from braitenberg.nodes.declare.problems import InputError
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.engine.world import World
from braitenberg.sim.worlds.asteroids.declaration import ASTEROIDS
from braitenberg.sim.worlds.tabletop.declaration import TABLETOP

WORLDS = {kind.name: kind for kind in (ASTEROIDS, TABLETOP)}


def usual_scene(body: str) -> Scene:
    """The default scene of the world that this body lives in."""
    return Scene(next(name for name, kind in WORLDS.items() if kind.body == body))


def check_fit(body: str, scene: Scene) -> None:
    """Raise `InputError` unless this body can run in the scene's world."""
    if WORLDS[scene.world].body != body:
        raise InputError(
            f'a {body} cannot run in the world "{scene.world}"; '
            f'it needs a scene whose "world" is "{usual_scene(body).world}"'
        )


def create_world(scene: Scene) -> World:
    """A world for the scene, which must be reset or restored before it is played."""
    kind = WORLDS[scene.world]
    return kind.create(scene, kind.rules_of(scene))
