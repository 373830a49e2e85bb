"""The scene of the manual's picture of World, built with the mouse."""

import math

from tests.support.driver import Driver

PLACES = (("Light", 330, 170), ("Swarm", 260, -130), ("Puck", -330, -200), ("Block", 230, 110))


def build_a_scene(user: Driver) -> None:
    """Draw a track, drop a few things round it, and let the game run a little."""
    user.workspace("world")
    user.click(user.tile("Track"))
    turns = [math.tau * step / 40 for step in range(41)]
    user.draw(
        *(
            user.in_world(-230 + 170 * math.cos(a), 70 + (120 + 35 * math.cos(2 * a)) * math.sin(a))
            for a in turns
        )
    )
    for title, x, y in PLACES:
        user.drag(user.tile(title), user.in_world(x, y))
    user.play(110)
