"""The steps of the first five challenges: what to do next, where, and how to tell it is done."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, QSize
from PySide6.QtWidgets import QWidget

from braitenberg.app.panels.canvas.drawing.geometry import anchor_point, card_rect, port_point
from braitenberg.app.shell.panels import Panels
from braitenberg.app.shell.toolbar import Toolbar
from braitenberg.app.state.studio import StudioState
from braitenberg.app.widgets.parameter_editors import TypedEditor
from braitenberg.nodes.graph.elements import Node


class Landmarks(NamedTuple):
    """What the tutorial can point at, and the state that says where things are."""

    state: StudioState
    panels: Panels
    toolbar: Toolbar


Target = Callable[[Landmarks], QRect | None]
"""A place on the screen, if it is in view."""


class Step(NamedTuple):
    """One instruction of a lesson, where it is carried out, and the test that it has been."""

    text: str
    targets: tuple[Target, ...]
    """Places on the screen to ring."""
    done: Callable[[StudioState], object]


def _nodes(state: StudioState, type_: str) -> list[Node]:
    return [node for node in state.vehicle.nodes if node.type == type_]


def _within(widget: QWidget, box: QRect) -> QRect | None:
    box &= widget.visibleRegion().boundingRect()
    return None if box.isEmpty() else QRect(widget.mapToGlobal(box.topLeft()), box.size())


def widget(find: Callable[[Landmarks], QWidget]) -> Target:
    return lambda at: _within(find(at), find(at).rect())


def palette_row(type_: str) -> Target:
    def target(at: Landmarks) -> QRect | None:
        parts = at.panels.palette.parts
        row = parts.row_of(type_)
        return (
            None
            if row is None
            else _within(parts.viewport(), parts.visualItemRect(parts.item(row)))
        )

    return target


def card(type_: str) -> Target:
    def target(at: Landmarks) -> QRect | None:
        boxes = (
            at.panels.canvas.mapFromScene(card_rect(n)).boundingRect()
            for n in _nodes(at.state, type_)
        )
        return next((_within(at.panels.canvas.viewport(), box) for box in boxes), None)

    return target


def _spot(at: Landmarks, point: QPointF) -> QRect | None:
    corner = at.panels.canvas.mapFromScene(point) - QPoint(8, 8)
    return _within(at.panels.canvas.viewport(), QRect(corner, QSize(17, 17)))


def output(type_: str) -> Target:
    return lambda at: next(
        (_spot(at, port_point(n, "output", "")) for n in _nodes(at.state, type_)), None
    )


def lane_names(at: Landmarks) -> QRect | None:
    labels = at.panels.scopes.labels
    return _within(labels, QRect(0, 0, labels.width(), labels.rows.tops[-1]))


def weight_field(at: Landmarks) -> QRect | None:
    editor = at.panels.inspector.page.form and at.panels.inspector.page.form.editors.get("weight")
    return _within(editor.field, editor.field.rect()) if isinstance(editor, TypedEditor) else None


def weak_wire(at: Landmarks) -> QRect | None:
    most = max((wire.weight for wire in at.state.vehicle.wires), default=0.0)
    weak = (wire.id for wire in at.state.vehicle.wires if wire.weight < max(most, 2))
    routes = (
        at.panels.canvas.schematic.wires[id_].route
        for id_ in weak
        if id_ not in at.state.selection.ids
    )
    return next((_spot(at, route.pointAtPercent(0.6)) for route in routes), None)


def hull(at: Landmarks) -> QRect | None:
    return _spot(at, QPointF(0, -60))


def heading_grip(at: Landmarks) -> QRect | None:
    """The round handle of the selected range finder, or else its card."""
    grip = dict(at.panels.canvas.schematic.handles.grips).get("heading")
    return card(RAY)(at) if grip is None else _spot(at, grip)


def left_of_the_mount(at: Landmarks) -> QRect | None:
    sensor = at.panels.canvas.schematic.handles.node
    mount = anchor_point(sensor, at.state.vehicle.built_body) if sensor else None
    return None if mount is None else _spot(at, mount - QPointF(130, 0))


def weight_into(type_: str) -> Target:
    """The weight's field if the wire into this part is selected, or else that wire."""

    def target(at: Landmarks) -> QRect | None:
        ids = {node.id for node in _nodes(at.state, type_)}
        wires = [wire.id for wire in at.state.vehicle.wires if wire.target.node in ids]
        if not wires or at.state.selection.ids & set(wires):
            return weight_field(at)
        return _spot(at, at.panels.canvas.schematic.wires[wires[0]].route.pointAtPercent(0.7))

    return target


