"""The scopes panel: which lanes are in view, and how they follow the selection."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPixmap, QResizeEvent, QShowEvent, QWheelEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLineEdit, QScrollBar, QToolButton, QWidget

from braitenberg.app import theme
from braitenberg.app.panels.scopes.export import SpanExport
from braitenberg.app.panels.scopes.lane_columns import LaneNames, LaneValues
from braitenberg.app.panels.scopes.lane_menu import extra_lanes, offer_lane_actions
from braitenberg.app.panels.scopes.mouse import ScopesMouse
from braitenberg.app.panels.scopes.plot import LanePlot
from braitenberg.app.panels.scopes.rulers import GameBar, TimeAxis
from braitenberg.app.panels.scopes.time_window import TimeWindow
from braitenberg.app.state.scopes.lane_set import Group
from braitenberg.app.state.scopes.scopes_state import ExportKind
from braitenberg.app.state.scopes.traces import Lane, Trace, lane_of
from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.key_names import CTRL
from braitenberg.app.widgets.dock import DockPanel
from braitenberg.app.widgets.labels import plain_label
from braitenberg.app.widgets.live_menu import LiveMenu
from braitenberg.app.widgets.search_box import SearchBox
from braitenberg.nodes.graph.elements import End
from braitenberg.sim.engine.trace import STATUS
from braitenberg.sim.runs.signals_file import wire_channel

LOWEST_LANE, TALLEST_LANE = 25, 64
HINT = (
    "Drag to go back in time; click a lane to select it, and right-click for breakpoints. "
    f"The wheel scrolls, and with {CTRL} zooms."
)


class Scopes(DockPanel):
    """The panel with a lane for every wire: its name, its value, and its curve over time."""

    def __init__(self, state: StudioState) -> None:
        super().__init__()
        self._state, self.time = state, TimeWindow()
        self.lanes: list[Lane] = []
        """Those in view."""
        self._pinned: list[Group] = []
        self._others: list[Group] = []
        self._listed: object = None
        self._arranged: object = None
        self.names, self.values = LaneNames(232), LaneValues(72)
        self.plot = LanePlot(state, self.time)
        self.axis, self.bar = TimeAxis(state, self.time, 22), GameBar(state, self.time, 15)
        self.scroller = QScrollBar(Qt.Orientation.Vertical)
        self.filter = QLineEdit(clearButtonEnabled=True)
        self.add, self.search = QToolButton(), SearchBox(self)
        self.menu = LiveMenu("Lane", self, self._fill_menu)
        self._empty = plain_label(style="dim")
        self._mouse = ScopesMouse(state, self.plot, self.time)
        self._lay_out()
        self.scroller.valueChanged.connect(self.arrange)
        self.filter.textChanged.connect(state.scopes.set_filter)
        self.add.clicked.connect(self.ask_for_lane)
        self.axis.sought.connect(state.playback.seek)
        self.bar.sought.connect(state.playback.seek)
        self._mouse.menu_wanted.connect(self.menu.popup)
        self._mouse.time_zoomed.connect(self.arrange)
        self._mouse.scrolled.connect(self._scroll_by)
        state.scopes.changed.connect(self._on_lanes_changed)
        state.scopes.export_wanted.connect(self._export)
        state.documents.opened.connect(self._on_opened)
        state.appearance.changed.connect(self._on_opened)
        state.documents.vehicle_changed.connect(self.arrange)
        state.selection.changed.connect(self._follow_selection)
        state.playback.frame.connect(self._show_frame)

    def sizeHint(self) -> QSize:
        return QSize(900, 220)

    def all_lanes(self) -> list[Lane]:
        """Every lane, including those that are scrolled out of view."""
        return [lane_of(self._state.whole_vehicle, group) for group in self._pinned + self._others]

    def picture(self) -> QPixmap:
        """The lanes in view and the time axis, without the controls."""
        self.draw()
        picture = self.grab(QRect(0, 0, self.scroller.x(), self.bar.y()))
        with QPainter(picture) as painter:
            painter.fillRect(
                0, self.axis.y(), self.axis.x(), self.axis.height(), theme.colour("panel")
            )
        return picture

    def ask_for_lane(self) -> None:
        self.search.offer(
            "Add a lane",
            extra_lanes(self._state, self.add_lane),
            self.add.mapToGlobal(self.add.rect().center()),
        )

    def add_lane(self, channel: str) -> None:
        self.filter.clear()
        self._state.scopes.add_lane(channel)
        self.scroller.setValue(0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def showEvent(self, event: QShowEvent) -> None:
        self._arranged = None
        self._follow_selection()

    def on_came_to_front(self) -> None:
        self.draw()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._mouse.press(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._mouse.move(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._mouse.release(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._mouse.wheel(event)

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

    def _fill_menu(self, menu: LiveMenu) -> None:
        scopes = self._state.scopes
        if 0 <= self._mouse.row < len(self.lanes):
            offer_lane_actions(menu, self._state, self.plot, self._mouse.row)
        menu.offer("Add a node's output or a ship value…", self.ask_for_lane)
        menu.offer(
            "Statistics while playing too",
            scopes.toggle_statistics,
            scopes.statistics_while_playing,
        )

    def _export(self, kind: ExportKind) -> None:
        export = SpanExport(self.window(), self._state, self.time)
        if kind == "csv":
            export.save_csv(self.all_lanes())
        elif kind == "png":
            export.save_png(self.picture())
        else:
            export.save_gif(self.lanes if kind == "gif with scopes" else ())

    def _scroll_by(self, lanes: int) -> None:
        self.scroller.setValue(self.scroller.value() + lanes)

    def _on_lanes_changed(self) -> None:
        self._listed = self._arranged = None
        self.arrange()

    def _on_opened(self) -> None:
        self._listed = self._arranged = None
        self.filter.setText(self._state.scopes.lanes.filter)
        self.scroller.setValue(0)

    def _follow_selection(self) -> None:
        self.arrange()
        selection = self._state.selection.ids
        wanted = {
            wire_channel(id_) for id_ in selection if id_ in self._state.whole_vehicle.wire_by_id
        }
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
        """Work out which lanes are in view and how tall, and draw them if that has changed."""
        tab = self._state.tab
        if self._listed != tab.diagnoses:
            self._listed = tab.diagnoses
            self._pinned, self._others = self._state.scopes.lanes.arranged(
                self._state.whole_vehicle
            )
        room = max(self.height() - self.axis.height() - self.bar.height(), LOWEST_LANE)
        places = room // LOWEST_LANE
        pinned = self._pinned[:places]
        others = self._pinned[places:] + self._others
        count = min(len(others), places - len(pinned))
        self.scroller.setRange(0, len(others) - count)
        self.scroller.setPageStep(max(count, 1))
        self.scroller.setEnabled(count < len(others))
        groups = pinned + others[self.scroller.value() :][:count]
        self.lanes = [lane_of(self._state.whole_vehicle, group) for group in groups]
        arrangement = (self.lanes, self.size(), self.time.span, self._state.selection.ids)
        if arrangement == self._arranged:
            return
        self._arranged, self.names.pinned = arrangement, len(pinned)
        height = min(room // max(len(groups), 1), TALLEST_LANE)
        self.plot.scales_held = False
        self.plot.arrange(self.lanes, height)
        self.names.arrange(self.lanes, height, self._state.selection.ids)
        self.values.arrange(self.lanes, height, self._state.selection.ids)
        filtered = self._state.scopes.lanes.filter.strip()
        self._empty.setText(
            "No lane matches the filter."
            if filtered
            else "Every wire that you draw gets a lane here."
        )
        self._empty.setVisible(not self.lanes)
        self.draw()

    def _show_frame(self) -> None:
        self.time.follow(self._state.playback.current)
        if self.is_in_sight:
            self.draw()

    def draw(self) -> None:
        self.time.follow(self._state.playback.current)
        self.plot.show_record()
        self.values.show_values(
            [list(map(self._value, lane)) for lane in self.lanes], self.plot.scales
        )
        self.axis.follow()
        self.bar.follow()

    def _value(self, trace: Trace) -> float | None:
        kind, _, name = trace.channel.partition(".")
        if kind == "ship":
            return self._state.playback.run.world.status()[STATUS.index(name)]
        readout = self._state.playback.readout
        return readout.wire(name) if kind == "wire" else readout.output(End(*name.split(".")))
