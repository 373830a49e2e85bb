"""The numbers of the ship, its shots and its points, which a scene cannot change.

Speeds are in pixels a tick. The numbers of rocks are in `rocks.py`, and those of the saucer and its
missile in `saucer.py`.
"""

from braitenberg.nodes.declare.bodies import SHIP
from braitenberg.nodes.runtime.percept import TICKS_PER_SECOND

LEFT, RIGHT, THRUST, REVERSE, CANNON, HYPERJUMP = range(len(SHIP.motors))
HULL = SHIP.hull
HULL_RADIUS = 12.25
TURN_RATE = 360 / TICKS_PER_SECOND
ACCELERATION = 15 / TICKS_PER_SECOND
DRAG = 0.95
SWEEP_STEP = 20.0
RESPAWN_TICKS = 132
RESPAWN_SHIELD = 198

BARRELS = 12
SHOT_SPEED = 480 / TICKS_PER_SECOND
SHOT_REACH = 1.3

ROCK_POINTS, SMALL_ROCK_POINTS, SAUCER_POINTS, MISSILE_POINTS = 25, 50, 250, 500
