"""The toolbar and the status bar."""

import re

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QStatusTipEvent
from PySide6.QtWidgets import QSizePolicy, QStatusBar, QToolBar, QToolButton, QWidget

from braitenberg.app.commands.menus import Menus
from braitenberg.app.panels.canvas.hints import IDLE
from braitenberg.app.state.documents.open_documents import Workbench
from braitenberg.app.state.playback.playback_state import speed_text
from braitenberg.app.theme.icons import icon
from braitenberg.app.theme.safe_text import elided, menu_text, shortened, tooltip
from braitenberg.app.widgets.labels import plain_label, restyle
from braitenberg.sim.worlds.compilation import is_compiled
from braitenberg.sim.worlds.registry import WORLDS

REFUSAL_MS = 6000
NOTICE_MS = 2500


class Toolbar(QToolBar):
    def __init__(self, bench: Workbench, menus: Menus) -> None:
        super().__init__("Toolbar", movable=False)
        self.setObjectName("toolbar")
        self._bench, self._menus = bench, menus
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
        for signal in (bench.vehicle_changed, bench.playback_changed):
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
        sheet = self._bench.sheet
        playback, world = sheet.playback, WORLDS[sheet.playback.scene.world]
        changed = sheet.rules_changed
        preset = world.preset_of(playback.scene)
        place = sheet.scene_name.replace("-", " ").capitalize() or world.title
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
                button.setToolTip(tooltip(f"{words} ({action.shortcut().toString()})"))


class StatusBar(QStatusBar):
    """A hint about what the pointer is on. A notice, or a refusal in red, holds it for a while."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__(sizeGripEnabled=False)
        self._bench = bench
        self._hint = IDLE
        self.message, self.tick = plain_label(IDLE), plain_label()
        self.message.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.tick.setFixedSize(280, 22)
        self.tick.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.addPermanentWidget(self.message, 1)
        self.addPermanentWidget(self.tick)
        self._hold = QTimer(self, singleShot=True)
        self._hold.timeout.connect(self._show_hint)
        bench.hinted.connect(self.hint)
        bench.noted.connect(self._note)
        bench.refused.connect(self._refuse)
        bench.frame.connect(self._show_tick)
        bench.vehicle_changed.connect(self._on_edit)
        self._refused_for = bench.vehicle

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A widget's status tip, on reaching the window, is shown as a hint."""
        if isinstance(event, QStatusTipEvent):
            self.hint(event.tip() or IDLE)
        return isinstance(event, QStatusTipEvent)

    def hint(self, text: str) -> None:
        self._hint = text
        if not self._hold.isActive():
            self._show_hint()

    def _show_hint(self) -> None:
        self._say(self._hint, "")

    def _note(self, text: str) -> None:
        self._hold.start(NOTICE_MS)
        self._say(text, "notice")

    def _refuse(self, text: str) -> None:
        self._hold.start(REFUSAL_MS)
        self._refused_for = self._bench.vehicle
        self._say(text, "error")

    def _on_edit(self) -> None:
        """A refusal is old news once another edit has worked."""
        if (
            self.message.objectName() == "error"
            and self._bench.vehicle is not self._refused_for
            and self.isVisible()
        ):
            self._hold.stop()
            self._show_hint()

    def _say(self, text: str, style: str) -> None:
        self.message.setText(elided(text, self.message.font(), max(self.message.width() - 20, 200)))
        self.message.setToolTip(tooltip(text))
        restyle(self.message, style)

    def _show_tick(self) -> None:
        playback = self._bench.playback
        waiting = (playback.errand or playback.speed) > 10 and not is_compiled(playback.scene.world)
        run = playback.run
        of = f" of {run.head:,}" if run.tick < run.head else ""
        lead = "compiling the engine · " if waiting else ""
        self.tick.setText(f"{lead}tick {run.tick:,}{of}")
