"""Asteroids as a world that scenes can name, with its rules, presets, start and objects."""

from functools import partial

from braitenberg.nodes.declare.parameters import Angle, Flag, Number, Points
from braitenberg.nodes.runtime.percept import MAX_CORNERS
from braitenberg.sim.engine.world_kind import WorldKind
from braitenberg.sim.worlds.asteroids.constants import RESPAWN_TICKS
from braitenberg.sim.worlds.asteroids.game import AsteroidsGame
from braitenberg.sim.worlds.asteroids.tick import advance

LARGEST = 2_000_000_000

size = partial(Number, low=100, high=100_000, unit="px", usual=(200, 2560))
count = partial(Number, whole=True, low=1, high=LARGEST)
duration = partial(Number, whole=True, low=0, high=LARGEST, unit="ticks")

RULES = (
    size(name="width", title="Width", default=1280.0, help="The arena's width."),
    size(name="height", title="Height", default=720.0, help="The arena's height."),
    Flag(name="waves", title="Waves", default=True, help="Whether waves follow the first."),
    count(name="lives", title="Lives", default=3, null_means="unlimited", help="At the start."),
    count(
        name="stop_at_lives",
        title="Stop at lives",
        default=10,
        null_means="never",
        help="The game ends when an extra life brings the ship to this many.",
    ),
    duration(
        name="tick_limit", title="Tick limit", default=2_000_000, help="The game ends at this tick."
    ),
    count(
        name="life_points",
        title="Points a life",
        default=4000,
        help="A life comes each time the score exceeds another multiple of this.",
    ),
    count(
        name="saucer_points",
        title="Points a saucer",
        default=2750,
        help="A saucer comes each time the score exceeds another multiple of this.",
    ),
    Flag(
        name="saucer_kills",
        title="Saucer kills",
        default=True,
        help="Whether touching the saucer costs a life.",
    ),
    duration(name="jump_shield", title="Jump shield", default=198, help="How long a jump shields."),
    duration(
        name="jump_recharge", title="Jump recharge", default=198, help="The wait between jumps."
    ),
    Number(
        name="motor_limit",
        title="Motor limit",
        default=16.0,
        low=0,
        high=10_000,
        help="The cap on each type of motor's level.",
    ),
    duration(
        name="reaction_ticks",
        title="Reaction time",
        default=1,
        high=660,
        help="Levels evaluated at tick t act during tick t + 1 + this.",
    ),
    Flag(
        name="seamless",
        title="Seamless",
        default=False,
        help="Whether things collide across the edges. In the original game they do not.",
    ),
)

MOTION = (
    *(Number(name=axis, default=0.0, unit="px") for axis in ("x", "y")),
    *(
        Number(name=axis, default=0.0, low=-10_000, high=10_000, unit="px a tick")
        for axis in ("vx", "vy")
    ),
)
OBJECT = (
    *MOTION,
    Number(name="spin", default=0.0, low=-360, high=360, unit="degrees a tick"),
    Points(
        name="outline",
        least=3,
        most=MAX_CORNERS,
        null_means="its usual shape",
        help="Its corners relative to its place, in either winding.",
    ),
)

ASTEROIDS = WorldKind(
    name="asteroids",
    title="Asteroids",
    body="ship",
    slots=1,
    rules=RULES,
    presets={
        "classic": {},
        "applet": {"saucer_points": 3000, "saucer_kills": False},
        "fair": {"jump_shield": 33, "jump_recharge": 330},
    },
    preset_help={
        "classic": "The game as the report on Braitenberg Pilots describes it",
        "applet": "The game as the Java program plays it",
        "fair": "Classic without the hyperjump exploit",
    },
    start=(*MOTION[:2], Angle(name="heading", default=0.0), *MOTION[2:]),
    objects=dict.fromkeys(("rock", "small_rock", "saucer", "missile"), OBJECT),
    one_life={"lives": 1, "life_points": LARGEST, "stop_at_lives": None},
    downtime=RESPAWN_TICKS,
    create=AsteroidsGame,
    entry=advance,
    practice_scene="practice",
    painter="asteroids",
)
