"""The sweep panel: the rating against one weight or parameter. A click on a point takes it."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from braitenberg.app.panels.compete.sweep_chart import SweepChart
from braitenberg.app.state.documents.open_vehicle import OpenVehicle
from braitenberg.app.state.studio import StudioState
from braitenberg.app.state.user.prompts import SearchEntry
from braitenberg.app.theme.safe_text import elided, one_line, sentence
from braitenberg.app.widgets.labels import plain_label
from braitenberg.app.widgets.panel_layout import SIDE_WIDTH, lay_out_panel
from braitenberg.app.widgets.parameter_form import ValuesForm
from braitenberg.app.widgets.series_control import SeriesControl
from braitenberg.nodes.declare.parameters import Number
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.program.program import Program
from braitenberg.sim.evaluation.scorecard import SEED
from braitenberg.sim.evaluation.series import GAMES
from braitenberg.sim.evaluation.sweep import (
    STEPS,
    USUAL_GAMES,
    Sweep,
    SweepPoint,
    conclusion,
    usual_span,
    values_for,
)
from braitenberg.vehicles.edits.settings import Setting, settings_of, value_text

SPAN = (
    Number(name="low", title="From", default=0.0, matters=lambda terms: terms["numeric"]),
    Number(name="high", title="To", default=1.0, matters=lambda terms: terms["numeric"]),
    replace(STEPS, matters=lambda terms: terms["numeric"]),
    replace(GAMES, default=USUAL_GAMES, help="How many games each value plays."),
)
INVITATION = "Choose a weight or parameter to see the rating at each of its values."
HINT = "Click a point to take its value. The ring marks the present one."


class SweepPanel(QWidget):
    """A choice of setting and its values, beside the plot of the rating at each."""

    def __init__(self, state: StudioState) -> None:
        super().__init__()
        self._state = state
        self.sweep: Sweep | None = None
        self._setting: Setting | None = None
        self._tab: OpenVehicle | None = None
        self._points: list[SweepPoint] = []
        self._program: Program | None = None
        """The last that the plot is known to hold for."""
        self.chooser = QPushButton("Choose what to sweep…", autoDefault=True)
        self.control = SeriesControl("Sweep")
        self.form = ValuesForm(SPAN, ranges=False, numeric=False)
        self.chart, self.remark = SweepChart(), plain_label(INVITATION, "dim", wrap=True)
        lay_out_panel(self, (self.chooser, self.form), self.control, (self.remark,), self.chart)
        self.chart.hide()
        self.setFocusProxy(self.chooser)
        self.form.refused.connect(state.messages.refuse)
        self.chooser.clicked.connect(self._offer_all)
        self.control.wanted.connect(self._begin)
        self.control.advanced.connect(self._read)
        self.chart.hovered.connect(self._describe)
        self.chart.taken.connect(self._take)
        state.evaluation.sweep_wanted.connect(self.choose)
        state.documents.vehicle_changed.connect(self._follow)

    def choose(self, among: frozenset[str]) -> None:
        """Offer the settings of these nodes and wires to sweep; or if they have none, all."""
        vehicle = self._state.whole_vehicle
        settings = list(settings_of(vehicle))
        settings = [each for each in settings if each.id in among] or settings
        if len(settings) == 1:
            self._take_up(settings[0])
        elif settings:
            entries = [
                SearchEntry(
                    s.title(vehicle), partial(self._take_up, s), value_text(s.value_in(vehicle))
                )
                for s in settings
            ]
            self._state.canvas.search("Sweep a weight or parameter", entries)
        else:
            self._state.messages.refuse("This vehicle has no weight or parameter yet.")

    def _offer_all(self) -> None:
        self.choose(frozenset())

    def _take_up(self, setting: Setting) -> None:
        """Start a sweep of this setting over its usual span."""
        vehicle, parameter = self._state.whole_vehicle, setting.parameter
        self._setting, self._tab = setting, self._state.tab
        title = elided(setting.title(vehicle), self.font(), SIDE_WIDTH - 34)
        self.chooser.setText(title.replace("&", "&&"))
        self.form.put(numeric=isinstance(parameter, Number))
        if isinstance(parameter, Number):
            low, high = usual_span(parameter, setting.value_in(vehicle))
            self.form.put(low=low, high=high)
        self._begin()

    def _applies(self) -> bool:
        state = self._state
        return state.tab is self._tab and self._setting in set(settings_of(state.whole_vehicle))

    def _begin(self) -> None:
        state, terms, setting = self._state, self.form.values, self._setting
        if not self.form.is_sound():
            return
        if setting is None or not self._applies():
            self.choose(state.selection.ids)
            return
        try:
            values = values_for(setting.parameter, terms["low"], terms["high"], terms["steps"])
            scene, games = state.playback.current.scene, terms["games"]
            self.sweep = Sweep(
                state.whole_vehicle, setting, values, scene, SEED, games, state.documents.symmetric
            )
        except InputError as error:
            state.messages.refuse(f"It cannot be swept. {sentence(str(error))}")
            return
        self._program = state.playback.current.program
        self.chart.show()
        self.control.play(self.sweep.series)
        self._describe(None)

    def _read(self) -> None:
        self._points = self.sweep.points() if self.sweep else []
        self._draw()
        if not self.control.running:
            self._describe(None)

    def _follow(self) -> None:
        if self.sweep and not self._state.document.attempting:
            self._draw()
            self._describe(None)

    def _draw(self) -> None:
        if sweep := self.sweep:
            setting = sweep.setting
            present = setting.value_in(self._state.whole_vehicle) if self._is_for_this() else None
            title, numeric = setting.title(sweep.vehicle), isinstance(setting.parameter, Number)
            self.chart.show_points(
                (one_line(title), sweep.yardstick.title), self._points, numeric, present
            )

    def _is_for_this(self) -> bool:
        return self.sweep is not None and self.sweep.setting == self._setting and self._applies()

    def _is_current(self) -> bool:
        return self._program is not None and self._program.acts_like(
            self._state.playback.current.program
        )

    def _describe(self, point: SweepPoint | None) -> None:
        if self.sweep is None:
            return
        yardstick = self.sweep.yardstick
        if point:
            change, figure = yardstick.text(point.change, True), yardstick.text(point.card.rating)
            text = f"At {value_text(point.value)}: {yardstick.title.lower()} {figure}"
            if point.value != self.sweep.present:
                text += f", or {change} from that at {value_text(self.sweep.present)}"
        elif not self._is_for_this():
            text = f"This plot is of {self.sweep.vehicle.name}, as it was when swept."
        elif not self._is_current():
            text = "The vehicle has changed since this was measured. Sweep again to be sure."
        else:
            text = HINT if self.control.running else f"{conclusion(self._points, yardstick)} {HINT}"
        self.remark.setText(one_line(text))

    def _take(self, point: SweepPoint) -> None:
        state = self._state
        if not (self.sweep and self._is_for_this()):
            state.messages.refuse("This plot is not of the vehicle on the canvas.")
            return
        state.documents.settle()
        current = self._is_current()
        setting = self.sweep.setting
        state.selection.select({setting.id})
        if state.documents.apply(setting.edit(point.value)):
            self._program = state.playback.current.program if current else self._program
            self._describe(point)
