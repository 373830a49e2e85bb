"""`python dev.py bench [NAME...]`: each benchmark in a process of its own, on a virtual display."""

import os
import platform
import subprocess
import sys
import tempfile

from tests.support.display import virtual_display

NAMES = (
    "start",
    "first_run",
    "frames",
    "memory",
    "large",
    "debugger",
    "speed",
    "scorecard",
    "fidelity",
    "coverage",
    "growth",
    "table",
    "swarm",
    "web",
    "gym",
    "marking",
    "robots",
    "experiments",
    "deciding",
    "planning",
    "evolution",
    "breeding",
)

if unknown := set(sys.argv[1:]) - set(NAMES):
    sys.exit(f"No benchmark is called {unknown.pop()}; there are {', '.join(NAMES)}.")
print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
failed = False
with virtual_display() as environment:
    for name in sys.argv[1:] or NAMES:
        print(f"\n{name}", flush=True)
        with tempfile.TemporaryDirectory() as home:
            private = {"XDG_CONFIG_HOME": home, "XDG_STATE_HOME": home}
            command = [sys.executable, "-m", f"tests.benchmarks.{name}"]
            failed |= bool(subprocess.call(command, env=environment | private))
sys.exit(failed)
