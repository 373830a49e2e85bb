"""Holding one of a node's outputs at a value. This belongs to the game, not to the vehicle."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QWidget

from braitenberg.app.state.studio import StudioState
from braitenberg.app.widgets.controls import ComboBox
from braitenberg.app.widgets.parameter_editors import NumberEditor
from braitenberg.nodes.declare.parameters import Number
from braitenberg.nodes.graph.elements import End

FORCED = Number(name="forced", title="Forced value", usual=(-1, 2))


class ForceRow(QWidget):
    """The tick box and value with which one of a node's outputs is forced."""

    def __init__(self, state: StudioState, id_: str) -> None:
        super().__init__()
        self._state, self._id = state, id_
        self._ports: tuple[str, ...] | None = None
        self._shown: object = ()
        self.box, self.port, self.editor = QCheckBox("Force"), ComboBox(), NumberEditor(FORCED)
        self.setStatusTip("Hold this output at a value, to see what follows. It is never saved.")
        self.port.setAccessibleName("Port to force")
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 10, 0, 0)
        for control in (self.box, self.port):
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            row.addWidget(control)
        row.addWidget(self.editor, 1)
        self.box.clicked.connect(self._on_toggle)
        self.port.activated.connect(self.refresh)
        self.editor.slid.connect(self._force)
        self.editor.edited.connect(self._force)
        self.editor.refused.connect(state.messages.refuse)

    @property
    def end(self) -> End:
        return End(self._id, self._ports[self.port.currentIndex()] if self._ports else "")

    def refresh(self) -> None:
        node = self._state.vehicle.node_by_id[self._id]
        ports = node.outputs if node.is_circuit else node.outputs or node.signal_names
        self.setVisible(bool(ports))
        if ports != self._ports:
            self._ports = ports
            self.port.clear()
            self.port.addItems([port or "output" for port in ports])
            self.port.setVisible(any(ports))
        playback = self._state.playback.current
        value = playback.forces.get(self.end)
        if (shown := (self.end, value, self.end in playback.program.outputs)) != self._shown:
            self._shown = shown
            self.box.setChecked(value is not None)
            self.box.setEnabled(shown[2])
            self.editor.setVisible(value is not None)
            self.editor.show_value(value or 0.0)

    def _on_toggle(self, on: bool) -> None:
        self._force(round(self._state.playback.readout.output(self.end) or 0.0, 2) if on else None)

    def _force(self, value: float | None) -> None:
        forces = {
            end: held
            for end, held in self._state.playback.current.forces.items()
            if end != self.end
        }
        forces |= {} if value is None else {self.end: value}
        self._state.playback.force(forces)
