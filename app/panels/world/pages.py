"""What the scene's inspector shows for the things that are selected."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QPushButton, QVBoxLayout, QWidget

from braitenberg.app import theme
from braitenberg.app.state.scenes.scene_editor import Tool
from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.safe_text import menu_text, one_line, shortened
from braitenberg.app.widgets.buttons import link_button
from braitenberg.app.widgets.labels import plain_label
from braitenberg.app.widgets.live_menu import LiveMenu
from braitenberg.app.widgets.parameter_form import ParameterForm
from braitenberg.app.widgets.vehicle_choices import LIVE_COPY, offer_vehicles
from braitenberg.nodes.declare.parameters import Parameter, Params, Points
from braitenberg.sim.scene_editing import edits
from braitenberg.sim.scene_editing.draft import OWN_START
from braitenberg.sim.scene_editing.edits import SceneEdit
from braitenberg.sim.scene_editing.things import TRACES


class ScenePage(QWidget):
    """The base of a page: a column of forms, each of which edits the scene."""

    def __init__(self, state: StudioState) -> None:
        super().__init__()
        self.state, self.editor = state, state.scene
        self.forms: dict[str, ParameterForm] = {}
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(theme.MARGIN, 0, theme.MARGIN, theme.MARGIN)
        self.column.setSpacing(theme.SPACING)

    def refresh(self) -> None:
        raise NotImplementedError

    def add_heading(self, text: str) -> None:
        self.column.addWidget(plain_label(text.upper(), "section"))

    def add_form(
        self, name: str, keys: Iterable[Parameter], edit_for: Callable[[Params], SceneEdit]
    ) -> ParameterForm:
        def change(act: Callable[[SceneEdit], bool], key: str, value: Any) -> None:
            act(edit_for({key: value}))

        layout = self.state.layout
        form = self.forms[name] = ParameterForm(keys, shows_more=layout.shows_more_settings)
        form.in_centimetres = self.state.shows_centimetres
        form.unfolded.connect(layout.show_more_settings)
        form.edited.connect(partial(change, self.editor.apply))
        form.slid.connect(partial(change, self.editor.attempt))
        form.released.connect(self.editor.keep_attempt)
        form.refused.connect(self.state.messages.refuse)
        self.column.addWidget(form)
        return form


class ThingsPage(ScenePage):
    """The page for one thing, or for the settings that several share."""

    def __init__(self, state: StudioState) -> None:
        super().__init__(state)
        first, *others = things = self.editor.selected
        self.title = plain_label(style="heading", wrap=True)
        self.help = plain_label(style="dim", wrap=True)
        for label in (self.title, self.help):
            self.column.addWidget(label)
        self.runs = QPushButton(self)
        self.runs.setAccessibleName("Runs")
        self.runs.setMenu(
            LiveMenu("Runs", self, partial(offer_vehicles, state=state, take=self._run))
        )
        self.runs.setVisible(all(t.id.section == "start" and t.id != OWN_START for t in things))
        self.column.addWidget(self.runs)
        shared = (
            key
            for name, key in first.keys.items()
            if all(each.keys.get(name) is key for each in others)
            and not (
                isinstance(key, Points) or name == "png" or (name in ("x", "y") and first.trace)
            )
        )
        self.form = self.add_form("things", shared, self._set)
        self._line = next((key for key in TRACES if key in first.keys and not others), "")
        self.draw, self.erase = (
            link_button("", self._draw),
            link_button("Make it stand still", self._erase),
        )
        for button in (self.draw, self.erase):
            self.column.addWidget(button)
        self.column.addStretch()

    def refresh(self) -> None:
        first, *others = things = self.editor.selected
        self.title.setText(edits.named(things) if others else one_line(first.title))
        own = "Where your vehicle starts." if first.id == OWN_START else first.template.help
        self.help.setText("A change here sets them all." if others else own)
        mixed = {
            n for n in self.form.editors if any(t.values[n] != first.values[n] for t in others)
        }
        self.form.show_values(first.values, mixed)
        name = first.item["vehicle"].get("name", "Its own") if first.runs_another else LIVE_COPY
        self.runs.setText(menu_text(f"Runs: {shortened(str(name), 24)}  ▾"))
        has_line = bool(self._line and first.values[self._line])
        self.draw.setText("Draw it again" if self._line == "points" else "Draw a path for it")
        self.draw.setVisible(bool(self._line))
        self.erase.setVisible(has_line and self._line == "path")

    def _set(self, keys: Params) -> SceneEdit:
        return edits.set_keys("Change", dict.fromkeys(self.editor.selected, keys))

    def _run(self, vehicle: Params | None) -> None:
        self.editor.apply(self._set({"vehicle": vehicle}))

    def _draw(self) -> None:
        [thing] = self.editor.selected
        self.editor.take_tool(Tool(thing.template, self._line, thing.id))

    def _erase(self) -> None:
        start = self.editor.selected[0].corners[0]
        self.editor.apply(self._set({"path": None, "x": start.real, "y": start.imag}))
