"""A tournament's outcome: the standings, one entrant's games, and plots."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QPlainTextEdit, QSplitter, QTabWidget

from braitenberg.app.lab.chart import SERIES_ROLES, Chart, line_pen
from braitenberg.app.lab.table import RowTable
from braitenberg.app.look.words import one_line, printable
from braitenberg.sim.judging.ranking import Standing
from braitenberg.sim.judging.tables import STANDING_COLUMNS, Column, survival
from braitenberg.sim.playing import ENDINGS, GameResult

MOST_PLOTTED = len(SERIES_ROLES)
CURVE_POINTS = 200


class Game(NamedTuple):
    number: int
    result: GameResult
    standing: Standing


def killers_text(game: GameResult) -> str:
    counts = Counter(game.killed_by).most_common()
    return ", ".join(f"{count} {kind.replace('_', ' ')}" for kind, count in counts)


def _count(title: str, name: str) -> Column:
    return Column(
        title, lambda g: f"{getattr(g.result, name):,}", lambda g: getattr(g.result, name)
    )


GAME_COLUMNS = (
    Column("Game", lambda g: str(g.number), lambda g: g.number),
    _count("Score", "score"),
    _count("Ticks", "ticks"),
    _count("Deaths", "deaths"),
    _count("Shots", "shots_fired"),
    _count("Hits", "shots_hit"),
    Column("End", lambda g: ENDINGS[g.result.end]),
    Column("Killed by", lambda g: killers_text(g.result)),
    Column("Seed", lambda g: str(g.result.seed), lambda g: g.result.seed),
    Column("Lives, in ticks", lambda g: ";  ".join(f"{n:,}" for n in g.result.life_ticks[:40])),
)


def short_name(standing: Standing) -> str:
    name = one_line(standing.vehicle.name)
    return f"{standing.place}. {name if len(name) <= 16 else name[:15] + '…'}"


class Results(QSplitter):
    replay_wanted = Signal(object, object)
    """A vehicle, and the result of one of its games."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Vertical, childrenCollapsible=False)
        self._standings: Sequence[Standing] = ()
        self.standings = RowTable("Standings", STANDING_COLUMNS, lambda s: (id(s.vehicle), s.file))
        self.standings.setStatusTip("Click an entrant to list its games, or a heading to sort.")
        self.games = RowTable("Games", GAME_COLUMNS, lambda game: game.number)
        self.games.setStatusTip("Double-click a game to replay it in the debugger.")
        self.scores, self.survival = Chart("Scores"), Chart("Survival")
        self.scores.setStatusTip("The box is the middle half of the games; the dot, the mean.")
        self.survival.setStatusTip("The share of lives that last longer than so many ticks.")
        self.notes = QPlainTextEdit(readOnly=True)
        self.notes.setAccessibleName("Notes")
        self.game_tab, self.tabs = QTabWidget(documentMode=True), QTabWidget(documentMode=True)
        self.game_tab.addTab(self.games, "Games")
        for title, widget in (
            ("Score", self.scores),
            ("Survival", self.survival),
            ("Notes", self.notes),
        ):
            self.tabs.addTab(widget, title)
        lower = QSplitter(childrenCollapsible=False)
        lower.addWidget(self.game_tab)
        lower.addWidget(self.tabs)
        self.addWidget(self.standings)
        self.addWidget(lower)
        lower.setSizes([1000, 1000])
        self.setSizes([800, 1200])
        self.standings.picked.connect(self._show_chosen)
        self.standings.opened.connect(self._replay_first)
        self.games.opened.connect(self._replay)
        self.tabs.currentChanged.connect(self.redraw)

    def show_notes(self, lines: list[str], urgent: bool) -> None:
        self.show()
        self.notes.setPlainText(printable("\n".join(lines)) or "Nothing to remark on.")
        self.tabs.setTabText(self.tabs.indexOf(self.notes), f"Notes ({len(lines):,})")
        if urgent or self.tabs.currentWidget() is self.notes:
            self.tabs.setCurrentWidget(self.notes if urgent else self.scores)

    def show_standings(self, standings: Sequence[Standing]) -> None:
        self._standings = standings
        self.standings.show_rows(standings)
        for at, column in enumerate(STANDING_COLUMNS):
            self.standings.setColumnHidden(at, not column.is_telling(standings))
        self._show_chosen()

    def redraw(self) -> None:
        """The leaders, and whichever entrant is selected."""
        chosen, shown = self._chosen(), list(self._standings[:MOST_PLOTTED])
        if chosen and chosen.place > MOST_PLOTTED:
            shown[-1] = chosen
        shown = [standing for standing in shown if standing.games]
        if self.tabs.currentWidget() is self.scores:
            self._plot_scores(shown)
        elif self.tabs.currentWidget() is self.survival:
            self._plot_survival(shown)

    def _chosen(self) -> Standing | None:
        return self.standings.chosen or next(iter(self._standings), None)

    def _show_chosen(self) -> None:
        chosen = self._chosen()
        games = [Game(n, game, chosen) for n, game in enumerate(chosen.games, 1)] if chosen else []
        self.games.show_rows(games)
        title = f"Games of {short_name(chosen)}" if chosen else "Games"
        self.game_tab.setTabText(0, title.replace("&", "&&"))
        self.redraw()

    def _replay(self, game: Game) -> None:
        self.replay_wanted.emit(game.standing.vehicle, game.result)

    def _replay_first(self, standing: Standing) -> None:
        if standing.games:
            self.replay_wanted.emit(standing.vehicle, standing.games[0])

    def _plot_scores(self, shown: list[Standing]) -> None:
        chart, top = self.scores, 1.0
        chart.begin("Points")
        chart.left.setTicks([[(-row, short_name(each)) for row, each in enumerate(shown)]])
        chart.left.setWidth(116)
        for row, (standing, role) in enumerate(zip(shown, SERIES_ROLES, strict=False)):
            spread = np.percentile([game.score for game in standing.games], (5, 25, 75, 95))
            bar = line_pen(role, 12, 0.25)
            bar.setCapStyle(Qt.PenCapStyle.FlatCap)
            chart.line(spread[[0, 3]], (-row, -row), line_pen(role, 1, 0.5))
            chart.line(spread[1:3], (-row, -row), bar)
            chart.interval(-row, standing.score, role, upright=False)
            top = max(top, spread[3], standing.score.mean)
        chart.frame((0, top), (0.5 - len(shown), 0.5))

    def _plot_survival(self, shown: list[Standing]) -> None:
        chart, curves = self.survival, [survival(standing.games) for standing in shown]
        chart.begin("Ticks", "% of lives longer")
        top = max((float(np.percentile(ticks, 90)) for ticks, _ in curves), default=1.0)
        chart.frame((0, top), (0, 100))
        for row, (standing, (ticks, shares)) in enumerate(zip(shown, curves, strict=True)):
            xs = np.linspace(0, min(top, ticks[-1]), CURVE_POINTS)
            ys = 100 * shares[np.searchsorted(ticks, xs, side="right") - 1]
            chart.line(xs, ys, line_pen(SERIES_ROLES[row], 1.5))
            chart.words(short_name(standing), SERIES_ROLES[row], top, 100, (1, 0.2 - 0.62 * row))
