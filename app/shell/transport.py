"""The controls under the game: play, time, speed, seed and scene."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy

from braitenberg.app.commands.menus import Menus
from braitenberg.app.panels.viewport.time_slider import TimeSlider
from braitenberg.app.shell.command_buttons import command_button
from braitenberg.app.state.playback.speeds import speed_text
from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.safe_text import menu_text, sentence, shortened

BUTTONS = {
    "restart": ("mdi6.restart", "flat", ""),
    "back": ("mdi6.step-backward", "flat", ""),
    "play": ("mdi6.pause", "round", ""),
    "step": ("mdi6.step-forward", "flat", ""),
    "speed": ("mdi6.speedometer", "flat", "1×"),
    "seed": ("mdi6.dice-5-outline", "flat", "0"),
    "rules": ("mdi6.chevron-down", "menu", "Scene"),
}
"""Each one's icon, its style, and its words if it has any."""
NARROW, ROOM_FOR_STEPS, LEAST_WIDTH = 600, 500, 400


class Transport(QFrame):
    """The row of the game's controls."""

    def __init__(self, state: StudioState, menus: Menus) -> None:
        super().__init__()
        self._state = state
        self.setObjectName("strip")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(LEAST_WIDTH)
        self.buttons = {name: command_button(menus, name, *look) for name, look in BUTTONS.items()}
        self.slider = TimeSlider(state)
        self.buttons["play"].setFixedSize(30, 30)
        self.buttons["rules"].setLayoutDirection(Qt.LayoutDirection.RightToLeft)
        row = QHBoxLayout(self)
        row.setContentsMargins(8, 5, 8, 5)
        row.setSpacing(4)
        for name, button in self.buttons.items():
            if name == "seed":
                row.addWidget(self.slider, 1)
            row.addWidget(button)
        state.playback.changed.connect(self._refresh)
        state.layout.workspace_chosen.connect(self._refresh)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        tab, world = self._state.tab, self._state.playback.world
        playback, is_narrow = tab.playback, self.width() < NARROW
        place = sentence(tab.scene_name.replace("-", " ")) or world.title
        place, preset = shortened(place, 16), world.preset_of(playback.scene)
        scene = place if is_narrow else f"{place} · {preset}{', changed' * tab.scene.dirty}"
        self.buttons["play"].set_glyph("mdi6.pause" if playback.playing else "mdi6.play")
        has_steps = self.width() >= ROOM_FOR_STEPS or self._state.layout.workspace == "debug"
        for name in ("back", "step"):
            self.buttons[name].setVisible(has_steps)
        for name, text in {
            "play": "Pause" if playback.playing else "Play",
            "speed": speed_text(playback.speed),
            "seed": shortened(str(playback.run.seed), 7),
            "rules": scene,
        }.items():
            self.buttons[name].setText(menu_text(text))
