import os
import signal

import platformdirs
import pytest
from hypothesis import HealthCheck, settings

from braitenberg.sim.compiling.jobs import compile_now
from braitenberg.sim.worlds.registry import WORLDS

os.environ["QT_QPA_PLATFORM"] = "offscreen"
# A background job ignores Ctrl-C, and so would the commands that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def compiled():
    """Workers start with different worlds, so that each finds the other's in the cache."""
    backwards = os.environ.get("PYTEST_XDIST_WORKER", "0")[-1] in "13579"
    for world in reversed([*WORLDS]) if backwards else WORLDS:
        compile_now(world)


@pytest.fixture(autouse=True)
def private_folders(tmp_path, monkeypatch):
    """No test reads or writes the user's settings, or leaves a file in the checkout."""
    for kind in ("config", "state"):
        folder = tmp_path / f".{kind}"
        monkeypatch.setattr(platformdirs, f"user_{kind}_path", lambda name, at=folder: at / name)
        monkeypatch.setenv(f"XDG_{kind.upper()}_HOME", str(folder))
    monkeypatch.chdir(tmp_path)
