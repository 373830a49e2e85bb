"""Choosing which of an eye's rays each of its ports sums."""

import re
from itertools import groupby
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QWidget,
)

from braitenberg.app.panels.inspector.ray_fan import FAN_SIZE, RayFan
from braitenberg.app.state.studio import StudioState
from braitenberg.app.widgets.parameter_editors import TypedEditor
from braitenberg.nodes.declare.parameters import Parameter
from braitenberg.nodes.declare.wording import counted
from braitenberg.nodes.graph.elements import End, Node
from braitenberg.nodes.parts.eye import ray_groups
from braitenberg.vehicles.edits.basic import RenamePort, SetParams
from braitenberg.vehicles.model.ids import fresh_id


class RayList(TypedEditor):
    """A field for a port's rays as text, like `1-15, 20`."""

    def __init__(self, parameter: Parameter) -> None:
        super().__init__(parameter)
        self.field.setPlaceholderText("rays, like 1-3, 7")
        self._add_control(self.field)

    def text_of(self, value: Any) -> str:
        runs = groupby(enumerate(value or ()), key=lambda pair: pair[1] - pair[0])
        spans = [[ray for _, ray in run] for _, run in runs]
        return ", ".join(f"{s[0]}-{s[-1]}" if len(s) > 2 else ", ".join(map(str, s)) for s in spans)

    def parse(self, text: str) -> Any:
        rays: list[int] = []
        for word in re.sub(r"\s*[-–…]\s*", "-", text).replace(",", " ").split():
            if not (span := re.fullmatch(r"(\d{1,3})(?:-(\d{1,3}))?", word)):
                return word
            first, last = sorted((int(span[1]), int(span[2] or span[1])))
            rays += range(first, last + 1)
        return tuple(rays)

    def propose(self, value: Any) -> None:
        if isinstance(value, str):
            self.refused.emit(f'"{value}" is not a ray number; write them like 1-3, 7.')
        else:
            self.edited.emit(value)


class RayPicker(QWidget):
    """The list of an eye's ports, beside the fan in which each one's rays are picked."""

    def __init__(self, state: StudioState, id_: str, parameter: Parameter) -> None:
        super().__init__()
        self._state, self._id, self._key = state, id_, parameter.name
        self._groups: dict[str, tuple[int, ...]] = {}
        self.fan, self.rays = RayFan(), RayList(parameter)
        self.ports = QListWidget()
        self.ports.setObjectName("boxed")
        self.ports.setAccessibleName("Ports")
        self.ports.setStatusTip("Choose a port to pick its rays. Double-click to rename it.")
        self.add, self.remove, self.reset = map(QPushButton, ("Add", "Remove", "Default"))
        buttons = QHBoxLayout()
        for button in (self.add, self.remove, self.reset):
            button.setObjectName("narrow")
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            buttons.addWidget(button)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addWidget(self.fan, 0, 0, 2, 1)
        grid.addWidget(self.ports, 0, 1)
        grid.addWidget(self.rays, 1, 1)
        grid.addLayout(buttons, 2, 0, 1, 2)
        self.setFixedHeight(FAN_SIZE + grid.verticalSpacing() + buttons.sizeHint().height())
        self.ports.currentRowChanged.connect(self._show_port)
        self.ports.itemChanged.connect(self._rename, Qt.ConnectionType.QueuedConnection)
        self.fan.swept.connect(self._sweep)
        self.fan.released.connect(self._keep)
        self.rays.edited.connect(self._type)
        self.rays.refused.connect(state.messages.refuse)
        self.add.clicked.connect(self._add)
        self.remove.clicked.connect(self._remove)
        self.reset.clicked.connect(self._reset)

    @property
    def port(self) -> str | None:
        row = self.ports.currentRow()
        return list(self._groups)[row] if 0 <= row < len(self._groups) else None

    def show_node(self, node: Node) -> None:
        self._groups = dict(ray_groups(node.params))
        self.fan.headings = node.area.rays if node.area else ()
        with QSignalBlocker(self.ports):
            while self.ports.count() > len(self._groups):
                self.ports.takeItem(self.ports.count() - 1)
            for row, name in enumerate(self._groups):
                item = self.ports.item(row) or QListWidgetItem(self.ports)
                item.setText(name)
                item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
            self.ports.setCurrentRow(max(self.ports.currentRow(), 0))
        self.reset.setEnabled(node.params[self._key] is not None)
        self._show_port()

    def hand_in(self) -> None:
        self.rays.hand_in()
        if (field := self.ports.findChild(QLineEdit)) and field.isVisible() and field.isModified():
            field.setModified(False)
            self._rename_to(self.ports.currentRow(), field.text())

    def show_live(self) -> None:
        lit = (self._state.playback.readout.nearness(self._id) >= 0).tolist()
        if lit != self.fan.lit:
            self.fan.lit = lit
            self.fan.update()

    def _show_port(self) -> None:
        self.fan.picked = self._groups.get(self.port or "", ())
        self.fan.update()
        self.rays.show_value(self.fan.picked)
        for widget in (self.fan, self.rays, self.remove):
            widget.setEnabled(self.port is not None)

    def _setting(self, groups: dict[str, tuple[int, ...]] | None) -> SetParams:
        return SetParams(self._id, {self._key: groups})

    def _sweep(self, rays: tuple[int, ...]) -> None:
        self._state.documents.attempt(self._setting({**self._groups, str(self.port): rays}))

    def _keep(self) -> None:
        self._state.documents.keep_attempt()

    def _type(self, rays: tuple[int, ...]) -> None:
        self._state.documents.apply(self._setting({**self._groups, str(self.port): rays}))

    def _add(self) -> None:
        if self._state.documents.apply(
            self._setting({**self._groups, fresh_id("port", self._groups): ()})
        ):
            self.ports.setCurrentRow(self.ports.count() - 1)

    def _remove(self) -> None:
        self._change_ports({k: v for k, v in self._groups.items() if k != self.port})

    def _reset(self) -> None:
        self._change_ports(None)

    def _change_ports(self, groups: dict[str, tuple[int, ...]] | None) -> None:
        wires = len(self._state.vehicle.wires)
        self._state.documents.apply(self._setting(groups))
        if lost := wires - len(self._state.vehicle.wires):
            self._state.messages.note(
                f"{counted(lost, 'wire')} went too. Undo brings everything back."
            )

    def _rename(self, item: QListWidgetItem) -> None:
        self._rename_to(self.ports.row(item), item.text())

    def _rename_to(self, row: int, name: str) -> None:
        if self.isVisible():
            end = End(self._id, list(self._groups)[row])
            self._state.documents.apply(RenamePort(end, name.strip(), self._key, self._groups))
            self.show_node(self._state.vehicle.node_by_id[self._id])
