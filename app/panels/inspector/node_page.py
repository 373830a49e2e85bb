"""What the inspector shows for one node: its parameters, and whatever its kind of part adds."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QPushButton

from braitenberg.app.panels.inspector.circuit_ports import ExposeButton, PortList
from braitenberg.app.panels.inspector.curve_plot import CurvePlot
from braitenberg.app.panels.inspector.force_row import ForceRow
from braitenberg.app.panels.inspector.learnt_row import LearntRow
from braitenberg.app.panels.inspector.pages import Page
from braitenberg.app.panels.inspector.ray_picker import RayPicker
from braitenberg.app.panels.inspector.retina_view import RetinaView
from braitenberg.app.state.challenges.challenge_controller import has_example
from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.safe_text import one_line
from braitenberg.app.widgets.buttons import IconButton
from braitenberg.app.widgets.labels import plain_label
from braitenberg.app.widgets.parameter_editors import ChoicesEditor
from braitenberg.app.widgets.text_fields import show_text, text_field
from braitenberg.nodes.declare.bodies import body_named
from braitenberg.nodes.declare.parameters import RayGroups
from braitenberg.nodes.declare.wording import quoted
from braitenberg.nodes.graph.elements import End
from braitenberg.nodes.parts.blackboard.part import BLACKBOARD
from braitenberg.nodes.parts.retina import RETINA
from braitenberg.vehicles.edits.basic import SetLabel, SetParams
from braitenberg.vehicles.edits.edit import Edit


class NodePage(Page):
    """The inspector's page for one node."""

    def __init__(self, state: StudioState, id_: str) -> None:
        super().__init__(state)
        self.id = id_
        node = state.vehicle.node_by_id[id_]
        part = node.part
        self.label = text_field("Label", "", "heading")
        self.label.setStatusTip("Type a label of your own.")
        self.label.textEdited.connect(self._on_label)
        self.example = IconButton("Example", "mdi6.help-circle-outline")
        self.example.setToolTip("Show an example")
        self.example.setStatusTip("Open a small vehicle that shows this part at work.")
        self.example.setEnabled(has_example(node.type))
        self.example.clicked.connect(self._ask_for_example)
        top = QHBoxLayout()
        top.addWidget(self.label, 1)
        top.addWidget(self.example)
        self.column.addLayout(top)
        unknown = f"There is no part {quoted(node.type)}. It is kept as it is when you save."
        self.column.addWidget(plain_label(part.help if part else unknown, "dim", wrap=True))
        parameters = part.parameters if part else ()
        self.plot = CurvePlot() if part and part.plotted else None
        table = next((each for each in parameters if isinstance(each, RayGroups)), None)
        self.picker = RayPicker(state, id_, table) if table else None
        if self.plot:
            self.column.addWidget(self.plot)
            self.plot.dragged.connect(self._on_points)
            self.plot.released.connect(self._on_released)
        self.retina = RetinaView() if part is RETINA else None
        self.learning = LearntRow(state, id_, part.learns) if part and part.learns else None
        for live in filter(None, (self.retina, self.learning)):
            self.column.addWidget(live)
        self.add_form(parameters)
        if self.form and isinstance(sees := self.form.editors.get("sees"), ChoicesEditor):
            sees.limit_to(body_named(state.vehicle.body).sees)
        self.ports = PortList(state, id_) if node.is_circuit else None
        self.exposing = ExposeButton(state, id_) if node.inside else None
        self.tables = QPushButton("See and edit its tables") if part is BLACKBOARD else None
        if self.tables:
            self.tables.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self.tables.clicked.connect(self._ask_for_tables)
        for extra in filter(None, (self.picker, self.tables, self.ports, self.exposing)):
            self.column.addWidget(extra)
        self.force = ForceRow(state, id_)
        self.column.addWidget(self.force)
        self.column.addStretch()

    def refresh(self) -> None:
        node = self.state.vehicle.node_by_id[self.id]
        show_text(self.label, node.label)
        self.label.setPlaceholderText(one_line(node.title))
        if self.form:
            self.form.show_values(node.params)
        for widget in (self.plot, self.picker):
            if widget:
                widget.show_node(node)
        if self.ports:
            self.ports.refresh()

    def show_live(self) -> None:
        readout = self.state.playback.readout
        self.force.refresh()
        if self.learning:
            self.learning.show_live()
        if self.plot:
            self.plot.show_live(readout.input(self.id), readout.output(End(self.id)))
        if self.picker:
            self.picker.show_live()
        if self.retina:
            self.retina.show_live(self.state.vehicle.node_by_id[self.id], readout)

    def hand_in(self) -> None:
        super().hand_in()
        self.force.editor.hand_in()
        if self.ports:
            self.ports.hand_in()
        if self.picker:
            self.picker.hand_in()
        if self.plot:
            self.plot.let_go()

    def edit_for(self, name: str, value: Any) -> Edit:
        return SetParams(self.id, {name: value})

    def _ask_for_tables(self) -> None:
        self.state.layout.focus_panel("blackboard")

    def _ask_for_example(self) -> None:
        self.state.challenges.show_example(self.state.vehicle.node_by_id[self.id].type)

    def _on_points(self, points: object) -> None:
        self._on_slid("points", points)

    def _on_label(self, text: str) -> None:
        self.state.documents.apply(SetLabel(self.id, text), series=self.serial)
