"""What the studio remembers between launches."""

from pathlib import Path

import platformdirs
from PySide6.QtCore import QByteArray, QSettings

MOST_RECENT = 10
RECENT, RECENT_SCENES = "recent", "recent scenes"


class Preferences:
    """The settings file in the user's own folder."""

    def __init__(self) -> None:
        path = platformdirs.user_config_path("braitenberg-studio") / "studio.ini"
        self._settings = QSettings(str(path), QSettings.Format.IniFormat)

    def reload(self) -> None:
        """Take in what another studio has changed."""
        self._settings.sync()

    def blob(self, key: str) -> QByteArray:
        value = self._settings.value(key)
        return value if isinstance(value, QByteArray) else QByteArray()

    def words(self, key: str) -> list[str]:
        value = self._settings.value(key)
        values = value if isinstance(value, list) else [value]
        return [each for each in values if each and isinstance(each, str)]

    def put(self, key: str, value: QByteArray | list[str]) -> None:
        self._settings.setValue(key, value)
        self._settings.sync()

    def recent_files(self, key: str = RECENT) -> list[Path]:
        return [Path(name) for name in self.words(key)]

    def remember_file(self, path: Path, key: str = RECENT) -> None:
        self.reload()
        paths = dict.fromkeys([path.absolute(), *self.recent_files(key)])
        self.put(key, [str(each) for each in paths][:MOST_RECENT])
