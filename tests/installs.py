"""`python dev.py installs`: try the last commit as a wheel, an sdist and a git URL (Linux).

Each goes into a clean environment outside the checkout, which is then made read-only. The wheel is
also resolved for other systems, and the quick tests run with the lowest versions that it allows.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from itertools import product
from pathlib import Path

from docs.scripts.generate import ROOT
from tests.support.display import virtual_display

AS_A_USER = ["setpriv", "--bounding-set=-dac_override"] * (os.geteuid() == 0)
"""Root could write to a read-only folder."""
SYSTEMS = {
    "Windows": ("x86_64-pc-windows-msvc", {}),
    "macOS 12, Apple silicon": ("aarch64-apple-darwin", {"MACOSX_DEPLOYMENT_TARGET": "12.0"}),
    "macOS 14, Apple silicon": ("aarch64-apple-darwin", {"MACOSX_DEPLOYMENT_TARGET": "14.0"}),
    "macOS 12, Intel": ("x86_64-apple-darwin", {"MACOSX_DEPLOYMENT_TARGET": "12.0"}),
}
PYTHONS = ("3.11", "3.13")
TEST_TOOLS = (
    "coloraide hypothesis jsonschema mpmath psutil pybricks pytest pytest-qt pytest-xdist shapely"
)
QUICK_TESTS = (
    "tests/nodes tests/vehicles tests/app/state tests/app/commands tests/app/theme "
    "tests/app/panels/canvas tests/app/panels/scopes tests/app/cli/test_commands.py "
    "tests/sim/runs tests/sim/scenes tests/sim/evolution/test_checkpoint.py tests/test_releases.py"
)
BUILD = "from setuptools import build_meta as b; b.build_{}('../dist')"


def call(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stdout[-6000:]}{done.stderr}")
    return done.stdout


def sources(folder):
    call("git", "clone", "--quiet", ROOT, folder / "clone")
    for kind in ("sdist", "wheel"):
        call(sys.executable, "-c", BUILD.format(kind), cwd=folder / "clone")
    return {
        "wheel": next(folder.glob("dist/*.whl")),
        "sdist": next(folder.glob("dist/*.tar.gz")),
        "git URL": f"git+{(folder / 'clone').as_uri()}",
    }


def try_out(source, folder, display):
    place, home = folder / "venv", folder / "home"
    home.mkdir(parents=True)
    environment = {name: display[name] for name in ("PATH", "DISPLAY")} | {"HOME": str(home)}
    call(sys.executable, "-m", "venv", place)
    call(place / "bin/python", "-m", "pip", "install", "--no-compile", source, cwd=home)
    call("chmod", "-R", "a-w", place)
    assert subprocess.run([*AS_A_USER, "touch", place / "probe"], capture_output=True).returncode
    command, there = [*AS_A_USER, place / "bin/braitenberg"], {"cwd": home, "env": environment}
    winner = json.loads(call(*command, "tournament", "--json", **there))["standings"][0]["name"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, **there) as studio:
        try:
            find = ("xdotool", "search", "--sync", "--onlyvisible", "--name", "Hunter")
            call(*find, timeout=120, **there)
        finally:
            studio.kill()
        assert "Traceback" not in studio.stderr.read()
    version = call(*command, "--version", **there).strip()
    call("chmod", "-R", "u+w", place)
    return f"{version}: the window opened, and {winner} won a tournament"


def install_uv(folder):
    call(sys.executable, "-m", "venv", folder / "uv")
    call(folder / "uv/bin/python", "-m", "pip", "install", "uv")
    return folder / "uv/bin/uv"


def resolve(uv, wheel, system, python):
    """Find a built wheel of every dependency, or exit."""
    platform, environment = SYSTEMS[system]
    options = f"--only-binary :all: --python-version {python} --python-platform {platform}".split()
    wanted = {"input": f"braitenberg-studio[cluster] @ {wheel.as_uri()}"}
    pins = call(uv, "pip", "compile", "-", *options, env=os.environ | environment, **wanted)
    return ", ".join(re.findall(r"^(?:numba|pyside6-essentials)==\S+", pins, re.MULTILINE))


def try_lowest_versions(uv, folder):
    clone, python = folder / "clone", folder / "lowest/bin/python"
    call(uv, "venv", "--python", sys.executable, folder / "lowest")
    install = (uv, "pip", "install", "--python", python)
    call(*install, "--resolution", "lowest-direct", "-r", "pyproject.toml", cwd=clone)
    call(*install, "-e", ".", *TEST_TOOLS.split(), cwd=clone)
    private = os.environ | {"XDG_CACHE_HOME": str(folder / "cache")}
    said = call(python, "-m", "pytest", "-q", *QUICK_TESTS.split(), cwd=clone, env=private)
    return said.splitlines()[-1]


def try_cluster_commands(uv, wheel, folder):
    """The manual's way to install with a cluster must give the `dask` command too."""
    places = {"UV_TOOL_DIR": str(folder / "tools"), "UV_TOOL_BIN_DIR": str(folder / "bin")}
    wanted = (f"{wheel}[cluster]", "--with-executables-from", "dask", "--python", sys.executable)
    call(uv, "tool", "install", *wanted, env=os.environ | places)
    call(folder / "bin/dask", "scheduler", "--help")
    return call(folder / "bin/braitenberg", "--version").strip() + ", with `dask scheduler`"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, virtual_display() as display:
        folder = Path(scratch)
        built, uv = sources(folder), install_uv(folder)
        for system, python in product(SYSTEMS, PYTHONS):
            print(f"{system}, Python {python}: {resolve(uv, built['wheel'], system, python)}")
        print(f"uv tool: {try_cluster_commands(uv, built['wheel'], folder)}", flush=True)
        print(f"lowest versions: {try_lowest_versions(uv, folder)}", flush=True)
        for at, (kind, source) in enumerate(built.items()):
            print(f"{kind}: {try_out(source, folder / str(at), display)}", flush=True)
