"""The scene's inspector: it shows the page that fits what is selected in the scene."""

from PySide6.QtGui import QShowEvent

from braitenberg.app.panels.world.pages import ScenePage, ThingsPage
from braitenberg.app.panels.world.whole_scene_page import ChallengePage, WholeScenePage
from braitenberg.app.state.studio import StudioState
from braitenberg.app.widgets.page_area import PageArea


class SceneInspector(PageArea):
    """The panel in which a thing, the rules, the measure or a challenge's terms are edited."""

    def __init__(self, state: StudioState) -> None:
        super().__init__("Settings")
        self._state = state
        self._subject: object = None
        self.page: ScenePage | None = None
        state.scene.changed.connect(self._refresh)
        state.documents.typing_due.connect(self._hand_in)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        editor = self._state.scene
        draft, document = editor.draft, editor.document
        kinds = [(thing.id, thing.item.get("kind"), thing.trace) for thing in editor.selected]
        whole = (draft.terms is None, (draft.scene.measure or {}).get("kind"), document.path)
        if (subject := (document, kinds or whole)) != self._subject or self.page is None:
            self._subject = subject
            whole_page = WholeScenePage if draft.terms is None else ChallengePage
            self.page = (ThingsPage if kinds else whole_page)(self._state)
            self.turn_to(self.page)
        self.page.setEnabled(not editor.is_locked)
        self.page.refresh()

    def _hand_in(self) -> None:
        for form in list(self.page.forms.values()) if self.page and self.isVisible() else ():
            form.hand_in()
