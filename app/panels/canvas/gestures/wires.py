"""Drawing a wire, bending it, moving its end, and cutting across several."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainterPath, QPolygonF
from PySide6.QtWidgets import QGraphicsEllipseItem, QGraphicsPathItem

from braitenberg.app import theme
from braitenberg.app.painting.headings import length_of
from braitenberg.app.panels.canvas.drawing.bend_grips import Grip
from braitenberg.app.panels.canvas.drawing.geometry import wire_path
from braitenberg.app.panels.canvas.drawing.picking import (
    cards_near,
    jack_point,
    nearest_jack,
    wire_at,
    wires_crossing,
)
from braitenberg.app.panels.canvas.gestures.gesture import Gesture
from braitenberg.app.panels.canvas.gestures.gesture_view import GestureView
from braitenberg.app.state.studio import StudioState
from braitenberg.app.state.views.canvas import Pointer
from braitenberg.nodes.declare.wording import counted
from braitenberg.nodes.graph.elements import End, Node
from braitenberg.nodes.graph.nesting import inner_end
from braitenberg.vehicles.edits.basic import Add, Remove
from braitenberg.vehicles.edits.bends_and_frames import Bend
from braitenberg.vehicles.edits.edit import CompoundEdit, new_wire
from braitenberg.vehicles.edits.rewiring import Reconnect
from braitenberg.vehicles.model.jacks import Jack, jacks, ordered

SNAP = 18.0
SOCKET_SNAP = 10.0
LOOP_WARNING = "This closes a loop, which cannot run until it has a delay in it."


class Landing(NamedTuple):
    """Where a loose end would go. With neither member set, that is empty canvas."""

    jack: Jack | None = None
    objection: str = ""


def add_wire(state: StudioState, source: End, target: End) -> None:
    wire = new_wire(state.vehicle, source, target)
    if state.documents.apply(Add(wires=(wire,))):
        state.selection.select({wire.id})


def wire_ending_at(canvas: GestureView, jack: Jack, point: QPointF) -> str | None:
    """Of the wires into a port, the selected one, or else the nearest."""
    ids = [wire.id for wire in canvas.state.vehicle.wires if (wire.target, "input") == jack]
    ids = [id_ for id_ in ids if id_ in canvas.state.selection.ids] or ids
    return (wire_at(canvas.schematic, point, SNAP, ids) or ids[-1]) if ids else None


class LooseEnd(Gesture):
    """A line from a fixed port to the pointer, which snaps to the nearest port that fits."""

    over_nothing = ""

    def __init__(self, canvas: GestureView, start: Pointer, fixed: Jack) -> None:
        super().__init__(canvas, start)
        self.fixed = fixed
        self._graph = self.state.tab.graph
        self._line = QGraphicsPathItem()
        self._ring = QGraphicsEllipseItem(-9, -9, 18, 18)
        self._ring.setPen(theme.pen("text", 2))
        self._ring.hide()
        self.overlay(self._line)
        self.overlay(self._ring)

    def connect(self, source: End, target: End) -> None:
        raise NotImplementedError

    def abandon(self, point: QPointF) -> None:
        """Act on an end that was let go on empty canvas."""

    def drag(self, pointer: Pointer) -> None:
        nodes, (other, objection) = self.state.vehicle.node_by_id, self._landing(pointer.point)
        fixed = jack_point(nodes[self.fixed.end.node], self.fixed)
        loose = jack_point(nodes[other.end.node], other) if other else pointer.point
        pen = theme.pen("error" if objection else "text", 2)
        pen.setStyle(Qt.PenStyle.SolidLine if other else Qt.PenStyle.DashLine)
        self._line.setPen(pen)
        forward = self.fixed.side == "output"
        self._line.setPath(wire_path(fixed, loose) if forward else wire_path(loose, fixed))
        self._ring.setPos(loose)
        self._ring.setVisible(other is not None)
        hint = objection or self.over_nothing
        if other:
            source, target = ordered(self.fixed, other)
            source, target = inner_end(source, "output", nodes), inner_end(target, "input", nodes)
            looping = self._graph.would_loop(source.node, target.node)
            hint = LOOP_WARNING if looping else "Let go to connect."
        self.state.messages.hint(hint)

    def drop(self, pointer: Pointer) -> None:
        other, objection = self._landing(pointer.point)
        if other:
            self.connect(*ordered(self.fixed, other))
        elif objection:
            self.state.messages.refuse(objection)
        elif self.canvas.viewport().rect().contains(pointer.pixel.toPoint()):
            self.abandon(pointer.point)

    def _landing(self, point: QPointF) -> Landing:
        node = self._node_at(point)
        return self._landing_on(node, point) if node else Landing()

    def _node_at(self, point: QPointF) -> Node | None:
        """The node whose card, pin or socket is at a point."""
        schematic = self.canvas.schematic
        nodes = cards_near(schematic, point) or cards_near(schematic, point, SNAP)
        nodes += [
            schematic.cards[id_].node
            for id_, mount in schematic.mounts.items()
            if mount.pin.isVisible() and length_of(mount.pin.pos() - point) <= SOCKET_SNAP
        ]
        return next(iter(nodes), None)

    def _landing_on(self, node: Node, point: QPointF) -> Landing:
        fitting = [jack for jack in jacks(node) if jack.side != self.fixed.side]
        if node.id == self.fixed.end.node and not (
            node.is_circuit or (node.part and node.part.is_delayed(node.params))
        ):
            return Landing(
                objection=f"{node.title} cannot feed itself; only a part that waits a tick can."
            )
        if not fitting:
            why = (
                "has no input. Wires run from outputs, under cards, to inputs, on top."
                if self.fixed.side == "output"
                else "has no output, so nothing can come from it."
            )
            return Landing(objection=f"{node.title} {why}")
        return Landing(nearest_jack(node, fitting, point))


class DrawWire(LooseEnd):
    """A drag from a port, which makes a new wire."""

    over_nothing = "Let go on a card to connect it, or here to add a part. Esc cancels."

    def connect(self, source: End, target: End) -> None:
        add_wire(self.state, source, target)

    def abandon(self, point: QPointF) -> None:
        self.canvas.ask_for_part(point, self.fixed)

    def click(self) -> None:
        self.state.selection.select({self.fixed.end.node})


class MoveWire(LooseEnd):
    """A drag on a wire's length, which moves its nearer end."""

    over_nothing = "Let go on a card to move the wire there. Anywhere else, it stays as it was."

    def __init__(self, canvas: GestureView, start: Pointer, id_: str) -> None:
        wire, route = canvas.state.vehicle.wire_by_id[id_], canvas.schematic.wires[id_].route
        head, tail = (length_of(route.pointAtPercent(share) - start.point) for share in (0, 1))
        fixed = Jack(wire.target, "input") if head < tail else Jack(wire.source, "output")
        super().__init__(canvas, start, fixed)
        self.id = id_

    def drag(self, pointer: Pointer) -> None:
        self.canvas.schematic.wires[self.id].setOpacity(0.25)
        super().drag(pointer)

    def clean_up(self) -> None:
        super().clean_up()
        self.canvas.schematic.wires[self.id].setOpacity(1.0)

    def connect(self, source: End, target: End) -> None:
        self.state.documents.apply(Reconnect(self.id, source, target))
        self.click()

    def click(self) -> None:
        self.state.selection.select({self.id})


