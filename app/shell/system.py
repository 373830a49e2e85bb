"""What Qt needs of the system, and how to get what is missing.

`dev.py` reads this before anything is installed, so it imports only the standard library.
"""

import ctypes
import os
import platform
import sys
from collections.abc import Mapping

Needs = Mapping[str, tuple[str, str, str]]

# What Qt loads on Linux, and the package that has it on Debian, Fedora and Arch.
LIBRARIES: Needs = {
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libEGL.so.1": ("libegl1", "libglvnd-egl", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd-glx", "libglvnd"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig", "fontconfig"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2", "glib2"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon", "libxkbcommon"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb", "libxcb"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image", "xcb-util-image"),
    "libxcb-render-util.so.0": (
        "libxcb-render-util0",
        "xcb-util-renderutil",
        "xcb-util-renderutil",
    ),
}
INSTALLERS = {
    "debian": "sudo apt-get update && sudo apt-get install -y",
    "fedora": "sudo dnf install -y",
    "arch": "sudo pacman -S --needed",
}


def has_display() -> bool:
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform in ("win32", "darwin") or any(os.environ.get(name) for name in names)


def linux_family() -> str | None:
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return None
    names = f"{release.get('ID', '')} {release.get('ID_LIKE', '')}".split()
    return next((family for family in INSTALLERS if family in names), None)


def can_load(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def missing_libraries() -> Needs:
    wanted = LIBRARIES if sys.platform == "linux" else {}
    return {name: row for name, row in wanted.items() if not can_load(name)}


def packages_for(missing: Needs) -> list[str]:
    column = list(INSTALLERS).index(linux_family() or "debian")
    return sorted({row[column] for row in missing.values()})


def advice_on(missing: Needs) -> str:
    family = linux_family()
    command = f"{INSTALLERS[family or 'debian']} {' '.join(packages_for(missing))}"
    where = "Install them with" if family else "On Debian or Ubuntu the command would be"
    return f"Missing from this system: {', '.join(missing)}.\n{where}:\n\n    {command}\n"
