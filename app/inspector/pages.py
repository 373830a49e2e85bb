"""What the inspector shows for a node, a wire, several things, or the vehicle itself."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QVBoxLayout, QWidget

from braitenberg.app.inspector.curve_plot import CurvePlot
from braitenberg.app.inspector.form import ParameterForm
from braitenberg.app.inspector.ray_picker import RayPicker
from braitenberg.app.look import theme
from braitenberg.app.look.words import one_line, plain_label, signal_text
from braitenberg.app.workbench import Workbench
from braitenberg.nodes.elements import WEIGHT, End
from braitenberg.nodes.parameters import Parameter, RayGroups
from braitenberg.vehicles.edits import Describe, Edit, SetLabel, SetParams, SetWeight, named


def text_field(name: str, placeholder: str, style: str = "") -> QLineEdit:
    field = QLineEdit(placeholderText=placeholder, maxLength=2**24)
    field.setObjectName(style)
    field.setAccessibleName(name)
    return field


def show_text(field: QLineEdit, text: str) -> None:
    if field.text() != text:
        field.setText(text)
        field.setCursorPosition(0)


class Page(QWidget):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self.bench = bench
        self.form: ParameterForm | None = None
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(theme.MARGIN, 0, theme.MARGIN, theme.MARGIN)
        self.column.setSpacing(theme.SPACING)

    def refresh(self) -> None:
        """Follow the document."""

    def show_live(self) -> None:
        """Follow the game."""

    def hand_in(self) -> None:
        if self.form:
            self.form.hand_in()

    def edit_for(self, name: str, value: Any) -> Edit:
        raise NotImplementedError

    def add_form(self, parameters: tuple[Parameter, ...]) -> None:
        self.form = ParameterForm(parameters)
        self.form.edited.connect(self._on_edited)
        self.form.slid.connect(self._on_slid)
        self.form.released.connect(self._on_released)
        self.form.refused.connect(self.bench.refused)
        self.column.addWidget(self.form)

    def _on_edited(self, name: str, value: Any) -> None:
        self.bench.apply(self.edit_for(name, value))

    def _on_slid(self, name: str, value: Any) -> None:
        self.bench.attempt(self.edit_for(name, value))

    def _on_released(self) -> None:
        self.bench.document.keep()


class NodePage(Page):
    def __init__(self, bench: Workbench, id_: str) -> None:
        super().__init__(bench)
        self.id = id_
        node = bench.vehicle.node_by_id[id_]
        part = node.part
        self.label = text_field("Label", part.title if part else one_line(node.type), "heading")
        self.label.setStatusTip("Type a label of your own.")
        self.label.textEdited.connect(self._on_label)
        self.column.addWidget(self.label)
        unknown = "This release has no such part. It is kept as it is when you save."
        self.column.addWidget(plain_label(part.help if part else unknown, "dim", wrap=True))
        parameters = part.parameters if part else ()
        self.plot = CurvePlot() if part and part.plotted else None
        table = next((each for each in parameters if isinstance(each, RayGroups)), None)
        self.picker = RayPicker(bench, id_, table) if table else None
        for widget in (self.plot, self.picker):
            if widget:
                self.column.addWidget(widget)
        self.add_form(parameters)
        self.column.addStretch()

    def refresh(self) -> None:
        node = self.bench.vehicle.node_by_id[self.id]
        show_text(self.label, node.label)
        if self.form:
            self.form.show_values(node.params)
        for widget in (self.plot, self.picker):
            if widget:
                widget.show_node(node)

    def show_live(self) -> None:
        readout = self.bench.readout
        if self.plot:
            self.plot.show_live(readout.input(self.id), readout.output(End(self.id)))
        if self.picker:
            self.picker.show_live()

    def hand_in(self) -> None:
        super().hand_in()
        if self.picker:
            self.picker.rays.hand_in()

    def edit_for(self, name: str, value: Any) -> Edit:
        return SetParams(self.id, {name: value})

    def _on_label(self, text: str) -> None:
        self.bench.apply(SetLabel(self.id, text), series=id(self))


class WirePage(Page):
    def __init__(self, bench: Workbench, id_: str) -> None:
        super().__init__(bench)
        self.id = id_
        self._title = plain_label(style="heading", wrap=True)
        self.sum = plain_label(style="dim")
        self.column.addWidget(self._title)
        self.column.addWidget(plain_label(WEIGHT.help, "dim", wrap=True))
        self.add_form((WEIGHT,))
        self.column.addWidget(self.sum)
        self.column.addStretch()

    def refresh(self) -> None:
        wire = self.bench.vehicle.wire_by_id[self.id]
        self._title.setText(one_line(self.bench.vehicle.wire_title(wire)))
        if self.form:
            self.form.show_values({WEIGHT.name: wire.weight})

    def show_live(self) -> None:
        wire, readout = self.bench.vehicle.wire_by_id[self.id], self.bench.readout
        source, carried = (
            signal_text(readout.output(wire.source)),
            signal_text(readout.wire(self.id)),
        )
        self.sum.setText(f"Now: {source} × {wire.weight:g} = {carried}")

    def edit_for(self, name: str, value: Any) -> Edit:
        return SetWeight(self.id, value)


class SeveralPage(Page):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self.column.addWidget(plain_label(named(bench.vehicle, bench.selection), "heading"))
        self.column.addWidget(plain_label("Select one thing to change its settings.", "dim", True))
        self.column.addStretch()


class VehiclePage(Page):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self.name = text_field("Name", "Name", "heading")
        self.author = text_field("Author", "Author")
        self.description = QPlainTextEdit(placeholderText="What does it do? What should one watch?")
        self.description.setAccessibleName("Description")
        self.description.setTabChangesFocus(True)
        self.description.setUndoRedoEnabled(False)
        self.description.setMinimumHeight(60)
        self.description.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._showing = False
        for widget in (self.name, self.description, self.author):
            self.column.addWidget(widget)
        self.name.textEdited.connect(self._on_name)
        self.author.textEdited.connect(self._on_author)
        self.description.textChanged.connect(self._on_description)

    def refresh(self) -> None:
        vehicle = self.bench.vehicle
        show_text(self.name, vehicle.name)
        show_text(self.author, vehicle.author)
        if self.description.toPlainText() != vehicle.description:
            self._showing = True
            self.description.setPlainText(vehicle.description)
            self._showing = False

    def _describe(self, key: str, text: str) -> None:
        self.bench.apply(Describe(key, text), series=(id(self), key))

    def _on_name(self, text: str) -> None:
        self._describe("name", text)

    def _on_author(self, text: str) -> None:
        self._describe("author", text)

    def _on_description(self) -> None:
        if not self._showing:
            self._describe("description", self.description.toPlainText())
