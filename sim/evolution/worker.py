"""Evolving and simplifying on behalf of the window, which a thread would make stutter.

Run as a module, this reads one errand as a line of JSON, and answers with a line for each piece
of news. It ends when its input does, so it cannot outlive the window.
"""

import json
import os
import sys
import threading
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from braitenberg.nodes.declare.problems import InputError
from braitenberg.sim.evolution.checkpoint import (
    fitness_from_data,
    line_data,
    load_checkpoint,
    save_checkpoint,
)
from braitenberg.sim.evolution.fitness import Fitness, Judge
from braitenberg.sim.evolution.outcome import Outcome, conclude, presented
from braitenberg.sim.evolution.run import Evolution, proceed
from braitenberg.sim.evolution.simplification import measure_for, simplify
from braitenberg.sim.scenes.scene_file import scene_from_data
from braitenberg.vehicles.io.vehicle_file import vehicle_data
from braitenberg.vehicles.io.vehicle_reader import vehicle_from_data
from braitenberg.vehicles.model.limits import node_count

News = dict[str, Any]
NICENESS = 12


def news_of(run: Evolution, known: int = 0) -> News:
    """With the history from the generation `known` on."""
    return {
        "known": known,
        "history": list(map(line_data, run.history[known:])),
        "generations": run.generations,
        "warning": run.warning,
        "hall": [
            {
                "generation": each.generation,
                "tally": each.tally,
                "nodes": node_count(each.vehicle),
                "vehicle": vehicle_data(presented(run, each)),
            }
            for each in run.hall
        ],
    }


def _result(outcome: Outcome, fitness: Fitness) -> News:
    return {"result": vehicle_data(outcome.vehicle), "words": outcome.words(fitness)}


def evolve(checkpoint: str, known: int, generations: int | None) -> Iterator[News]:
    run = replace(load_checkpoint(Path(checkpoint)), generations=generations, minutes=None)
    save_checkpoint(run, Path(checkpoint))
    yield news_of(run, known)
    for later in proceed(run):
        save_checkpoint(run := later, Path(checkpoint))
        yield news_of(run, run.generation)
    yield {"concluding": 0}
    tell = lru_cache(1)(lambda percent: _send({"concluding": percent}))  # each figure once
    outcome = conclude(run, on_progress=lambda share: tell(int(100 * share)))
    yield _result(outcome, run.terms.fitness)


def cut_down(vehicle: Any, measure: dict[str, Any]) -> Iterator[News]:
    original = vehicle_from_data(vehicle)
    fitness = (
        fitness_from_data(measure)
        if measure["challenge"]
        else measure_for(original, scene_from_data(measure["scene"]))
    )
    outcome = simplify(
        original, Judge(fitness, 0), on_step=lambda done, total: _send({"step": (done, total)})
    )
    yield _result(outcome, fitness)


def _send(news: News) -> None:
    print(json.dumps(news), flush=True)


def _leave_with_the_window() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


def main() -> None:
    errand = json.loads(sys.stdin.buffer.readline())
    threading.Thread(target=_leave_with_the_window, daemon=True).start()
    work: Any = {"evolve": evolve, "simplify": cut_down}[errand.pop("errand")]
    try:
        for news in work(**errand):
            _send(news)
    except InputError as error:
        _send({"error": str(error)})


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(NICENESS)
    main()
