"""`braitenberg desktop-entry`: put the studio in a Linux menu of applications."""

import re
import sys
from pathlib import Path

import platformdirs

from braitenberg import resources
from braitenberg.nodes.declare.problems import InputError
from braitenberg.vehicles.io.storage import atomic_write, encode

ENTRY = """\
[Desktop Entry]
Type=Application
Name=Braitenberg Studio
Comment=Wire sensors to motors, and watch the creature live
Exec={python} -P -m braitenberg.app edit %f
Icon={icon}
Terminal=false
Categories=Education;Science;
StartupWMClass=Braitenberg Studio
"""


def _quoted(path: str) -> str:
    """A path made safe for an `Exec` line.

    As the Desktop Entry Specification asks: once as an argument, and again as a string.
    """
    argument = re.sub(r'(["`$\\])', r"\\\1", path).replace("%", "%%")
    return '"' + argument.replace("\\", "\\\\").replace("\n", "\\n") + '"'


def desktop_entry(remove: bool) -> None:
    if sys.platform in ("win32", "darwin"):
        raise InputError("Desktop entries are for Linux. Make a shortcut to `braitenberg` instead.")
    data, name = platformdirs.user_data_path(), resources.ICON.stem
    entry = ENTRY.format(python=_quoted(sys.executable), icon=name)
    files: dict[Path, bytes] = {
        data / "icons/hicolor/scalable/apps" / resources.ICON.name: resources.ICON.read_bytes(),
        data / "applications" / f"{name}.desktop": encode(entry),
    }
    for path, content in files.items():
        try:
            if remove:
                print(f"{'Removed' if path.exists() else 'There was no'} {path}")
                path.unlink(missing_ok=True)
                continue
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"cannot be changed: {error.strerror}", str(path)) from None
        with atomic_write(path) as file:
            file.write(content)
        print(f"Wrote {path}")
