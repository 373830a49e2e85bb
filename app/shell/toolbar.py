"""The toolbar: files and undo on the left, and the controls of the game on the right."""

import re

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QToolBar, QToolButton, QWidget

from braitenberg.app.commands.menus import Menus
from braitenberg.app.commands.shortcut_sheet import native_keys
from braitenberg.app.state.playback.speeds import speed_text
from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.icons import icon
from braitenberg.app.theme.safe_text import menu_text, shortened, tooltip
from braitenberg.sim.worlds.registry import WORLDS


class Toolbar(QToolBar):
    """The row of buttons, each of which triggers a command or opens a live menu."""

    def __init__(self, state: StudioState, menus: Menus) -> None:
        super().__init__("Toolbar", movable=False)
        self.setObjectName("toolbar")
        self._state, self._menus = state, menus
        self.toggleViewAction().setVisible(False)
        self.buttons: dict[str, QToolButton] = {}
        for name in ("browse", "new", "open", "save", "undo", "redo", "symmetry"):
            self._add_button(name)
        self.buttons["browse"].setText("Gallery")
        self.buttons["symmetry"].setCheckable(True)
        self.buttons["symmetry"].setStatusTip("In symmetry mode, an edit to one twin changes both.")
        gap = QWidget()
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.addWidget(gap)
        for name in ("back", "play", "step", "restart", "speed", "seed", "rules"):
            self._add_button(name)
        if more := self.findChild(QToolButton, "qt_toolbar_ext_button"):
            more.setIcon(icon("mdi6.chevron-double-right", "dim"))
            more.setAccessibleName("More")
        self.buttons["play"].setObjectName("primary")
        self.buttons["play"].setFixedWidth(68)
        for name, width in (("speed", 96), ("seed", 80), ("rules", 180)):  # so that Play stays put
            self.buttons[name].setMinimumWidth(width)
        for signal in (state.documents.vehicle_changed, state.playback.changed):
            signal.connect(self._refresh)

    def _add_button(self, name: str) -> None:
        button = self.buttons[name] = QToolButton()
        button.setText(name.capitalize())
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.setAccessibleName(name.capitalize())
        if name in self._menus.live:
            button.setMenu(self._menus.live[name])
            self._menus.live[name].aboutToHide.connect(button.update)
            button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        else:
            button.clicked.connect(self._menus.actions[name].trigger)
        self.addWidget(button)

    def _refresh(self) -> None:
        tab = self._state.tab
        playback, world = tab.playback, WORLDS[tab.playback.scene.world]
        changed = tab.rules_changed
        preset = world.preset_of(playback.scene)
        place = tab.scene_name.replace("-", " ").capitalize() or world.title
        place = shortened(place, 15)
        for name, text in {
            "play": "Pause" if playback.playing else "Play",
            "speed": f"Speed {speed_text(playback.speed)}",
            "seed": f"Seed {playback.run.seed}",
            "rules": f"{place} · {preset}{', changed' if changed else ''}",
        }.items():
            self.buttons[name].setText(menu_text(text))
        for name, button in self.buttons.items():
            if action := self._menus.actions.get(name):
                words = re.sub("&(.)", r"\1", action.text())
                button.setEnabled(action.isEnabled())
                button.setChecked(action.isChecked())
                button.setToolTip(tooltip(f"{words} ({native_keys(action.shortcut())})"))
