import configparser
import os
import shlex
import subprocess
import sys

import pytest

from tests.support.command_line import braitenberg

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these are Linux's ways")


@pytest.mark.parametrize(
    ("library", "package", "arguments"),
    [
        ("libxcb-cursor.so.0", "cursor", ()),
        ("libfontconfig.so.1", "fontconfig", ("draw", "coward", "--out", "coward.png")),
    ],
)
def test_a_library_that_qt_cannot_load_is_named_with_its_package(
    library, package, arguments, tmp_path
):
    (tmp_path / library).touch()
    done = braitenberg(*arguments, LD_LIBRARY_PATH=str(tmp_path), QT_QPA_PLATFORM="xcb")
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)
    assert library in done.stderr
    assert package in done.stderr.split()[-1]


def test_a_desktop_entry_starts_the_program_and_can_be_removed(tmp_path):
    data = tmp_path / "data"
    assert braitenberg("desktop-entry", XDG_DATA_HOME=str(data)).returncode == 0
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(data / "applications/braitenberg-studio.desktop")
    entry = parser["Desktop Entry"]
    assert (data / f"icons/hicolor/scalable/apps/{entry['Icon']}.svg").read_bytes()[:4] == b"<svg"
    command = shlex.split(entry["Exec"].replace("%f", "nothing.json"))
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ)
    assert "nothing.json: there is no such file" in done.stderr
    braitenberg("desktop-entry", "--remove", XDG_DATA_HOME=str(data))
    assert not [path for path in data.rglob("*") if path.is_file()]
