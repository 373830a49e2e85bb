"""The inspector's rows for the vehicle's body: which it is, and a cart's measurements."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from braitenberg.app import theme
from braitenberg.app.state.studio import StudioState
from braitenberg.app.widgets.controls import ComboBox
from braitenberg.app.widgets.labels import plain_label
from braitenberg.app.widgets.parameter_form import ParameterForm
from braitenberg.nodes.declare.bodies import BODIES, CHASSIS, body_family
from braitenberg.nodes.declare.wording import counted
from braitenberg.sim.worlds.registry import WORLDS
from braitenberg.vehicles.edits.body import ChangeBody, SetChassis
from braitenberg.vehicles.edits.within_circuit import WithinCircuit

MOST_NAMED = 4


class BodyForm(QWidget):
    """A choice of body, above its measurements. A challenge sets both, so it hides them."""

    def __init__(self, state: StudioState) -> None:
        super().__init__()
        self._state = state
        self.choice = ComboBox()
        self.choice.setAccessibleName("Body")
        self.choice.setStatusTip("Give it another body. It keeps every part that fits.")
        homes = {world.body for world in WORLDS.values()}
        for name in (name for name in BODIES if body_family(name) in homes):
            self.choice.addItem(name.rpartition(".")[2].capitalize(), name)
        self.facts = plain_label(style="dim", wrap=True)
        self.measurements = ParameterForm(CHASSIS, sliding=False, ranges=False)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(theme.SPACING)
        for widget in (plain_label("BODY", "section"), self.choice, self.facts, self.measurements):
            column.addWidget(widget)
        self.choice.activated.connect(self._change_body)
        self.measurements.edited.connect(self._measure)
        self.measurements.refused.connect(state.messages.refuse)

    def refresh(self) -> None:
        body = self._state.whole_vehicle.built_body
        self.setHidden(bool(self._state.tab.challenge))
        self.choice.setCurrentIndex(self.choice.findData(body.name))
        self.measurements.setVisible(body.adjustable)
        self.measurements.show_values({key.name: getattr(body, key.name) for key in CHASSIS})
        self.facts.setVisible(bool(body.robot))
        self.facts.setText(
            f"As the real robot: wheels {body.wheel_base:g} cm apart, and {body.top_speed:g} cm a "
            "second at level 1, which is its most. Share writes its program."
        )

    def _change_body(self) -> None:
        state, edit = self._state, ChangeBody(self.choice.currentData())
        old = state.whole_vehicle
        lost = [old.node_by_id[id_].title for id_ in edit.misfits(old)]
        if state.tab.scene.dirty and body_family(edit.body) != body_family(old.body):
            state.messages.refuse(f"A {edit.body} needs another world, so save this scene first.")
        elif edit.body != old.body and state.documents.apply(WithinCircuit(None, edit)) and lost:
            names = ", ".join(lost[:MOST_NAMED]) + " and more" * (len(lost) > MOST_NAMED)
            state.messages.note(
                f"Removed {counted(len(lost), 'part')} that a {edit.body} cannot have: {names}. "
                f"{'Its scene went too. ' * bool(old.scene and not state.whole_vehicle.scene)}"
                "Undo brings all back."
            )
        self.refresh()

    def _measure(self, name: str, value: float) -> None:
        self._state.documents.apply(WithinCircuit(None, SetChassis(name, value)))
