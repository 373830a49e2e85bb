"""A draft's items as things: each with its declaration, its name and its shape.

Places are complex numbers, x + iy, with y up.
"""

import cmath
import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from braitenberg.nodes.declare.parameters import Parameter, Params
from braitenberg.sim.challenges.challenge_file import new_goal
from braitenberg.sim.challenges.goals import GOALS, task_text
from braitenberg.sim.engine.measures import MEASURES
from braitenberg.sim.engine.thing_template import Section, ThingTemplate
from braitenberg.sim.engine.world_kind import WorldKind
from braitenberg.sim.scene_editing.draft import OWN_START, ItemId, SceneDraft
from braitenberg.sim.worlds.registry import WORLDS
from braitenberg.sim.worlds.tabletop.pictures import grey_and_alpha

TRACES = ("points", "path")
"""Keys whose points are places in the world, and stand in for x and y."""
GOAL_TINTS = {"green": "motors", "red": "error", "blue": "inverter", None: "signals"}
GOAL_ICONS = {
    "reach": "mdi6.flag",
    "avoid": "mdi6.cancel",
    "stay": "mdi6.selection-ellipse",
    "orbit": "mdi6.orbit",
}
GOAL = ThingTemplate(
    title="Goal",
    help="A circle. The scene is judged by the time that your vehicle spends in it.",
    icon="mdi6.flag",
    tint="motors",
    section="measure",
    item={"kind": "near"},
)
ANY_MEASURE = ThingTemplate(title="Measure", icon="mdi6.gauge", tint="motors", section="measure")
GOAL_TEMPLATES = {
    name: ThingTemplate(
        title=name.capitalize() if name in GOAL_ICONS else kind.title,
        help=f"{kind.title}: a goal that every answer must meet.",
        icon=GOAL_ICONS.get(name, "mdi6.checkbox-marked-circle-outline"),
        tint=GOAL_TINTS[kind.circle],
        group="goals",
        section="goal",
        item=new_goal(name),
        radius=90.0,
    )
    for name, kind in GOALS.items()
}


def templates_for(draft: SceneDraft) -> list[ThingTemplate]:
    """What the palette offers, group by group."""
    own = draft.world.templates
    goals = [GOAL] if draft.terms is None else [GOAL_TEMPLATES[name] for name in GOAL_ICONS]
    groups = list(dict.fromkeys(("goals", *(each.group for each in own), GOAL.group)))
    return sorted([*own, *goals], key=lambda each: groups.index(each.group))


@cache
def _keys(world: str, section: Section, kind: str) -> Mapping[str, Parameter]:
    if section == "start":
        keys = WORLDS[world].start
    elif section == "object":
        keys = WORLDS[world].objects[kind]
    else:
        keys = (GOALS[kind] if section == "goal" else MEASURES[kind]).parameters
    return {key.name: key for key in keys}


