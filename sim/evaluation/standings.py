"""From finished games to a table of standings."""

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

from braitenberg.sim.evaluation.entries import Entry
from braitenberg.sim.evaluation.estimates import Estimate, estimate
from braitenberg.sim.evaluation.rating import differences, rating_of
from braitenberg.sim.evaluation.series import Games
from braitenberg.sim.runs.result import GameResult
from braitenberg.sim.runs.tabular import Tabular
from braitenberg.vehicles.model.vehicle import Vehicle


@dataclass(frozen=True)
class Standing(Tabular):
    """One entrant's place in a tournament, from 1, with its `vehicle`, `file` and `games`.

    `score`, `ticks` and `ticks_to_ten_lives` are each an `Estimate`, and `ten_lives` counts the
    games that ended so. `too_close` says that it cannot be told from the entrant below it.
    `same_wiring` has the places of those that it is a copy of. `measure` is the `Estimate` of the
    scene's measure, which then decides the places, or else `None`.

    >>> from braitenberg.sim import hold_tournament
    >>> first = hold_tournament(["coward", "archer"], games=10, seed=1).standings[0]
    >>> first.place, first.vehicle.name, first.score.mean > 1000, first.too_close
    (1, '2F Archer', True, False)
    """

    place: int
    vehicle: Vehicle
    file: str
    score: Estimate
    high_score: int
    ticks: Estimate
    ten_lives: int
    ticks_to_ten_lives: Estimate
    too_close: bool
    same_wiring: tuple[int, ...]
    games: tuple[GameResult, ...] = field(repr=False)
    measure: Estimate | None = field(default=None, repr=False)

    def _rows(self) -> list[dict[str, Any]]:
        return list(map(asdict, self.games))


def merits_of(standing: Standing) -> tuple[list[float], Estimate]:
    """What is plotted of each game, which is the measure or else the score, and its mean."""
    values = [game.score if game.measure is None else game.measure for game in standing.games]
    return values, standing.measure or standing.score


class _EntryGames(NamedTuple):
    """One entrant's games, and the figures that it is ranked by."""

    entry: int
    games: Games
    won: Games
    """The games that reached ten lives."""

    @property
    def leads(self) -> bool:
        """Whether it reached ten lives in more than half of its games."""
        return 2 * len(self.won) > len(self.games)

    @property
    def score(self) -> Estimate:
        return estimate(game.score for game in self.games.values())

    @property
    def measure(self) -> Estimate | None:
        values = [game.measure for game in self.games.values() if game.measure is not None]
        return estimate(values) if values else None

    @property
    def ticks(self) -> Estimate:
        return estimate(game.ticks for game in self.games.values())

    @property
    def ticks_to_win(self) -> Estimate:
        return estimate(game.ticks for game in self.won.values())

    @property
    def order(self) -> tuple[float, ...]:
        """Its sort key. Of two that tie, the one that lasted longer comes first."""
        if not self.games:
            return (math.inf, math.inf)
        if measure := self.measure:
            return (-measure.mean, -self.ticks.mean)
        return (
            self.ticks_to_win.mean if self.leads else math.inf,
            -self.score.mean,
            -self.ticks.mean,
        )


def _too_close(upper: _EntryGames, lower: _EntryGames) -> bool:
    """Whether two neighbours in the standings cannot be told apart.

    Their paired games are compared on whatever put the one above the other.
    """
    if not lower.games:
        return False
    if upper.measure:
        lead = differences(upper.games, lower.games, rating_of)
    elif lower.leads:
        lead = differences(lower.won, upper.won, lambda game: game.ticks)
    elif upper.leads:
        lead = differences(upper.games, lower.games, lambda game: game.end == "ten_lives")
    else:
        lead = differences(upper.games, lower.games, lambda game: game.score)
    gap = estimate(lead)
    return not gap.mean > gap.margin


def rank(
    entries: Sequence[Entry], games: Sequence[Games], copies: Sequence[Sequence[int]]
) -> tuple[Standing, ...]:
    """The standings, best first. `copies` has, for each entry, the others with its wiring."""
    records = [
        _EntryGames(index, played, {at: g for at, g in played.items() if g.end == "ten_lives"})
        for index, played in enumerate(games)
    ]
    records.sort(key=lambda record: record.order)
    places = {record.entry: place for place, record in enumerate(records, 1)}
    return tuple(
        Standing(
            place=place,
            vehicle=entries[record.entry].vehicle,
            file=entries[record.entry].file,
            score=record.score,
            high_score=max((game.score for game in record.games.values()), default=0),
            ticks=record.ticks,
            ten_lives=len(record.won),
            ticks_to_ten_lives=record.ticks_to_win,
            too_close=place < len(records) and _too_close(record, records[place]),
            same_wiring=tuple(sorted(places[index] for index in copies[record.entry])),
            games=tuple(record.games.values()),
            measure=record.measure,
        )
        for place, record in enumerate(records, 1)
    )
