"""The canvas widget: it keeps the schematic in step with the bench, and starts gestures."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QToolTip

from braitenberg.app.canvas import hints
from braitenberg.app.canvas.camera import CameraView
from braitenberg.app.canvas.gestures.gesture import Gesture, Pointer
from braitenberg.app.canvas.gestures.moving import MoveCards, PlacePart
from braitenberg.app.canvas.gestures.selecting import BoxSelect, Pan
from braitenberg.app.canvas.gestures.tuning import DragHandle, DragMount, DragWeight
from braitenberg.app.canvas.gestures.wiring import DrawWire
from braitenberg.app.canvas.inline_field import InlineField
from braitenberg.app.canvas.lighting import Lighting
from braitenberg.app.canvas.picking import Hit, pick
from braitenberg.app.look.words import number_text, tooltip, typed_number
from braitenberg.app.workbench import Workbench
from braitenberg.vehicles.edits import Add, SetWeight, new_node
from braitenberg.vehicles.layout import usual_place

CLICK_SLOP = 4
"""Pixels that the pointer may slip in a click."""


class Canvas(CameraView):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self.bench = bench
        self.gesture: Gesture | None = None
        self.inline = InlineField(self)
        self._lighting = Lighting(self.schematic)
        self.setAccessibleName("Canvas")
        self.setMouseTracking(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        bench.opened.connect(self._on_opened)
        bench.vehicle_changed.connect(self._redraw)
        bench.selection_changed.connect(self._redraw)
        bench.frame.connect(self._light)
        bench.typing_due.connect(self.inline.finish)
        bench.interrupted.connect(self.cancel_gesture)
        bench.reveal_wanted.connect(self._reveal)
        self.zoomed.connect(self._light)

    def add_part(self, type_: str) -> None:
        node = new_node(self.bench.vehicle, type_, (0.0, 0.0))
        node = replace(node, position=usual_place(self.bench.vehicle, node))
        if self.bench.apply(Add((node,))):
            self.bench.select({node.id}, reveal=True)

    def carry_part(self, type_: str, event: QMouseEvent) -> None:
        """Follow a drag that began in the palette, up to and including its release."""
        pointer = self._pointer(event)
        if self.gesture is None:
            self.begin(PlacePart(self, pointer, type_)).dragged = True
        if event.type() == QEvent.Type.MouseButtonRelease:
            self._finish(pointer)
        else:
            self._drag(pointer)

    def type_weight(self, id_: str) -> None:
        self.bench.select({id_})
        tag, wire = self.schematic.tags.get(id_), self.schematic.wires[id_]
        centre = self.mapFromScene(tag.pos() if tag else wire.route.pointAtPercent(0.5))

        def accept(text: str) -> None:
            self.bench.apply(SetWeight(id_, typed_number(text.strip("×x* "))))

        self.inline.ask("Weight", number_text(wire.wire.weight), centre, 76, accept)

    def begin(self, gesture: Gesture) -> Gesture:
        self.gesture = gesture
        return gesture

    def cancel_gesture(self) -> None:
        if gesture := self._end():
            gesture.cancel()

    def hit_at(self, point: QPointF) -> Hit:
        return pick(self.schematic, point, self.zoom)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.gesture:
            self.cancel_gesture()
            return
        self.bench.typing_due.emit()
        pointer = self._pointer(event)
        if event.button() == Qt.MouseButton.LeftButton and not pointer.alt:
            self.begin(self._gesture_for(self.hit_at(pointer.point), pointer))
        else:
            self.begin(Pan(self, pointer))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pointer = self._pointer(event)
        if self.gesture:
            self._drag(pointer)
        else:
            hit = self.hit_at(pointer.point)
            self.viewport().setCursor(hints.cursor_for(hit))
            self.bench.hinted.emit(hints.hint_for(hit))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._finish(self._pointer(event))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        hit = self.hit_at(self._pointer(event).point)
        if event.button() == Qt.MouseButton.LeftButton and hit.kind in ("tag", "wire"):
            self.type_weight(hit.id)
        else:
            self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            event.ignore()
        elif self.gesture:
            self.cancel_gesture()
        else:
            self.bench.select(())

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            text = hints.tooltip_for(self.bench, self.hit_at(self.to_scene(event.pos())))
            QToolTip.showText(event.globalPos(), tooltip(text), self)
            return True
        return super().viewportEvent(event)

    def _gesture_for(self, hit: Hit, pointer: Pointer) -> Gesture:
        if hit.jack:
            return DrawWire(self, pointer, hit.jack)
        if hit.kind == "handle":
            return DragHandle(self, pointer, hit.id, hit.parameter)
        kind = {"pin": DragMount, "tag": DragWeight, "card": MoveCards}.get(hit.kind, BoxSelect)
        gesture: Gesture = kind(self, pointer, hit.id)
        return gesture

    def _pointer(self, event: QMouseEvent) -> Pointer:
        pixel = self.viewport().mapFromGlobal(event.globalPosition())
        return Pointer(self.to_scene(pixel), pixel, event.modifiers())

    def _drag(self, pointer: Pointer) -> None:
        if gesture := self.gesture:
            gesture.dragged |= (pointer.pixel - gesture.start.pixel).manhattanLength() > CLICK_SLOP
            if gesture.dragged:
                if gesture.hint:
                    self.bench.hinted.emit(gesture.hint)
                gesture.drag(pointer)

    def _finish(self, pointer: Pointer) -> None:
        self._drag(pointer)
        if gesture := self._end():
            self.bench.hinted.emit(hints.IDLE)
            if gesture.dragged:
                gesture.drop(pointer)
            else:
                gesture.click()

    def _end(self) -> Gesture | None:
        gesture, self.gesture = self.gesture, None
        if gesture:
            gesture.clean_up()
        return gesture

    def _on_opened(self) -> None:
        self.schematic.wipe()
        self._redraw()
        self.fit()

    def _redraw(self) -> None:
        self.schematic.show(self.bench.vehicle, self.bench.selection, self.bench.sheet.problems)
        self.setRenderHint(QPainter.RenderHint.Antialiasing, not self.schematic.crowded)
        self._light()

    def _light(self) -> None:
        self._lighting.show(self.bench.readout)

    def _reveal(self) -> None:
        self.bring_into_view(self.schematic.extent(self.bench.selection))
