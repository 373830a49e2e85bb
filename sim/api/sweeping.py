"""Sweeping one setting of a vehicle."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from os import PathLike
from typing import Any

from braitenberg.nodes.declare.parameters import Flag, Number
from braitenberg.nodes.declare.problems import BadArgument
from braitenberg.nodes.declare.wording import counted
from braitenberg.sim.evaluation.batch import WORKERS, play_reported
from braitenberg.sim.evaluation.csv_export import csv_bytes
from braitenberg.sim.evaluation.estimates import Estimate, estimate_cells
from braitenberg.sim.evaluation.series import GAMES
from braitenberg.sim.evaluation.sweep import (
    STEPS,
    USUAL_GAMES,
    Sweep,
    conclusion,
    usual_span,
    values_for,
)
from braitenberg.sim.files.outputs import check_outputs
from braitenberg.sim.runs.arguments import (
    SceneLike,
    VehicleLike,
    argument,
    as_path,
    checked,
    files_among,
    name_of,
    not_allowed,
    prepare,
)
from braitenberg.sim.runs.tabular import Tabular
from braitenberg.sim.scenes.scene_schema import SEED
from braitenberg.vehicles.edits.settings import Setting, setting_named
from braitenberg.vehicles.io.storage import errors_naming, write_bytes


@dataclass(frozen=True)
class SweepResult(Tabular):
    """A `setting`, the `values` that were tried, and the `Estimate` of each in `ratings`.

    >>> from braitenberg.sim import sweep
    >>> result = sweep("hunter", "eye.range", values=[5], games=10)
    >>> result.values, result.best
    ((5.0, 300.0), 300.0)
    """

    setting: str
    values: tuple[Any, ...]
    ratings: tuple[Estimate, ...] = field(repr=False)
    _sweep: Sweep = field(repr=False, compare=False)

    @property
    def best(self) -> Any:
        """The value with the highest mean rating."""
        played = ((v, r) for v, r in zip(self.values, self.ratings, strict=True) if r.count)
        return max(played, key=lambda pair: pair[1].mean, default=[None])[0]

    def _caption(self) -> str:
        done = self._sweep
        terms = f"{done.setting.title(done.vehicle)}, {counted(done.series.games, 'game')} a value."
        verdict = conclusion(done.points(), done.yardstick)
        return f"{terms} The rating is {done.yardstick.meaning}. {verdict}"

    def _rows(self) -> list[dict[str, Any]]:
        rows = []
        for point in self._sweep.points():
            rows.append({"value": point.value, "games": point.card.rating.count})
            for name, figure in {**point.card._asdict(), "change": point.change}.items():
                rows[-1] |= estimate_cells(name, figure)
        return rows


def sweep(
    vehicle: VehicleLike,
    setting: str,
    *,
    values: Iterable[Any] | None = None,
    from_: float | None = None,
    to: float | None = None,
    steps: int = STEPS.default,
    mirror: bool = False,
    games: int = USUAL_GAMES,
    seed: int = 0,
    scene: SceneLike | None = None,
    rules: str | None = None,
    workers: int | None = None,
    csv: str | PathLike[str] | None = None,
) -> SweepResult:
    """Rate a vehicle at several values of `node.parameter`, or of a wire's weight.

    They are the `values`, or so many `steps` between `from_` and `to`, and always the present one.
    With `mirror`, its twin changes too.

    >>> from braitenberg.sim import sweep
    >>> sweep("hunter", "eye.range", from_=100, to=200, steps=3, games=2).values
    (100.0, 150.0, 200.0, 300.0)
    """
    design, _, chosen = prepare(vehicle, scene, rules)
    terms = checked(SEED, seed) or 0, checked(GAMES, games), checked(Flag(name="mirror"), mirror)
    with errors_naming(name_of(vehicle)):
        swept = setting_named(design, str(setting))
        tried = _values_of(swept, swept.value_in(design), values, from_, to, checked(STEPS, steps))
        work = Sweep(design, swept, tried, chosen, *terms)
    check_outputs([path := as_path("csv", csv)], files_among(vehicle, scene))

    def finish() -> SweepResult:
        ratings = tuple(point.card.rating for point in work.points())
        result = SweepResult(str(swept), tuple(work.values), ratings, work)
        if path:
            rows = result._rows()
            write_bytes(path, csv_bytes(rows[0], (row.values() for row in rows)))
        return result

    return play_reported(work.series, checked(WORKERS, workers), finish)


def _values_of(
    setting: Setting,
    present: Any,
    values: Iterable[Any] | None,
    low: float | None,
    high: float | None,
    steps: int,
) -> list[Any]:
    parameter = setting.parameter
    if (low, high) != (None, None) and (values is not None or not isinstance(parameter, Number)):
        raise BadArgument(
            "they need a setting that is a number, and no list of values", "from_, to"
        )
    if values is not None:
        if not isinstance(values, Iterable):
            raise not_allowed("values", values, "a list")
        listed = values.split(",") if isinstance(values, str) else values
        if read := [checked(replace(parameter, name="values"), each) for each in listed]:
            return read
        raise BadArgument("it is empty; give at least one value", "values")
    usual = usual_span(parameter, present) if isinstance(parameter, Number) else (0, 0)
    first, last = (
        end if given is None else checked(Number(name=name), given)
        for name, given, end in zip(("from_", "to"), (low, high), usual, strict=True)
    )
    with argument("from_, to"):
        return values_for(parameter, first, last, steps)
