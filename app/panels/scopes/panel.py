"""The scopes panel: which lanes are in view, and how they follow the selection."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPixmap, QResizeEvent, QShowEvent, QWheelEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLineEdit, QScrollBar, QWidget

from braitenberg.app import theme
from braitenberg.app.panels.scopes.export import SpanExport
from braitenberg.app.panels.scopes.lane_labels import LaneLabels, Readings
from braitenberg.app.panels.scopes.lane_menu import extra_lanes, offer_lane_actions
from braitenberg.app.panels.scopes.lane_rows import LaneRows
from braitenberg.app.panels.scopes.mouse import ScopesMouse
from braitenberg.app.panels.scopes.plot import LanePlot
from braitenberg.app.panels.scopes.time_axis import TimeAxis
from braitenberg.app.panels.scopes.time_window import TimeWindow
from braitenberg.app.state.scopes.lane_set import Group
from braitenberg.app.state.scopes.scopes_state import ExportKind
from braitenberg.app.state.scopes.traces import Lane, Trace, lane_of
from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.key_names import CTRL
from braitenberg.app.theme.number_text import signal_text
from braitenberg.app.widgets.buttons import IconButton
from braitenberg.app.widgets.dock import DockPanel
from braitenberg.app.widgets.labels import plain_label
from braitenberg.app.widgets.live_menu import LiveMenu
from braitenberg.app.widgets.search_box import SearchBox
from braitenberg.nodes.graph.elements import End
from braitenberg.sim.engine.trace import STATUS
from braitenberg.sim.runs.signals_file import wire_channel

LOWEST_LANE, ROOMY_LANE, PLOT_LANE = 40, 72, 160
MOST_MEASURED = 60
HINT = (
    "Drag a curve to go back in time, a name onto another lane, or an edge to resize. "
    f"Right-click for breakpoints. {CTRL} and the wheel zoom."
)


class Scopes(DockPanel):
    """The panel with a lane for every wire: its name, its value, and its curve over time."""

    def __init__(self, state: StudioState) -> None:
        super().__init__()
        self._state, self.time = state, TimeWindow()
        self.rows = LaneRows()
        self._pinned: list[Group] = []
        self._others: list[Group] = []
        self._listed: object = None
        self._arranged: object = None
        self._drawn: object = None
        self._made: dict[Group, Lane] = {}
        self._roles: dict[str, str] = {}
        self._by_mouse = False
        self.labels = LaneLabels()
        self.plot = LanePlot(state, self.time)
        self.axis = TimeAxis(state, self.time)
        self.scroller = QScrollBar(Qt.Orientation.Vertical)
        self.filter = QLineEdit(clearButtonEnabled=True)
        self.add, self.search = IconButton("Add a lane", "mdi6.plus"), SearchBox(self)
        self.menu = LiveMenu("Lane", self, self._fill_menu)
        self._empty = plain_label(style="dim", wrap=True)
        self._mouse = ScopesMouse(state, self.plot, self.time)
        self._lay_out()
        self.scroller.valueChanged.connect(self.arrange)
        self.filter.textChanged.connect(state.scopes.set_filter)
        self.add.clicked.connect(self.ask_for_lane)
        self.axis.sought.connect(state.playback.seek)
        self._mouse.drop_changed.connect(self.arrange)
        state.selection.pointed_changed.connect(self._follow_pointer)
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

    @property
    def lanes(self) -> Sequence[Lane]:
        """Those in view."""
        return self.rows.lanes

    def sizeHint(self) -> QSize:
        return QSize(900, 220)

    def all_lanes(self) -> list[Lane]:
        """Every lane, including those that are scrolled out of view."""
        return list(map(self._lane_of, self._pinned + self._others))

    def picture(self) -> QPixmap:
        """The lanes in view and the time axis, without the controls."""
        self.draw()
        picture = self.grab(QRect(0, 0, self.scroller.x(), self.height()))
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
        self._arranged = self._drawn = None
        self._follow_selection()

    def on_came_to_front(self) -> None:
        self.draw()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._mouse.press(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._by_mouse = True
        self.setCursor(self._mouse.cursor_at(event.position()))
        self._mouse.move(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._state.selection.point_at(())
        self._by_mouse = False

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._mouse.release(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._mouse.wheel(event)

    def _lay_out(self) -> None:
        self.filter.setPlaceholderText("Filter lanes")
        self.filter.setAcceptDrops(False)
        self.add.setToolTip("Add a lane for a part's output, or for the vehicle's speed or place")
        self.add.setFixedSize(24, 24)
        self.add.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for widget, name in (
            (self, "Scopes"),
            (self.scroller, "Lanes"),
            (self.filter, "Filter lanes"),
        ):
            widget.setAccessibleName(name)
        corner = QHBoxLayout()
        corner.setContentsMargins(theme.MARGIN - 4, 2, 10, 2)
        corner.setSpacing(theme.SPACING)
        self.filter.setFixedHeight(24)
        corner.addWidget(self.filter)
        corner.addWidget(self.add)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        grid.setColumnStretch(1, 1)
        grid.setRowStretch(0, 1)
        columns: list[QWidget] = [self.labels, self.plot, self.scroller]
        for column, content in enumerate(columns):
            grid.addWidget(content, 0, column)
        grid.addWidget(self._empty, 0, 1, Qt.AlignmentFlag.AlignCenter)
        grid.addLayout(corner, 1, 0)
        grid.addWidget(self.axis, 1, 1)
        self.setMouseTracking(True)
        self.setStatusTip(HINT)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setMinimumHeight(2 * LOWEST_LANE + self.axis.height())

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
        self._listed = self._arranged = self._drawn = None
        self.arrange()

    def _on_opened(self) -> None:
        self._listed = self._arranged = self._drawn = None
        self.filter.setText(self._state.scopes.lanes.filter)
        self.scroller.setValue(0)

    def _follow_selection(self) -> None:
        self._bring_into_view(self._state.selection.ids, unfilter=True)

    def _follow_pointer(self) -> None:
        if self.is_in_sight:
            self._bring_into_view(() if self._by_mouse else self._state.selection.pointed, False)

    def _bring_into_view(self, ids: Iterable[str], unfilter: bool) -> None:
        self.arrange()
        wanted = {wire_channel(id_) for id_ in ids if id_ in self._state.whole_vehicle.wire_by_id}

        def is_in_view() -> bool:
            return any(trace.channel in wanted for lane in self.lanes for trace in lane)

        if not wanted or is_in_view():
            return
        if unfilter and not any(wanted.intersection(group) for group in self._others):
            self.filter.clear()
        row = next((n for n, group in enumerate(self._others) if wanted.intersection(group)), None)
        if row is not None:
            room = max(len(self.lanes) - self.rows.pinned, 1)
            self.scroller.setValue(row if row < self.scroller.value() else row - room + 1)
            if not is_in_view():  # it is taller than those that made way
                self.scroller.setValue(row)

    def _lane_of(self, group: Group) -> Lane:
        if group not in self._made:
            self._made[group] = lane_of(self._state.whole_vehicle, group, self._roles)
        return self._made[group]

    def _height_of(self, lane: Lane) -> int:
        lanes, own = self._state.scopes.lanes, lane[0].channel
        usual = PLOT_LANE if own in lanes.plotted and len(lane) > 1 else 0
        return max(lanes.heights.get(own, usual), self.labels.height_for(lane), LOWEST_LANE)

    def _those_that_fit(self, groups: Iterable[Group], room: int) -> list[tuple[Lane, int]]:
        """The first of these lanes that fit in so many pixels, but one at least."""
        found: list[tuple[Lane, int]] = []
        for group in groups:
            lane = self._lane_of(group)
            height = self._height_of(lane)
            if height > room and found:
                break
            found.append((lane, min(height, max(room, LOWEST_LANE))))
            room -= height
        return found

    def arrange(self) -> None:
        """Work out which lanes are in view and how tall, and draw them if that has changed."""
        state, lanes = self._state, self._state.scopes.lanes
        if self._listed != (state.tab.diagnoses, self.width()):
            self._listed, self._arranged = (state.tab.diagnoses, self.width()), None
            self._made, self._roles = {}, theme.node_roles(state.whole_vehicle.nodes)
            self._pinned, self._others = lanes.arranged(state.whole_vehicle)
            first = (self._pinned + self._others)[:MOST_MEASURED]
            self.labels.fit(map(self._lane_of, first), self.width() // 2)
        room, selection = self.height() - self.axis.height(), state.selection
        marks = (selection.ids, selection.pointed, self._mouse.drop)
        if (room, self.scroller.value(), self.time.span, marks) == self._arranged:
            return
        pinned = self._those_that_fit(self._pinned, room - LOWEST_LANE * bool(self._others))
        others = self._pinned[len(pinned) :] + self._others
        left = room - sum(height for _, height in pinned)
        last = len(self._those_that_fit(reversed(others), left))
        self.scroller.setRange(0, len(others) - last)
        self.scroller.setPageStep(max(last, 1))
        self.scroller.setEnabled(last < len(others))
        self._arranged = (room, self.scroller.value(), self.time.span, marks)
        shown = pinned + self._those_that_fit(others[self.scroller.value() :], left)
        spare = max(room - sum(height for _, height in shown), 0) // max(len(shown), 1)
        spare *= not lanes.heights  # or lanes would shift under an edge that is being dragged
        heights = [max(height, min(height + spare, ROOMY_LANE)) for _, height in shown]
        in_view = [lane for lane, _ in shown]
        self.rows = LaneRows(in_view, heights, len(pinned), frozenset(lanes.plotted), *marks)
        if (self.rows, self.size(), self.time.span, theme.variant()) == self._drawn:
            return
        self._drawn = (self.rows, self.size(), self.time.span, theme.variant())
        self.plot.scales_held = False
        self.plot.arrange(self.rows)
        self.labels.arrange(self.rows)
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
        self.labels.show_readings(list(map(self._readings, range(len(self.lanes)))))
        self.axis.follow()

    def _readings(self, row: int) -> Readings:
        lane, scopes = self.lanes[row], self._state.scopes
        if self.rows.is_plot(row):
            remarks = ["upward", "across", *[""] * (len(lane) - 2)]
        elif scopes.statistics_while_playing or not self._state.playback.current.playing:
            remarks = ["" if t.bands else self.plot.statistics(t.channel) for t in lane]
        else:
            remarks = ["" if t.fires_at is None else f"fires at {t.fires_at:g}" for t in lane]
        low, high = (
            signal_text(end).removesuffix(".00").removesuffix(".0")
            if end and not lane[0].bands
            else ""
            for end in self.plot.scales[row]
        )
        return Readings(tuple(t.text_of(self._value(t)) for t in lane), tuple(remarks), low, high)

    def _value(self, trace: Trace) -> float | None:
        kind, _, name = trace.channel.partition(".")
        if kind == "ship":
            return self._state.playback.run.world.status()[STATUS.index(name)]
        readout = self._state.playback.readout
        return readout.wire(name) if kind == "wire" else readout.output(End(*name.split(".")))
