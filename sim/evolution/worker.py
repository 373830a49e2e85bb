"""The process that evolves and simplifies for the window, which a thread would make stutter.

Run as a module, this reads one request and writes replies, as `messages.py` defines them. It ends
when its input does, so it cannot outlive the window.
"""

import os
import sys
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from braitenberg.nodes.declare.problems import InputError
from braitenberg.sim.challenges.challenge_file import challenge_from_data
from braitenberg.sim.compiling.jobs import watching_compiler
from braitenberg.sim.compiling.lifeline import exit_when_input_closes
from braitenberg.sim.evolution.checkpoint import load_checkpoint, save_checkpoint
from braitenberg.sim.evolution.fitness import fitness_for
from braitenberg.sim.evolution.messages import (
    CompilingProgress,
    ConcludingProgress,
    EvolveRequest,
    Failure,
    Reply,
    Result,
    SimplifyProgress,
    SimplifyRequest,
    decode_request,
    encode,
)
from braitenberg.sim.evolution.outcome import conclude
from braitenberg.sim.evolution.replies import generation_report, result_reply
from braitenberg.sim.evolution.run import play_generations
from braitenberg.sim.evolution.scorer import Scorer
from braitenberg.sim.evolution.simplification import simplify, simplifying_fitness
from braitenberg.sim.scenes.scene_file import scene_from_data
from braitenberg.vehicles.io.vehicle_reader import vehicle_from_data

NICENESS = 12


def _evolve(request: EvolveRequest) -> Result:
    path = Path(request.checkpoint)
    run = replace(load_checkpoint(path), generations=request.generations, minutes=None)
    save_checkpoint(run, path)
    _send(generation_report(run, request.known))
    for later in play_generations(run):
        save_checkpoint(run := later, path)
        _send(generation_report(run, run.generation))

    @lru_cache(1)  # so that each figure is sent once
    def send_progress(percent: int) -> None:
        _send(ConcludingProgress(percent=percent))

    send_progress(0)
    outcome = conclude(run, on_progress=lambda share: send_progress(int(100 * share)))
    return result_reply(outcome, run.settings.fitness)


def _simplify(request: SimplifyRequest) -> Result:
    vehicle, scene = vehicle_from_data(request.vehicle_data), scene_from_data(request.scene_data)
    if request.challenge_data:
        fitness = fitness_for("challenge", scene, challenge_from_data(request.challenge_data))
    else:
        fitness = simplifying_fitness(vehicle, scene)

    def send_progress(done: int, total: int) -> None:
        _send(SimplifyProgress(done=done, total=total))

    return result_reply(simplify(vehicle, Scorer(fitness, 0), on_step=send_progress), fitness)


def _send(reply: Reply) -> None:
    sys.stdout.buffer.write(encode(reply))
    sys.stdout.buffer.flush()


def main() -> None:
    request = decode_request(sys.stdin.buffer.readline())
    exit_when_input_closes()
    try:
        with watching_compiler(lambda percent: _send(CompilingProgress(percent=percent))):
            result = _evolve(request) if isinstance(request, EvolveRequest) else _simplify(request)
        _send(result)
    except InputError as error:
        _send(Failure(cause=str(error)))


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(NICENESS)
    main()
