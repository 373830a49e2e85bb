"""Dragging a number: a sensor's mount, heading, spread or range, or a wire's weight."""

import math

from braitenberg.app.painting.headings import heading_of, length_of
from braitenberg.app.panels.canvas.drawing import geometry
from braitenberg.app.panels.canvas.gestures.gesture import Gesture
from braitenberg.app.panels.canvas.gestures.gesture_view import GestureView
from braitenberg.app.state.views.canvas import Pointer
from braitenberg.app.theme.key_names import CTRL
from braitenberg.nodes.declare.parameters import Number, wrap_degrees
from braitenberg.nodes.graph.elements import WEIGHT
from braitenberg.nodes.sensing.area import MOUNT, RANGE
from braitenberg.vehicles.edits.basic import SetParams, SetWeight

COARSE_ANGLE = 15


def within_range(value: float, parameter: Number) -> float:
    return min(max(value, parameter.low), parameter.high)


class Tune(Gesture):
    """The base of the drags that change a number of one node or wire, which they select."""

    def __init__(self, canvas: GestureView, start: Pointer, id_: str) -> None:
        super().__init__(canvas, start)
        self.id = id_
        self.state.selection.select({id_})


class DragMount(Tune):
    """A drag that moves a sensor on the hull."""

    def drag(self, pointer: Pointer) -> None:
        x, y = map(within_range, geometry.mount_at(pointer.point), MOUNT)
        self.state.documents.attempt(SetParams(self.id, {"x": x, "y": y}))
        self.state.messages.hint(f"Mounted {x:g} px to the right and {y:g} px ahead")


class DragHandle(Tune):
    """A drag that changes a sensor's heading, spread or range."""

    def __init__(self, canvas: GestureView, start: Pointer, id_: str, parameter: str) -> None:
        super().__init__(canvas, start, id_)
        self._parameter = parameter

    def drag(self, pointer: Pointer) -> None:
        field = self.state.documents.settled.node_by_id[self.id].area
        assert field is not None
        offset = pointer.point - geometry.on_hull(field.x, field.y)
        heading, step = heading_of(offset), COARSE_ANGLE if pointer.control else 1
        if self._parameter == "range":
            reach = within_range(geometry.reach_of(length_of(offset)), RANGE)
            value, unit = round(reach, min(0, 1 - int(math.log10(reach)))), " px"
        else:
            aside = abs(wrap_degrees(heading - field.heading))
            angle = heading if self._parameter == "heading" else min(2 * aside + 0.01, 360)
            value = 360 if angle > 354 else step * round(angle / step)
            unit = f"°. {CTRL} snaps to {COARSE_ANGLE}°."
        self.state.documents.attempt(SetParams(self.id, {self._parameter: value}))
        self.state.messages.hint(f"{self._parameter.capitalize()} {value:,.0f}{unit}")


class DragWeight(Tune):
    """A drag on a wire's tag, which changes its weight."""

    hint = f"Right or up raises the weight. Shift is finer, {CTRL} coarser."

    def drag(self, pointer: Pointer) -> None:
        weight = self.state.documents.settled.wire_by_id[self.id].weight
        moved = pointer.pixel - self.start.pixel
        digits = 3 if pointer.shift else 1 if pointer.control else 2
        change = (moved.x() - moved.y()) * (0.001 if pointer.shift else 0.01) * max(1, abs(weight))
        self.state.documents.attempt(
            SetWeight(self.id, within_range(round(weight + change, digits), WEIGHT))
        )
