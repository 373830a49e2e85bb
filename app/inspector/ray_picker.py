"""Choosing which of an eye's rays each of its ports sums."""

import re
from collections import Counter
from itertools import groupby
from typing import Any

from PySide6.QtCore import QLineF, QPointF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QWidget,
)

from braitenberg.app.canvas.geometry import heading_of, length_of, toward
from braitenberg.app.inspector.editors import TypedEditor
from braitenberg.app.look import theme
from braitenberg.app.workbench import Workbench
from braitenberg.nodes.elements import End, Node
from braitenberg.nodes.parameters import Parameter, wrap_degrees
from braitenberg.nodes.parts.eye import ray_groups
from braitenberg.nodes.problems import counted
from braitenberg.vehicles.edits import RenamePort, SetParams
from braitenberg.vehicles.vehicle import fresh_id

FAN_SIZE = 176
MOST_NUMBERED = 36


class RayFan(QWidget):
    """Click or sweep to pick rays or drop them; Shift-click counts a ray once more."""

    swept = Signal(object)
    released = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.headings: tuple[float, ...] = ()
        self.picked: tuple[int, ...] = ()
        self.lit: list[bool] = []
        self._adding = True
        self._last: int | None = None
        self.setFixedSize(FAN_SIZE, FAN_SIZE)
        self.setAccessibleName("Rays")
        self.setStatusTip("Click or sweep to pick the port's rays. Shift-click counts one twice.")

    def ray_point(self, ray: int, length: float = FAN_SIZE / 2 - 24) -> QPointF:
        return QPointF(FAN_SIZE / 2, FAN_SIZE / 2) + toward(self.headings[ray], length)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (ray := self._ray_at(event.position())) is not None:
            again = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            self._adding = again or ray not in self.picked
            self._touch(ray, again)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        ray = self._ray_at(event.position())
        if self._last is not None and ray is not None and ray != self._last:
            self._touch(ray, again=False)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._last = None
        self.released.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        counts, few = Counter(self.picked), len(self.headings) <= MOST_NUMBERED
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour("field"))
            painter.drawRoundedRect(self.rect(), 6, 6)
            painter.setFont(theme.font(9))
            for ray in range(len(self.headings)):
                role, tip = "sensors" if counts[ray] else "border", self.ray_point(ray)
                painter.setPen(theme.pen(role, 2.0 if counts[ray] and few else 1.0))
                painter.drawLine(QLineF(self.ray_point(ray, 12), tip))
                painter.setBrush(theme.colour("text" if any(self.lit[ray : ray + 1]) else role))
                painter.drawEllipse(tip, *(2 * [3.0 if few else 1.2]))
                if few or counts[ray] > 1:
                    words = f"{ray}×{counts[ray]}" if counts[ray] > 1 else str(ray)
                    half = painter.fontMetrics().horizontalAdvance(words) / 2
                    painter.setPen(theme.colour("text" if counts[ray] else "dim"))
                    painter.drawText(
                        self.ray_point(ray, FAN_SIZE / 2 - 11) + QPointF(-half, 3), words
                    )

    def _ray_at(self, position: QPointF) -> int | None:
        offset = position - QPointF(FAN_SIZE / 2, FAN_SIZE / 2)
        if length_of(offset) < 8:
            return None
        gaps = [abs(wrap_degrees(heading - heading_of(offset))) for heading in self.headings]
        return gaps.index(min(gaps))

    def _touch(self, ray: int, again: bool) -> None:
        self._last = ray
        if not self._adding:
            self.swept.emit(tuple(each for each in self.picked if each != ray))
        elif again or ray not in self.picked:
            self.swept.emit((*self.picked, ray))


class RayList(TypedEditor):
    """The same rays as text, like `1-15, 20`."""

    def __init__(self, parameter: Parameter) -> None:
        super().__init__(parameter)
        self.field.setPlaceholderText("rays, like 1-3, 7")
        self._add_control(self.field)

    def text_of(self, value: Any) -> str:
        runs = groupby(enumerate(value or ()), key=lambda pair: pair[1] - pair[0])
        spans = [[ray for _, ray in run] for _, run in runs]
        return ", ".join(f"{s[0]}-{s[-1]}" if len(s) > 2 else str(s)[1:-1] for s in spans)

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
    def __init__(self, bench: Workbench, id_: str, parameter: Parameter) -> None:
        super().__init__()
        self._bench, self._id, self._key = bench, id_, parameter.name
        self._groups: dict[str, tuple[int, ...]] = {}
        self.fan, self.rays = RayFan(), RayList(parameter)
        self.ports = QListWidget()
        self.ports.setObjectName("boxed")
        self.ports.setAccessibleName("Ports")
        self.ports.setStatusTip("Choose a port to pick its rays. Double-click to rename it.")
        self.add, self.remove, self.reset = map(QPushButton, ("Add", "Remove", "Default"))
        buttons = QHBoxLayout()
        for button in (self.add, self.remove, self.reset):
            button.setMinimumWidth(40)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            buttons.addWidget(button)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addWidget(self.fan, 0, 0, 3, 1)
        grid.addWidget(self.ports, 0, 1)
        grid.addWidget(self.rays, 1, 1)
        grid.addLayout(buttons, 2, 1)
        self.setFixedHeight(FAN_SIZE)
        self.ports.currentRowChanged.connect(self._show_port)
        self.ports.itemChanged.connect(self._rename, Qt.ConnectionType.QueuedConnection)
        self.fan.swept.connect(self._sweep)
        self.fan.released.connect(self._keep)
        self.rays.edited.connect(self._type)
        self.rays.refused.connect(bench.refused)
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
        lit = (self._bench.readout.nearness(self._id) >= 0).tolist()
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
        self._bench.attempt(self._setting({**self._groups, str(self.port): rays}))

    def _keep(self) -> None:
        self._bench.document.keep()

    def _type(self, rays: tuple[int, ...]) -> None:
        self._bench.apply(self._setting({**self._groups, str(self.port): rays}))

    def _add(self) -> None:
        if self._bench.apply(self._setting({**self._groups, fresh_id("port", self._groups): ()})):
            self.ports.setCurrentRow(self.ports.count() - 1)

    def _remove(self) -> None:
        self._change_ports({k: v for k, v in self._groups.items() if k != self.port})

    def _reset(self) -> None:
        self._change_ports(None)

    def _change_ports(self, groups: dict[str, tuple[int, ...]] | None) -> None:
        wires = len(self._bench.vehicle.wires)
        self._bench.apply(self._setting(groups))
        if lost := wires - len(self._bench.vehicle.wires):
            self._bench.noted.emit(
                f"{counted(lost, 'wire')} went too. Undo brings everything back."
            )

    def _rename(self, item: QListWidgetItem) -> None:
        self._rename_to(self.ports.row(item), item.text())

    def _rename_to(self, row: int, name: str) -> None:
        if self.isVisible():
            end = End(self._id, list(self._groups)[row])
            self._bench.apply(RenamePort(end, name.strip(), self._key, self._groups))
            self.show_node(self._bench.vehicle.node_by_id[self._id])
