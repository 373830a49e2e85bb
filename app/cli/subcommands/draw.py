"""`braitenberg draw`: save a vehicle's schematic, or the paths that it takes, as a picture."""

from pathlib import Path

from braitenberg.app import theme
from braitenberg.app.cli.subcommands.run import prepare
from braitenberg.app.cli.terminal.output import tell_problems
from braitenberg.app.cli.terminal.progress import progress_bar
from braitenberg.app.painting.paths_figure import USUAL_TICKS, write_paths_figure
from braitenberg.app.painting.picture_file import picture_kind
from braitenberg.app.panels.canvas.export import export_picture
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.runtime.rng import MAX_SEED
from braitenberg.sim.files.outputs import check_outputs
from braitenberg.sim.runs.paths import GamePaths, play_paths
from braitenberg.sim.runs.workload import engine_if_it_pays
from braitenberg.sim.worlds.registry import WORLDS
from braitenberg.vehicles.diagnosis import diagnose
from braitenberg.vehicles.gallery import load_vehicle

MOST_PATHS = 20_000


def draw_vehicle(source: str, out: Path, dark: bool, hull: bool) -> None:
    picture_kind(out)
    check_outputs([out], [source])
    vehicle = load_vehicle(source)
    tell_problems(source, diagnose(vehicle, vehicle.graph()))
    theme.choose("dark" if dark else "light")
    export_picture(vehicle, out, hull=hull)


def draw_paths(
    source: str,
    out: Path,
    dark: bool,
    scene_name: str | None,
    preset: str | None,
    seed: int | None,
    games: int,
    ticks: int | None,
) -> None:
    picture_kind(out)
    vehicle, program, scene = prepare(source, scene_name, preset)
    check_outputs([out], [source, scene_name])
    first = (scene.seed or 0) if seed is None else seed
    ticks = scene.rules.get("tick_limit", USUAL_TICKS) if ticks is None else ticks
    if (vehicles := games * WORLDS[scene.world].crowd_in(scene)[0]) > MOST_PATHS:
        raise InputError(f"{vehicles:,} paths is over the limit of {MOST_PATHS:,}; lower --games")
    played: list[GamePaths] = []
    with progress_bar("Games") as show:
        engine_if_it_pays(scene, [program], games * ticks)
        for number in range(games):
            played.append(
                play_paths(program, scene, (first + number) % (MAX_SEED + 1), ticks, games)
            )
            show(number + 1, games)
    theme.choose("dark" if dark else "light")
    write_paths_figure(out, vehicle.name, scene, played)
