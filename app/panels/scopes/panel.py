"""The scopes panel: which lanes are in view, and how they follow the selection."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPixmap, QResizeEvent, QShowEvent, QWheelEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLineEdit, QScrollBar, QToolButton, QWidget

from braitenberg.app import theme
from braitenberg.app.panels.scopes.lane_columns import LaneNames, LaneValues
from braitenberg.app.panels.scopes.lane_menu import extra_lanes, fill_lane_menu
from braitenberg.app.panels.scopes.mouse import ScopesMouse
from braitenberg.app.panels.scopes.plot import LanePlot
from braitenberg.app.panels.scopes.rulers import GameBar, TimeAxis
from braitenberg.app.state.documents.open_documents import Workbench
from braitenberg.app.state.scopes.lane_set import Group
from braitenberg.app.state.scopes.time_window import TimeWindow
from braitenberg.app.state.scopes.traces import Lane, Trace, lane_of
from braitenberg.app.widgets.labels import plain_label
from braitenberg.app.widgets.live_menu import LiveMenu
from braitenberg.app.widgets.search_box import SearchBox
from braitenberg.nodes.graph.elements import End
from braitenberg.sim.engine.world import STATUS
from braitenberg.sim.runs.signals_file import wire_channel

LOWEST_LANE, TALLEST_LANE = 25, 64
HINT = (
    "Drag to go back in time; click a lane to select it, and right-click for breakpoints. "
    "The wheel scrolls, and with Ctrl zooms."
)


class Scopes(QWidget):
    bench: Workbench
    time: TimeWindow
    plot: LanePlot
    pointer: ScopesMouse
    menu: LiveMenu
    scroller: QScrollBar

    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self.bench, self.time = bench, TimeWindow()
        self.lanes: list[Lane] = []
        """Those in view."""
        self._pinned: list[Group] = []
        self._others: list[Group] = []
        self._listed: object = None
        self._arranged: object = None
        self.names, self.values = LaneNames(232), LaneValues(72)
        self.plot = LanePlot(bench, self.time)
        self.axis, self.bar = TimeAxis(bench, self.time, 22), GameBar(bench, self.time, 15)
        self.scroller = QScrollBar(Qt.Orientation.Vertical)
        self.filter = QLineEdit(clearButtonEnabled=True)
        self.add, self.search = QToolButton(), SearchBox(self)
        self.menu = LiveMenu("Lane", self, partial(fill_lane_menu, self))
        self._empty = plain_label(style="dim")
        self.pointer = ScopesMouse(self)
        self._lay_out()
        self.scroller.valueChanged.connect(self.arrange)
        self.filter.textChanged.connect(self._on_filter)
        self.add.clicked.connect(self.ask_for_lane)
        self.axis.sought.connect(self.pointer.seek)
        self.bar.sought.connect(self.pointer.seek)
        bench.opened.connect(self._on_opened)
        bench.restyled.connect(self._on_opened)
        bench.vehicle_changed.connect(self.arrange)
        bench.selection_changed.connect(self._follow_selection)
        bench.frame.connect(self._show_frame)

    def sizeHint(self) -> QSize:
        return QSize(900, 220)

    def all_lanes(self) -> list[Lane]:
        """Also those that are scrolled out of view."""
        return [lane_of(self.bench.whole, group) for group in self._pinned + self._others]

    def picture(self) -> QPixmap:
        """The lanes in view and the time axis, without the controls."""
        self.draw()
        picture = self.grab(QRect(0, 0, self.scroller.x(), self.bar.y()))
        with QPainter(picture) as painter:
            painter.fillRect(
                0, self.axis.y(), self.axis.x(), self.axis.height(), theme.colour("panel")
            )
        return picture

    def change(self, act: Callable[[], object]) -> None:
        """Do something to the lanes or their breakpoints, and show the result."""
        act()
        self._listed = self._arranged = None
        self.arrange()
        self.bench.played()

    def ask_for_lane(self) -> None:
        self.search.offer(
            "Add a lane", extra_lanes(self), self.add.mapToGlobal(self.add.rect().center())
        )

    def add_lane(self, channel: str) -> None:
        self.filter.clear()
        self.change(lambda: self.bench.sheet.lanes.add(channel, self.bench.whole))
        self.scroller.setValue(0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def showEvent(self, event: QShowEvent) -> None:
        self._arranged = None
        self._follow_selection()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.pointer.press(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pointer.move(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.pointer.release(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.pointer.wheel(event)

    def _lay_out(self) -> None:
        self.filter.setPlaceholderText("Filter lanes")
        self.filter.setAcceptDrops(False)
        self.add.setText("Add lane")
        self.add.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.bar.setStatusTip("The whole game. Click or drag to go to any moment of it.")
        for widget, name in (
            (self, "Scopes"),
            (self.scroller, "Lanes"),
            (self.filter, "Filter lanes"),
        ):
            widget.setAccessibleName(name)
        corner = QHBoxLayout()
        corner.setContentsMargins(theme.MARGIN - 4, 4, 10, 4)
        corner.setSpacing(theme.SPACING)
        corner.addWidget(self.filter)
        corner.addWidget(self.add)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        grid.setColumnStretch(2, 1)
        grid.setRowStretch(0, 1)
        columns: list[QWidget] = [self.names, self.values, self.plot, self.scroller]
        for column, content in enumerate(columns):
            grid.addWidget(content, 0, column)
        grid.addWidget(self._empty, 0, 2, Qt.AlignmentFlag.AlignCenter)
        grid.addLayout(corner, 1, 0, 2, 2)
        grid.addWidget(self.axis, 1, 2)
        grid.addWidget(self.bar, 2, 2)
        self.setStatusTip(HINT)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setMinimumHeight(4 * LOWEST_LANE)

    def _on_filter(self, text: str) -> None:
        self.bench.sheet.lanes.filter, self._listed = text, None
        self.arrange()

    def _on_opened(self) -> None:
        self._listed = self._arranged = None
        self.filter.setText(self.bench.sheet.lanes.filter)
        self.scroller.setValue(0)

    def _follow_selection(self) -> None:
        self.arrange()
        selection = self.bench.selection
        wanted = {wire_channel(id_) for id_ in selection if id_ in self.bench.whole.wire_by_id}
        if not wanted or any(trace.channel in wanted for lane in self.lanes for trace in lane):
            return
        if not any(wanted.intersection(group) for group in self._others):
            self.filter.clear()
        for row, group in enumerate(self._others):
            if wanted.intersection(group):
                room = max(len(self.lanes) - len(self._pinned), 1)
                self.scroller.setValue(row if row < self.scroller.value() else row - room + 1)
                break

    def arrange(self) -> None:
        sheet = self.bench.sheet
        if self._listed != sheet.diagnoses:
            self._listed = sheet.diagnoses
            self._pinned, self._others = sheet.lanes.arranged(self.bench.whole)
        room = max(self.height() - self.axis.height() - self.bar.height(), LOWEST_LANE)
        places = room // LOWEST_LANE
        pinned = self._pinned[:places]
        others = self._pinned[places:] + self._others
        count = min(len(others), places - len(pinned))
        self.scroller.setRange(0, len(others) - count)
        self.scroller.setPageStep(max(count, 1))
        self.scroller.setEnabled(count < len(others))
        groups = pinned + others[self.scroller.value() :][:count]
        self.lanes = [lane_of(self.bench.whole, group) for group in groups]
        arrangement = (self.lanes, self.size(), self.time.span, self.bench.selection)
        if arrangement == self._arranged:
            return
        self._arranged, self.names.pinned = arrangement, len(pinned)
        height = min(room // max(len(groups), 1), TALLEST_LANE)
        self.plot.scales_held = False
        self.plot.arrange(self.lanes, height)
        self.names.arrange(self.lanes, height, self.bench.selection)
        self.values.arrange(self.lanes, height, self.bench.selection)
        filtered = sheet.lanes.filter.strip()
        self._empty.setText(
            "No lane matches the filter."
            if filtered
            else "Every wire that you draw gets a lane here."
        )
        self._empty.setVisible(not self.lanes)
        self.draw()

    def _show_frame(self) -> None:
        self.time.follow(self.bench.playback)
        if not self.visibleRegion().isEmpty():
            self.draw()

    def draw(self) -> None:
        self.time.follow(self.bench.playback)
        self.plot.show_record()
        self.values.show_values(
            [list(map(self._value, lane)) for lane in self.lanes], self.plot.scales
        )
        self.axis.follow()
        self.bar.follow()

    def _value(self, trace: Trace) -> float | None:
        kind, _, name = trace.channel.partition(".")
        if kind == "ship":
            return self.bench.playback.run.world.status()[STATUS.index(name)]
        readout = self.bench.readout
        return readout.wire(name) if kind == "wire" else readout.output(End(*name.split(".")))
