"""The status bar: a hint, a notice or a refusal, and the tick."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QStatusTipEvent
from PySide6.QtWidgets import QSizePolicy, QStatusBar

from braitenberg.app.panels.canvas.hints import IDLE
from braitenberg.app.panels.viewport.hints import EDITING
from braitenberg.app.state.studio import StudioState
from braitenberg.app.state.views.workspaces import WORKSPACES
from braitenberg.app.theme.safe_text import elided, tooltip
from braitenberg.app.widgets.labels import plain_label, restyle
from braitenberg.sim.compiling.jobs import compiling_share

REFUSAL_MS = 6000
NOTICE_MS = 2500


class StatusBar(QStatusBar):
    """The bar with a hint, which a notice or a refusal in red replaces for a while."""

    def __init__(self, state: StudioState) -> None:
        super().__init__(sizeGripEnabled=False)
        self._state = state
        self._hint = IDLE
        self.message, self.tick = plain_label(IDLE), plain_label()
        self.message.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.tick.setFixedSize(280, 22)
        self.tick.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.addPermanentWidget(self.message, 1)
        self.addPermanentWidget(self.tick)
        self._hold = QTimer(self, singleShot=True)
        self._hold.timeout.connect(self._show_hint)
        state.messages.hinted.connect(self.hint)
        state.messages.noted.connect(self._note)
        state.messages.refused.connect(self._refuse)
        state.playback.frame.connect(self._show_tick)
        state.documents.vehicle_changed.connect(self._on_edit)
        state.layout.workspace_chosen.connect(self._on_workspace)
        self._refused_for = state.vehicle
        self._on_workspace()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Show a widget's status tip as a hint, when it reaches the window."""
        if isinstance(event, QStatusTipEvent):
            self.hint(event.tip() or self._idle_hint())
        return isinstance(event, QStatusTipEvent)

    def _idle_hint(self) -> str:
        space = WORKSPACES[self._state.layout.workspace]
        usual = IDLE if "parts" in space.panels else space.help
        return EDITING if self._state.edits_scene else usual

    def _on_workspace(self) -> None:
        self.hint(self._idle_hint())

    def hint(self, text: str) -> None:
        self._hint = self._idle_hint() if text == IDLE else text
        if not self._hold.isActive():
            self._show_hint()

    def _show_hint(self) -> None:
        self._say(self._hint, "")

    def _note(self, text: str) -> None:
        self._hold.start(NOTICE_MS)
        self._say(text, "notice")

    def _refuse(self, text: str) -> None:
        self._hold.start(REFUSAL_MS)
        self._refused_for = self._state.vehicle
        self._say(text, "error")

    def _on_edit(self) -> None:
        """Take down a refusal once another edit has worked."""
        if (
            self.message.objectName() == "error"
            and self._state.vehicle is not self._refused_for
            and self.isVisible()
        ):
            self._hold.stop()
            self._show_hint()

    def _say(self, text: str, style: str) -> None:
        self.message.setText(elided(text, self.message.font(), max(self.message.width() - 20, 200)))
        self.message.setToolTip(tooltip(text))
        restyle(self.message, style)

    def _show_tick(self) -> None:
        playback = self._state.playback.current
        share = None if playback.is_compiled else compiling_share()
        run = playback.run
        of = f" of {run.head:,}" if run.tick < run.head else ""
        lead = "" if share is None else f"compiling {share:.0%} · "
        self.tick.setText(f"{lead}tick {run.tick:,}{of}")
