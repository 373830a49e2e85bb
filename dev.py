"""Set up and run Braitenberg Studio from a checkout, with nothing but Python 3.11 or later.

python dev.py run [ARGS]    open the studio, or run any `braitenberg` command
python dev.py test [ARGS]   run the tests; ARGS go to pytest
python dev.py lint          ruff, strict mypy and import-linter; Biome and tsc for the web player
python dev.py bench [NAME]  run the benchmarks, or one of them
python dev.py generate      remake the JSON Schemas and the docs' tables
python dev.py pictures      remake the pictures in docs/
python dev.py installs      install it in clean places, and resolve it for Windows and macOS
"""

from __future__ import annotations

import hashlib
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path
from typing import TYPE_CHECKING

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Braitenberg Studio needs Python 3.11 or later, not {platform.python_version()}.")

if TYPE_CHECKING:
    from braitenberg.app.shell import system
else:
    from app.shell import system  # straight from the checkout, since nothing is installed yet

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
    "export",
    "desktop-entry",
    "plugins",
    "schema",
    "compile",
    "-h",
    "--help",
    "--version",
)
HEADLESS_COMMANDS = (*QT_FREE_COMMANDS, "draw", "record")
NOT_INSTALLED = (
    "The packages could not be installed; see pip's message above. If this Python is very new, "
    "they may not be built for it yet: try Python 3.13."
)

TEST_PROGRAMS = {
    "Xvfb": ("xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"),
    "chromium": ("chromium", "chromium", "chromium"),
    "gcc": ("gcc", "gcc", "gcc"),
    "openbox": ("openbox", "openbox", "openbox"),
    "xdotool": ("xdotool", "xdotool", "xdotool"),
}
THYMIO_TOOLS = {
    "/usr/lib/libasebavm.a": "aseba",
    "/usr/include/enki": "libenki-dev",
    "/usr/bin/g++": "g++",
}
MICROPYTHON = ROOT / "build" / "micropython" / "bin" / "micropython"
LINT_PROGRAMS = {"npm": ("npm", "nodejs-npm", "npm")}


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def call(*command: str | Path, cwd: Path | None = ROOT) -> int:
    return subprocess.call([str(word) for word in command], cwd=cwd)


def set_up(*command: str | Path, failure: str) -> None:
    """Run one set-up step, keeping standard output clear for the command that follows it."""
    if subprocess.call([str(word) for word in command], cwd=ROOT, stdout=sys.stderr):
        sys.exit(failure)


def ensure_system_packages(for_tests: bool) -> None:
    if sys.platform != "linux":
        return
    missing = dict(system.missing_libraries())
    if for_tests:
        missing |= {name: row for name, row in TEST_PROGRAMS.items() if not shutil.which(name)}
    install_system_packages(missing)


def install_system_packages(missing: system.Needs) -> None:
    if not missing:
        return
    packages, advice = system.packages_for(missing), system.advice_on(missing)
    if system.linux_family() != "debian" or os.geteuid() != 0:
        sys.exit(advice)
    say(f"Installing {' '.join(packages)}")
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    set_up("apt-get", "update", "-qq", failure=advice)
    set_up("apt-get", "install", "-y", "-qq", *packages, failure=advice)


def fetch_robot_tools() -> None:
    """Install what runs exported robot programs, where that can be done. Tests skip without it."""
    missing = [package for path, package in THYMIO_TOOLS.items() if not os.path.exists(path)]
    commands: list[tuple[str | Path, ...]] = []
    if missing and system.linux_family() == "debian" and os.geteuid() == 0:
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        commands += [("apt-get", "update", "-qq"), ("apt-get", "install", "-y", "-qq", *missing)]
    conda = next(filter(shutil.which, ("micromamba", "mamba", "conda")), None)
    if conda and os.name != "nt" and not (shutil.which("micropython") or MICROPYTHON.exists()):
        folder = MICROPYTHON.parents[1]
        commands.append((conda, "create", "-qy", "-p", folder, "-c", "conda-forge", "micropython"))
    for command in commands:
        say(f"For the robots' tests: {' '.join(map(str, command))}")
        subprocess.call(command, stdout=sys.stderr)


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
    if install("--only-binary=:all:", "--no-deps", "-r", LOCK):
        installed = install("--no-build-isolation", "--no-deps", "-e", ".")
    else:
        say("The locked versions are not built for this system, so others are being chosen.")
        installed = install("--only-binary=:all:", "-e", ".[dev]")
    if not installed:
        sys.exit(NOT_INSTALLED)
    stamp.write_text(wanted)


def install(*what: str | Path) -> bool:
    """Have pip install something into `.venv`, and return whether that worked."""
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *what)
    return not subprocess.call([str(word) for word in pip], cwd=ROOT, stdout=sys.stderr)


def run(arguments: list[str]) -> int:
    command = arguments[0] if arguments else "edit"
    if command not in HEADLESS_COMMANDS and not system.has_display():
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


def ensure_node_tools() -> str:
    """Install what `package-lock.json` lists, unless that has been done. Returns npm's path."""
    if sys.platform == "linux" and not shutil.which("npm"):
        install_system_packages(LINT_PROGRAMS)
    npm = shutil.which("npm") or sys.exit("Linting needs Node.js 18 or later, from nodejs.org.")
    wanted, stamp = (ROOT / "package-lock.json").read_bytes(), ROOT / "node_modules" / ".installed"
    if not stamp.exists() or stamp.read_bytes() != wanted:
        set_up(npm, "ci", "--no-audit", "--no-fund", failure="See npm's message above.")
        stamp.write_bytes(wanted)
    return npm


def lint() -> int:
    ensure_venv()
    npm = ensure_node_tools()
    mirror_for_mypy()
    results = [
        call(BIN / "ruff", "check", "."),
        call(BIN / "ruff", "format", "--check", "."),
        call(BIN / "mypy", "-p", "braitenberg", "-m", "dev"),
        call(BIN / "lint-imports", "--no-logo"),
        call(npm, "exec", "--", "biome", "ci", "--error-on-warnings", "."),
        call(npm, "exec", "--", "tsc"),
    ]
    return int(any(results))


def main(arguments: list[str]) -> int:
    command, *rest = arguments or [""]
    modules = {
        "test": "pytest",
        "bench": "tests.benchmarks",
        "generate": "docs.scripts.generate",
        "pictures": "docs.scripts.pictures",
        "installs": "tests.installs",
    }
    if command == "run":
        return run(rest)
    if command == "lint":
        return lint()
    if command in modules:
        ensure_system_packages(for_tests=True)
        ensure_venv()
        if command in ("test", "bench"):
            fetch_robot_tools()
        if command == "bench" and not install("--no-deps", "-r", BENCH_LOCK):
            sys.exit(NOT_INSTALLED)
        return call(PYTHON, "-m", modules[command], *rest)
    say(__doc__)
    return 0 if command in ("-h", "--help") else 2


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
