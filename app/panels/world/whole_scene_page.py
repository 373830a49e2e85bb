"""What the scene's inspector shows while nothing is selected."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QPushButton

from braitenberg.app.panels.world.pages import ScenePage
from braitenberg.app.state.studio import StudioState
from braitenberg.app.state.user.preferences import RECENT_SCENES
from braitenberg.app.theme.safe_text import sentence, shortened, tooltip
from braitenberg.app.widgets.buttons import link_button
from braitenberg.app.widgets.controls import ComboBox
from braitenberg.app.widgets.labels import plain_label
from braitenberg.app.widgets.live_menu import LiveMenu
from braitenberg.app.widgets.parameter_editors import ChoicesEditor
from braitenberg.app.widgets.text_fields import TextBox, show_text, text_field
from braitenberg.nodes.declare.parameters import Choices, Params
from braitenberg.nodes.parts.registry import parts_for
from braitenberg.sim.challenges.challenge_schema import CHALLENGE_SETTINGS
from braitenberg.sim.challenges.goals import GOALS
from braitenberg.sim.engine.measures import MEASURES
from braitenberg.sim.scene_editing import edits
from braitenberg.sim.scene_editing.draft import MEASURE
from braitenberg.sim.scene_editing.edits import SceneEdit
from braitenberg.sim.scene_editing.things import GOAL_TEMPLATES
from braitenberg.vehicles.io.storage import stem_of

MOST_RECENT = 5


class WholeScenePage(ScenePage):
    """The page with the scene's measure and its rules, and the scenes that were lately used."""

    def __init__(self, state: StudioState) -> None:
        super().__init__(state)
        self.fill()
        self.column.addStretch()

    def fill(self) -> None:
        self._add_measure()
        self.add_rules()
        recent = self.state.preferences.recent_files(RECENT_SCENES)[:MOST_RECENT]
        self.recent = [
            link_button(shortened(stem_of(p), 30), partial(self.state.files.open, p))
            for p in recent
        ]
        if recent:
            self.add_heading("Recent scenes")
        for button, path in zip(self.recent, recent, strict=True):
            button.setToolTip(tooltip(str(path)))
            self.column.addWidget(button)

    def add_rules(self) -> None:
        world = self.editor.draft.world
        self.add_heading("Rules")
        self.preset = self._add_choice("Preset", {name: sentence(name) for name in world.presets})
        self.preset.activated.connect(self._choose_preset)
        self.add_form("rules", world.rules, edits.set_rules)

    def refresh(self) -> None:
        draft = self.editor.draft
        self.preset.setCurrentIndex(self.preset.findData(draft.world.preset_of(draft.scene)))
        self.forms["rules"].show_values(draft.world.rules_of(draft.scene))
        if "measure" in self.forms:
            self.forms["measure"].show_values(self.editor.things[MEASURE].values)

    def _add_choice(self, name: str, options: dict[str, str]) -> ComboBox:
        box = ComboBox()
        box.setAccessibleName(name)
        for key, title in options.items():
            box.addItem(title, key)
        self.column.addWidget(box)
        return box

    def _add_measure(self) -> None:
        draft = self.editor.draft
        is_table = draft.scene.world == "tabletop"
        kinds = {name: k.title for name, k in MEASURES.items() if is_table or not k.needs_table}
        self.add_heading("Judged by")
        none = "Points and deaths" if draft.world.rated else "Nothing yet"
        self.measure = self._add_choice("Measure", {"": none, **kinds})
        self.measure.activated.connect(self._choose_measure)
        if draft.scene.measure:
            name = draft.scene.measure["kind"]
            self.measure.setCurrentIndex(self.measure.findData(name))
            self.column.addWidget(
                plain_label(f"{sentence(MEASURES[name].meaning)}.", "dim", wrap=True)
            )
            self.add_form("measure", MEASURES[name].parameters, self._set_measure)

    def _set_measure(self, keys: Params) -> SceneEdit:
        return edits.set_keys("Change", {self.editor.things[MEASURE]: keys})

    def _choose_measure(self) -> None:
        name, old = self.measure.currentData(), self.editor.draft.scene.measure
        if name != (old["kind"] if old else ""):
            required = (key for key in MEASURES[name].parameters if key.required) if name else ()
            measure = (
                {"kind": name, **{key.name: key.default for key in required}} if name else None
            )
            self.editor.apply(
                edits.set_scene("Choose the measure", partial(replace, measure=measure))
            )

    def _choose_preset(self) -> None:
        self.editor.apply(edits.set_preset(self.preset.currentData()))


