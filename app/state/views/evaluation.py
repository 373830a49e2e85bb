"""Whether the scorecard is on show, and the request for a sweep."""

from PySide6.QtCore import QObject, Signal

from braitenberg.app.state.user.preferences import Preferences


class EvaluationView(QObject):
    """What the Lab menu shares with the scorecard and the sweep panel."""

    scorecard_toggled = Signal()
    sweep_wanted = Signal(object)
    """The ids of the nodes and wires whose settings are to be offered."""

    def __init__(self, parent: QObject, preferences: Preferences) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self.scorecard_shown = preferences.words("scorecard") != ["off"]

    def toggle_scorecard(self) -> None:
        self.scorecard_shown = not self.scorecard_shown
        self._preferences.put("scorecard", [] if self.scorecard_shown else ["off"])
        self.scorecard_toggled.emit()

    def sweep(self, among: frozenset[str]) -> None:
        self.sweep_wanted.emit(among)
