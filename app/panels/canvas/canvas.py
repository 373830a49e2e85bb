"""The canvas widget: it keeps the schematic in step with the state, and starts gestures."""

from weakref import WeakKeyDictionary

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QToolTip

from braitenberg.app import theme
from braitenberg.app.panels.canvas import hints
from braitenberg.app.panels.canvas.drawing.change_marks import ChangeMarks
from braitenberg.app.panels.canvas.drawing.live_values import LiveValues
from braitenberg.app.panels.canvas.drawing.picking import Hit
from braitenberg.app.panels.canvas.gestures.cards import MoveCards, PlaceInstinct, PlacePart
from braitenberg.app.panels.canvas.gestures.gesture import Gesture
from braitenberg.app.panels.canvas.gestures.gesture_view import GestureView
from braitenberg.app.panels.canvas.gestures.numbers import DragHandle, DragMount, DragWeight
from braitenberg.app.panels.canvas.gestures.pan_and_select import BoxSelect, Pan, PanOrAsk
from braitenberg.app.panels.canvas.gestures.wires import (
    CutWires,
    DragBend,
    DrawWire,
    MoveWire,
    PullWire,
    wire_ending_at,
)
from braitenberg.app.panels.canvas.inline_editor import InlineEditor
from braitenberg.app.state.documents.open_vehicle import OpenVehicle
from braitenberg.app.state.studio import StudioState
from braitenberg.app.state.user.prompts import SearchEntry
from braitenberg.app.state.views.canvas import Pointer
from braitenberg.app.theme.safe_text import tooltip
from braitenberg.app.widgets.search_box import SearchBox
from braitenberg.nodes.parts.blackboard.part import BLACKBOARD
from braitenberg.nodes.parts.registry import CATALOGUE
from braitenberg.vehicles.model.twins import twins_of

CLICK_SLOP = 4
"""Pixels that the pointer may slip in a click."""