class ChallengePage(WholeScenePage):
    """The page with the brief and the terms of the challenge that is being made."""

    def fill(self) -> None:
        self._serial = object()
        self.column.addWidget(plain_label("Your challenge", "heading"))
        words = "Drag goals in from the palette, and tell your pupils what to do."
        self.column.addWidget(plain_label(words, "dim", wrap=True))
        self.save, self.add_goal = QPushButton("Save and try…"), QPushButton("More goals")
        self.save.setObjectName("primary")
        self.save.clicked.connect(self._save)
        self.add_goal.setMenu(LiveMenu("Goals", self, self._offer_goals))
        buttons = QHBoxLayout()
        for button in (self.save, self.add_goal):
            buttons.addWidget(button)
        self.column.addLayout(buttons)
        self.lines = {key: text_field(sentence(key), sentence(key)) for key in ("name", "author")}
        self.boxes = {
            "brief": TextBox("Brief", "The brief"),
            "hints": TextBox("Hints", "Hints, one a line"),
        }
        for key, line in self.lines.items():
            line.textEdited.connect(partial(self._type, key))
            self.column.addWidget(line)
        for key, box in self.boxes.items():
            box.setFixedHeight(64)
            box.edited.connect(partial(self._type, key))
            self.column.addWidget(box)
        types = tuple(part.type for part in parts_for(self.editor.draft.world.body))
        terms = (
            replace(t, implied=types) if isinstance(t, Choices) else t for t in CHALLENGE_SETTINGS
        )
        if isinstance(
            parts := self.add_form("terms", terms, _set_terms).editors["parts"], ChoicesEditor
        ):
            parts.limit_to(types)
        self.from_vehicle = QCheckBox("Pupils begin with my vehicle")
        self.from_vehicle.clicked.connect(partial(self._type, "from_vehicle"))
        self.column.addWidget(self.from_vehicle)
        self.column.addWidget(link_button("Stop making a challenge", self.editor.end_challenge))
        self.add_rules()

    def refresh(self) -> None:
        super().refresh()
        terms = self.editor.draft.terms
        assert terms is not None
        for key, line in self.lines.items():
            show_text(line, terms[key])
        for key, box in self.boxes.items():
            box.show_text(terms[key])
        self.forms["terms"].show_values(terms)
        self.from_vehicle.setChecked(terms["from_vehicle"])

    def _type(self, key: str, value: object = None) -> None:
        value = self.from_vehicle.isChecked() if key == "from_vehicle" else value
        self.editor.apply(_set_terms({key: value}), series=(self._serial, key))

    def _offer_goals(self, menu: LiveMenu) -> None:
        for name, kind in GOALS.items():
            if kind.only_for in (None, self.editor.draft.world.body):
                menu.offer(kind.title, partial(self.editor.add_new, GOAL_TEMPLATES[name], 0j))

    def _save(self) -> None:
        state = self.state
        if path := state.scene_files.save_challenge():
            state.files.open(path)
            state.layout.switch_workspace("design")
            state.messages.note(f"Saved {path}. This is what your pupils will see.")


def _set_terms(keys: Params) -> SceneEdit:
    return SceneEdit(
        "Change the challenge", lambda draft: replace(draft, terms={**(draft.terms or {}), **keys})
    )
