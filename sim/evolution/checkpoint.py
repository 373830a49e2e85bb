"""Reading and writing `.checkpoint.json` files, which hold all that a run needs to go on."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import astuple, replace
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, PositiveFloat, PositiveInt, ValidationError

from braitenberg.nodes.declare.parameters import Nested, Number, Texts
from braitenberg.nodes.declare.problems import InputError, Problem
from braitenberg.nodes.program.builder import lean_program
from braitenberg.sim.challenges.challenge_file import challenge_data, challenge_from_data
from braitenberg.sim.evaluation.estimates import Estimate, Tally
from braitenberg.sim.evolution import settings as t
from braitenberg.sim.evolution.breeding import Breeding
from braitenberg.sim.evolution.fitness import FITNESS, Fitness, Goals, fitness_for
from braitenberg.sim.evolution.run import Evolution, Generation, HallOfFameEntry, begin
from braitenberg.sim.evolution.settings import EvolutionSettings
from braitenberg.sim.evolution.tuning import Tuning
from braitenberg.sim.scenes.scene_file import scene_data, scene_from_data
from braitenberg.sim.scenes.scene_schema import SEED
from braitenberg.vehicles.genetics.locks import Locks
from braitenberg.vehicles.io import json_text, vehicle_file
from braitenberg.vehicles.io.file_header import FORMAT_PREFIX, header
from braitenberg.vehicles.io.migrations import check_header
from braitenberg.vehicles.io.schema import ObjectSchema, within
from braitenberg.vehicles.io.storage import blamed_on, read_json, write_json
from braitenberg.vehicles.io.vehicle_file import vehicle_data
from braitenberg.vehicles.io.vehicle_reader import embedded_vehicle
from braitenberg.vehicles.model.limits import Limits
from braitenberg.vehicles.model.vehicle import Vehicle

VERSION = 1
SUFFIX = ".checkpoint.json"

_FORM = ObjectSchema(
    *header("checkpoint", VERSION),
    *(replace(each, required=True) for each in (t.METHOD, t.POPULATION, t.GAMES)),
    replace(SEED, required=True, null_means=""),
    t.GENERATIONS,
    t.MINUTES,
    t.MOST_NODES,
    t.SIZE_COST,
    Number(name="seconds", required=True, low=0, high=1e12),
    Texts(name="parts", null_means="all"),
    Texts(name="locks", required=True),
    replace(FITNESS, required=True),
    Nested(name="challenge", shape=dict, null_means="none"),
    *(Nested(name=name, required=True, shape=dict) for name in ("scene", "start", "search")),
    *(Nested(name=name, required=True, shape=list) for name in ("hall", "history")),
)


class _Record(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)


class _Line(_Record):
    median: float
    best: float
    margin: float
    games: PositiveInt


class _Laureate(_Record):
    generation: int = Field(ge=0)
    games: int = Field(ge=2)
    mean: float
    squares: float = Field(ge=0)
    vehicle: dict[str, Any]


class _Parents(_Record):
    parents: list[dict[str, Any]] = Field(min_length=1)


class _Tuning(_Record):
    mean: list[float]
    spread: PositiveFloat
    covariance: list[list[float]]
    spread_path: list[float]
    covariance_path: list[float]


def checkpoint_beside(out: Path) -> Path:
    return out.parent / (out.name.removesuffix(vehicle_file.SUFFIX) + SUFFIX)


def save_checkpoint(run: Evolution, path: Path) -> None:
    spread = ("hall", "history", "search", "parents", "covariance")
    write_json(path, json_text.dump(checkpoint_data(run), spread))


def load_checkpoint(path: Path) -> Evolution:
    with blamed_on(path):
        return checkpoint_from_data(read_json(path))


def fitness_data(fitness: Fitness) -> dict[str, Any]:
    challenge = challenge_data(fitness.challenge) if isinstance(fitness, Goals) else None
    return {"fitness": fitness.kind, "challenge": challenge, "scene": scene_data(fitness.scene)}


def fitness_from_data(values: dict[str, Any]) -> Fitness:
    with _at("scene"):
        scene = scene_from_data(values["scene"])
    with _at("challenge"):
        challenge = values.get("challenge") and challenge_from_data(values["challenge"])
    return fitness_for(values["fitness"], scene, challenge or None)


def line_data(line: Generation) -> dict[str, Any]:
    best, margin, games = astuple(line.best)
    return {"median": line.median, "best": best, "margin": margin, "games": games}


def line_from_data(number: int, data: Any) -> Generation:
    line = _Line.model_validate(data)
    return Generation(number, line.median, Estimate(line.best, line.margin, line.games))


def checkpoint_data(run: Evolution) -> dict[str, Any]:
    terms, search = run.terms, run.search
    return {
        "format": FORMAT_PREFIX + "checkpoint",
        "version": VERSION,
        **{name: getattr(terms, name) for name in ("method", "seed", "population", "games")},
        "generations": run.generations,
        "minutes": run.minutes,
        "seconds": round(run.seconds, 3),
        "parts": None if terms.limits.parts is None else sorted(terms.limits.parts),
        "max_nodes": terms.limits.nodes,
        "size_cost": terms.size_cost,
        "locks": terms.locks.names,
        **fitness_data(terms.fitness),
        "start": vehicle_data(terms.start),
        "search": {"parents": [_bare(each) for each in search.parents]}
        if isinstance(search, Breeding)
        else {name: np.asarray(getattr(search, name)).tolist() for name in _Tuning.model_fields},
        "hall": [
            {"generation": each.generation, **each.tally._asdict(), "vehicle": _bare(each.vehicle)}
            for each in run.hall
        ],
        "history": list(map(line_data, run.history)),
    }


def _bare(vehicle: Vehicle) -> dict[str, Any]:
    """All else about it is the starting vehicle's."""
    data = vehicle_data(vehicle)
    return {key: data[key] for key in ("body", "nodes", "wires", "notes") if key in data}


