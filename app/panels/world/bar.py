"""The bar over the scene: its name, what a drag changes, and snapping."""

from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy

from braitenberg.app import theme
from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.key_names import CTRL
from braitenberg.app.widgets.buttons import IconButton, Segments, link_button
from braitenberg.app.widgets.labels import plain_label

MODES = {
    "start": ("How it starts", "mdi6.pencil-outline", "A drag edits the scene, and can be undone."),
    "game": (
        "Only this game",
        "mdi6.gesture-swipe",
        "A drag nudges the game. Restart takes it back.",
    ),
}


class SceneBar(QFrame):
    """The choice between editing the scene and nudging the game."""

    def __init__(self, state: StudioState) -> None:
        super().__init__()
        self._state = state
        self.setObjectName("bar")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.mode = Segments("A drag changes", MODES)
        self.snap = IconButton(" Snap", "mdi6.magnet", worded=True)
        self.snap.setCheckable(True)
        self.snap.setToolTip(
            f"Snap to a grid of 10 px, to other things and to 15°. {CTRL} reverses it."
        )
        self.challenge = link_button("", state.scene.begin_challenge)
        row = QHBoxLayout(self)
        row.setContentsMargins(theme.MARGIN, 3, theme.MARGIN, 3)
        for widget in (plain_label("A drag changes", "dim"), self.mode, self.snap):
            row.addWidget(widget)
        row.addStretch()
        row.addWidget(self.challenge)
        self.mode.chosen.connect(self._choose)
        self.snap.clicked.connect(state.scene.toggle_snapping)
        for signal in (state.game_view.changed, state.scene.changed, state.scene.tool_changed):
            signal.connect(self._refresh)
        self._refresh()

    def _choose(self, mode: str) -> None:
        self._state.scene.put_down_tool()
        self._state.scene.select(())
        self._state.game_view.set_nudging(mode == "game")

    def _refresh(self) -> None:
        scene = self._state.scene
        self.mode.show_choice(
            "game" if self._state.game_view.nudging or scene.is_locked else "start"
        )
        self.mode.buttons["start"].setEnabled(not scene.is_locked)
        self.snap.setChecked(scene.snaps)
        self.challenge.setText("Edit this challenge" if scene.is_locked else "Make a challenge")
        self.challenge.setVisible(scene.draft.terms is None)
