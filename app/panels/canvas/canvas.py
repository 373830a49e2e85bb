"""The canvas widget: it keeps the schematic in step with the bench, and starts gestures."""

from weakref import WeakKeyDictionary

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QToolTip

from braitenberg.app.panels.canvas import hints
from braitenberg.app.panels.canvas.drawing.camera import CameraView
from braitenberg.app.panels.canvas.drawing.change_marks import ChangeMarks
from braitenberg.app.panels.canvas.drawing.live_values import LiveValues
from braitenberg.app.panels.canvas.drawing.picking import Hit, pick
from braitenberg.app.panels.canvas.gestures.cards import MoveCards, PlaceInstinct, PlacePart
from braitenberg.app.panels.canvas.gestures.gesture import Gesture, Pointer
from braitenberg.app.panels.canvas.gestures.numbers import DragHandle, DragMount, DragWeight
from braitenberg.app.panels.canvas.gestures.pan_and_select import BoxSelect, Pan, PanOrAsk
from braitenberg.app.panels.canvas.gestures.wires import (
    CutWires,
    DrawWire,
    MoveWire,
    PullWire,
    wire_ending_at,
)
from braitenberg.app.panels.canvas.inline_editor import InlineEditor
from braitenberg.app.state.documents.open_documents import Workbench
from braitenberg.app.state.documents.open_vehicle import OpenVehicle
from braitenberg.app.theme.safe_text import tooltip
from braitenberg.nodes.parts.blackboard.part import BLACKBOARD
from braitenberg.nodes.parts.registry import CATALOGUE
from braitenberg.vehicles.model.twins import twins_of

CLICK_SLOP = 4
"""Pixels that the pointer may slip in a click."""


