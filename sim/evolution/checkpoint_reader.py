"""The keys of a `.checkpoint.json` file, and the one place that decides whether it is sound.

Whatever `checkpoint_from_data` returns can be shown, resumed and saved with no further check.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, PositiveFloat, PositiveInt, ValidationError

from braitenberg.nodes.declare.parameters import Nested, Number, Texts
from braitenberg.nodes.declare.problems import InputError, Problem
from braitenberg.nodes.program.builder import build_pruned_program
from braitenberg.sim.challenges.challenge_file import challenge_from_data
from braitenberg.sim.evaluation.estimates import Estimate, Tally
from braitenberg.sim.evolution.breeding import Breeding
from braitenberg.sim.evolution.fitness import FITNESS, fitness_for
from braitenberg.sim.evolution.history import Generation
from braitenberg.sim.evolution.run import Evolution, HallOfFameEntry, start_evolution
from braitenberg.sim.evolution.settings import (
    GAMES,
    GENERATIONS,
    METHOD,
    MINUTES,
    MOST_NODES,
    POPULATION,
    SIZE_COST,
    EvolutionSettings,
)
from braitenberg.sim.evolution.tuning import Tuning
from braitenberg.sim.scenes.scene_file import scene_from_data
from braitenberg.sim.scenes.scene_schema import SEED
from braitenberg.vehicles.genetics.locks import Locks
from braitenberg.vehicles.io.file_header import header
from braitenberg.vehicles.io.migrations import VERSIONS, migrate
from braitenberg.vehicles.io.schema import ObjectSchema, join_places
from braitenberg.vehicles.io.vehicle_reader import embedded_vehicle
from braitenberg.vehicles.model.limits import Limits
from braitenberg.vehicles.model.vehicle import Vehicle

VERSION = VERSIONS["checkpoint"]
LARGEST = 1e30
"""No run comes near this. The optimiser refuses 1e32, and the square of more could overflow."""
LONGEST_STEP = 1e20
"""For the spread of a tuning run's points, so that they too stay below `LARGEST`."""
MOST_GAMES = 2**53

_KEYS = ObjectSchema(
    *header("checkpoint", VERSION),
    *(replace(each, required=True) for each in (METHOD, POPULATION, GAMES)),
    replace(SEED, required=True, null_means=""),
    GENERATIONS,
    MINUTES,
    MOST_NODES,
    SIZE_COST,
    Number(name="seconds", required=True, low=0, high=1e12),
    Texts(name="parts", null_means="all"),
    Texts(name="locks", required=True),
    replace(FITNESS, required=True),
    Nested(name="challenge", shape=dict, null_means="none"),
    *(Nested(name=name, required=True, shape=dict) for name in ("scene", "start", "search")),
    *(Nested(name=name, required=True, shape=list) for name in ("hall", "history")),
)


class _Section(BaseModel):
    """A part of a checkpoint that only this program writes, so a fault in it is damage."""

    model_config = ConfigDict(allow_inf_nan=False)


class _GenerationData(_Section):
    """An item of "history"."""

    median: float
    best: float
    margin: float
    games: PositiveInt


class _HallEntryData(_Section):
    """An item of "hall"."""

    generation: int = Field(ge=0)
    games: int = Field(ge=2)
    mean: float
    squares: float = Field(ge=0)
    vehicle: dict[str, Any]


class _BreedingData(_Section):
    """The "search" of a run that breeds."""

    parents: list[dict[str, Any]] = Field(min_length=1)


class _TuningData(_Section):
    """The "search" of a run that tunes."""

    mean: list[float]
    spread: PositiveFloat
    covariance: list[list[float]]
    spread_path: list[float]
    covariance_path: list[float]


