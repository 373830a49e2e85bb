"""Asteroids as a world that scenes can name, with its rules, presets, start and objects."""

from functools import partial

from braitenberg.nodes.declare.parameters import Angle, Flag, Number, Points
from braitenberg.nodes.runtime.percept import MAX_CORNERS
from braitenberg.sim.engine.thing_template import ThingTemplate
from braitenberg.sim.engine.world_kind import WorldKind
from braitenberg.sim.worlds.asteroids.constants import RESPAWN_TICKS
from braitenberg.sim.worlds.asteroids.game import AsteroidsGame
from braitenberg.sim.worlds.asteroids.tick import advance

LARGEST = 2_000_000_000

size = partial(Number, low=100, high=100_000, unit="px", usual=(200, 2560))
count = partial(Number, whole=True, low=1, high=LARGEST, usual=(1, 10))
duration = partial(Number, whole=True, low=0, high=LARGEST, unit="ticks", usual=(0, 660))

RULES = (
    size(name="width", title="Width", default=1280.0, help="The arena's width."),
    size(name="height", title="Height", default=720.0, help="The arena's height."),
    Flag(name="waves", title="Waves", default=True, help="Whether waves follow the first."),
    count(name="lives", title="Lives", default=3, null_means="unlimited", help="At the start."),
    count(
        name="stop_at_lives",
        advanced=True,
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
        advanced=True,
        title="Points a life",
        default=4000,
        help="A life comes each time the score exceeds another multiple of this.",
    ),
    count(
        name="saucer_points",
        advanced=True,
        title="Points a saucer",
        default=2750,
        help="A saucer comes each time the score exceeds another multiple of this.",
    ),
    Flag(
        name="saucer_kills",
        advanced=True,
        title="Saucer kills",
        default=True,
        help="Whether touching the saucer costs a life.",
    ),
    duration(
        name="jump_shield",
        advanced=True,
        title="Jump shield",
        default=198,
        help="How long a jump shields.",
    ),
    duration(
        name="jump_recharge",
        advanced=True,
        title="Jump recharge",
        default=198,
        help="The wait between jumps.",
    ),
    Number(
        name="motor_limit",
        advanced=True,
        title="Motor limit",
        default=16.0,
        low=0,
        high=10_000,
        help="The cap on each type of motor's level.",
    ),
    duration(
        name="reaction_ticks",
        advanced=True,
        title="Reaction time",
        default=1,
        high=660,
        help="Levels evaluated at tick t act during tick t + 1 + this.",
    ),
    Flag(
        name="seamless",
        advanced=True,
        title="Seamless",
        default=False,
        help="Whether things collide across the edges. In the original game they do not.",
    ),
)

MOTION = (
    *(Number(name=axis, default=0.0, unit="px", usual=(-640, 640), advanced=True) for axis in "xy"),
    *(
        Number(
            name=axis,
            title=title,
            default=0.0,
            low=-10_000,
            high=10_000,
            unit="px a tick",
            usual=(-4, 4),
        )
        for axis, title in (("vx", "Rightward"), ("vy", "Upward"))
    ),
)
OBJECT = (
    *MOTION,
    Number(name="spin", default=0.0, low=-360, high=360, unit="degrees a tick", usual=(-3, 3)),
    Points(
        name="outline",
        least=3,
        most=MAX_CORNERS,
        null_means="its usual shape",
        help="Its corners relative to its place, in either winding.",
    ),
)

ROCK = (
    (34, 4),
    (22, 24),
    (2, 32),
    (-20, 25),
    (-34, 8),
    (-26, -14),
    (-16, -31),
    (6, -27),
    (27, -22),
)
TEMPLATES = (
    ThingTemplate(
        title="Rock",
        help="It splits in two when it is shot.",
        icon="mdi6.octagon",
        item={"kind": "rock", "outline": ROCK},
        radius=30.0,
    ),
    ThingTemplate(
        title="Small rock",
        help="One shot ends it.",
        icon="mdi6.hexagon-multiple",
        item={"kind": "small_rock", "outline": tuple((x / 2, y / 2) for x, y in ROCK)},
        radius=15.0,
    ),
    ThingTemplate(
        title="Saucer",
        help="It crosses the arena, and fires missiles.",
        icon="mdi6.ufo",
        tint="motors",
        item={"kind": "saucer", "vx": 2.0},
        radius=16.0,
    ),
    ThingTemplate(
        title="Missile",
        help="It homes in on the ship.",
        icon="mdi6.rocket",
        tint="error",
        item={"kind": "missile"},
    ),
    ThingTemplate(
        title="Ship",
        help="Where your ship starts.",
        icon="mdi6.navigation",
        tint="inverter",
        group="vehicles",
        section="start",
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
    templates=TEMPLATES,
    one_life={"lives": 1, "life_points": LARGEST, "stop_at_lives": None},
    downtime=RESPAWN_TICKS,
    create=AsteroidsGame,
    entry=advance,
    practice_scene="practice",
    painter="asteroids",
)
