"""The tournament panel: entrants and terms on the left, and the outcome on the right."""

import json
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from braitenberg.app.panels.compete.entrants import Entrants
from braitenberg.app.panels.compete.tournament_results import TournamentResults
from braitenberg.app.state.documents.open_vehicle import OpenVehicle
from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.safe_text import one_line
from braitenberg.app.widgets.dialogs import Dialogs
from braitenberg.app.widgets.labels import plain_label
from braitenberg.app.widgets.live_menu import LiveMenu
from braitenberg.app.widgets.panel_layout import lay_out_panel
from braitenberg.app.widgets.parameter_form import ValuesForm
from braitenberg.app.widgets.series_control import SeriesControl
from braitenberg.nodes.declare.parameters import Choice, Choices, Number
from braitenberg.nodes.declare.wording import counted
from braitenberg.nodes.parts.registry import CATALOGUE, parts_for
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.evaluation.entries import EntryList
from braitenberg.sim.evaluation.series import GAMES
from braitenberg.sim.evaluation.tournament import ATTACK_TICKS, Tournament, TournamentRun
from braitenberg.sim.evaluation.tournament_tables import (
    STANDINGS_LEGEND,
    games_csv,
    heading_of,
    standings_csv,
    tournament_data,
)
from braitenberg.sim.exports.html_report import report_html
from braitenberg.sim.runs.result import GameResult
from braitenberg.sim.scenes.scene_schema import SEED
from braitenberg.sim.worlds.registry import WORLDS
from braitenberg.vehicles.document import Document
from braitenberg.vehicles.model.limits import Limits
from braitenberg.vehicles.model.vehicle import MAX_NODES, Vehicle

WORLD = WORLDS[Scene.world]
AS_IN_GAME = "as-in-game"
INVITATION = "Add vehicles or a whole folder, and press Start. Every entrant plays the same games."
PARTS = Choices(
    name="parts",
    title="Parts",
    help="An entry with any other part is left out.",
    null_means="all parts",
    options={part.type: part.title for part in parts_for(WORLD.body)},
    implied=tuple(part.type for part in parts_for(WORLD.body)),
)
SETTINGS = (
    replace(GAMES, default=100, help="How many games each entrant plays."),
    replace(SEED, null_means="random", help="The same seed gives the same games again."),
    Choice(
        name="rules",
        title="Rules",
        default=next(iter(WORLD.presets)),
        options={**WORLD.preset_help, AS_IN_GAME: "the scene and rules of the game on show"},
    ),
    ATTACK_TICKS,
    Number(name="nodes", title="Most nodes", whole=True, low=1, high=MAX_NODES, null_means="any"),
    PARTS,
)
EXPORTS = {
    "A report with plots (HTML)…": ("", ".html", report_html),
    "The standings (CSV)…": ("", ".csv", standings_csv),
    "Every game (CSV)…": ("-games", ".csv", games_csv),
    "Everything (JSON)…": (
        "",
        ".json",
        lambda t: json.dumps(tournament_data(t), indent=2).encode(),
    ),
}


class TournamentPanel(QWidget):
    """The panel in which a tournament is set up, played and exported."""

    def __init__(self, state: StudioState) -> None:
        super().__init__()
        self._state = state
        self.contest: TournamentRun | None = None
        self.outcome: Tournament | None = None
        self._set_aside: str | None = None
        """The rules that were chosen for ships, while another body is on the canvas."""
        self.entrants, self.form = Entrants(state), ValuesForm(SETTINGS, ranges=False)
        self.control, self.results = SeriesControl("Start"), TournamentResults()
        self.heading = plain_label(INVITATION, "dim", wrap=True)
        self.export = QPushButton("Export…", autoDefault=True)
        self.export.setMenu(LiveMenu("Export", self, self._fill_exports))
        lay_out_panel(
            self,
            (self.entrants, self.form),
            self.control,
            (self.heading, self.export),
            self.results,
        )
        for widget in (self.export, self.results):
            widget.hide()
        self.setFocusProxy(self.control.button)
        self.form.refused.connect(state.messages.refuse)
        self.control.wanted.connect(self._begin)
        self.control.advanced.connect(self._show_outcome)
        self.results.replay_wanted.connect(self._replay)
        state.appearance.changed.connect(self.results.redraw)
        state.documents.opened.connect(self._suit_the_body)
        self._suit_the_body()

    def _suit_the_body(self) -> None:
        """The presets are for ships, so anything else competes in the scene that it is in."""
        rules = self._set_aside or self.form.values["rules"]
        self._set_aside = None if self._state.vehicle.body == WORLD.body else rules
        self.form.put(rules=AS_IN_GAME if self._set_aside else rules)

    def _begin(self) -> None:
        self._state.documents.settle()
        if not self.form.is_sound():
            return
        terms, tab = self.form.values, self._state.tab
        scene, name = Scene().with_preset(terms["rules"]), ""
        if terms["rules"] == AS_IN_GAME:
            scene, name = tab.playback.scene, tab.scene_name
        banned = set() if terms["parts"] is None else set(PARTS.options) - set(terms["parts"])
        limits = Limits(frozenset(CATALOGUE) - banned, terms["nodes"])
        field = EntryList(WORLDS[scene.world].body, limits)
        self.entrants.enter_into(field)
        notes = [f"Left out: {error}" for error in field.left_out] + field.remarks
        if not field.entries:
            self.results.begin(notes, playing=False)
            self.results.show_standings(())
            self.heading.setText(INVITATION)
            self.export.hide()
            self._state.messages.refuse("There is no vehicle that can play. The notes say why.")
            return
        self.contest = TournamentRun(
            field, scene, terms["games"], terms["seed"], terms["ticks"], name
        )
        notes += [f"{source}: {warning}" for source, warning in self.contest.warnings()]
        self.results.begin(notes, playing=True)
        self.control.play(self.contest.series)

    def _show_outcome(self) -> None:
        assert self.contest
        self.outcome = outcome = self.contest.outcome()
        missing = len(outcome.left_out)
        left_out = f" {counted(missing, 'file')} left out: see Notes." if missing else ""
        heading = heading_of(outcome, self.control.running)
        self.heading.setText(one_line(f"{heading}{left_out} {STANDINGS_LEGEND}"))
        self.results.show_standings(outcome.standings)
        self.export.show()

    def _replay(self, vehicle: Vehicle, game: GameResult) -> None:
        assert self.outcome
        documents, scene = self._state.documents, replace(self.outcome.scene, seed=game.seed)
        tab = documents.tab_with(vehicle) or OpenVehicle(Document(vehicle), scene)
        tab.set_scene(scene, "tournament")
        documents.show(tab)
        self._state.playback.play_ahead()

    def _fill_exports(self, menu: LiveMenu) -> None:
        for title in EXPORTS:
            menu.offer(title, partial(self._export, title))

    def _export(self, title: str) -> None:
        assert self.outcome
        ending, suffix, encode = EXPORTS[title]
        suggestion = self._state.files.folder() / f"tournament-{self.outcome.seed}{ending}{suffix}"
        if path := Dialogs(self).export(
            "the tournament", suggestion, partial(encode, self.outcome)
        ):
            self._state.messages.note(f"Exported {path}")
