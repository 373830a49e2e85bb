"""`braitenberg tournament`: rank vehicles over the same games."""

from collections.abc import Callable, Mapping
from pathlib import Path

from braitenberg.app.cli.terminal.output import print_json, tell, tell_problems
from braitenberg.app.cli.terminal.progress import (
    at_the_terminal,
    print_table,
    until_interrupted,
)
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.declare.wording import plain_line
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.evaluation.batch import play_reported
from braitenberg.sim.evaluation.cluster import ready_workers
from braitenberg.sim.evaluation.columns import Column
from braitenberg.sim.evaluation.entrant_names import shared_folder
from braitenberg.sim.evaluation.entries import EntryList
from braitenberg.sim.evaluation.standings import Standing
from braitenberg.sim.evaluation.tournament import USUAL_ENTRANTS, Tournament, TournamentRun
from braitenberg.sim.evaluation.tournament_tables import (
    STANDING_COLUMNS,
    STANDINGS_LEGEND,
    games_csv,
    heading_of,
    standings_csv,
    tournament_data,
)
from braitenberg.sim.exports.html_report import report_html
from braitenberg.sim.files.outputs import check_outputs
from braitenberg.sim.runs.arguments import as_limits, with_preset
from braitenberg.sim.scenes.scene_file import load_scene, scene_warnings
from braitenberg.sim.worlds.registry import WORLDS
from braitenberg.vehicles.io.storage import stem_of, write_bytes
from braitenberg.vehicles.model.limits import Limits

LONGEST_NAME = 28
WRITERS: dict[str, Callable[[Tournament], bytes]] = {
    "csv": standings_csv,
    "games_csv": games_csv,
    "html": report_html,
}


def limits_from(allowed: str | None, banned: str | None, max_nodes: int | None) -> Limits:
    with at_the_terminal():
        return as_limits(allowed, banned, max_nodes)


def enter(
    sources: list[str],
    scene_name: str | None,
    preset: str | None,
    limits: Limits,
    games: int,
    seed: int | None,
    ticks: int | None,
) -> TournamentRun:
    scene = Scene() if scene_name is None else load_scene(scene_name)
    tell_problems(scene_name, scene_warnings(scene))
    with at_the_terminal():
        scene = with_preset(scene, preset)
    field = EntryList(WORLDS[scene.world].body, limits)
    for source in sources or USUAL_ENTRANTS:
        field.gather(source)
    for error in field.left_out:
        tell(f"{error}\n{error.source}: left out")
    for remark in field.remarks:
        tell(remark)
    if not field.entries:
        raise InputError(
            "There is no vehicle that can play. Carts need a --scene, such as lamp or khepera."
        )
    contest = TournamentRun(field, scene, games, seed, ticks, stem_of(Path(scene_name or "")))
    for source, warning in contest.warnings():
        tell(f"{source}: warning: {warning}")
    return contest


def play_tournament(
    contest: TournamentRun,
    scene_name: str | None,
    workers: int | None,
    scheduler: str | None,
    outputs: Mapping[str, Path | None],
    as_json: bool,
) -> int:
    """Play the games, print and write the results, and return the exit status."""
    check_outputs(outputs.values(), [scene_name, *contest.field.files])
    with at_the_terminal(), ready_workers(workers, scheduler) as hands:
        _, status = until_interrupted(lambda: play_reported(contest.series, hands, lambda: None))
    outcome = contest.outcome()
    if as_json:
        print_json(tournament_data(outcome))
    else:
        print_standings(outcome)
    for kind, path in outputs.items():
        if path:
            write_bytes(path, WRITERS[kind](outcome))
    return status or int(bool(outcome.left_out))


def print_standings(outcome: Tournament) -> None:
    def cell(column: Column, standing: Standing) -> str:
        text = column.text(standing).removeprefix(folder if column.title == "File" else "")
        is_long = column.title in ("Vehicle", "Author") and len(text) > LONGEST_NAME
        return text[: LONGEST_NAME - 1] + "…" if is_long else text

    folder = shared_folder([standing.file for standing in outcome.standings])
    folder = folder if len(folder) > LONGEST_NAME else ""
    columns = [column for column in STANDING_COLUMNS if column.is_shown(outcome.standings)]
    print(plain_line(heading_of(outcome)), STANDINGS_LEGEND, sep="\n")
    print(plain_line(f"The files are in {folder}") + "\n" if folder else "")
    print_table(
        [column.title for column in columns],
        [column.number is not None for column in columns],
        ([cell(column, standing) for column in columns] for standing in outcome.standings),
    )
