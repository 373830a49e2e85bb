"""`braitenberg run`: play one game without a window."""

from contextlib import ExitStack
from dataclasses import asdict
from pathlib import Path

import typer

from braitenberg.app.cli.terminal.output import (
    print_json,
)
from braitenberg.app.cli.terminal.progress import at_the_terminal, progress_bar
from braitenberg.nodes.declare.wording import counted, plain_line
from braitenberg.nodes.program.program import Program
from braitenberg.nodes.runtime.percept import TICKS_PER_SECOND
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.evaluation.estimates import figure_text
from braitenberg.sim.evaluation.rating import yardstick_of
from braitenberg.sim.evaluation.tournament import score_attack
from braitenberg.sim.files.outputs import check_outputs
from braitenberg.sim.runs import arguments
from braitenberg.sim.runs.headless import play_program
from braitenberg.sim.runs.poses import PosesWriter
from braitenberg.sim.runs.result import ENDING_TEXTS, GameResult
from braitenberg.sim.runs.signals_file import SignalsWriter
from braitenberg.vehicles.io.storage import atomic_write
from braitenberg.vehicles.model.vehicle import Vehicle


def prepare(
    source: str, scene_name: str | None, preset: str | None
) -> tuple[Vehicle, Program, Scene]:
    """Read what a game needs, and pass on any warnings."""
    with at_the_terminal():
        return arguments.prepare(source, scene_name, preset)


def run_game(
    source: str,
    scene_name: str | None,
    preset: str | None,
    seed: int | None,
    ticks: int | None,
    attack: bool,
    signals: Path | None,
    poses: Path | None,
    every: int | None,
    as_json: bool,
) -> None:
    if attack and ticks is None:
        raise typer.BadParameter("it needs --ticks", param_hint="--score-attack")
    if every and not poses:
        raise typer.BadParameter("it needs --poses", param_hint="--every")
    vehicle, program, scene = prepare(source, scene_name, preset)
    if attack and ticks is not None:
        scene = score_attack(scene, ticks)
    check_outputs([signals, poses], [source, scene_name])
    result = play_into_files(program, scene, seed, ticks, signals, poses, every or 1)
    print_result(vehicle, scene, result, as_json)


def play_into_files(
    program: Program,
    scene: Scene,
    seed: int | None,
    ticks: int | None,
    signals: Path | None,
    poses: Path | None = None,
    every: int = 1,
) -> GameResult:
    with ExitStack() as stack, progress_bar():
        writer = SignalsWriter(stack.enter_context(atomic_write(signals))) if signals else None
        onlooker = PosesWriter(stack.enter_context(atomic_write(poses))) if poses else None
        return play_program(program, scene, seed, ticks, writer, onlooker, every)


def print_result(vehicle: Vehicle, scene: Scene, result: GameResult, as_json: bool) -> None:
    if as_json:
        print_json(asdict(result))
    else:
        print(
            f"{plain_line(vehicle.name)}, seed {result.seed}: {counted(result.score, 'point')} in "
            f"{counted(result.ticks, 'tick')} ({result.ticks / TICKS_PER_SECOND:,.0f} s), "
            f"{counted(result.deaths, 'death')}. {ENDING_TEXTS[result.end]}."
        )
        if result.measure is not None:
            title, _, decimals = yardstick_of(scene)
            print(f"{title}: {figure_text(result.measure, decimals)}.")
