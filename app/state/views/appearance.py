"""Which variant of the theme is in use: the system's, unless the user has chosen one."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication

from braitenberg.app import theme
from braitenberg.app.state.documents.open_documents import OpenDocuments
from braitenberg.app.state.user.preferences import Preferences

CHOICES = {"system": "Follow the system's theme", "light": "Light theme", "dark": "Dark theme"}


class Appearance(QObject):
    """The user's choice of light or dark, and of whether the canvas shows the hull."""

    changed = Signal()
    """What was drawn in the old colours must be dropped. Everything is then drawn again."""
    hull_toggled = Signal()

    def __init__(self, documents: OpenDocuments, preferences: Preferences) -> None:
        super().__init__(documents)
        self._documents, self._preferences = documents, preferences
        self.choice = next(
            (name for name in preferences.words("theme") if name in CHOICES), "system"
        )
        self.hull_shown = "hull" not in preferences.words("hidden")
        self._system = QGuiApplication.styleHints().colorScheme()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._on_system_change)
        self._tell_the_system()
        theme.apply_variant(self._variant())

    def choose(self, choice: str) -> None:
        self.choice = choice
        self._preferences.put("theme", [choice])
        self._tell_the_system()
        self._restyle()

    def toggle_hull(self) -> None:
        self.hull_shown = not self.hull_shown
        self._preferences.put("hidden", [] if self.hull_shown else ["hull"])
        self.hull_toggled.emit()

    def _tell_the_system(self) -> None:
        """Have the dialogs and title bars that the system draws follow the choice too."""
        schemes = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
        QGuiApplication.styleHints().setColorScheme(
            schemes.get(self.choice, Qt.ColorScheme.Unknown)
        )

    def _on_system_change(self, scheme: Qt.ColorScheme) -> None:
        if self.choice == "system":  # any other change is the studio's own
            self._system = scheme
            self._restyle()

    def _variant(self) -> str:
        system = "light" if self._system == Qt.ColorScheme.Light else "dark"
        return system if self.choice == "system" else self.choice

    def _restyle(self) -> None:
        theme.apply_variant(self._variant())
        self._documents.settle()
        self.changed.emit()
        self._documents.refresh()
