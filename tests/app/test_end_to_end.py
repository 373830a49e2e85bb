import subprocess
import sys

import pytest

from docs.scripts.generate import ROOT
from tests.support.display import virtual_display


@pytest.mark.skipif(sys.platform != "linux", reason="needs Xvfb")
def test_a_ship_built_by_mouse_on_xcb_moves_is_scoped_and_runs_the_same_when_saved(compiled):
    with virtual_display() as environment:
        done = subprocess.run(
            [sys.executable, "-m", "tests.support.build_by_mouse"],
            env=environment | {"PYTHONPATH": str(ROOT)},
            capture_output=True,
            text=True,
            timeout=400,
        )
    assert (done.returncode, done.stdout) == (0, "built by mouse\n"), done.stderr
    assert "Traceback" not in done.stderr
