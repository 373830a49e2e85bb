"""The form in which a teacher makes a challenge from the scene on show."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QHBoxLayout,
    QListWidget,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from braitenberg.app.panels.challenge.goal_map import GoalMap
from braitenberg.app.state.documents.open_vehicle import OpenVehicle
from braitenberg.app.state.studio import StudioState
from braitenberg.app.state.user.prompts import Role
from braitenberg.app.theme.safe_text import sentence
from braitenberg.app.widgets.dialogs import Dialogs
from braitenberg.app.widgets.labels import plain_label
from braitenberg.app.widgets.live_menu import LiveMenu
from braitenberg.app.widgets.parameter_editors import ChoicesEditor
from braitenberg.app.widgets.parameter_form import ValuesForm
from braitenberg.app.widgets.text_fields import TextBox, text_field
from braitenberg.nodes.declare.parameters import Choices, Params
from braitenberg.nodes.parts.registry import parts_for
from braitenberg.sim.challenges.challenge import Challenge
from braitenberg.sim.challenges.challenge_file import (
    SUFFIX,
    contradictions,
    new_goal,
    save_challenge,
)
from braitenberg.sim.challenges.challenge_schema import CHALLENGE_SETTINGS, MOST_GOALS
from braitenberg.sim.challenges.goals import GOALS, task_text
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.engine.world import MultiVehicleWorld


def scene_on_show(tab: OpenVehicle) -> Scene:
    """A tab's scene as it starts; or for Asteroids that was posed by hand, as it is now."""
    run = tab.playback.run
    posed = any(inputs.posings for inputs in run.inputs.values())
    return (
        run.world.as_scene()
        if posed and not isinstance(run.world, MultiVehicleWorld)
        else tab.playback.opening_scene
    )


