"""A circuit's ports: naming them from outside, and adding them from inside."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QPushButton, QToolButton, QWidget

from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.icons import icon
from braitenberg.app.theme.safe_text import one_line
from braitenberg.app.widgets.labels import plain_label
from braitenberg.app.widgets.live_menu import LiveMenu
from braitenberg.app.widgets.text_fields import TextField
from braitenberg.nodes.graph.elements import End
from braitenberg.nodes.graph.nesting import inner_end
from braitenberg.vehicles.edits.grouping import AddCircuitPort, RenameCircuitPort
from braitenberg.vehicles.edits.within_circuit import WithinCircuit
from braitenberg.vehicles.model.circuits import SIDES, ports_of
from braitenberg.vehicles.model.jacks import jacks

MOST_ROWS = 60


class PortList(QWidget):
    """The rows in which a circuit's ports are renamed and removed."""

    def __init__(self, state: StudioState, id_: str) -> None:
        super().__init__()
        self._state, self._id = state, id_
        self.fields: list[TextField] = []
        self.removers: list[QToolButton] = []
        self._rows: list[tuple[QWidget, ...]] = []
        self._ports: list[tuple[str, str, End]] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setColumnStretch(0, 1)
        self.open = QPushButton("Open the circuit")
        self.open.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.open.clicked.connect(self._open)
        self._grid.addWidget(self.open, 0, 0, 1, 3)

    def refresh(self) -> None:
        whole = self._state.whole_vehicle
        card = whole.node_by_id[self._id]
        ports = [(side, name, end) for side in SIDES for name, end in ports_of(card, side).items()]
        self._ports = ports[:MOST_ROWS]
        while len(self._rows) < len(self._ports):
            self._add_row()
        for at, row in enumerate(self._rows):
            for widget in row:
                widget.setVisible(at < len(self._ports))
        for (side, name, end), field, row in zip(
            self._ports, self.fields, self._rows, strict=False
        ):
            way = "In to" if side == "input" else "Out from"
            row[0].setProperty("text", one_line(f"{way} {whole.end_title(end)}")[:40])
            field.setText(name)

    def hand_in(self) -> None:
        for at, field in enumerate(self.fields):
            if field.isModified():
                field.setModified(False)
                self._name(at, field.text().strip())

    def _add_row(self) -> None:
        field, remover = TextField(), QToolButton()
        field.setAccessibleName("Port name")
        field.setFixedWidth(140)
        field.editingFinished.connect(self.hand_in)
        remover.setObjectName("flat")
        remover.setIcon(icon("mdi6.close", "dim"))
        remover.setAccessibleName("Remove this port")
        remover.setStatusTip("Remove this port.")
        remover.clicked.connect(self._remove)
        self.fields.append(field)
        self.removers.append(remover)
        self._rows.append((plain_label(style="dim"), field, remover))
        for column, widget in enumerate(self._rows[-1]):
            self._grid.addWidget(widget, len(self._rows), column)

    def _open(self) -> None:
        self._state.documents.enter_circuit(self._id)

    def _remove(self) -> None:
        self._name(next(at for at, each in enumerate(self.removers) if each is self.sender()), None)

    def _name(self, at: int, name: str | None) -> None:
        if self._id in self._state.whole_vehicle.ids:
            side, old, _ = self._ports[at]
            self._state.documents.apply(
                WithinCircuit(None, RenameCircuitPort(End(self._id, old), side, name))
            )
            self.refresh()


class ExposeButton(QPushButton):
    """The button that gives a node inside a circuit a port on the circuit's card."""

    def __init__(self, state: StudioState, id_: str) -> None:
        super().__init__("Ports on the circuit's card…")
        self._state, self._id = state, id_
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setStatusTip(
            "Give the circuit a port for this part, so that it can be wired from outside."
        )
        self.setMenu(LiveMenu("Ports", self, self._fill))

    def _fill(self, menu: LiveMenu) -> None:
        nodes = self._state.whole_vehicle.node_by_id
        card = nodes[nodes[self._id].inside]
        for own, side in jacks(nodes[self._id]):
            end = inner_end(own, side, nodes)
            names = [name for name, each in ports_of(card, side).items() if each == end]
            edit = (
                RenameCircuitPort(End(card.id, names[0]), side, None)
                if names
                else AddCircuitPort(card.id, side, end)
            )
            toggle = partial(self._state.documents.apply, WithinCircuit(None, edit))
            menu.offer(f"Its {side} {own.port}".strip(), toggle, bool(names))
