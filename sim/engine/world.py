"""What the runner, the recorder and the scopes know of a world."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol, Self, TypeAlias, TypeVar, runtime_checkable

from braitenberg.nodes.declare.parameters import Parameter, Params
from braitenberg.nodes.declare.problems import Problem
from braitenberg.nodes.program.program import Program
from braitenberg.nodes.runtime.bus import Bus
from braitenberg.nodes.runtime.kernel import Floats, Record, Table, kernel
from braitenberg.nodes.runtime.percept import Percept
from braitenberg.sim.engine.scene import Scene
from braitenberg.vehicles.model.vehicle import Vehicle

STATUS = ("x", "y", "heading", "speed", "score", "lives")
"""The first columns of a trace. The first vehicle's signals follow them."""
UNLIMITED = -1
VEHICLE = -1
HUNGER = "hunger"
"""The subject of a death that no object caused."""
STATUS_COLUMNS = len(STATUS)
Status: TypeAlias = tuple[float, float, float, float, float, float]


@kernel
def status_of(body: Record) -> Status:
    speed = math.sqrt(body["vx"] * body["vx"] + body["vy"] * body["vy"])
    x, y, heading = float(body["x"]), float(body["y"]), float(body["heading"])
    return x, y, heading, speed, float(body["score"]), float(body["lives"])


@kernel
def write_row(row: Floats, status: Status, signals: Floats) -> None:
    for column, value in enumerate(status):
        row[column] = value
    for signal in range(len(signals)):
        row[STATUS_COLUMNS + signal] = signals[signal]


class Event(NamedTuple):
    tick: int
    kind: str
    x: float
    y: float
    subject: str
    """The kind of object involved, if any; for an edit, its name."""
    thing: int = -1
    """That object's index in the percept."""


class Posing(NamedTuple):
    """A change by hand to one object or to the vehicle, in the keys that a scene uses."""

    thing: int | None
    """Its index in the percept, `VEHICLE`, or `None` for a new object."""
    values: Params | None
    """`None` removes it."""

    @property
    def title(self) -> str:
        if self.values is None:
            return "Delete an object"
        if self.thing is None:
            return f"Add a {self.values['kind'].replace('_', ' ')}"
        return "Pose the vehicle" if self.thing == VEHICLE else "Pose an object"


class Snapshot(NamedTuple):
    arrays: tuple[Any, ...]
    programs: tuple[Program, ...]
    extra: Any = None
    """Whatever else the world needs; it must never change."""


class World(Protocol):
    """One game in progress."""

    @property
    def tick(self) -> int: ...

    @property
    def end(self) -> str | None:
        """Why the game is over, if it is."""

    def reset(self, seed: int, programs: Sequence[Program]) -> None:
        """Pose the scene and play tick 0."""

    def load(self, slot: int, program: Program) -> None:
        """Change a vehicle's program, keeping what memory can be kept."""

    def step(self, ticks: int, trace: Floats | None = None) -> int:
        """Play up to so many ticks, writing a row of `trace` for each. Returns how many."""

    def snapshot(self) -> Snapshot: ...

    def restore(self, snapshot: Snapshot) -> None: ...

    def fresh(self) -> Self:
        """Another world of the same scene, to be reset or restored."""

    def pose(self, posing: Posing) -> None:
        """Raises `InputError` if that cannot be done."""

    def as_scene(self) -> Scene:
        """The present moment, as far as a scene can hold it."""

    def events(self, only: str = "") -> list[Event]:
        """What has happened since the last call, or `only` the events of one kind."""

    def bodies(self) -> Table:
        """A row a vehicle slot, with at least the fields of a pose, `deaths`, `fired`, `hits`."""

    def status(self) -> tuple[float, ...]:
        """The present values of `STATUS`."""

    def stage(self) -> int:
        """How far the game has got: the wave, or the carts that are left."""

    def program(self, slot: int) -> Program: ...

    def percept(self, slot: int) -> Percept: ...

    def bus(self, slot: int) -> Bus: ...


AnyWorld = TypeVar("AnyWorld", bound=World)


def fork_of(world: AnyWorld) -> AnyWorld:
    """Another world at the same moment, which goes its own way from there."""
    fork = world.fresh()
    fork.restore(world.snapshot())
    return fork


@runtime_checkable
class Crowd(Protocol):
    """A world with more vehicles than the one in slot 0, whose things keep their indexes."""

    def item_of(self, thing: int) -> Params:
        """The keys that a scene would give it now, with its `kind`."""

    def layout(self) -> Scene:
        """Its scene, with whatever has been added, moved, changed or deleted by hand."""

    def vehicle_at(self, thing: int) -> Vehicle | None: ...

    def watch(self, thing: int, vehicle: Vehicle) -> None:
        """Give slot 0 to that thing. The one that had it goes on as `vehicle`."""

    def settled_for(self, thing: int) -> int:
        """For how many ticks both that vehicle and the one in slot 0 have been there."""


@dataclass(frozen=True, kw_only=True)
class WorldKind:
    """The declaration of a world, from which scene files and their schema are derived."""

    name: str
    title: str
    body: str
    slots: int
    rules: tuple[Parameter, ...]
    presets: Mapping[str, Params]
    """How each differs from the rules' defaults. The first is the default."""
    preset_help: Mapping[str, str]
    start: tuple[Parameter, ...]
    objects: Mapping[str, tuple[Parameter, ...]]
    faults: Callable[[Scene], Iterable[Problem]] = lambda scene: ()
    """Errors and warnings about a scene whose keys are each allowed."""
    rated: bool = True
    """Whether its points and deaths make a rating that means something."""
    one_life: Params
    """The rules by which a game ends at the vehicle's first death, and no sooner."""
    downtime: int = 0
    """Ticks from a death to the next life."""
    create: Callable[[Scene, Params], World]
    entry: Callable[..., Any]
    """The kernel that the compiled engine is built round."""

    def preset_of(self, scene: Scene) -> str:
        return str(scene.rules.get("preset", next(iter(self.presets))))

    def rules_of(self, scene: Scene) -> Params:
        preset = self.presets[self.preset_of(scene)]
        return {
            rule.name: scene.rules.get(rule.name, preset.get(rule.name, rule.default))
            for rule in self.rules
        }
