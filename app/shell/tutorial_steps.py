"""The steps of the first three challenges: what to do next, where, and how to tell it is done."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, QSize
from PySide6.QtWidgets import QWidget

from braitenberg.app.panels.canvas.drawing.geometry import card_rect, port_point
from braitenberg.app.panels.palette import TYPE
from braitenberg.app.widgets.parameter_editors import TypedEditor
from braitenberg.nodes.graph.elements import Node

if TYPE_CHECKING:
    from braitenberg.app.shell.window import StudioWindow

Target = Callable[["StudioWindow"], QRect | None]


class Step(NamedTuple):
    text: str
    targets: tuple[Target, ...]
    """Places on the screen to ring."""
    done: Callable[["StudioWindow"], object]


def _nodes(window: "StudioWindow", type_: str) -> list[Node]:
    return [node for node in window.bench.vehicle.nodes if node.type == type_]


def _within(widget: QWidget, box: QRect) -> QRect | None:
    box &= widget.visibleRegion().boundingRect()
    return None if box.isEmpty() else QRect(widget.mapToGlobal(box.topLeft()), box.size())


def widget(find: Callable[["StudioWindow"], QWidget]) -> Target:
    return lambda w: _within(find(w), find(w).rect())


def palette_row(type_: str) -> Target:
    def target(w: "StudioWindow") -> QRect | None:
        parts = w.parts.parts
        items = (parts.item(row) for row in range(parts.count()))
        item = next((each for each in items if each.data(TYPE) == type_), None)
        return _within(parts.viewport(), parts.visualItemRect(item)) if item else None

    return target


def card(type_: str) -> Target:
    def target(w: "StudioWindow") -> QRect | None:
        boxes = (w.canvas.mapFromScene(card_rect(n)).boundingRect() for n in _nodes(w, type_))
        return next((_within(w.canvas.viewport(), box) for box in boxes), None)

    return target


def _spot(w: "StudioWindow", point: QPointF) -> QRect | None:
    corner = w.canvas.mapFromScene(point) - QPoint(8, 8)
    return _within(w.canvas.viewport(), QRect(corner, QSize(17, 17)))


def output(type_: str) -> Target:
    return lambda w: next((_spot(w, port_point(n, "output", "")) for n in _nodes(w, type_)), None)


def weight_field(w: "StudioWindow") -> QRect | None:
    editor = w.inspector.page.form and w.inspector.page.form.editors.get("weight")
    return _within(editor.field, editor.field.rect()) if isinstance(editor, TypedEditor) else None


def weak_wire(w: "StudioWindow") -> QRect | None:
    weak = (wire.id for wire in w.bench.vehicle.wires if wire.weight < 2)
    routes = (w.canvas.schematic.wires[id_].route for id_ in weak if id_ not in w.bench.selection)
    return next((_spot(w, route.pointAtPercent(0.6)) for route in routes), None)


def _weights_into(w: "StudioWindow", type_: str) -> list[float]:
    ids = {node.id for node in _nodes(w, type_)}
    return [wire.gain for wire in w.bench.vehicle.wires if wire.target.node in ids]


def _strong_wheels(w: "StudioWindow") -> int:
    return sum(sum(_weights_into(w, type_)) >= 2 for type_ in (LEFT, RIGHT))


LEFT, RIGHT = "motor.wheel_left", "motor.wheel_right"
CHECK = Step(
    "Watch it in the game, then press Check.",
    (widget(lambda w: w.challenge.control.button),),
    lambda w: w.challenge.mark and w.challenge.mark.passed,
)
LESSONS = {
    "move": (
        Step(
            "Drag a Constant from the list onto the canvas, above the cart.",
            (palette_row("constant"),),
            lambda w: _nodes(w, "constant"),
        ),
        Step(
            "Drag from the dot under the Constant to the left wheel's card. That is a wire.",
            (output("constant"), card(LEFT)),
            lambda w: _weights_into(w, LEFT),
        ),
        Step(
            "One wheel spins it round. Wire the Constant to the right wheel too.",
            (output("constant"), card(RIGHT)),
            lambda w: _weights_into(w, RIGHT),
        ),
        CHECK,
    ),
    "wake": (
        Step(
            "Each wire has a lane in the scopes. It shows 0 in the dark, and only a little "
            "once the light is on. Click a lane to select its wire.",
            (widget(lambda w: w.scopes.names),),
            lambda w: w.bench.selection & w.bench.vehicle.wire_by_id.keys() or _strong_wheels(w),
        ),
        Step(
            "Set this wire's weight to 3, and watch its lane grow.", (weight_field,), _strong_wheels
        ),
        Step(
            "Now it turns. Click the other wire, and give it the same weight.",
            (weak_wire, weight_field),
            lambda w: _strong_wheels(w) == 2,
        ),
        CHECK,
    ),
    "flee": (
        Step(
            "Click the card Left eye, and press Shift+M to mirror it and its wire.",
            (card("sensor.field"),),
            lambda w: len(_nodes(w, "sensor.field")) > 1 and _weights_into(w, RIGHT),
        ),
        CHECK,
        Step(
            "You have built Braitenberg's Fear. The last step: "
            "press Save, to keep it as a file. Nine more challenges follow.",
            (widget(lambda w: w.toolbar.buttons["save"]),),
            lambda w: w.bench.document.path and not w.bench.document.dirty,
        ),
    ),
}