class PullWire(MoveWire):
    """A drag from an input that has a wire. To an output, it can only mean one more wire."""

    over_nothing = "Let go on an input to move the wire there, or here to remove it."

    def __init__(self, canvas: GestureView, start: Pointer, id_: str) -> None:
        super().__init__(canvas, start, id_)
        wire = self.state.vehicle.wire_by_id[id_]
        self._source, self._input = Jack(wire.source, "output"), Jack(wire.target, "input")

    def drag(self, pointer: Pointer) -> None:
        node, self.fixed = self._node_at(pointer.point), self._source
        if node and node.id != self._input.end.node and node.outputs:
            ports = (jack_point(node, jack) for jack in jacks(node) if jack.side == "output")
            if not node.inputs or any(length_of(port - pointer.point) <= SNAP for port in ports):
                self.fixed = self._input
        super().drag(pointer)
        self.canvas.schematic.wires[self.id].setOpacity(1.0 if self.fixed is self._input else 0.25)

    def connect(self, source: End, target: End) -> None:
        if self.fixed is self._input:
            add_wire(self.state, source, target)
        else:
            super().connect(source, target)

    def abandon(self, point: QPointF) -> None:
        self.state.documents.apply(Remove(frozenset({self.id})))
        self.state.messages.note("Wire removed. Undo brings it back.")


class CutWires(Gesture):
    """A drag that removes every wire that it crosses."""

    hint = "Let go to remove every wire that the line crosses."

    def __init__(self, canvas: GestureView, start: Pointer) -> None:
        super().__init__(canvas, start)
        self._last = start.point
        self._trail, self._doomed = QPainterPath(start.point), QPainterPath()
        self._ids: set[str] = set()
        self._line = QGraphicsPathItem()
        self._line.setPen(theme.pen("error", 1.5))
        self.overlay(self._line)

    def drag(self, pointer: Pointer) -> None:
        schematic = self.canvas.schematic
        for id_ in wires_crossing(schematic, QPolygonF([self._last, pointer.point])) - self._ids:
            self._ids.add(id_)
            self._doomed.addPath(schematic.wires[id_].route)
        self._last = pointer.point
        self._trail.lineTo(pointer.point)
        self._line.setPath(self._trail)
        self.mark(self._doomed, "error")

    def drop(self, pointer: Pointer) -> None:
        if self._ids:
            cut = Remove(frozenset(self._ids))
            self.state.documents.apply(
                CompoundEdit([cut], f"Cut {counted(len(self._ids), 'wire')}")
            )


class DragBend(Gesture):
    """A drag that moves one of a wire's bends, or adds one."""

    hint = "Double-click a bend to take it out."

    def __init__(self, canvas: GestureView, start: Pointer, id_: str, grip: Grip) -> None:
        super().__init__(canvas, start)
        bends = self.state.vehicle.wire_by_id[id_].bends
        self._ids = frozenset({id_})
        self._before, self._after = bends[: grip.number], bends[grip.number + (not grip.is_new) :]

    def drag(self, pointer: Pointer) -> None:
        at = (pointer.point.x(), pointer.point.y())
        self.state.documents.attempt(Bend(self._ids, (*self._before, at, *self._after)))

    def take_out(self) -> None:
        self.state.documents.apply(Bend(self._ids, (*self._before, *self._after)))
