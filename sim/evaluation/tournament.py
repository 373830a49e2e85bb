"""A tournament: its entrants play the same games, and are ranked."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from braitenberg.nodes.declare.parameters import Number
from braitenberg.nodes.declare.problems import InputError, Problem
from braitenberg.nodes.declare.wording import counted
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.evaluation.batch import WORKERS, play_reported
from braitenberg.sim.evaluation.budget import budget_breaches
from braitenberg.sim.evaluation.duplicate_entries import duplicates_among
from braitenberg.sim.evaluation.entries import EntryList
from braitenberg.sim.evaluation.estimates import estimate_cells
from braitenberg.sim.evaluation.rating import yardstick_of
from braitenberg.sim.evaluation.series import GAMES, Series, random_seed
from braitenberg.sim.evaluation.standings import Standing, rank
from braitenberg.sim.runs.arguments import (
    Names,
    SceneLike,
    VehicleLike,
    as_limits,
    as_list,
    as_scene,
    checked,
    with_preset,
)
from braitenberg.sim.runs.reporter import reporter
from braitenberg.sim.runs.tabular import Tabular
from braitenberg.sim.scenes.scene_file import measure_problems
from braitenberg.sim.scenes.scene_schema import SEED
from braitenberg.sim.worlds.registry import WORLDS
from braitenberg.vehicles.model.vehicle import Vehicle

USUAL_ENTRANTS = ("hunter", "archer", "hopper", "bomber")
ATTACK_TICKS = Number(
    name="ticks",
    title="Score attack",
    help="Play for this many ticks, with no stop at ten lives, and rank by mean score.",
    whole=True,
    low=1,
    high=2_000_000_000,
    unit="ticks",
    null_means="off",
)


@dataclass(frozen=True)
class Tournament(Tabular):
    """The outcome: its `seed`, its `standings`, best first, and the files that were `left_out`.

    Each of those is an `InputError`. Its other members are not public.

    >>> from braitenberg.sim import hold_tournament
    >>> outcome = hold_tournament(["archer", "bomber"], games=3, seed=5)
    >>> outcome.seed, len(outcome.standings), outcome.left_out
    (5, 2, ())
    """

    seed: int
    standings: tuple[Standing, ...] = field(repr=False)
    left_out: tuple[InputError, ...] = field(repr=False)
    scene: Scene = field(repr=False)
    games: int = field(repr=False)
    """How many each entrant was to play."""
    conditions: str = field(repr=False)
    """The rules and limits, in words."""

    def _caption(self) -> str:
        return f"Seed {self.seed}, {self.conditions}."

    def _rows(self) -> list[dict[str, Any]]:
        return [
            {"place": each.place, "name": each.vehicle.name, "author": each.vehicle.author}
            | {"file": each.file, "games": len(each.games)}
            | (estimate_cells("measure", each.measure) if each.measure else {})
            | estimate_cells("score", each.score)
            | estimate_cells("ticks", each.ticks)
            | {"ten_lives": each.ten_lives, "too_close": each.too_close}
            for each in self.standings
        ]


def score_attack(scene: Scene, ticks: int) -> Scene:
    """The scene with a fixed length, and no stop at ten lives."""
    return scene.with_rules(stop_at_lives=None, tick_limit=ticks)


def is_complete(tournament: Tournament) -> bool:
    return all(len(standing.games) == tournament.games for standing in tournament.standings)


def is_unarmed(vehicle: Vehicle) -> bool:
    """Whether it is a ship with no working wire to a cannon."""
    cannons = {node.id for node in vehicle.nodes if node.type == "motor.cannon" and not node.muted}
    return vehicle.body == "ship" and not any(
        wire.gain and wire.target.node in cannons for wire in vehicle.wires
    )


class TournamentRun:
    """A tournament from its first game to its last. `series` plays it."""

    def __init__(
        self,
        entry_list: EntryList,
        scene: Scene,
        games: int,
        seed: int | None = None,
        ticks: int | None = None,
        scene_name: str = "",
    ) -> None:
        self.field = entry_list
        self._copies = duplicates_among(entry_list.entries)
        self._conditions = ", ".join(_conditions(entry_list, scene, games, ticks, scene_name))
        self.series = Series(
            [entry.program for entry in entry_list.entries],
            scene if ticks is None else score_attack(scene, ticks),
            random_seed() if seed is None else seed,
            games,
        )

    def warnings(self) -> Iterator[tuple[str, str]]:
        """Warnings about the entries, each as the entry's name and a message."""
        entries = self.field.entries
        for index, (entry, copies) in enumerate(zip(entries, self._copies, strict=True)):
            source = entry.file or entry.vehicle.name
            for problem in measure_problems(self.series.scene, entry.vehicle):
                yield source, problem.message
            if is_unarmed(entry.vehicle) and not self.series.scene.measure:
                yield source, "it has no working cannon, so it cannot score"
            if any(budget_breaches(entry.program, self.series.games * self.series.ticks)):
                yield source, "it is so much work that it holds up the rest; consider a limit"
            if entry.vehicle.scene is not None:
                yield source, "its own scene is not used; all entrants play the same one"
            if copies and copies[0] < index:
                first = entries[copies[0]]
                yield source, f"it has the same wiring as {first.file or first.vehicle.name}"

    def outcome(self) -> Tournament:
        """The standings from the games that have finished."""
        series, entries = self.series, self.field.entries
        games = [series.results(index) for index in range(len(entries))]
        standings = rank(entries, games, self._copies)
        left_out = tuple(self.field.left_out)
        return Tournament(
            series.seed, standings, left_out, series.scene, series.games, self._conditions
        )


