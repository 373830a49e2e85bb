"""Starting the studio. Whatever can be refused is refused before Qt is loaded."""

import os
import signal
import sys
from typing import TYPE_CHECKING

from braitenberg.app.shell import system
from braitenberg.nodes.declare.problems import InputError
from braitenberg.sim.files.open_file import open_file
from braitenberg.vehicles.gallery import locate

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

OTHER_WORLDS_AFTER_MS = 5000
NO_DISPLAY = (
    "There is no display, so the studio's window cannot open. "
    "To play a game without one, try: braitenberg run hunter"
)


def start_qt(*arguments: str) -> "QApplication":
    """Make the Qt application, with a clear message if a library or a display is missing.

    Left to itself, Qt would abort.
    """
    try:
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        raise InputError(_why_not(str(error))) from None
    said: list[str] = []

    def hear(kind: QtMsgType, context: object, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            print(_why_not(next(iter(said), message)), file=sys.stderr, flush=True)
            os._exit(1)
        said.append(message)

    usual = qInstallMessageHandler(hear)
    application = QApplication(["braitenberg", *arguments])
    qInstallMessageHandler(usual)
    sys.stderr.writelines(f"{message}\n" for message in said)
    return application


def _why_not(cause: str) -> str:
    missing = system.missing_libraries()
    return system.advice_on(missing) if missing else f"Qt could not start: {cause}"


def open_studio(source: str | None) -> int:
    path = None if source is None else locate(source)
    content = open_file(path) if path else None
    if not system.has_display():
        raise InputError(NO_DISPLAY)
    application = start_qt()

    from PySide6.QtCore import QTimer

    from braitenberg.app.shell.window import StudioWindow, prepare_application
    from braitenberg.sim.compiling.jobs import prepare_everything

    prepare_application(application)
    window = StudioWindow()
    window.state.files.open_at_launch(path, content)
    window.show()
    window.crash_handler.install()
    window.start()
    world = window.state.playback.current.scene.world
    QTimer.singleShot(OTHER_WORLDS_AFTER_MS, window, lambda: prepare_everything(world))
    signal.signal(signal.SIGINT, lambda *_: window.close())
    return application.exec()
