"""What the inspector shows for a wire, a note, several things, or the vehicle itself."""

from typing import Any

from PySide6.QtWidgets import QVBoxLayout, QWidget

from braitenberg.app import theme
from braitenberg.app.panels.inspector.body_form import BodyForm
from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.number_text import signal_text
from braitenberg.app.theme.safe_text import one_line
from braitenberg.app.widgets.labels import plain_label
from braitenberg.app.widgets.parameter_form import ParameterForm
from braitenberg.app.widgets.text_fields import TextBox, show_text, text_field
from braitenberg.nodes.declare.bodies import body_family
from braitenberg.nodes.declare.parameters import Parameter
from braitenberg.nodes.graph.elements import WEIGHT
from braitenberg.vehicles.edits.basic import SetMetadata, SetNote, SetOnAll, SetWeight
from braitenberg.vehicles.edits.edit import Edit, selection_title

POINTLESS = {"cart": ("survives",)}
"""Parameters that change nothing on a body: a cart has no next life."""


class Page(QWidget):
    """The base of the inspector's pages, each of which is about one selection."""

    def __init__(self, state: StudioState) -> None:
        super().__init__()
        self.state = state
        self.subject = state.selection.ids
        self.serial = object()
        """What is typed into one field of one page is one undo step."""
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
        hidden = POINTLESS.get(body_family(self.state.vehicle.body), ())
        shown, layout = (each for each in parameters if each.name not in hidden), self.state.layout
        self.form = ParameterForm(shown, shows_more=layout.shows_more_settings)
        self.form.in_centimetres = self.state.shows_centimetres
        self.form.unfolded.connect(layout.show_more_settings)
        self.form.edited.connect(self._on_edited)
        self.form.slid.connect(self._on_slid)
        self.form.released.connect(self._on_released)
        self.form.refused.connect(self.state.messages.refuse)
        self.column.addWidget(self.form)

    def _on_edited(self, name: str, value: Any) -> None:
        self.state.documents.apply(self.edit_for(name, value))

    def _on_slid(self, name: str, value: Any) -> None:
        self.state.documents.attempt(self.edit_for(name, value))

    def _on_released(self) -> None:
        self.state.documents.keep_attempt()
        if self.state.vehicle.ids >= self.subject:
            self.refresh()


class WirePage(Page):
    """The inspector's page for one wire: its weight, and what it carries."""

    def __init__(self, state: StudioState, id_: str) -> None:
        super().__init__(state)
        self.id = id_
        self._title = plain_label(style="heading", wrap=True)
        self.sum = plain_label(style="dim")
        self.column.addWidget(self._title)
        self.column.addWidget(plain_label(WEIGHT.help, "dim", wrap=True))
        self.add_form((WEIGHT,))
        self.column.addWidget(self.sum)
        self.column.addStretch()

    def refresh(self) -> None:
        wire = self.state.vehicle.wire_by_id[self.id]
        self._title.setText(one_line(self.state.vehicle.wire_title(wire)))
        if self.form:
            self.form.show_values({WEIGHT.name: wire.weight})

    def show_live(self) -> None:
        wire, readout = self.state.vehicle.wire_by_id[self.id], self.state.playback.readout
        source = signal_text(readout.output(wire.source))
        carried = signal_text(readout.wire(self.id))
        muted = " (muted)" if wire.muted else ""
        self.sum.setText(f"Now: {source} × {wire.weight:g} = {carried}{muted}")

    def edit_for(self, name: str, value: Any) -> Edit:
        return SetWeight(self.id, value)


class SeveralPage(Page):
    """The page for several things: what the nodes share, or with none the wires' weight."""

    def __init__(self, state: StudioState) -> None:
        super().__init__(state)
        vehicle = state.vehicle
        self._nodes = [node.id for node in vehicle.nodes if node.id in self.subject]
        self._wires = [wire.id for wire in vehicle.wires if wire.id in self.subject]
        parts = [vehicle.node_by_id[id_].part for id_ in self._nodes]
        shared: tuple[Parameter, ...] = (WEIGHT,) if self._wires and not parts else ()
        if parts and parts[0]:
            shared = tuple(
                each
                for each in parts[0].parameters
                if all(part and type(part.parameter(each.name)) is type(each) for part in parts)
            )
        words = "A change here sets them all." if shared else "They have no setting in common."
        self.column.addWidget(plain_label(selection_title(vehicle, self.subject), "heading"))
        self.column.addWidget(plain_label(words, "dim", wrap=True))
        self.add_form(shared)
        self.column.addStretch()

    def refresh(self) -> None:
        vehicle = self.state.vehicle
        rows = [vehicle.node_by_id[id_].params for id_ in self._nodes]
        rows = rows or [{WEIGHT.name: vehicle.wire_by_id[id_].weight} for id_ in self._wires]
        if self.form and rows:
            mixed = {n for n in self.form.editors if any(row[n] != rows[0][n] for row in rows)}
            self.form.show_values(rows[0], mixed)

    def edit_for(self, name: str, value: Any) -> Edit:
        return SetOnAll(self.subject, name, value)


class NotePage(Page):
    """The inspector's page for a note."""

    def __init__(self, state: StudioState, id_: str) -> None:
        super().__init__(state)
        self.id = id_
        self.text = TextBox("Note", "Write a note")
        self.text.edited.connect(self._on_text)
        self.column.addWidget(
            plain_label("Frame" if state.vehicle.note_by_id[id_].around else "Note", "heading")
        )
        self.column.addWidget(self.text)

    def refresh(self) -> None:
        self.text.show_text(self.state.vehicle.note_by_id[self.id].text)

    def _on_text(self, text: str) -> None:
        self.state.documents.apply(SetNote(self.id, text), series=self.serial)


class VehiclePage(Page):
    """The page for no selection: the vehicle's name, description, author and body."""

    def __init__(self, state: StudioState) -> None:
        super().__init__(state)
        self.name = text_field("Name", "Name", "heading")
        self.author = text_field("Author", "Author")
        self.description = TextBox("Description", "What does it do? What should one watch for?")
        self.description.setMaximumHeight(170)
        self.body = BodyForm(state)
        for widget in (self.name, self.description, self.author, self.body):
            self.column.addWidget(widget)
        self.column.addWidget(plain_label("Select a card or a wire to tune it.", "dim", wrap=True))
        self.column.addStretch()
        self.name.textEdited.connect(self._on_name)
        self.author.textEdited.connect(self._on_author)
        self.description.edited.connect(self._on_description)

    def refresh(self) -> None:
        vehicle = self.state.vehicle
        show_text(self.name, vehicle.name)
        show_text(self.author, vehicle.author)
        self.description.show_text(vehicle.description)
        self.body.refresh()

    def hand_in(self) -> None:
        self.body.measurements.hand_in()

    def _describe(self, key: str, text: str) -> None:
        self.state.documents.apply(SetMetadata(key, text), series=(self.serial, key))

    def _on_name(self, text: str) -> None:
        self._describe("name", text)

    def _on_author(self, text: str) -> None:
        self._describe("author", text)

    def _on_description(self, text: str) -> None:
        self._describe("description", text)