def checkpoint_from_data(data: Any) -> Evolution:
    check_header(data, "checkpoint", VERSION)
    problems: list[Problem] = []
    values = _FORM.read(data, "", problems)
    if problems:
        raise InputError(problems)
    with _at("start"):
        start = embedded_vehicle(values["start"])
    parts = values.get("parts")
    terms = EvolutionSettings(
        start=start,
        fitness=fitness_from_data(values),
        limits=Limits(None if parts is None else frozenset(parts), values.get("max_nodes")),
        locks=Locks(values["locks"]),
        size_cost=values.get("size_cost"),
        **{name: values[name] for name in ("method", "seed", "population", "games")},
    )
    run = begin(terms, values.get("generations"), values.get("minutes"))
    with _at("search"):
        search = _search(values["search"], run)
    with _at("hall"):
        hall = tuple(
            HallOfFameEntry(
                _dressed(e.vehicle, start), e.generation, Tally(e.games, e.mean, e.squares)
            )
            for e in map(_Laureate.model_validate, values["hall"])
        )
        if bool(hall) != bool(values["history"]):
            raise InputError('it does not go with "history"; the file is damaged')
    with _at("history"):
        history = tuple(line_from_data(at, line) for at, line in enumerate(values["history"]))
    return replace(run, search=search, hall=hall, history=history, seconds=values["seconds"])


def _dressed(data: dict[str, Any], start: Vehicle) -> Vehicle:
    bare = embedded_vehicle(data)
    vehicle = replace(start, nodes=bare.nodes, wires=bare.wires, notes=bare.notes)
    lean_program(vehicle.graph())
    return vehicle


def _search(data: Any, fresh: Evolution) -> Tuning | Breeding:
    if isinstance(fresh.search, Breeding):
        parents = _Parents.model_validate(data).parents
        return Breeding(tuple(_dressed(each, fresh.terms.start) for each in parents))
    given, count = _Tuning.model_validate(data), len(fresh.search.mean)
    vectors = (given.mean, given.spread_path, given.covariance_path)
    rows: Sequence[Sequence[Any]] = (*vectors, given.covariance, *given.covariance)
    if any(len(row) != count for row in rows):
        raise InputError(f"it does not have {count} numbers a row; the file is damaged")
    mean, *paths = map(np.array, vectors)
    covariance = np.array(given.covariance)
    if covariance.diagonal().min() <= 0 or max(abs(row).max() for row in (mean, covariance)) > 1e30:
        raise InputError("its numbers are out of range; the file is damaged")
    return Tuning(mean, given.spread, covariance, *paths)


@contextmanager
def _at(key: str) -> Iterator[None]:
    place = f'key "{key}"'
    try:
        yield
    except InputError as error:
        raise InputError(replace(p, place=within(place, p.place)) for p in error.problems) from None
    except ValidationError as error:
        fault = error.errors()[0]
        message = f"{fault['msg'][:1].lower()}{fault['msg'][1:]}; the file is damaged"
        raise InputError([Problem(message, within(place, *map(str, fault["loc"])))]) from None
