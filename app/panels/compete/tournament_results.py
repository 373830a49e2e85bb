"""A tournament's outcome: the standings, one entrant's games, and plots."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QPlainTextEdit, QTabWidget

from braitenberg.app import theme
from braitenberg.app.theme.safe_text import printable
from braitenberg.app.widgets.chart import Chart, line_pen
from braitenberg.app.widgets.row_table import RowTable
from braitenberg.sim.evaluation.columns import Column
from braitenberg.sim.evaluation.entrant_names import entrant_names
from braitenberg.sim.evaluation.estimates import decimals_for, figure_text
from braitenberg.sim.evaluation.standings import Standing, merits_of
from braitenberg.sim.evaluation.survival import survival
from braitenberg.sim.evaluation.tournament_tables import (
    STANDING_COLUMNS,
    STANDINGS_LEGEND,
    notes_on,
)
from braitenberg.sim.runs.result import ENDING_TEXTS, GameResult

MOST_PLOTTED = len(theme.SERIES_ROLES)
CURVE_POINTS, LONGEST_NAME = 200, 16


class Game(NamedTuple):
    """One row of the table of an entrant's games."""

    number: int
    result: GameResult
    standing: Standing


def killers_text(game: GameResult) -> str:
    counts = Counter(game.killed_by).most_common()
    return ", ".join(f"{count} {kind.replace('_', ' ')}" for kind, count in counts)


def measure_cell(game: Game) -> str:
    value = game.result.measure
    return "" if value is None else figure_text(value, decimals_for(value))


def _count(title: str, name: str, only_for: str = "") -> Column:
    def text(game: Game) -> str:
        applies = only_for in ("", game.standing.vehicle.body)
        return f"{getattr(game.result, name):,}" if applies else ""

    return Column(title, text, lambda game: getattr(game.result, name), optional=bool(only_for))


GAME_COLUMNS = (
    Column("Game", lambda g: str(g.number), lambda g: g.number),
    Column("Measure", measure_cell, lambda g: g.result.measure or 0, optional=True),
    _count("Score", "score"),
    _count("Ticks", "ticks"),
    _count("Deaths", "deaths"),
    _count("Shots", "shots_fired", only_for="ship"),
    _count("Hits", "shots_hit", only_for="ship"),
    Column("End", lambda g: ENDING_TEXTS[g.result.end]),
    Column("Killed by", lambda g: killers_text(g.result), optional=True),
    Column("Seed", lambda g: str(g.result.seed), lambda g: g.result.seed),
    Column("Lives, in ticks", lambda g: ";  ".join(f"{n:,}" for n in g.result.life_ticks[:40])),
)

COLUMNS = (
    *STANDING_COLUMNS[:-1],
    Column("Remarks", lambda each: notes_on(replace(each, too_close=False)), optional=True),
)
"""The sign before a place says that it is too close to call, so the table need not."""