def rules_text(scene: Scene, scene_name: str = "") -> str:
    """A scene's rules in a few words, such as "fair rules, changed"."""
    changed = ", changed" if set(scene.rules) - {"preset"} and not scene_name else ""
    place = f", {'scene ' * ('scene' not in scene_name)}{scene_name}" if scene_name else ""
    return f"{WORLDS[scene.world].preset_of(scene)} rules{changed}{place}"


def _conditions(
    entry_list: EntryList, scene: Scene, games: int, ticks: int | None, scene_name: str
) -> Iterator[str]:
    """The phrases that say how a tournament was played."""
    yield f"{counted(games, 'game')} each"
    if ticks is not None:
        yield f"a score attack of {counted(ticks, 'tick')}"
    yield rules_text(scene, scene_name)
    if scene.measure:
        yield f"ranked by {yardstick_of(scene).meaning}"
    if limits := str(entry_list.limits):
        yield limits


def hold_tournament(
    vehicles: Iterable[VehicleLike] = USUAL_ENTRANTS,
    *,
    games: int = 10,
    seed: int | None = None,
    scene: SceneLike | None = None,
    rules: str | None = None,
    ticks: int | None = None,
    workers: int | None = None,
    allow: Names | None = None,
    ban: Names | None = None,
    max_nodes: int | None = None,
) -> Tournament:
    """Rank vehicles, gallery names, files and folders, as `braitenberg tournament` does.

    `seed` is random unless given, and `ticks` makes it a score attack. A bad file is left out;
    anything else that is wrong raises `InputError`.

    >>> from braitenberg.sim import hold_tournament
    >>> standings = hold_tournament(games=20, seed=1).standings
    >>> [standing.vehicle.name for standing in standings[:2]]
    ['3F Hopper', '1F Hunter']
    """
    scene = with_preset(as_scene(scene) or Scene(), rules)
    entry_list = EntryList(WORLDS[scene.world].body, as_limits(allow, ban, max_nodes))
    for each in as_list("vehicles", vehicles):
        if isinstance(each, Vehicle):
            entry_list.enter(each)
        else:
            entry_list.gather(os.fspath(each))
    if not entry_list.entries:
        left_out = entry_list.left_out
        raise left_out[0] if left_out else InputError("there is no vehicle to enter")
    contest = TournamentRun(
        entry_list, scene, checked(GAMES, games), checked(SEED, seed), checked(ATTACK_TICKS, ticks)
    )
    for error in entry_list.left_out:
        reporter().problems(error.source, error.problems)
    for source, warning in contest.warnings():
        reporter().problems(source, [Problem(warning, severity="warning")])
    return play_reported(contest.series, checked(WORKERS, workers), contest.outcome)
