"""The inspector: it shows the page that fits the selection."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from braitenberg.app.panels.inspector.node_page import NodePage
from braitenberg.app.panels.inspector.pages import (
    NotePage,
    Page,
    SeveralPage,
    VehiclePage,
    WirePage,
)
from braitenberg.app.state.studio import StudioState
from braitenberg.app.widgets.page_area import PageArea


class Inspector(PageArea):
    """The panel in which whatever is selected on the canvas is edited."""

    def __init__(self, state: StudioState) -> None:
        super().__init__("Inspector")
        self._state = state
        self._subject: object = None
        self._shown: object = None
        self.page: Page = VehiclePage(state)
        self.turn_to(self.page)
        state.documents.opened.connect(self._forget)
        state.appearance.changed.connect(self._forget)
        state.documents.vehicle_changed.connect(self._refresh)
        state.selection.changed.connect(self._refresh)
        state.playback.frame.connect(self._show_live)
        state.documents.typing_due.connect(self._hand_in)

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
            self.page = self._new_page()
            self.turn_to(self.page)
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

    def _show_live(self) -> None:
        self.page.show_live()

    def _hand_in(self) -> None:
        self.page.hand_in()
