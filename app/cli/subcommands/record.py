"""`braitenberg record`: save a game as an animated GIF."""

from pathlib import Path

import typer

from braitenberg.app.cli.subcommands.run import (
    play_into_files,
    prepare,
    print_result,
)
from braitenberg.app.cli.terminal.output import tell
from braitenberg.app.painting.game_frame import GameFrame
from braitenberg.app.painting.gif import LONGEST, MOST_LANES, write_gif
from braitenberg.app.state.scopes.lane_set import LaneSet
from braitenberg.app.state.scopes.traces import lane_of
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.runtime.percept import TICKS_PER_SECOND
from braitenberg.sim.files.outputs import check_outputs
from braitenberg.sim.runs.readout import Readout
from braitenberg.sim.runs.timeline import Timeline
from braitenberg.sim.worlds.registry import create_world

USUAL_LENGTH = 10 * TICKS_PER_SECOND


def record_game(
    source: str,
    out: Path,
    scene_name: str | None,
    preset: str | None,
    seed: int | None,
    span: tuple[int, int | None],
    scopes: bool,
    signals: Path | None,
    as_json: bool,
) -> None:
    first, last = span[0], span[0] + USUAL_LENGTH if span[1] is None else span[1]
    if out.suffix.lower() != ".gif":
        raise InputError("an animation's name must end in .gif", str(out))
    if last < first:
        raise typer.BadParameter("it must not be after --ticks", param_hint="--start")
    vehicle, program, scene = prepare(source, scene_name, preset)
    check_outputs([out, signals], [source, scene_name])
    result = play_into_files(program, scene, seed, last, None)
    if result.ticks < first:
        raise InputError(f"the game ends at tick {result.ticks:,}, before --start {first:,}")
    if result.ticks - first > LONGEST:
        raise InputError(
            f"an animation holds at most {LONGEST:,} ticks; raise --start or lower --ticks"
        )
    if scopes and len(vehicle.wires) > MOST_LANES:
        tell(f"Showing the first {MOST_LANES} of {len(vehicle.wires):,} lanes.")
    groups = LaneSet().arranged(vehicle)[1][:MOST_LANES] if scopes else []
    run = Timeline(create_world(scene), program, result.seed)
    look = GameFrame(run, Readout(run.program, run.signals()))
    write_gif(out, look, (first, result.ticks), [lane_of(vehicle, group) for group in groups])
    if signals:
        play_into_files(program, scene, seed, last, signals)
    print_result(vehicle, scene, result, as_json)
