"""`braitenberg sweep`: rate a vehicle at several values of one setting."""

from pathlib import Path
from typing import Any, NamedTuple

import typer

from braitenberg.app.cli.subcommands.run import option, prepare
from braitenberg.app.cli.terminal.output import print_json
from braitenberg.app.cli.terminal.progress import INTERRUPTED, play_with_progress, print_table
from braitenberg.nodes.declare.parameters import Number
from braitenberg.nodes.declare.wording import counted, plain_line
from braitenberg.sim.evaluation.csv_export import csv_bytes
from braitenberg.sim.evaluation.estimates import estimate_text, finite_or_none
from braitenberg.sim.evaluation.sweep import (
    Sweep,
    SweepPoint,
    conclusion,
    setting_named,
    usual_span,
    values_for,
)
from braitenberg.sim.outputs import check_outputs
from braitenberg.vehicles.edits.settings import Setting, settings_of, value_text
from braitenberg.vehicles.gallery import load_vehicle
from braitenberg.vehicles.io.storage import errors_naming, write_bytes


class Span(NamedTuple):
    """The values to try, as the options give them."""

    low: float | None
    high: float | None
    steps: int
    listed: str | None


def list_settings(source: str, as_json: bool) -> None:
    vehicle = load_vehicle(source)
    rows = [(str(s), s.value_in(vehicle), s.title(vehicle)) for s in settings_of(vehicle)]
    if as_json:
        print_json([dict(zip(("setting", "value", "title"), row, strict=True)) for row in rows])
    else:
        texts = ((name, value_text(value), title) for name, value, title in rows)
        print_table(("Setting", "Value", "What it is"), (False, True, False), texts)


def values_of(setting: Setting, present: Any, span: Span) -> list[Any]:
    parameter, ends = setting.parameter, (span.low, span.high) != (None, None)
    if ends and (span.listed is not None or not isinstance(parameter, Number)):
        raise typer.BadParameter("they need a number, and no --values", param_hint="--from, --to")
    if span.listed is not None:
        with option("--values"):
            return [parameter.read(word) for word in span.listed.split(",")]
    low, high = usual_span(parameter, present) if isinstance(parameter, Number) else (0, 0)
    low, high = low if span.low is None else span.low, high if span.high is None else span.high
    with option("--from, --to"):
        return values_for(parameter, low, high, span.steps)


def sweep_setting(
    source: str,
    name: str,
    span: Span,
    scene_name: str | None,
    preset: str | None,
    seed: int,
    games: int,
    workers: int | None,
    mirrored: bool,
    csv: Path | None,
    as_json: bool,
) -> int:
    """Play the sweep, print its table, and return the exit status."""
    vehicle, _, scene = prepare(source, scene_name, preset)
    with errors_naming(source):
        setting = setting_named(vehicle, name)
        values = values_of(setting, setting.value_in(vehicle), span)
        sweep = Sweep(vehicle, setting, values, scene, seed, games, mirrored)
    check_outputs([csv], [source, scene_name])
    complete = play_with_progress(sweep.series, workers)
    rows = [_row(point) for point in sweep.points()]
    if as_json:
        print_json(
            {"setting": str(setting), "present": sweep.present, "seed": seed, "points": rows}
        )
    else:
        _print_points(sweep)
    if csv:
        write_bytes(csv, csv_bytes(rows[0], (row.values() for row in rows)))
    return 0 if complete else INTERRUPTED


def _row(point: SweepPoint) -> dict[str, Any]:
    row = {"value": point.value, "games": point.card.rating.count}
    for name, figure in {**point.card._asdict(), "change": point.change}.items():
        row |= {name: finite_or_none(figure.mean), f"{name}_margin": finite_or_none(figure.margin)}
    return row


def _print_points(sweep: Sweep) -> None:
    points, series, yardstick = sweep.points(), sweep.series, sweep.yardstick

    def cells(point: SweepPoint) -> list[str]:
        now = point.value == sweep.present
        return [
            value_text(point.value),
            yardstick.text(point.card.rating),
            "as it is" if now else yardstick.text(point.change, signed=True),
            estimate_text(point.card.points),
            estimate_text(point.card.deaths, 2),
        ]

    title = plain_line(sweep.setting.title(sweep.vehicle))
    print(f"{title}. Seed {series.seed}, {counted(series.games, 'game')} a value.")
    print(f"The rating is {plain_line(yardstick.meaning)}, and ± is a 95% interval.\n")
    titles = ("Value", "Rating", "Change", "Points", "Deaths")
    print_table(titles, [True] * len(titles), map(cells, points))
    print(f"\n{conclusion(points, yardstick)}")
