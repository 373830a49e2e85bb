"""Saving and loading `.checkpoint.json` files, which hold all that a run needs to go on."""

from dataclasses import asdict, astuple
from pathlib import Path
from typing import Any

import numpy as np

from braitenberg.sim.challenges.challenge_file import challenge_data
from braitenberg.sim.evolution.breeding import Breeding
from braitenberg.sim.evolution.checkpoint_reader import checkpoint_from_data
from braitenberg.sim.evolution.fitness import ChallengeFitness, Fitness
from braitenberg.sim.evolution.history import Generation
from braitenberg.sim.evolution.run import Evolution, HallOfFameEntry
from braitenberg.sim.scenes.scene_file import scene_data
from braitenberg.vehicles.io import json_text, vehicle_file
from braitenberg.vehicles.io.storage import errors_naming, read_json, write_json
from braitenberg.vehicles.io.vehicle_file import vehicle_data
from braitenberg.vehicles.io.versions import with_least_header
from braitenberg.vehicles.model.vehicle import Vehicle

SUFFIX = ".checkpoint.json"


def checkpoint_beside(out: Path) -> Path:
    """The checkpoint's path for a run whose result is written to `out`."""
    return out.parent / (out.name.removesuffix(vehicle_file.SUFFIX) + SUFFIX)


def save_checkpoint(run: Evolution, path: Path) -> None:
    spread = ("hall", "history", "search", "parents", "covariance")
    write_json(path, json_text.dump(checkpoint_data(run), spread))


def load_checkpoint(path: Path) -> Evolution:
    """The run in a file. Raises `InputError` unless `checkpoint_from_data` finds it sound."""
    with errors_naming(path):
        return checkpoint_from_data(read_json(path))


def checkpoint_data(run: Evolution) -> dict[str, Any]:
    settings, search = run.settings, run.search
    data = {
        **{name: getattr(settings, name) for name in ("method", "seed", "population", "games")},
        "generations": run.generations,
        "minutes": run.minutes,
        "seconds": round(run.seconds, 3),
        "parts": None if settings.limits.parts is None else sorted(settings.limits.parts),
        "max_nodes": settings.limits.nodes,
        "size_cost": settings.size_cost,
        "locks": settings.locks.names,
        **_fitness_data(settings.fitness),
        "start": vehicle_data(settings.start),
        "search": {"parents": [_wiring_data(each) for each in search.parents]}
        if isinstance(search, Breeding)
        else {name: np.asarray(value).tolist() for name, value in asdict(search).items()},
        "hall": list(map(_hall_entry_data, run.hall)),
        "history": list(map(_generation_data, run.history)),
    }
    return with_least_header("checkpoint", data)


def _fitness_data(fitness: Fitness) -> dict[str, Any]:
    challenge = challenge_data(fitness.challenge) if isinstance(fitness, ChallengeFitness) else None
    return {"fitness": fitness.kind, "challenge": challenge, "scene": scene_data(fitness.scene)}


def _hall_entry_data(entry: HallOfFameEntry) -> dict[str, Any]:
    vehicle = _wiring_data(entry.vehicle)
    return {"generation": entry.generation, **entry.tally._asdict(), "vehicle": vehicle}


def _generation_data(generation: Generation) -> dict[str, Any]:
    best, margin, games = astuple(generation.best)
    return {"median": generation.median, "best": best, "margin": margin, "games": games}


def _wiring_data(vehicle: Vehicle) -> dict[str, Any]:
    """A vehicle's body, nodes, wires and notes. All else about it is the starting vehicle's."""
    data = vehicle_data(vehicle)
    return {key: data[key] for key in ("body", "nodes", "wires", "notes") if key in data}
