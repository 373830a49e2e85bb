import subprocess
import sys
import textwrap

from PySide6.QtWidgets import QApplication

from braitenberg.vehicles import load_vehicle
from tests.support.studio_script import STUDIO
from tests.support.user_actions import spoil


def test_an_unexpected_error_is_shown_once_with_details_and_the_work_can_be_saved(user, mine):
    user.state.files.open(mine)
    spoil(user)
    try:
        raise ZeroDivisionError("<b>oops</b>")
    except ZeroDivisionError:
        fault = sys.exc_info()
    user.window.crash_handler.report(*fault)
    user.settle()
    dialog = user.window.crash_handler.dialog
    for text in ("Copy details", "Save vehicle", "Close"):
        dialog.buttons[text].click()
    assert "ZeroDivisionError: <b>oops</b>" in QApplication.clipboard().text()
    assert load_vehicle(mine) == user.vehicle != load_vehicle("coward")
    user.window.crash_handler.report(*fault)
    user.settle()
    assert not dialog.isVisible()


def test_an_error_in_the_real_event_loop_reaches_the_dialog(mine):
    script = textwrap.dedent(STUDIO).replace("application.exec()", "") + textwrap.dedent("""
        window.show()
        window.crash_handler.install()
        type(window.panels.viewport).to_pixels = None
        def finish():
            print(window.crash_handler.dialog.details.toPlainText())
            application.exit()
        QTimer.singleShot(500, finish)
        application.exec()
    """)
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, timeout=60
    )
    assert "TypeError" in done.stdout, done.stderr
