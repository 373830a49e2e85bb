"""Every world, by the name that a scene gives it."""

from braitenberg.sim.asteroids.declaration import ASTEROIDS
from braitenberg.sim.scene import Scene
from braitenberg.sim.world import World

WORLDS = {kind.name: kind for kind in (ASTEROIDS,)}


def create_world(scene: Scene) -> World:
    kind = WORLDS[scene.world]
    return kind.create(scene, kind.rules_of(scene))