def _feeds(state: StudioState, source: str, target: str) -> bool:
    nodes = state.vehicle.node_by_id
    ends = ((nodes[w.source.node].type, nodes[w.target.node].type) for w in state.vehicle.wires)
    return (source, target) in ends


def _weights_into(state: StudioState, type_: str) -> list[float]:
    ids = {node.id for node in _nodes(state, type_)}
    return [wire.gain for wire in state.vehicle.wires if wire.target.node in ids]


def _strong_wheels(state: StudioState) -> int:
    return sum(sum(_weights_into(state, type_)) >= 2 for type_ in (LEFT, RIGHT))


def _is_even(state: StudioState) -> bool:
    return sum(_weights_into(state, LEFT)) == sum(_weights_into(state, RIGHT))


LEFT, RIGHT = "motor.wheel_left", "motor.wheel_right"
RAY, LINE, CANNON = "sensor.range", "sensor.line", "motor.cannon"
CHECK = Step(
    "Watch it in the game, then press Check.",
    (widget(lambda at: at.panels.challenge.control.button),),
    lambda state: state.challenges.mark and state.challenges.mark.passed,
)
LESSONS = {
    "move": (
        Step(
            "Drag a Constant from the palette onto the canvas, above the cart.",
            (palette_row("constant"),),
            lambda state: _nodes(state, "constant"),
        ),
        Step(
            "Drag from the dot under the Constant to the left wheel's card. That is a wire.",
            (output("constant"), card(LEFT)),
            lambda state: _weights_into(state, LEFT),
        ),
        Step(
            "One wheel spins it round. Wire the Constant to the right wheel too.",
            (output("constant"), card(RIGHT)),
            lambda state: _weights_into(state, RIGHT),
        ),
        CHECK,
    ),
    "wake": (
        Step(
            "Each wire has a lane in the scopes. It shows 0 in the dark, and only a little "
            "once the light is on. Click a lane to select its wire.",
            (lane_names,),
            lambda state: (
                state.selection.ids & state.vehicle.wire_by_id.keys() or _strong_wheels(state)
            ),
        ),
        Step(
            "Type 3 as this wire's weight, and watch its lane grow.",
            (weight_field,),
            _strong_wheels,
        ),
        Step(
            "Now it turns. Click the other wire, and give it the same weight.",
            (weak_wire, weight_field),
            lambda state: _strong_wheels(state) == 2 and _is_even(state),
        ),
        CHECK,
    ),
    "flee": (
        Step(
            "Right-click the card Left eye, and choose Mirror to the other side.",
            (card("sensor.field"),),
            lambda state: len(_nodes(state, "sensor.field")) > 1 and _weights_into(state, RIGHT),
        ),
        CHECK._replace(text="That is Braitenberg's Fear. Watch it flee, then press Check."),
    ),
    "aim": (
        Step(
            "Drag a Range finder from the palette onto the cart. It is mounted where you let go.",
            (palette_row(RAY), hull),
            lambda state: _nodes(state, RAY),
        ),
        Step(
            "Drag from the dot under the Range finder to the card Seen.",
            (output(RAY), card("modulator")),
            lambda state: _feeds(state, RAY, "modulator"),
        ),
        Step(
            "It looks ahead, so it stops only at the far wall. Click the Range finder, and drag "
            "the round handle on its ray until it points left.",
            (heading_grip, left_of_the_mount),
            lambda state: any(70 <= ray.params["heading"] <= 115 for ray in _nodes(state, RAY)),
        ),
        CHECK,
    ),
    "fire": (
        Step(
            "Drag a Line from the palette onto the ship. It senses whatever is straight ahead.",
            (palette_row(LINE), hull),
            lambda state: _nodes(state, LINE),
        ),
        Step(
            "Wire the Line to the Cannon.",
            (output(LINE), card(CANNON)),
            lambda state: _weights_into(state, CANNON),
        ),
        Step(
            "Its lane shows a bump as the rock goes by, but the cannon needs 1. "
            "Type 10 as this wire's weight.",
            (weight_into(CANNON),),
            lambda state: (
                sum(_weights_into(state, CANNON)) >= 5 or _feeds(state, "modulator", CANNON)
            ),
        ),
        CHECK,
        Step(
            "Your first rock! The last step: press Save, to keep the ship as a file. "
            "More challenges follow.",
            (widget(lambda at: at.toolbar.buttons["save"]),),
            lambda state: state.document.path and not state.document.dirty,
        ),
    ),
}