class Canvas(CameraView):
    search_wanted = Signal(QPointF, object)
    """For a part to add at this place, and the `Jack` to wire it to, if any."""
    menu_wanted = Signal(QPoint)

    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self.bench = bench
        self.gesture: Gesture | None = None
        self.hover: Pointer | None = None
        """Where the pointer has last moved to, until it leaves or its place is used."""
        self.typist = InlineEditor(self)
        self._lighting = LiveValues(self.schematic)
        self.marks = ChangeMarks(self.schematic)
        self._sheet = bench.sheet
        self._cameras: WeakKeyDictionary[OpenVehicle, tuple[QPointF, float, bool]] = (
            WeakKeyDictionary()
        )
        self.setAccessibleName("Canvas")
        self.setMouseTracking(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        bench.opened.connect(self._on_opened)
        bench.restyled.connect(self._on_opened)
        bench.entered.connect(self._on_entered)
        bench.replaced.connect(self._on_opened)
        bench.vehicle_changed.connect(self._redraw)
        bench.selection_changed.connect(self._on_selection)
        bench.frame.connect(self._light)
        bench.spotlight_changed.connect(self._shine)
        bench.interrupted.connect(self.cancel_gesture)
        bench.reveal_wanted.connect(self._reveal)
        self.zoomed.connect(self._light)

    def take_hover(self) -> QPointF | None:
        hover, self.hover = self.hover, None
        return self.to_scene(hover.pixel) if hover else None

    def grab_selection(self) -> None:
        """Have the selected cards follow the pointer until a click."""
        movable = self.bench.selection & self.bench.vehicle.places.keys()
        if movable and self.hover:
            start = self.hover._replace(modifiers=Qt.KeyboardModifier.NoModifier)
            gesture = self.begin(MoveCards(self, start, min(movable)))
            gesture.hands_free = gesture.dragged = True
            self.setFocus()
        else:
            self.bench.refused.emit("Select a card and point at the canvas, or use the arrow keys.")

    def confirm_grab(self) -> bool:
        """Whether there was one."""
        if not (self.gesture and self.gesture.hands_free):
            return False
        self._finish(self.hover or self.gesture.start)
        return True

    def carry_part(self, type_: str, event: QMouseEvent) -> None:
        """Follow a drag that began in the palette, up to and including its release."""
        pointer = self._pointer(event)
        if self.gesture is None:
            self.bench.typing_due.emit()
            kind = PlacePart if type_ in CATALOGUE else PlaceInstinct
            self.begin(kind(self, pointer, type_)).dragged = True
        if event.type() == QEvent.Type.MouseButtonRelease:
            self._finish(pointer)
        else:
            self._drag(pointer)

    def begin(self, gesture: Gesture) -> Gesture:
        self.gesture = gesture
        return gesture

    def cancel_gesture(self) -> None:
        if gesture := self._end():
            gesture.cancel()

    def hit_at(self, point: QPointF) -> Hit:
        return pick(self.schematic, point, self.zoom)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        pointer, button = self._pointer(event), event.button()
        if self.gesture:
            if self.gesture.hands_free and button == Qt.MouseButton.LeftButton:
                self._finish(pointer)
            self.cancel_gesture()
            return
        self.bench.typing_due.emit()
        if button == Qt.MouseButton.RightButton:
            self.begin((CutWires if pointer.control else PanOrAsk)(self, pointer))
        elif button == Qt.MouseButton.LeftButton and not pointer.alt:
            self.begin(self._gesture_for(self.hit_at(pointer.point), pointer))
        else:
            self.begin(Pan(self, pointer))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.hover = pointer = self._pointer(event)
        if self.gesture:
            self._drag(pointer)
        else:
            hit = self.hit_at(pointer.point)
            self.viewport().setCursor(hints.cursor_for(hit))
            self.bench.hinted.emit(hints.hint_for(self.bench, hit))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._finish(self._pointer(event))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        pointer = self._pointer(event)
        hit = self.hit_at(pointer.point)
        plain = event.button() == Qt.MouseButton.LeftButton and not pointer.modifiers
        card = self.bench.vehicle.node_by_id[hit.id] if plain and hit.kind == "card" else None
        if card and card.is_circuit:
            self.bench.enter(hit.id)
        elif card and card.part is BLACKBOARD:
            self.bench.panel_wanted.emit("blackboard")
        elif plain and hit.kind in ("tag", "wire", "card", "note"):
            self.cancel_gesture()
            self.typist.edit(hit.id)
        elif plain and hit.kind in ("nothing", "field"):
            self.cancel_gesture()
            self.search_wanted.emit(pointer.point, None)
        else:
            self.mousePressEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self.hover = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            event.ignore()
        elif self.gesture:
            self.cancel_gesture()
        elif self.bench.sheet.scope and not self.bench.selection:
            self.bench.leave()
        else:
            self.bench.select(())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and watched is self.viewport():
            text = hints.tooltip_for(self.bench, self.hit_at(self.to_scene(event.pos())))
            QToolTip.showText(event.globalPos(), tooltip(text), self)
            return True
        return super().eventFilter(watched, event)

    def _gesture_for(self, hit: Hit, pointer: Pointer) -> Gesture:
        if hit.jack:
            held = None if pointer.shift else wire_ending_at(self, hit.jack, pointer.point)
            return PullWire(self, pointer, held) if held else DrawWire(self, pointer, hit.jack)
        if hit.kind == "handle":
            return DragHandle(self, pointer, hit.id, hit.parameter)
        if hit.kind == "wire" and not (pointer.shift or pointer.control):
            return MoveWire(self, pointer, hit.id)
        if (
            hit.kind == "tag"
            and (pointer.shift or pointer.control)
            and self.bench.selection - {hit.id}
        ):
            return BoxSelect(self, pointer, hit.id)
        kinds = {"pin": DragMount, "tag": DragWeight, "card": MoveCards, "note": MoveCards}
        gesture: Gesture = kinds.get(hit.kind, BoxSelect)(self, pointer, hit.id)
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
        self._cameras[self._sheet] = (self.centre, self.zoom, self.fitted)
        self._sheet = self.bench.sheet
        self.schematic.wipe()
        self.schematic.set_plain(True)  # the cheapest to make, until the zoom is known
        self.schematic.set_large_print(False)
        self._redraw()
        self.resetCachedContent()
        centre, zoom, fitted = self._cameras.get(self._sheet, (self.centre, 1.0, True))
        if fitted:
            self.fit()
        else:
            self.look(centre, zoom)

    def _on_entered(self) -> None:
        self.fitted = True
        self._on_opened()

    def _on_selection(self) -> None:
        if self.bench.selection != self.schematic.selection:
            self._redraw()
            self._light()

    def _redraw(self) -> None:
        bench, schematic = self.bench, self.schematic
        schematic.twinned = frozenset()
        if bench.symmetric and bench.selection:
            twins = twins_of(bench.settled)
            schematic.twinned = frozenset(filter(None, map(twins.of, bench.selection)))
        schematic.show(bench.vehicle, bench.selection, bench.sheet.problems_in_view)
        self.marks.show(bench.sheet.changes)
        self.setRenderHint(QPainter.RenderHint.Antialiasing, not schematic.crowded)
        if bench.spotlight:
            self._shine()
        if schematic.axis_shown != bench.symmetric:
            schematic.axis_shown = bench.symmetric
            self.resetCachedContent()
            self.viewport().update()

    def _light(self) -> None:
        self._lighting.show(self.bench.readout, self.seen())

    def _shine(self) -> None:
        self._lighting.shine(self.bench.spotlight)

    def _reveal(self) -> None:
        self.bring_into_view(self.schematic.extent(self.bench.selection))
