"""`braitenberg sweep`: rate a vehicle at several values of one setting."""

from typing import Any

from braitenberg.app.cli.terminal.output import print_json
from braitenberg.app.cli.terminal.progress import print_table, until_interrupted
from braitenberg.nodes.declare.wording import counted, plain_line
from braitenberg.sim.api.sweeping import sweep
from braitenberg.sim.evaluation.estimates import estimate_text
from braitenberg.sim.evaluation.sweep import (
    Sweep,
    SweepPoint,
    conclusion,
)
from braitenberg.vehicles.edits.settings import settings_of, value_text
from braitenberg.vehicles.gallery import load_vehicle


def list_settings(source: str, as_json: bool) -> None:
    vehicle = load_vehicle(source)
    rows = [(str(s), s.value_in(vehicle), s.title(vehicle)) for s in settings_of(vehicle)]
    if as_json:
        print_json([dict(zip(("setting", "value", "title"), row, strict=True)) for row in rows])
    else:
        texts = ((name, value_text(value), title) for name, value, title in rows)
        print_table(("Setting", "Value", "What it is"), (False, True, False), texts)


def sweep_setting(source: str, name: str, as_json: bool, **options: Any) -> int:
    """Play the sweep, print its table, and return the exit status."""
    result, status = until_interrupted(lambda: sweep(source, name, **options))
    if result and as_json:
        heading = {"setting": result.setting, "present": result._sweep.present}
        print_json(heading | {"seed": result._sweep.series.seed, "points": result._rows()})
    elif result:
        _print_points(result._sweep)
    return status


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
