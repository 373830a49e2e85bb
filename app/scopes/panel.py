"""The scopes panel: which lanes are in view, and how they follow the selection."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QMouseEvent, QResizeEvent, QShowEvent, QWheelEvent
from PySide6.QtWidgets import QGridLayout, QScrollBar, QWidget

from braitenberg.app.look.words import plain_label
from braitenberg.app.scopes.lanes import Lane, lane_of
from braitenberg.app.scopes.margins import LaneNames, LaneValues, TimeAxis
from braitenberg.app.scopes.plot import LanePlot
from braitenberg.app.workbench import Workbench
from braitenberg.nodes.percept import TICKS_PER_SECOND

LOWEST_LANE, TALLEST_LANE = 27, 64
SPANS = tuple(seconds * TICKS_PER_SECOND for seconds in (1, 2, 5, 10, 20, 30, 60))
NOTCH = 120


class Scopes(QWidget):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench = bench
        self.span = 10 * TICKS_PER_SECOND
        self.lanes: list[Lane] = []
        """Those in view."""
        self._wheel = 0
        self._arranged: object = None
        self.names, self.values = LaneNames(232), LaneValues(72)
        self.plot, self.axis = LanePlot(), TimeAxis()
        self.scroller = QScrollBar(Qt.Orientation.Vertical)
        self.scroller.setAccessibleName("Lanes")
        self._empty = plain_label("Every wire that you draw gets a lane here.", "dim")
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        columns: list[QWidget] = [self.names, self.values, self.plot, self.scroller]
        for column, widget in enumerate(columns):
            grid.addWidget(widget, 0, column)
        grid.addWidget(self._empty, 0, 2, Qt.AlignmentFlag.AlignCenter)
        grid.addWidget(self.axis, 1, 2)
        self.setAccessibleName("Scopes")
        self.setStatusTip("Click a lane to select its wire. The wheel scrolls; with Ctrl it zooms.")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setMinimumHeight(3 * LOWEST_LANE)
        self.scroller.valueChanged.connect(self._arrange)
        bench.opened.connect(self._to_top)
        bench.restyled.connect(self._to_top)
        bench.vehicle_changed.connect(self._arrange)
        bench.selection_changed.connect(self._follow_selection)
        bench.frame.connect(self._show_frame)

    def sizeHint(self) -> QSize:
        return QSize(900, 220)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def showEvent(self, event: QShowEvent) -> None:
        self._arranged = None
        self._follow_selection()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        row = int(event.position().y()) // self.plot.lane_height
        if row < len(self.lanes) and event.position().y() < self.plot.height():
            self._bench.select({self.lanes[row].id}, reveal=True)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._wheel += event.angleDelta().y()
        notches = int(self._wheel / NOTCH)
        self._wheel -= notches * NOTCH
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.span = SPANS[min(max(SPANS.index(self.span) - notches, 0), len(SPANS) - 1)]
            self._arrange()
        else:
            self.scroller.setValue(self.scroller.value() - notches)

    def _to_top(self) -> None:
        self._arranged = None
        self.scroller.setValue(0)

    def _follow_selection(self) -> None:
        self._arrange()
        selection, wires = self._bench.selection, self._bench.vehicle.wires
        rows = [row for row, wire in enumerate(wires) if wire.id in selection]
        if rows and not any(lane.id in selection for lane in self.lanes):
            above = rows[0] < self.scroller.value()
            self.scroller.setValue(rows[0] if above else rows[0] - len(self.lanes) + 1)

    def _arrange(self) -> None:
        vehicle, selection = self._bench.vehicle, self._bench.selection
        room = max(self.height() - self.axis.height(), LOWEST_LANE)
        count = min(len(vehicle.wires), room // LOWEST_LANE)
        self.scroller.setRange(0, len(vehicle.wires) - count)
        self.scroller.setPageStep(max(count, 1))
        self.scroller.setEnabled(count < len(vehicle.wires))
        self.lanes = [lane_of(vehicle, w) for w in vehicle.wires[self.scroller.value() :][:count]]
        if (arrangement := (self.lanes, self.size(), self.span, selection)) == self._arranged:
            return
        self._arranged = arrangement
        height = min(room // max(count, 1), TALLEST_LANE)
        self.plot.arrange(self.lanes, height, self.span, selection)
        self.names.arrange(self.lanes, height, selection)
        self.values.arrange(self.lanes, height, selection)
        self.axis.span = self.span
        self.axis.update()
        self._empty.setVisible(not self.lanes)
        self._draw()

    def _show_frame(self) -> None:
        if not self.visibleRegion().isEmpty():
            self._draw()

    def _draw(self) -> None:
        self.plot.show_record(self._bench.playback.recorder)
        values = [self._bench.readout.wire(lane.id) for lane in self.lanes]
        self.values.show_values(values, self.plot.scales)