class TournamentResults(QTabWidget):
    """The tabs that show a tournament's standings, games, plots and notes."""

    replay_wanted = Signal(object, object)
    """A vehicle, and the result of one of its games."""

    def __init__(self) -> None:
        super().__init__(documentMode=True)
        self._standings: Sequence[Standing] = ()
        self._names: dict[int, str] = {}
        self.standings = RowTable("Standings", COLUMNS, lambda s: (id(s.vehicle), s.file))
        self.games = RowTable("Games", GAME_COLUMNS, lambda game: game.number)
        self.scores, self.survival = Chart("Scores"), Chart("Survival")
        self.notes = QPlainTextEdit(readOnly=True)
        self.notes.setAccessibleName("Notes")
        for title, widget, tip in (
            (
                "Standings",
                self.standings,
                f"Double-click an entrant for its games. {STANDINGS_LEGEND}",
            ),
            ("Games", self.games, "Double-click a game to replay it in the debugger."),
            ("Score", self.scores, "The box is the middle half of the games; the dot, the mean."),
            ("Survival", self.survival, "The share of lives that last longer than so many ticks."),
            ("Notes", self.notes, ""),
        ):
            self.addTab(widget, title)
            widget.setStatusTip(tip)
        self.standings.picked.connect(self._show_chosen)
        self.standings.opened.connect(self._turn_to_games)
        self.games.opened.connect(self._replay)
        self.currentChanged.connect(self.redraw)

    def begin(self, notes: list[str], playing: bool) -> None:
        self.show()
        self.standings.unsort()
        self.notes.setPlainText(printable("\n\n".join(notes)) or "Nothing to remark on.")
        self.setTabText(self.indexOf(self.notes), f"Notes ({len(notes):,})")
        self.setCurrentWidget(self.standings if playing else self.notes)

    def show_standings(self, standings: Sequence[Standing]) -> None:
        self._standings, self._names = standings, entrant_names(standings, LONGEST_NAME)
        self.standings.show_rows(standings)
        for at, column in enumerate(COLUMNS):
            self.standings.setColumnHidden(at, not column.is_shown(standings))
        self._show_chosen()

    def redraw(self) -> None:
        """Plot the leaders, and whichever entrant is selected."""
        chosen, shown = self._chosen(), list(self._standings[:MOST_PLOTTED])
        if chosen and chosen.place > MOST_PLOTTED:
            shown[-1] = chosen
        shown = [standing for standing in shown if standing.games]
        if self.currentWidget() is self.scores:
            self._plot_scores(shown)
        elif self.currentWidget() is self.survival:
            self._plot_survival(shown)

    def _chosen(self) -> Standing | None:
        return self.standings.chosen or next(iter(self._standings), None)

    def _show_chosen(self) -> None:
        chosen = self._chosen()
        games = [Game(n, game, chosen) for n, game in enumerate(chosen.games, 1)] if chosen else []
        self.games.show_rows(games)
        for at, column in enumerate(GAME_COLUMNS):
            self.games.setColumnHidden(at, not column.is_shown(games))
        title = f"Games of {self._names[chosen.place]}" if chosen else "Games"
        self.setTabText(self.indexOf(self.games), title.replace("&", "&&"))
        self.redraw()

    def _replay(self, game: Game) -> None:
        self.replay_wanted.emit(game.standing.vehicle, game.result)

    def _turn_to_games(self) -> None:
        self.setCurrentWidget(self.games)
        self.games.setFocus()

    def _plot_scores(self, shown: list[Standing]) -> None:
        chart, bottom, top = self.scores, 0.0, 0.0
        chart.begin("Measure" if shown and shown[0].measure else "Points")
        chart.left.setTicks([[(-row, self._names[each.place]) for row, each in enumerate(shown)]])
        chart.left.setWidth(116)
        for row, (standing, role) in enumerate(zip(shown, theme.SERIES_ROLES, strict=False)):
            values, figure = merits_of(standing)
            spread = np.percentile(values, (5, 25, 75, 95))
            bar = line_pen(role, 12, 0.25)
            bar.setCapStyle(Qt.PenCapStyle.FlatCap)
            chart.line(spread[[0, 3]], (-row, -row), line_pen(role, 1, 0.5))
            chart.line(spread[1:3], (-row, -row), bar)
            chart.interval(-row, figure, role, upright=False)
            bottom, top = min(bottom, spread[0], figure.mean), max(top, spread[3], figure.mean)
        chart.frame((bottom, top if top > bottom else 1.0), (0.5 - len(shown), 0.5))

    def _plot_survival(self, shown: list[Standing]) -> None:
        chart, curves = self.survival, [survival(standing.games) for standing in shown]
        chart.begin("Ticks", "% alive")
        top = max((float(np.percentile(ticks, 90)) for ticks, _ in curves), default=1.0)
        chart.frame((0, 1.2 * top), (0, 100))
        for row, (standing, (ticks, shares)) in enumerate(zip(shown, curves, strict=True)):
            xs = np.linspace(0, min(top, ticks[-1]), CURVE_POINTS)
            ys = 100 * shares[np.searchsorted(ticks, xs, side="right") - 1]
            chart.line(xs, ys, line_pen(theme.SERIES_ROLES[row], 1.5))
            chart.words(
                self._names[standing.place],
                theme.SERIES_ROLES[row],
                top,
                100,
                (0, 0.3 - 0.62 * row),
            )
