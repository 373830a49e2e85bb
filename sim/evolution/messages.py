"""The messages between the window and its worker process, each sent as one line of JSON.

The window sends one request, and the worker answers with replies until a `Result` or a `Failure`.
Vehicles travel as the data of their files, and are read only when asked for, since the window
decodes replies between frames.
"""

import json
from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from braitenberg.sim.challenges.challenge import Challenge
from braitenberg.sim.challenges.challenge_file import challenge_data
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.evaluation.estimates import Estimate
from braitenberg.sim.evolution.history import Generation
from braitenberg.sim.scenes.scene_file import scene_data
from braitenberg.vehicles.io.json_text import plain_data
from braitenberg.vehicles.io.vehicle_file import vehicle_data
from braitenberg.vehicles.io.vehicle_reader import vehicle_from_data
from braitenberg.vehicles.model.vehicle import Vehicle

FileData: TypeAlias = dict[str, Any]
"""What a file of that kind would hold, not yet read or checked."""


class _Message(BaseModel):
    """An immutable message, or part of one, whose validator is built when it is first needed."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class EvolveRequest(_Message):
    """A request to go on with the run in a checkpoint file, and then to conclude it."""

    kind: Literal["evolve"] = "evolve"
    checkpoint: str
    """The file's path. It is saved again after each generation."""
    known: int
    """How many generations of the history the window already has."""
    generations: int | None
    """The generation to stop at, or `None` for no limit."""


class SimplifyRequest(_Message):
    """A request to simplify a vehicle, by a challenge if there is one, or else in a scene."""

    kind: Literal["simplify"] = "simplify"
    vehicle_data: FileData
    scene_data: FileData
    challenge_data: FileData | None

    @classmethod
    def of(cls, vehicle: Vehicle, scene: Scene, challenge: Challenge | None) -> Self:
        return cls(
            vehicle_data=plain_data(vehicle_data(vehicle)),
            scene_data=plain_data(scene_data(scene)),
            challenge_data=plain_data(challenge_data(challenge)) if challenge else None,
        )


class HallOfFameRow(_Message):
    """One vehicle of the hall of fame, as the window lists it."""

    place: int
    """From 1."""
    generation: int
    fitness: Estimate
    nodes: int
    vehicle_data: FileData

    def vehicle(self) -> Vehicle:
        return vehicle_from_data(self.vehicle_data)


class GenerationReport(_Message):
    """The state of a run: what is new in its history, and its whole hall of fame."""

    kind: Literal["generation"] = "generation"
    known: int
    """The generation at which `history` starts."""
    history: tuple[Generation, ...]
    generations: int | None
    """The generation at which the run will stop, or `None` for no limit."""
    warning: str
    hall: tuple[HallOfFameRow, ...]


class CompilingProgress(_Message):
    """How much of the engine has been compiled, or `None` once that has ended."""

    kind: Literal["compiling"] = "compiling"
    percent: int | None


class ConcludingProgress(_Message):
    """The share of a run's closing games that have been played."""

    kind: Literal["concluding"] = "concluding"
    percent: int


class SimplifyProgress(_Message):
    """The number of steps of a simplification that are done, out of the total."""

    kind: Literal["simplifying"] = "simplifying"
    done: int
    total: int


class Result(_Message):
    """The last reply of work that succeeded: the vehicle, and how it compares with the original."""

    kind: Literal["result"] = "result"
    vehicle_data: FileData
    summary: str

    def vehicle(self) -> Vehicle:
        return vehicle_from_data(self.vehicle_data)


class Failure(_Message):
    """The last reply of work that was refused, with the text of its `InputError`."""

    kind: Literal["failure"] = "failure"
    cause: str


Request: TypeAlias = EvolveRequest | SimplifyRequest
Reply: TypeAlias = (
    GenerationReport | CompilingProgress | ConcludingProgress | SimplifyProgress | Result | Failure
)

_LAZILY = ConfigDict(defer_build=True)
_REQUEST = TypeAdapter[Request](Annotated[Request, Field(discriminator="kind")], config=_LAZILY)
_REPLY = TypeAdapter[Reply](Annotated[Reply, Field(discriminator="kind")], config=_LAZILY)


def encode(message: Request | Reply) -> bytes:
    """One line of ASCII, with its line break.

    Python's `json` writes it, because pydantic's own writer refuses the lone surrogates that a
    path can hold. It also keeps NaN and infinity.
    """
    return json.dumps(message.model_dump()).encode() + b"\n"


def decode_request(line: bytes) -> Request:
    """The request on one line. Raises `ValueError` for anything else."""
    return _REQUEST.validate_python(json.loads(line))


def decode_reply(line: bytes) -> Reply:
    """The reply on one line. Raises `ValueError` for anything else."""
    return _REPLY.validate_python(json.loads(line))