class Canvas(GestureView):
    """The view in which the current vehicle is drawn and edited."""

    def __init__(self, state: StudioState) -> None:
        super().__init__(state)
        self.gesture: Gesture | None = None
        self.search = SearchBox(self)
        self.inline_editor = InlineEditor(self)
        self._live_values = LiveValues(self.schematic)
        self.marks = ChangeMarks(self.schematic)
        self._tab = state.tab
        self._cameras: WeakKeyDictionary[OpenVehicle, tuple[QPointF, float, bool]] = (
            WeakKeyDictionary()
        )
        self.setAccessibleName("Canvas")
        self.setMouseTracking(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        state.documents.opened.connect(self._on_opened)
        state.appearance.changed.connect(self._on_opened)
        state.documents.circuit_changed.connect(self._on_circuit_changed)
        state.documents.replaced.connect(self._on_opened)
        state.documents.vehicle_changed.connect(self._redraw)
        state.selection.changed.connect(self._on_selection)
        state.playback.frame.connect(self._show_live_values)
        state.selection.spotlight_changed.connect(self._show_spotlight)
        state.documents.interrupted.connect(self.cancel_gesture)
        state.selection.reveal_wanted.connect(self._reveal)
        state.canvas.fit_wanted.connect(self.fit)
        state.canvas.selection_fit_wanted.connect(self._fit_selection)
        state.canvas.zoom_wanted.connect(self.zoom_by)
        state.canvas.grab_wanted.connect(self._grab_selection)
        state.canvas.drop_wanted.connect(self._drop_grabbed)
        state.canvas.search_wanted.connect(self._offer)
        state.selection.pointed_changed.connect(self._show_pointed)
        state.appearance.hull_toggled.connect(self._show_hull)
        self.zoomed.connect(self._on_zoom)
        self._show_hull()

    def carry_part(self, type_: str, event: QMouseEvent) -> None:
        """Follow a drag that began in the palette, up to and including its release."""
        pointer = self._pointer(event)
        if self.gesture is None:
            self.state.documents.finish_typing()
            kind = PlacePart if type_ in CATALOGUE else PlaceInstinct
            self.begin(kind(self, pointer, type_)).dragged = True
        if event.type() == QEvent.Type.MouseButtonRelease:
            self._finish(pointer)
        else:
            self._drag(pointer)

    def begin(self, gesture: Gesture) -> Gesture:
        self.gesture = gesture
        self.state.canvas.set_gesture("drag")
        return gesture

    def cancel_gesture(self) -> None:
        if gesture := self._end():
            gesture.cancel()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        pointer, button = self._pointer(event), event.button()
        if self.gesture:
            if self.state.canvas.gesture == "grab" and button == Qt.MouseButton.LeftButton:
                self._finish(pointer)
            self.cancel_gesture()
            return
        self.state.documents.finish_typing()
        if button == Qt.MouseButton.RightButton:
            self.begin((CutWires if pointer.control else PanOrAsk)(self, pointer))
        elif button == Qt.MouseButton.LeftButton and not pointer.alt:
            self.begin(self._gesture_for(self.hit_at(pointer.point), pointer))
        else:
            self.begin(Pan(self, pointer))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pointer = self._pointer(event)
        self.state.canvas.set_pointer(pointer)
        if self.gesture:
            self._drag(pointer)
        else:
            hit = self.hit_at(pointer.point)
            self.viewport().setCursor(hints.cursor_for(hit))
            self.state.messages.hint(hints.hint_for(self.state, hit))
            self.state.selection.point_at({hit.id} & self.schematic.wires.keys())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._finish(self._pointer(event))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        pointer = self._pointer(event)
        hit = self.hit_at(pointer.point)
        plain = event.button() == Qt.MouseButton.LeftButton and not pointer.modifiers
        card = self.state.vehicle.node_by_id[hit.id] if plain and hit.kind == "card" else None
        if card and card.is_circuit:
            self.state.documents.enter_circuit(hit.id)
        elif card and card.part is BLACKBOARD:
            self.state.layout.focus_panel("blackboard")
        elif plain and hit.grip and not hit.grip.is_new:
            self.cancel_gesture()
            DragBend(self, pointer, hit.id, hit.grip).take_out()
        elif plain and hit.kind in ("tag", "bend", "wire", "card", "note"):
            self.cancel_gesture()
            self.inline_editor.edit(hit.id)
        elif plain and hit.kind in ("nothing", "field"):
            self.cancel_gesture()
            self.ask_for_part(pointer.point)
        else:
            self.mousePressEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self.state.canvas.set_pointer(None)
        self.state.selection.point_at(())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            event.ignore()
        elif self.gesture:
            self.cancel_gesture()
        elif self.state.tab.scope and not self.state.selection.ids:
            self.state.documents.leave_circuit()
        else:
            self.state.selection.select(())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and watched is self.viewport():
            text = hints.tooltip_for(self.state, self.hit_at(self.to_scene(event.pos())))
            QToolTip.showText(event.globalPos(), tooltip(text), self)
            return True
        return super().eventFilter(watched, event)

    def _gesture_for(self, hit: Hit, pointer: Pointer) -> Gesture:
        if hit.jack:
            held = None if pointer.shift else wire_ending_at(self, hit.jack, pointer.point)
            return PullWire(self, pointer, held) if held else DrawWire(self, pointer, hit.jack)
        if hit.grip:
            return DragBend(self, pointer, hit.id, hit.grip)
        if hit.kind == "handle":
            return DragHandle(self, pointer, hit.id, hit.parameter)
        if hit.kind == "wire" and not (pointer.shift or pointer.control):
            return MoveWire(self, pointer, hit.id)
        if (
            hit.kind == "tag"
            and (pointer.shift or pointer.control)
            and self.state.selection.ids - {hit.id}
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
                    self.state.messages.hint(gesture.hint)
                gesture.drag(pointer)

    def _finish(self, pointer: Pointer) -> None:
        self._drag(pointer)
        if gesture := self._end():
            self.state.messages.hint(hints.IDLE)
            if gesture.dragged:
                gesture.drop(pointer)
            else:
                gesture.click()

    def _end(self) -> Gesture | None:
        gesture, self.gesture = self.gesture, None
        self.state.canvas.set_gesture(None)
        if gesture:
            gesture.clean_up()
        return gesture

    def _grab_selection(self) -> None:
        movable = self.state.selection.ids & self.state.vehicle.places.keys()
        if movable and (pointer := self.state.canvas.pointer):
            start = pointer._replace(modifiers=Qt.KeyboardModifier.NoModifier)
            self.begin(MoveCards(self, start, min(movable))).dragged = True
            self.state.canvas.set_gesture("grab")
            self.setFocus()
        else:
            self.state.messages.refuse(
                "Select a card and point at the canvas, or use the arrow keys."
            )

    def _drop_grabbed(self) -> None:
        if self.gesture:
            self._finish(self.state.canvas.pointer or self.gesture.start)

    def _offer(self, prompt: str, entries: list[SearchEntry], point: QPointF | None) -> None:
        view = self.viewport() if self.isVisible() else self.window()
        at = QPoint(view.width() // 2, 60) if point is None else self.mapFromScene(point)
        self.search.offer(prompt, entries, view.mapToGlobal(at), 440 if point is None else 330)

    def _fit_selection(self) -> None:
        self.frame_box(self.schematic.extent(self.state.selection.ids))

    def _on_zoom(self) -> None:
        self.state.canvas.set_view(self.viewportTransform().inverted()[0])
        self._show_live_values()

    def _on_opened(self) -> None:
        self._cameras[self._tab] = (self.centre, self.zoom, self.fitted)
        self._tab = self.state.tab
        self.schematic.wipe()
        self.schematic.set_plain(True)  # the cheapest to make, until the zoom is known
        self.schematic.set_large_print(False)
        self._redraw()
        self.resetCachedContent()
        centre, zoom, fitted = self._cameras.get(self._tab, (self.centre, 1.0, True))
        if fitted:
            self.fit()
        else:
            self.look(centre, zoom)

    def _on_circuit_changed(self) -> None:
        self.fitted = True
        self._on_opened()

    def _on_selection(self) -> None:
        if self.state.selection.ids != self.schematic.selection:
            self._redraw()
            self._show_live_values()

    def _redraw(self) -> None:
        state, schematic = self.state, self.schematic
        if state.vehicle.built_body is not schematic.vehicle.built_body:
            schematic.wipe()  # its motors' sockets have moved
            self.resetCachedContent()
            self.viewport().update()
        schematic.twinned = frozenset()
        if state.documents.symmetric and state.selection.ids:
            twins = twins_of(state.documents.settled)
            schematic.twinned = frozenset(filter(None, map(twins.of, state.selection.ids)))
        schematic.show(
            state.vehicle,
            state.selection.ids,
            state.tab.problems_in_view,
            theme.node_roles(state.whole_vehicle.nodes),
            state.document.attempting,
        )
        self.marks.show(state.tab.changes)
        self.setRenderHint(QPainter.RenderHint.Antialiasing, not schematic.crowded)
        if state.selection.spotlight:
            self._show_spotlight()
        if schematic.axis_shown != state.documents.symmetric:
            schematic.axis_shown = state.documents.symmetric
            self.resetCachedContent()
            self.viewport().update()

    def _show_live_values(self) -> None:
        self._live_values.show(self.state.playback.readout, self.seen())

    def _show_pointed(self) -> None:
        self.schematic.point_at(self.state.selection.pointed)

    def _show_hull(self) -> None:
        self.schematic.set_hull_shown(self.state.appearance.hull_shown)
        self.resetCachedContent()
        self.viewport().update()

    def _show_spotlight(self) -> None:
        self._live_values.show_spotlight(self.state.selection.spotlight)

    def _reveal(self) -> None:
        self.bring_into_view(self.schematic.extent(self.state.selection.ids))
