"""`python dev.py installs`: try the last commit as a wheel, an sdist and a git URL (Linux).

Each goes into a clean environment outside the checkout, which is then made read-only.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from docs.scripts.generate import ROOT
from tests.support.display import virtual_display

AS_A_USER = ["setpriv", "--bounding-set=-dac_override"] * (os.geteuid() == 0)
"""Root could write to a read-only folder."""
BUILD = "from setuptools import build_meta as b; b.build_{}('../dist')"


def call(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stderr}")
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


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, virtual_display() as display:
        for at, (kind, source) in enumerate(sources(Path(scratch)).items()):
            print(f"{kind}: {try_out(source, Path(scratch, str(at)), display)}", flush=True)