@dataclass(frozen=True, eq=False)
class Thing:
    """One item of a draft."""

    world: WorldKind
    id: ItemId
    item: Params
    """Its keys, as its file has them."""

    @property
    def keys(self) -> Mapping[str, Parameter]:
        return _keys(self.world.name, self.id.section, self.item.get("kind", ""))

    @cached_property
    def values(self) -> Params:
        """Its keys, with the defaults filled in."""
        return {**{name: key.default for name, key in self.keys.items()}, **self.item}

    @cached_property
    def template(self) -> ThingTemplate:
        section, kind = self.id.section, self.item.get("kind")
        if section == "goal":
            return GOAL_TEMPLATES[self.item["kind"]]
        if section == "measure":
            return GOAL if kind == GOAL.item["kind"] else ANY_MEASURE
        return next(
            each
            for each in reversed(self.world.templates)
            if each.section == section
            and (section == "start" or each.item["kind"] == kind)
            and each.fits(self.values)
        )

    @property
    def title(self) -> str:
        """Its name in a list."""
        if self.id.section == "goal":
            return task_text(self.item)
        if self.template is ANY_MEASURE:
            return str(self.values.get("title") or MEASURES[self.item["kind"]].title)
        name, count = self.template.title, self.values.get("count", 1)
        if self.id == OWN_START:
            name = f"Your {self.world.body}"
        elif self.id.section == "start":
            name = str(self.item["vehicle"].get("name", name)) if self.runs_another else "Live copy"
        return f"{name} × {count:,}" if count > 1 else name

    @property
    def runs_another(self) -> bool:
        """Whether it is a start with a vehicle of its own."""
        return self.id != OWN_START and "vehicle" in self.item

    @property
    def trace(self) -> str | None:
        """The key that has its places in the world, if it is a line or follows one."""
        return next((key for key in TRACES if key in self.keys and self.values[key]), None)

    @property
    def has_place(self) -> bool:
        return bool(self.trace) or "x" in self.keys

    @property
    def facing(self) -> complex:
        """What a place in its own frame is multiplied by."""
        return cmath.rect(1, math.radians(self.values["heading"])) if "heading" in self.keys else 1

    @cached_property
    def centre(self) -> complex:
        if self.trace:
            low, high = box_of(self.corners)
            return (low + high) / 2
        return complex(self.values["x"], self.values["y"])

    @cached_property
    def size(self) -> complex | None:
        """Its width and height, if it is a rectangle."""
        if "height" not in self.keys or self.values.get("outline"):
            return None
        width, height = self.values["width"], self.values["height"]
        if (png := self.values.get("png")) and not (width and height):
            rows, columns, _ = grey_and_alpha(png).shape
            width = width or (height or rows) * columns / rows
            height = height or width * rows / columns
        return complex(width, height)

    @cached_property
    def corners(self) -> list[complex]:
        """Its outline or its line, in the world. A round thing has none."""
        if self.trace:
            return [complex(*point) for point in self.values[self.trace]]
        own = [complex(*point) for point in self.values.get("outline") or ()]
        if size := self.size:
            own = [size / 2, -size.conjugate() / 2, -size / 2, size.conjugate() / 2]
        return [self.centre + self.facing * corner for corner in own]

    @property
    def is_line(self) -> bool:
        return bool(self.trace) and not self.values.get("filled")

    @property
    def is_closed(self) -> bool:
        return not self.is_line or bool(self.values.get("closed", True))

    @cached_property
    def radius(self) -> float:
        """How far it reaches from its centre, apart from any scatter."""
        reaches = (abs(corner - self.centre) for corner in self.corners)
        return max(reaches, default=self.values.get("radius", self.template.radius))

    @cached_property
    def extent(self) -> float:
        """How far from its centre a click could be on it."""
        line = self.values.get("width", 0) / 2 if self.is_line else 0
        return float(max(self.radius + line, self.values.get("scatter", 0)))

    def gap_to(self, point: complex) -> float:
        """How far a place is from it, and 0 if that is on it. A goal is only its rim and centre."""
        if not self.corners:
            far, is_ring = abs(point - self.centre), self.id.section in ("goal", "measure")
            rims = [self.values["scatter"]] if self.values.get("scatter") else []
            own = min(far, abs(far - self.radius)) if is_ring else max(far - self.radius, 0.0)
            return float(min([own, *(abs(far - rim) for rim in rims)]))
        ends = np.array(self.corners + self.corners[: self.is_closed or len(self.corners) == 1])
        a, side = ends[:-1] - point, np.diff(ends)
        if not self.is_line and abs(np.angle((a + side) * a.conj()).sum()) > math.pi:
            return 0.0
        along = (-(a * side.conj()).real / np.maximum((side * side.conj()).real, 1e-12)).clip(0, 1)
        half = self.values.get("width", 0) / 2 if self.is_line else 0
        return max(float(abs(a + along * side).min() - half), 0.0)


def box_of(points: list[complex]) -> tuple[complex, complex]:
    """The lower left and the upper right corner of the box round some places."""
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return complex(min(xs), min(ys)), complex(max(xs), max(ys))
