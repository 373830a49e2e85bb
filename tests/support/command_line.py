"""Running the installed `braitenberg` command."""

import csv
import os
import subprocess
import sys
from pathlib import Path

COMMAND = Path(sys.executable).with_name("braitenberg")


def braitenberg(*arguments, **environment):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    kept = {name: value for name, value in os.environ.items() if name not in hidden}
    return subprocess.run(
        [COMMAND, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        env=kept | {"PYTHONUTF8": "1"} | environment,
        timeout=300,
    )


def read_signals(path):
    with Path(path).open(newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    return {name: [float(row[name]) for row in rows] for name in rows[0]}
