"""What a node has learnt in this game, with buttons to keep it or to forget it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.number_text import signal_text
from braitenberg.app.widgets.labels import plain_label
from braitenberg.nodes.graph.elements import End
from braitenberg.vehicles.edits.basic import SetParams
from braitenberg.vehicles.edits.edit import CompoundEdit


class LearntRow(QWidget):
    """The row that shows a learnt value, with Keep and Forget."""

    def __init__(self, state: StudioState, id_: str, learnt: str) -> None:
        super().__init__()
        self._state, self._end = state, End(id_, learnt)
        self.now = plain_label()
        self.keep, self.forget = QPushButton("Keep"), QPushButton("Forget")
        self.keep.setStatusTip(
            "Start every game from what it has learnt. That is saved in the file."
        )
        self.forget.setStatusTip("Go back to 0, now and at the start of every game.")
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.now, 1)
        for button in (self.keep, self.forget):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setObjectName("narrow")
            row.addWidget(button)
        self.keep.clicked.connect(self._keep)
        self.forget.clicked.connect(self._forget)

    def show_live(self) -> None:
        value = signal_text(self._state.playback.readout.output(self._end))
        self.now.setText(f"{self._end.port.capitalize()} {value}")

    def _keep(self) -> None:
        value = min(max(self._state.playback.readout.output(self._end) or 0.0, 0.0), 1.0)
        self._start_from(round(value, 4), "Keep what was learnt")

    def _forget(self) -> None:
        self._start_from(0.0, "Forget what was kept")
        self._state.playback.forget(frozenset({self._end.node}))

    def _start_from(self, value: float, title: str) -> None:
        edit = SetParams(self._end.node, {self._end.port: value})
        self._state.documents.apply(CompoundEdit([edit], title), one_sided=True)
