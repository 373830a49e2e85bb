"""`declare_world`, by which a plug-in makes a world from one kernel."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from braitenberg.nodes.declare.bodies import Body
from braitenberg.nodes.declare.parameters import Angle, Choice, Flag, Number, Parameter, Params
from braitenberg.nodes.declare.part_checks import parameter_faults
from braitenberg.nodes.declare.plugins import name_faults
from braitenberg.nodes.declare.problems import InputError, Problem
from braitenberg.nodes.declare.wording import quoted
from braitenberg.nodes.runtime.kernel_code import AnyKernel, is_kernel
from braitenberg.sim.engine.thing_template import ThingTemplate
from braitenberg.sim.engine.world_kind import WorldKind
from braitenberg.sim.worlds.simple.game import Setting, SimpleGame
from braitenberg.sim.worlds.simple.objects import MOTION_KEYS, ObjectKind
from braitenberg.sim.worlds.simple.tick import advance_with

size = partial(Number, low=100, high=100_000, unit="px", usual=(200, 2560))
COMMON_RULES = (
    size(name="width", title="Width", default=1280.0, help="The arena's width."),
    size(name="height", title="Height", default=720.0, help="The arena's height."),
    Number(
        name="tick_limit",
        title="Tick limit",
        default=4000,
        whole=True,
        low=0,
        high=2_000_000_000,
        unit="ticks",
        help="The game ends at this tick.",
    ),
)
MOTION = tuple(Number(name=key, default=0.0, advanced=key in "xy") for key in MOTION_KEYS)


def declare_world(
    *,
    name: str,
    title: str,
    body: Body | str,
    step: AnyKernel,
    rules: Sequence[Parameter] = (),
    kinds: Mapping[str, ObjectKind] | None = None,
    objects: Sequence[Params] = (),
    rated: bool = False,
) -> WorldKind:
    """A world for one vehicle, which a plug-in's module keeps under any name. Raises `InputError`.

    `step(vehicle, levels, things, arena, rules)` is the kernel that moves it on by a tick.
    `objects` stand there unless a scene lists its own. A world is `rated` if it gives points.

    >>> from braitenberg.nodes import kernel
    >>> from braitenberg.sim import declare_world
    >>> @kernel
    ... def slide(vehicle, levels, things, arena, rules):
    ...     vehicle["y"] += levels[0] + levels[1]
    >>> declare_world(name="acme.rail", title="Rail", body="cart", step=slide).name
    'acme.rail'
    """
    kinds, body_name = dict(kinds or {}), body if isinstance(body, str) else body.name
    own = {rule.name for rule in rules}
    every_rule = (*(rule for rule in COMMON_RULES if rule.name not in own), *rules)
    setting = Setting(body_name, every_rule, kinds, tuple(objects), advance_with(step))
    if faults := [*name_faults(name, prefixed=True), *_faults(setting, step)]:
        raise InputError(map(Problem, faults), name)
    return WorldKind(
        name=name,
        title=title,
        body=body_name,
        slots=1,
        rules=every_rule,
        presets={"usual": {}},
        preset_help={"usual": "The rules as the world declares them"},
        start=(*MOTION, Angle(name="heading", default=0.0)),
        objects=dict.fromkeys(kinds, MOTION),
        templates=(
            *(_template(name, kind) for name, kind in kinds.items()),
            ThingTemplate(
                title="Vehicle",
                icon="mdi6.navigation",
                tint="inverter",
                group="vehicles",
                section="start",
            ),
        ),
        rated=rated,
        one_life={},
        create=partial(SimpleGame, setting),
        entry=setting.entry,
    )


def _template(name: str, kind: ObjectKind) -> ThingTemplate:
    title, tint = name.replace("_", " ").capitalize(), kind.quality or "rock"
    return ThingTemplate(title=title, tint=tint, item={"kind": name}, radius=kind.radius)


def _faults(setting: Setting, step: AnyKernel) -> Iterator[str]:
    if not is_kernel(step):
        yield "its step is not marked with @kernel"
    yield from parameter_faults(setting.rules)
    for rule in setting.rules:
        if type(rule) not in (Number, Flag, Choice) or rule.null_means or rule.name == "preset":
            yield f'the rule {quoted(rule.name)} must be a Number, Flag or Choice, and not "preset"'
    for name, kind in setting.kinds.items():
        yield from (f"kind {quoted(name)}: {each}" for each in (*name_faults(name), *kind.faults()))
    for item in setting.usual_objects:
        if item.get("kind") not in setting.kinds or not item.keys() <= {"kind", *MOTION_KEYS}:
            yield f"the object {quoted(item)} needs one of its kinds, and may have x, y, vx and vy"
