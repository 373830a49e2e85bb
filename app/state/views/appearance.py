"""Which variant of the theme is worn: the system's, unless the user has chosen one."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from braitenberg.app import theme
from braitenberg.app.state.user.preferences import Preferences

CHOICES = {"system": "Follow the system's theme", "light": "Light theme", "dark": "Dark theme"}


class Appearance(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, preferences: Preferences) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self.choice = next(
            (name for name in preferences.words("theme") if name in CHOICES), "system"
        )
        self._system = QApplication.styleHints().colorScheme()
        QApplication.styleHints().colorSchemeChanged.connect(self._on_system_change)
        self._wear()

    def choose(self, choice: str) -> None:
        self.choice = choice
        self._preferences.put("theme", [choice])
        self._wear()

    def _on_system_change(self, scheme: Qt.ColorScheme) -> None:
        self._system = scheme
        self._wear()

    def _wear(self) -> None:
        system = "light" if self._system == Qt.ColorScheme.Light else "dark"
        theme.apply_variant(system if self.choice == "system" else self.choice)
        self.changed.emit()
