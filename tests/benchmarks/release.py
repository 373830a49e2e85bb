"""Release 1.0.0, taken from git, to be measured beside the present code."""

import io
import os
import subprocess
import sys
import zipfile
from functools import cache

import dev
from tests.benchmarks.measuring import scratch

COMMIT = "f42352b"


@cache
def release_path():
    archive = ["git", "archive", "--format=zip", "--prefix=braitenberg/", COMMIT, *dev.PACKAGES]
    folder = scratch() / "release"
    zipfile.ZipFile(io.BytesIO(subprocess.check_output(archive, cwd=dev.ROOT))).extractall(folder)
    return folder


def python_process(script, *arguments, released, **options):
    """Start a script in the release's code, or in the present code."""
    environment = os.environ | options.pop("env", {})
    if released:
        environment["PYTHONPATH"] = str(release_path())
    command = [sys.executable, "-P", "-c", script, *arguments]
    return subprocess.Popen(command, env=environment, text=True, **options)
