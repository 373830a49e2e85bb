"""Starting the studio. Whatever can be refused is refused before Qt is loaded."""

import os
import signal
import sys

from braitenberg.nodes.problems import InputError
from braitenberg.sim.checking import open_file
from braitenberg.vehicles.gallery import locate

NO_DISPLAY = (
    "There is no display, so the studio's window cannot open. "
    "To play a game without one, try: braitenberg run hunter"
)


def has_display() -> bool:
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform in ("win32", "darwin") or any(os.environ.get(name) for name in names)


def open_studio(source: str | None) -> int:
    path = None if source is None else locate(source)
    content = open_file(path) if path else None
    if not has_display():
        raise InputError(NO_DISPLAY)

    from PySide6.QtWidgets import QApplication

    from braitenberg.app.window import StudioWindow, prepare_application

    application = QApplication(["braitenberg"])
    prepare_application(application)
    window = StudioWindow()
    window.files.open_at_launch(path, content)
    window.show()
    window.mishaps.install()
    window.start()
    signal.signal(signal.SIGINT, lambda *_: window.close())
    return application.exec()
