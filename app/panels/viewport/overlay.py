"""The small controls that lie over the game."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from braitenberg.app.state.studio import StudioState
from braitenberg.app.widgets.buttons import IconButton, link_button
from braitenberg.app.widgets.labels import plain_label


class GameOverlay(QVBoxLayout):
    """The buttons for the view, and a notice once the game has been nudged."""

    def __init__(self, viewport: QWidget, state: StudioState) -> None:
        super().__init__(viewport)
        self._state, view = state, state.game_view
        self.notice, notice = _floating(10)
        self.keep = link_button("Keep in the scene", state.scene.keep_nudges)
        notice.addWidget(plain_label("Nudged in this game only", "aside"))
        notice.addWidget(self.keep)
        self.tools, tools = _floating(3)
        self.buttons: dict[str, IconButton] = {}
        acts: dict[str, tuple[str, str, Callable[[], None]]] = {
            "fields": ("Show every sensor's field (V)", "mdi6.eye-outline", view.toggle_fields),
            "trail": ("Show trails (T)", "mdi6.vector-curve", view.toggle_trail),
            "follow": ("Follow the vehicle (Shift+F)", "mdi6.crosshairs-gps", view.toggle_follow),
            "fit": ("Show the whole arena", "mdi6.fit-to-screen-outline", view.fit),
            "fill": ("Fill the screen (F11)", "mdi6.fullscreen", state.layout.toggle_game_filling),
        }
        for name, (title, glyph, act) in acts.items():
            button = self.buttons[name] = IconButton(title, glyph)
            button.setToolTip(title)
            button.setFixedSize(26, 26)
            button.setCheckable(name != "fit")
            button.clicked.connect(act)
            tools.addWidget(button)
        self.setContentsMargins(8, 8, 8, 8)
        self.addWidget(self.notice, 0, Qt.AlignmentFlag.AlignHCenter)
        self.addStretch()
        self.addWidget(self.tools, 0, Qt.AlignmentFlag.AlignRight)
        for signal in (view.changed, state.playback.changed, state.layout.filling_changed):
            signal.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        state, view = self._state, self._state.game_view
        self.notice.setVisible(state.playback.current.is_nudged)
        self.keep.setHidden(state.scene.is_locked)
        for name, is_on in {
            "fields": view.fields_shown,
            "trail": view.trail_shown,
            "follow": view.following,
            "fill": state.layout.game_fills_screen,
        }.items():
            self.buttons[name].setChecked(is_on)


def _floating(margin: int) -> tuple[QFrame, QHBoxLayout]:
    frame = QFrame()
    frame.setObjectName("floating")
    frame.setCursor(Qt.CursorShape.ArrowCursor)
    frame.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
    row = QHBoxLayout(frame)
    row.setContentsMargins(3, 3, margin, 3)
    row.setSpacing(2)
    return frame, row
