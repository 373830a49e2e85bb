"""The middle of the window: a tab a vehicle, the canvas, and a notice while it cannot run."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from braitenberg.app.panels.canvas.canvas import Canvas
from braitenberg.app.panels.canvas.tabs import VehicleTabs
from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.safe_text import elided, menu_text
from braitenberg.app.widgets.labels import plain_label
from braitenberg.nodes.graph.nesting import enclosing_circuits
from braitenberg.nodes.parts.registry import CATALOGUE


class CanvasPanel(QWidget):
    """The row of tabs and the canvas, with the banners that lie over it."""

    def __init__(self, state: StudioState) -> None:
        super().__init__()
        self._state = state
        self.tabs, self.canvas = VehicleTabs(state), Canvas(state)
        self.banner = plain_label(style="banner", wrap=True)
        over = QVBoxLayout(self.canvas)  # over the canvas, so that its coming moves nothing
        over.setContentsMargins(0, 0, 0, 0)
        self.way_out = QPushButton()
        self.way_out.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.way_out.setStatusTip("Go out of this circuit. Esc does that too.")
        self.way_out.setObjectName("inset")
        self.way_out.clicked.connect(state.documents.leave_circuit)
        over.addWidget(self.way_out, 0, Qt.AlignmentFlag.AlignLeft)
        self.invitation = plain_label(style="invitation", wrap=True)
        self.invitation.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.invitation.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        over.addWidget(self.invitation)
        over.addStretch()
        self.notice = plain_label(style="aside")
        self.notice.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.notice.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        over.addWidget(self.banner)
        top = QHBoxLayout()
        top.setContentsMargins(0, 0, 6, 0)
        top.addWidget(self.tabs, 1)
        top.addWidget(self.notice, 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addLayout(top)
        layout.addWidget(self.canvas, 1)
        state.documents.vehicle_changed.connect(self._refresh)
        state.playback.frame.connect(self._show_notice)

    def _refresh(self) -> None:
        tab = self._state.tab
        vehicle = self._state.whole_vehicle
        effect = f"the {vehicle.body} {'keeps its last good one' if tab.has_run else 'is idle'}"
        if circuit := vehicle.node_by_id.get(tab.scope):
            path = [circuit, *enclosing_circuits(circuit, vehicle.node_by_id)]
            self.way_out.setText(
                menu_text(f"‹  Inside {', in '.join(each.title for each in path)}")
            )
        first = next(filter(tab.allows, CATALOGUE.values())).title
        self.invitation.setText(
            f"Drag a part, such as a {first}, onto the {vehicle.body}, or double-click here.\n"
            "Then add a motor, and draw a wire from the one to the other."
        )
        self.invitation.setVisible(not vehicle.nodes)
        self.way_out.setVisible(circuit is not None)
        self.banner.setText(f"This wiring cannot run, so {effect}. See Problems.")
        self.banner.setVisible(not tab.can_run)

    def _show_notice(self) -> None:
        playback, vehicle, lines = self._state.playback.current, self._state.whole_vehicle, []
        if forced := [vehicle.end_title(end) for end in playback.forces if end.node in vehicle.ids]:
            lines.append(f"Forced: {', '.join(forced)}.")
        if playback.shows_older_vehicle:
            lines.append("The vehicle was different at this tick.")
        self.notice.setVisible(bool(lines))
        self.notice.setText(elided(" ".join(lines), self.notice.font(), self.width() / 2 - 30))
