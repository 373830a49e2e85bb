"""The rating of a vehicle at each of several values of one weight or parameter."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from braitenberg.nodes.declare.parameters import Angle, Choice, Number, Parameter
from braitenberg.nodes.graph.elements import WEIGHT
from braitenberg.nodes.program.builder import build_pruned_program
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.evaluation.estimates import Estimate
from braitenberg.sim.evaluation.rating import (
    RatingFigures,
    Verdict,
    Yardstick,
    rated_scene,
    rating_change,
    rating_figures,
    verdict_on,
    yardstick_of,
)
from braitenberg.sim.evaluation.series import Series
from braitenberg.vehicles.edits.settings import Setting, value_text
from braitenberg.vehicles.edits.symmetry import Symmetric
from braitenberg.vehicles.edits.within_circuit import WithinCircuit
from braitenberg.vehicles.model.circuit_view import scope_of
from braitenberg.vehicles.model.vehicle import Vehicle

STEPS = Number(name="steps", title="Steps", whole=True, low=2, high=200, default=11)
USUAL_GAMES = 100


def usual_span(parameter: Number, value: float) -> tuple[float, float]:
    """The lowest and highest values that a sweep tries unless it is told otherwise.

    They go from nothing to twice the value; or round zero, as far as its slider goes.
    """
    low, high = parameter.usual_range
    if isinstance(parameter, Angle):
        return value - 45, value + 45
    if value and (parameter is WEIGHT or not low < 0 < high or not low <= value <= high):
        low, high = (0.2 * value, 2.2 * value) if parameter.low > 0 else sorted((0, 2 * value))
    return max(round(low, 9), parameter.low), min(round(high, 9), parameter.high)


def values_for(parameter: Parameter, low: float, high: float, steps: int) -> list[Any]:
    """Evenly spaced numbers, or all of a choice's options. Raises `InputError`."""
    if not isinstance(parameter, Number):
        return list(parameter.options) if isinstance(parameter, Choice) else [False, True]
    for end in (low, high):
        parameter.read(round(end) if parameter.whole and math.isfinite(end) else end)
    spaced = np.linspace(low, high, steps).tolist()
    tidy = [round(value) if parameter.whole else float(f"{value:.6g}") for value in spaced]
    return sorted({parameter.read(value) for value in tidy})


class SweepPoint(NamedTuple):
    """One value of a sweep, and how the vehicle rates with it."""

    value: Any
    card: RatingFigures
    change: Estimate
    """Of the rating, from that of the vehicle as it is, on the same seeds."""


class Sweep:
    """A vehicle at several values of one setting, and the `series` that rates each."""

    def __init__(
        self,
        vehicle: Vehicle,
        setting: Setting,
        values: Sequence[Any],
        scene: Scene,
        seed: int,
        games: int,
        mirrored: bool = False,
    ) -> None:
        """Plan the games. Raises `InputError` for a bad value.

        The present value is always among those tried.
        """
        self.vehicle, self.setting = vehicle, setting
        self.present = setting.value_in(vehicle)
        self.values = list(dict.fromkeys([*values, self.present]))
        if isinstance(setting.parameter, Number):
            self.values.sort()
        edits = [Symmetric(e) if mirrored else e for e in map(setting.edit, self.values)]
        scope = scope_of(vehicle, setting.id)
        programs = [
            build_pruned_program(WithinCircuit(scope, edit).apply(vehicle).graph())
            for edit in edits
        ]
        self.yardstick = yardstick_of(scene)
        self.series = Series(programs, rated_scene(scene), seed, games)

    def points(self) -> list[SweepPoint]:
        games = [self.series.results(index) for index in range(len(self.values))]
        present = games[self.values.index(self.present)]
        return [
            SweepPoint(value, rating_figures(played), rating_change(played, present).rating)
            for value, played in zip(self.values, games, strict=True)
        ]


def conclusion(points: Sequence[SweepPoint], yardstick: Yardstick) -> str:
    """A sentence that names the best value, if any is clearly better than the present one."""
    better = [each for each in points if verdict_on(each.change, True) is Verdict.BETTER]
    if not better:
        return "No value is clearly better than the present one."
    best = max(better, key=lambda point: point.change.mean)
    return f"The best is {value_text(best.value)}, by {yardstick.text(best.change, signed=True)}."
