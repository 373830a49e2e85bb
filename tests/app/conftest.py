import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication

from braitenberg.app.shell.window import USUAL_SIZE, StudioWindow, prepare_application
from braitenberg.vehicles import load_vehicle, save_vehicle
from tests.support.driver import Driver


@pytest.fixture(scope="session")
def application(qapp):
    qapp.setAttribute(Qt.AA_DontUseNativeDialogs)
    prepare_application(qapp)
    return qapp


@pytest.fixture
def launch(application, qtbot):
    """Opens windows whose clock stands still, and fails the test if a widget outlives them."""
    windows = []

    def open_window():
        window = StudioWindow()
        windows.append(window)
        window.setWindowState(Qt.WindowNoState)
        window.resize(USUAL_SIZE)
        window.state.files.open_at_launch(None, None)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return Driver(window)

    yield open_window
    for window in windows:
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.DeferredDelete)
    leaked = [w for w in QApplication.topLevelWidgets() if not w.inherits("QTipLabel")]
    assert leaked == []


@pytest.fixture
def user(launch):
    return launch()


@pytest.fixture
def coward(user):
    user.load("coward")
    return user


@pytest.fixture
def mine(tmp_path):
    save_vehicle(load_vehicle("coward"), tmp_path / "mine.vehicle.json")
    return tmp_path / "mine.vehicle.json"
