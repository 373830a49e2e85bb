"""The `World` protocol: what the runner, the recorder and the scopes know of any world."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol, Self, TypeVar, runtime_checkable

from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.program.program import Program
from braitenberg.nodes.runtime.bus import Bus
from braitenberg.nodes.runtime.kernel import Floats, Table
from braitenberg.nodes.runtime.percept import Percept
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.engine.stacking import Stacking
from braitenberg.vehicles.model.vehicle import Vehicle

WATCHED = 0
"""The slot of the watched vehicle: the one that is being run, whose signals are traced."""
UNLIMITED = -1
"""In a state's arrays, a count that has no limit, such as the lives."""
VEHICLE = -1
"""In place of a thing's index, the watched vehicle."""
SCENERY = -2
"""In place of a thing's index, all the `scenery`, which the values' `objects` replace."""
HUNGER = "hunger"
"""The subject of a death that no object caused."""


class Event(NamedTuple):
    """Something that happened at one tick and place, such as a hit, a death or an edit."""

    tick: int
    kind: str
    x: float
    y: float
    subject: str
    """The kind of object involved, if any; for an edit, its name."""
    thing: int = -1
    """That object's index in the percept."""


class PoseEdit(NamedTuple):
    """A change by hand to one object or to the vehicle, in the keys that a scene uses."""

    thing: int | None
    """Its index in the percept, `VEHICLE`, or `None` for a new object."""
    values: Params | None
    """`None` removes it."""

    @property
    def title(self) -> str:
        """Its name among the events of a timeline."""
        if self.values is None:
            return "Delete an object"
        if self.thing is None:
            return f"Add a {self.values['kind'].replace('_', ' ')}"
        return "Pose the vehicle" if self.thing == VEHICLE else "Pose an object"


class Snapshot(NamedTuple):
    """A copy of a world's whole state at one tick, from which it can be restored."""

    arrays: tuple[Any, ...]
    programs: tuple[Program, ...]
    extra: Any = None
    """Whatever else the world needs; it must never change."""


class World(Protocol):
    """One game in progress."""

    name: str
    """That of its world."""

    @property
    def tick(self) -> int: ...

    @property
    def end(self) -> str | None:
        """Why the game is over, if it is."""

    @property
    def parts(self) -> frozenset[str]:
        """The types of part that its vehicles run now."""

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

    def pose(self, posing: PoseEdit) -> None:
        """Move, add or remove something by hand. Raises `InputError` if that cannot be done."""

    def as_scene(self) -> Scene:
        """The present moment, as far as a scene can hold it."""

    def events(self, only: str = "") -> list[Event]:
        """What has happened since the last call, or `only` the events of one kind."""

    def bodies(self) -> Table:
        """A row a vehicle slot, with at least the fields of a pose, `deaths`, `fired`, `hits`."""

    def status(self) -> tuple[float, ...]:
        """The present values of `STATUS`."""

    def readings(self) -> Floats:
        """The value of each meter: that of the scene's measure, and then any goals'."""

    def stage(self) -> int:
        """How far the game has got: the wave, or the carts that are left."""

    def program(self, slot: int) -> Program: ...

    def percept(self, slot: int) -> Percept:
        """What that vehicle's sensors have to go on at this tick."""

    def bus(self, slot: int) -> Bus:
        """That vehicle's signals and memory."""


AnyWorld = TypeVar("AnyWorld", bound=World)


def fork_of(world: AnyWorld) -> AnyWorld:
    """Another world at the same moment, which goes its own way from there."""
    fork = world.fresh()
    fork.restore(world.snapshot())
    return fork


@runtime_checkable
class MultiVehicleWorld(Protocol):
    """A world with more vehicles than the watched one, whose things keep their indexes."""

    def item_of(self, thing: int) -> Params:
        """The keys that a scene would give it now, with its `kind`."""

    def layout(self) -> Scene:
        """Its scene, with whatever has been added, moved, changed or deleted by hand."""

    def vehicle_at(self, thing: int) -> Vehicle | None:
        """The vehicle that a thing is, or `None` for an object, the watched one or a live copy."""

    def runs_watched_vehicle(self, thing: int) -> bool:
        """Whether a thing is a live copy of the watched vehicle, which follows its edits."""

    def watch(self, thing: int, vehicle: Vehicle) -> None:
        """Watch that thing. The vehicle that was watched goes on as `vehicle`."""

    def settled_for(self, thing: int) -> int:
        """For how many ticks both that vehicle and the watched one have been there."""


class Rebirth(NamedTuple):
    """A cart that is put in the place of a lost one."""

    pose: tuple[float, float, float]
    generation: int
    program: Program | None
    """`None` if it goes on with the lost one's."""


class PortableWorld(World, Protocol):
    """A world whose arrays can be played elsewhere: on a web page, or stacked for Gymnasium."""

    stacking: Stacking
    page_kernels: tuple[Callable[..., Any], ...]
    """Those that the module of its name in `resources/web/engine/` calls."""
    on_rebirth: Callable[[Rebirth], None] | None

    def set_up(self, seed: int, programs: Sequence[Program]) -> None:
        """Pose the scene, and stop short of tick 0."""

    def arrays(self) -> Any:
        """Its state, as a named tuple."""

    def page_facts(self) -> dict[str, Any]:
        """What the page must know besides, as plain data."""
