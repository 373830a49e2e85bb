"""Typing on the canvas itself: a node's label, a wire's weight or a note's text."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from braitenberg.app.panels.canvas.gestures.gesture_view import GestureView
from braitenberg.app.theme.number_text import number_text, typed_number
from braitenberg.app.widgets.text_fields import TextBox, show_text
from braitenberg.vehicles.edits.basic import SetLabel, SetNote, SetWeight
from braitenberg.vehicles.edits.edit import Edit

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class InlineEditor(QObject):
    """The text fields that open over a card, a wire or a note."""

    def __init__(self, canvas: GestureView) -> None:
        super().__init__(canvas)
        self._canvas, self._state = canvas, canvas.state
        self.line = QLineEdit(canvas, alignment=Qt.AlignmentFlag.AlignCenter, maxLength=2**24)
        self.box = TextBox("Note", "Write a note; Esc finishes", canvas)
        self._edit_for: Callable[[str], Edit] | None = None
        self._subject, self._series = "", object()
        for field in (self.line, self.box):
            field.hide()
            field.installEventFilter(self)
        self.box.edited.connect(self._on_note)
        self._state.documents.typing_due.connect(self.finish)
        self._state.canvas.inline_edit_wanted.connect(self.edit)
        canvas.zoomed.connect(self.finish)

    def edit(self, id_: str) -> None:
        self.finish()
        self._state.selection.select({id_}, reveal=True)
        vehicle, schematic = self._state.vehicle, self._canvas.schematic
        self._subject, self._series = id_, object()
        if node := vehicle.node_by_id.get(id_):
            self._ask("Label", node.label or node.title, QPointF(*node.position), 170)
            self._edit_for = lambda text: SetLabel(id_, text)
        elif wire := vehicle.wire_by_id.get(id_):
            tag, route = schematic.tags.get(id_), schematic.wires[id_].route
            place = tag.pos() if tag else route.pointAtPercent(0.5)
            self._ask("Weight", number_text(wire.weight), place, 76)
            self._edit_for = lambda text: SetWeight(id_, typed_number(text.strip("×x* ")))
        elif frame := schematic.frames.get(id_):
            place = QPointF(frame.title_box.left() + 85, frame.title_box.center().y())
            self._ask("Title", vehicle.note_by_id[id_].text, place, 170)
            self._edit_for = lambda text: SetNote(id_, text)
        elif note := vehicle.note_by_id.get(id_):
            self.box.show_text(note.text)
            self.box.resize(230, 120)
            self._show(self.box, QPointF(*note.position), QPoint(115, 0))
            self.box.moveCursor(self.box.textCursor().MoveOperation.End)

    def finish(self, keep: bool = True) -> None:
        edit_for, self._edit_for = self._edit_for, None
        subject, self._subject = self._subject, ""
        if not subject:
            return
        if self.line.hasFocus() or self.box.hasFocus():
            self._canvas.setFocus()
        self.line.hide()
        self.box.hide()
        if edit_for and keep and self.line.isModified() and subject in self._state.vehicle.ids:
            self._state.documents.apply(edit_for(self.line.text()))

    def eventFilter(self, field: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            if event.key() == Qt.Key.Key_Escape or (field is self.line and event.key() in ENTER):
                self.finish(keep=event.key() in ENTER)
                return True
        elif isinstance(event, QFocusEvent) and event.lostFocus():
            away = (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason)
            if event.reason() not in away:
                self.finish()
        return False

    def _ask(self, name: str, text: str, place: QPointF, width: int) -> None:
        self.line.setAccessibleName(name)
        show_text(self.line, text)
        self.line.setModified(False)
        self.line.resize(width, self.line.sizeHint().height())
        self.line.selectAll()
        self._show(self.line, place, self.line.rect().center())

    def _show(self, field: QWidget, place: QPointF, offset: QPoint) -> None:
        corner, room = self._canvas.mapFromScene(place) - offset, self._canvas.size() - field.size()
        field.move(min(max(corner.x(), 0), room.width()), min(max(corner.y(), 0), room.height()))
        field.show()
        field.setFocus()

    def _on_note(self, text: str) -> None:
        self._state.documents.apply(SetNote(self._subject, text), self._series)