def checkpoint_from_data(data: Any) -> Evolution:
    """The run that a checkpoint holds. Raises `InputError`, which names the key at fault."""
    data = migrate(data, "checkpoint")
    problems: list[Problem] = []
    values = _KEYS.read(data, "", problems)
    if problems:
        raise InputError(problems)
    settings = _settings(values)
    # A checkpoint's settings must pass the same checks as those of a new run.
    run = start_evolution(settings, values.get("generations"), values.get("minutes"))
    search: Tuning | Breeding
    with _at("search"):
        if isinstance(run.search, Breeding):
            search = _breeding(values["search"], settings.start)
        else:
            search = _tuning(values["search"], len(run.search.mean))
    with _at("hall"):
        hall = tuple(_hall_entry(item, settings.start) for item in values["hall"])
        if bool(hall) != bool(values["history"]):
            raise InputError('it does not go with "history"; the file is damaged')
    with _at("history"):
        history = tuple(_generation(at, item) for at, item in enumerate(values["history"]))
    return replace(run, search=search, hall=hall, history=history, seconds=values["seconds"])


def _settings(values: dict[str, Any]) -> EvolutionSettings:
    with _at("start"):
        start = embedded_vehicle(values["start"])
    with _at("scene"):
        scene = scene_from_data(values["scene"])
    with _at("challenge"):
        challenge = challenge_from_data(values["challenge"]) if values.get("challenge") else None
    parts = values.get("parts")
    return EvolutionSettings(
        start=start,
        fitness=fitness_for(values["fitness"], scene, challenge),
        limits=Limits(None if parts is None else frozenset(parts), values.get("max_nodes")),
        locks=Locks(values["locks"]),
        size_cost=values.get("size_cost"),
        **{name: values[name] for name in ("method", "seed", "population", "games")},
    )


def _breeding(data: Any, start: Vehicle) -> Breeding:
    parents = _BreedingData.model_validate(data).parents
    return Breeding(tuple(_descendant(each, start) for each in parents))


def _tuning(data: Any, genes: int) -> Tuning:
    given = _TuningData.model_validate(data)
    vectors = (given.mean, given.spread_path, given.covariance_path)
    rows: Sequence[Sequence[Any]] = (*vectors, given.covariance, *given.covariance)
    if any(len(row) != genes for row in rows):
        raise InputError(f"it does not have {genes} numbers a row; the file is damaged")
    mean, *paths = map(np.array, vectors)
    covariance = np.array(given.covariance)
    _require_in_range(
        covariance.diagonal().min() > 0
        and all(abs(each).max() <= LARGEST for each in (mean, covariance, *paths))
        and given.spread * max(1.0, math.sqrt(abs(covariance).max())) <= LONGEST_STEP
    )
    return Tuning(mean, given.spread, covariance, *paths)


def _hall_entry(data: Any, start: Vehicle) -> HallOfFameEntry:
    given = _HallEntryData.model_validate(data)
    vehicle = _descendant(given.vehicle, start)
    _require_in_range(given.games <= MOST_GAMES and max(abs(given.mean), given.squares) <= LARGEST)
    return HallOfFameEntry(vehicle, given.generation, Tally(given.games, given.mean, given.squares))


def _generation(number: int, data: Any) -> Generation:
    given = _GenerationData.model_validate(data)
    return Generation(number, given.median, Estimate(given.best, given.margin, given.games))


def _descendant(data: dict[str, Any], start: Vehicle) -> Vehicle:
    """The starting vehicle with these nodes, wires and notes, which must be able to run."""
    given = embedded_vehicle(data)
    vehicle = replace(start, nodes=given.nodes, wires=given.wires, notes=given.notes)
    build_pruned_program(vehicle.graph())
    return vehicle


def _require_in_range(is_in_range: bool | np.bool_) -> None:
    if not is_in_range:
        raise InputError("its numbers are out of range; the file is damaged")


@contextmanager
def _at(key: str) -> Iterator[None]:
    """Place any fault that is found within at this key of the file."""
    place = f'key "{key}"'
    try:
        yield
    except InputError as error:
        raise InputError(
            replace(p, place=join_places(place, p.place)) for p in error.problems
        ) from None
    except ValidationError as error:
        fault = error.errors()[0]
        message = f"{fault['msg'][:1].lower()}{fault['msg'][1:]}; the file is damaged"
        raise InputError([Problem(message, join_places(place, *map(str, fault["loc"])))]) from None
