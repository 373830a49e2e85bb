"""The inspector: it shows the page that fits the selection."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from braitenberg.app.panels.inspector.node_page import NodePage
from braitenberg.app.panels.inspector.pages import (
    NotePage,
    Page,
    SeveralPage,
    VehiclePage,
    WirePage,
)
from braitenberg.app.state.studio import StudioState


class Inspector(QScrollArea):
    """The panel in which whatever is selected is edited."""

    done = Signal()
    """Enter or Esc has been pressed, so the keyboard can go back to the canvas."""

    def __init__(self, state: StudioState) -> None:
        super().__init__()
        self._state = state
        self._subject: object = None
        self._shown: object = None
        self.page: Page = VehiclePage(state)
        self.setWidget(self.page)
        self.setWidgetResizable(True)
        self.setAccessibleName("Inspector")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumSize(340, 90)
        state.documents.opened.connect(self._forget)
        state.appearance.changed.connect(self._forget)
        state.documents.vehicle_changed.connect(self._refresh)
        state.selection.changed.connect(self._refresh)
        state.playback.frame.connect(self._show_live)
        state.documents.typing_due.connect(self._hand_in)

    def event(self, event: QEvent) -> bool:
        """Keep Space, Delete and the like for the focused control, away from the window."""
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            held = event.modifiers() & ~Qt.KeyboardModifier.ShiftModifier
            if not held and not Qt.Key.Key_F1 <= event.key() <= Qt.Key.Key_F35:
                event.accept()
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape):
            self.done.emit()
        else:
            super().keyPressEvent(event)

    def take_keyboard(self) -> None:
        editors = self.page.form.editors.values() if self.page.form else ()
        fields = self.page.findChildren(QWidget)
        first: list[QWidget] = [editor for editor in editors if not editor.isHidden()]
        first += [each for each in fields if each.focusPolicy() & Qt.FocusPolicy.TabFocus]
        if first:
            first[0].setFocus(Qt.FocusReason.TabFocusReason)
            self.ensureWidgetVisible(first[0])

    def _forget(self) -> None:
        self._subject = None

    def _refresh(self) -> None:
        vehicle, selection = self._state.vehicle, self._state.selection.ids
        nodes = [node for node in vehicle.nodes if node.id in selection]
        subject = (selection, [node.type for node in nodes])
        if subject != self._subject:
            self._subject = subject
            self._turn_to(self._new_page())
        elif nodes and self._state.tab.revision == self._shown:
            return  # only cards have moved
        self._shown = self._state.tab.revision
        self.page.refresh()
        self.page.show_live()

    def _new_page(self) -> Page:
        state = self._state
        if len(state.selection.ids) != 1:
            return SeveralPage(state) if state.selection.ids else VehiclePage(state)
        [id_] = state.selection.ids
        if id_ in state.vehicle.note_by_id:
            return NotePage(state, id_)
        return NodePage(state, id_) if id_ in state.vehicle.node_by_id else WirePage(state, id_)

    def _turn_to(self, page: Page) -> None:
        old, self.page = self.page, page
        if old.form:
            old.form.blockSignals(True)  # its subject may be gone, and losing focus would edit it
        if old.isAncestorOf(self.window().focusWidget() or self):
            self.done.emit()
        self.takeWidget()
        old.setParent(self)
        old.hide()
        old.deleteLater()
        self.setWidget(page)
        page.show()

    def _show_live(self) -> None:
        self.page.show_live()

    def _hand_in(self) -> None:
        self.page.hand_in()
