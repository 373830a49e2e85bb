"""`python dev.py pictures`: remake the pictures in the docs from the real window."""

import subprocess
import sys
import tempfile

from tests.display import virtual_display
from tests.generated import ROOT

FOLDER = ROOT / "docs" / "pictures"


def take_pictures():
    from tests.benchmarks.measuring import open_window

    user = open_window()
    user.play(700)
    ship = user.bench.playback.run.world.bodies()[0]
    while (
        abs(ship["x"]) > 200 or abs(ship["y"]) > 100 or not user.bench.readout.level("motor.cannon")
    ):
        user.play(5)
    user.bench.select({"eye"})
    user.settle()
    FOLDER.mkdir(exist_ok=True)
    user.window.grab().save(str(FOLDER / "studio.png"))


if __name__ == "__main__":
    if sys.argv[1:] == ["here"]:
        take_pictures()
    else:
        with virtual_display() as environment, tempfile.TemporaryDirectory() as home:
            environment |= {"XDG_CONFIG_HOME": home, "XDG_STATE_HOME": home}
            subprocess.run(
                [sys.executable, "-m", "tests.pictures", "here"], env=environment, check=True
            )