class ChallengeEditor(QDialog):
    """The dialog in which a challenge's brief, limits and goals are set, and saved."""

    def __init__(self, parent: QWidget, state: StudioState) -> None:
        super().__init__(parent)
        tab = state.tab
        self._scene = scene_on_show(tab)
        self._vehicle = tab.document.vehicle
        self._files = state.files
        self.path: Path | None = None
        self.setWindowTitle("Make a challenge from this scene")
        self.name, self.author = text_field("Name", "Name"), text_field("Author", "Author")
        self.brief = TextBox("Brief", "The brief")
        self.hints = TextBox("Hints", "Hints, one a line")
        types = tuple(part.type for part in parts_for(self._vehicle.body))
        self.settings = ValuesForm(
            [
                replace(t, implied=types) if isinstance(t, Choices) else t
                for t in CHALLENGE_SETTINGS
            ],
            ranges=False,
        )
        if isinstance(parts := self.settings.editors["parts"], ChoicesEditor):
            parts.limit_to(types)
        self.from_this = QCheckBox("Pupils begin with the vehicle on the canvas")
        self.map = GoalMap(self._scene)
        self.goal_list = QListWidget()
        self.goal_form = ValuesForm(())
        self.error = plain_label(style="error", wrap=True)
        self.add, self.remove, self.cancel, self.save = (
            QPushButton(text, autoDefault=False)
            for text in ("Add a goal…", "Remove", "Cancel", "Save…")
        )
        self.add.setMenu(LiveMenu("Goals", self, self._fill_kinds))
        self._goal_column = QVBoxLayout()
        self._placing = plain_label("Click the map to place it.", "dim")
        self._lay_out()
        self.settings.refused.connect(self.error.setText)
        self.goal_list.currentRowChanged.connect(self._show_goal)
        self.map.placed.connect(self._place)
        self.remove.clicked.connect(self._remove)
        self.cancel.clicked.connect(self.reject)
        self.save.clicked.connect(self._save)
        if tab.challenge:
            self._fill_from(tab.challenge)
        self._at_first = (list(self.map.goals), self.brief.toPlainText())
        self._show_goal()

    def reject(self) -> None:
        answers = {"Keep editing": Role.REJECT, "Discard": Role.DESTRUCTIVE}
        begun = (self.map.goals, self.brief.toPlainText()) != self._at_first
        if not begun or Dialogs(self).ask("This challenge is not saved.", answers) == "Discard":
            super().reject()

    def _lay_out(self) -> None:
        self.save.setObjectName("primary")
        self.goal_list.setObjectName("boxed")
        self.goal_list.setAccessibleName("Goals")
        self.goal_list.setFixedHeight(76)
        left = QVBoxLayout()
        right = self._goal_column
        goal_buttons = QHBoxLayout()
        buttons = QHBoxLayout()
        texts = (plain_label("Brief", "dim"), self.brief, plain_label("Hints", "dim"), self.hints)
        for widget in (self.name, self.author, *texts, self.settings, self.from_this):
            left.addWidget(widget)
        goal_buttons.addWidget(self.add)
        goal_buttons.addWidget(self.remove)
        goal_buttons.addWidget(self._placing)
        goal_buttons.addStretch()
        right.addWidget(self.map)
        right.addLayout(goal_buttons)
        right.addWidget(self.goal_list)
        right.addWidget(self.goal_form, 1)
        buttons.addWidget(self.error, 1)
        buttons.addWidget(self.cancel)
        buttons.addWidget(self.save)
        columns, whole = QHBoxLayout(), QVBoxLayout(self)
        columns.setSpacing(18)
        for column in (left, right):
            column.setSpacing(6)
            columns.addLayout(column)
        whole.addLayout(columns)
        whole.addLayout(buttons)
        self.resize(820, 600)

    def _fill_from(self, challenge: Challenge) -> None:
        self._scene = challenge.scene
        self.name.setText(challenge.name)
        self.author.setText(challenge.author)
        self.brief.show_text(challenge.brief)
        self.hints.show_text("\n".join(challenge.hints))
        self.settings.put(
            **{each.name: getattr(challenge, each.name) for each in CHALLENGE_SETTINGS}
        )
        for goal in challenge.goals:
            self._add(goal)

    def _fill_kinds(self, menu: LiveMenu) -> None:
        lit = [each for each in self._scene.objects or () if each["kind"] == "source"]
        for name, kind in GOALS.items():
            goal = new_goal(name)
            place = {axis: lit[0].get(axis, 0.0) for axis in "xy"} if lit and "x" in goal else {}
            if kind.only_for in (None, self._vehicle.body):
                menu.offer(kind.title, partial(self._add, {**goal, **place}))

    def _add(self, goal: Params) -> None:
        self.map.goals.append(goal)
        self.goal_list.addItem(task_text(goal))
        self.goal_list.setCurrentRow(len(self.map.goals) - 1)

    def _remove(self) -> None:
        row = self.goal_list.currentRow()
        del self.map.goals[row]
        with QSignalBlocker(self.goal_list):
            self.goal_list.takeItem(row)
            self.goal_list.setCurrentRow(len(self.map.goals) - 1)
        self._show_goal()

    def _show_goal(self) -> None:
        row, old = self.goal_list.currentRow(), self.goal_form
        goal = self.map.goals[row] if row >= 0 else {}
        self.goal_form = ValuesForm(GOALS[goal["kind"]].parameters if goal else (), False, **goal)
        self.goal_form.edited.connect(self._on_edited)
        self.goal_form.refused.connect(self.error.setText)
        self._goal_column.replaceWidget(old, self.goal_form)
        old.blockSignals(True)
        old.hide()
        old.deleteLater()
        self._placing.setVisible("x" in goal)
        self.remove.setEnabled(row >= 0)
        self.add.setEnabled(len(self.map.goals) < MOST_GOALS)
        self.map.update()

    def _on_edited(self, name: str, value: Any) -> None:
        row = self.goal_list.currentRow()
        self.map.goals[row] = {**self.map.goals[row], name: value}
        self.goal_list.item(row).setText(task_text(self.map.goals[row]))
        self.map.update()

    def _place(self, x: float, y: float) -> None:
        if "x" in self.goal_form.editors:
            self.goal_form.put(x=x, y=y)
            self._on_edited("x", x)
            self._on_edited("y", y)

    def _save(self) -> None:
        if not (self.settings.is_sound() and self.goal_form.is_sound()):
            return
        challenge = Challenge(
            name=self.name.text().strip() or "Untitled",
            author=self.author.text().strip(),
            brief=self.brief.toPlainText().strip(),
            hints=tuple(filter(None, map(str.strip, self.hints.toPlainText().splitlines()))),
            scene=replace(self._scene, seed=None),
            goals=tuple(self.map.goals),
            start=replace(self._vehicle, scene=None) if self.from_this.isChecked() else None,
            **self.settings.values,
        )
        fault = (
            next(map(str, contradictions(challenge)), "") if challenge.goals else "add a goal first"
        )
        self.error.setText(sentence(fault))
        if fault:
            return
        suggestion = self._files.suggest(challenge.name, SUFFIX)
        write, failure = partial(save_challenge, challenge), "The challenge was not saved."
        self.path = Dialogs(self).save(
            "Save the challenge", suggestion, SUFFIX, write, failure=failure
        )
        if self.path:
            self.accept()
