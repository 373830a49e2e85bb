"""Set up and run Braitenberg Studio from a checkout, with nothing but Python 3.11 or later.

python dev.py run [ARGS]    open the studio, or run any `braitenberg` command
python dev.py test [ARGS]   run the tests; ARGS go to pytest
python dev.py lint          ruff, strict mypy and import-linter
python dev.py bench [NAME]  run the benchmarks, or one of them
python dev.py generate      remake the JSON Schemas and the parts page
python dev.py pictures      remake the pictures in docs/
"""

from __future__ import annotations

import ctypes
import hashlib
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
LOCK = ROOT / "requirements.lock"
BENCH_LOCK = ROOT / "tests" / "benchmarks" / "requirements.lock"
PACKAGES = ("app", "sim", "vehicles", "nodes", "resources")
QT_FREE_COMMANDS = (
    "gallery",
    "check",
    "run",
    "tournament",
    "sweep",
    "evolve",
    "simplify",
    "targets",
    "challenge",
    "-h",
    "--help",
    "--version",
)
HEADLESS_COMMANDS = (*QT_FREE_COMMANDS, "draw", "record")

# What Qt loads on Linux, and the package that has it on Debian, Fedora and Arch.
LIBRARIES = {
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libEGL.so.1": ("libegl1", "libglvnd-egl", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd-glx", "libglvnd"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig", "fontconfig"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2", "glib2"),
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
TEST_PROGRAMS = {
    "Xvfb": ("xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"),
    "xdotool": ("xdotool", "xdotool", "xdotool"),
}
INSTALLERS = {
    "debian": "sudo apt-get update && sudo apt-get install -y",
    "fedora": "sudo dnf install -y",
    "arch": "sudo pacman -S --needed",
}


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def call(*command: str | Path, cwd: Path | None = ROOT) -> int:
    return subprocess.call([str(word) for word in command], cwd=cwd)


def set_up(*command: str | Path, failure: str) -> None:
    """Run one set-up step, keeping standard output clear for the command that follows it."""
    if subprocess.call([str(word) for word in command], cwd=ROOT, stdout=sys.stderr):
        sys.exit(failure)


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


def ensure_system_packages(for_tests: bool) -> None:
    if sys.platform != "linux":
        return
    missing = {name: row for name, row in LIBRARIES.items() if not can_load(name)}
    if for_tests:
        missing |= {name: row for name, row in TEST_PROGRAMS.items() if not shutil.which(name)}
    if not missing:
        return
    family = linux_family()
    column = list(INSTALLERS).index(family or "debian")
    packages = sorted({row[column] for row in missing.values()})
    command = f"{INSTALLERS[family or 'debian']} {' '.join(packages)}"
    where = "Install them with" if family else "On Debian or Ubuntu the command would be"
    advice = f"Missing from this system: {', '.join(missing)}.\n{where}:\n\n    {command}\n"
    if family != "debian" or os.geteuid() != 0:
        sys.exit(advice)
    say(f"Installing {' '.join(packages)}")
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    set_up("apt-get", "update", "-qq", failure=advice)
    set_up("apt-get", "install", "-y", "-qq", *packages, failure=advice)


def ensure_venv() -> None:
    """Make `.venv` from the lock file, unless it already matches."""
    inputs = LOCK.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    wanted = hashlib.sha256(inputs).hexdigest()
    stamp = VENV / "installed.sha256"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    say("Setting up .venv; this takes a minute or two, once.")
    if not (PYTHON.exists() and stamp.exists()):
        hint = "Could not make .venv. On Debian or Ubuntu: sudo apt-get install -y python3-venv"
        set_up(sys.executable, "-m", "venv", "--clear", VENV, failure=hint)
    install("-r", LOCK)
    install("--no-build-isolation", "-e", ".")
    stamp.write_text(wanted)


def install(*what: str | Path) -> None:
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps")
    failure = "The packages could not be installed; see pip's message above, then try again."
    set_up(*pip, *what, failure=failure)


def has_display() -> bool:
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform != "linux" or any(os.environ.get(name) for name in names)


def run(arguments: list[str]) -> int:
    command = arguments[0] if arguments else "edit"
    if command not in HEADLESS_COMMANDS and not has_display():
        say(
            "There is no display, so the studio's window cannot open.\n"
            "`braitenberg run` plays a game without one. From this checkout:\n\n"
            "    python dev.py run run hunter\n"
        )
        return 1
    if command not in QT_FREE_COMMANDS:
        ensure_system_packages(for_tests=False)
    ensure_venv()
    return call(BIN / "braitenberg", *arguments, cwd=None)


def mirror_for_mypy() -> None:
    """Lay the five folders out as one package, since mypy cannot follow setuptools' mapping."""
    package = ROOT / "build" / "typecheck" / "braitenberg"
    shutil.rmtree(package, ignore_errors=True)
    package.mkdir(parents=True)
    (package / "__init__.py").touch()
    for name in PACKAGES:
        try:
            (package / name).symlink_to(ROOT / name, target_is_directory=True)
        except OSError:  # Windows allows links only in developer mode
            shutil.copytree(ROOT / name, package / name)


def lint() -> int:
    ensure_venv()
    mirror_for_mypy()
    results = [
        call(BIN / "ruff", "check", "."),
        call(BIN / "ruff", "format", "--check", "."),
        call(BIN / "mypy", "-p", "braitenberg", "-m", "dev"),
        call(BIN / "lint-imports", "--no-logo"),
    ]
    return int(any(results))


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Braitenberg Studio needs Python 3.11 or later, not {platform.python_version()}.")
    command, *rest = arguments or [""]
    modules = {
        "test": "pytest",
        "bench": "tests.benchmarks",
        "generate": "tests.generated",
        "pictures": "tests.pictures",
    }
    if command == "run":
        return run(rest)
    if command == "lint":
        return lint()
    if command in modules:
        ensure_system_packages(for_tests=True)
        ensure_venv()
        if command == "bench":
            install("-r", BENCH_LOCK)
        return call(PYTHON, "-m", modules[command], *rest)
    say(__doc__)
    return 0 if command in ("-h", "--help") else 2


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
