"""Plug-ins for a test, each in a folder that another process is given as its path."""

import os
import subprocess
import sys
import textwrap

import dev

GAIN = """
from braitenberg.nodes import Number, Part, Port, emit, kernel, param, take

EXTRA = 0.0

@kernel
def scale(node, bus, percept):
    emit(node, bus, 0, take(node, bus, 0) * param(node, bus, 0) + EXTRA)

GAIN = Part(
    type="lab.gain", title="Gain", help="Scales its input.", step=scale,
    parameters=(Number(name="by", title="By", default=2.0),), inputs=(Port(),), outputs=(Port(),),
)
"""
RAIL = """
from braitenberg.sim import declare_world
@kernel
def slide(cart, levels, things, arena, rules):
    cart["score"] += int(levels[0])
RAIL = declare_world(name="lab.rail", title="Rail", body="cart", step=slide)
"""


def add_plugin(folder, package, source, group="braitenberg.parts"):
    """Lay a package of one module out as pip would."""
    info = folder / f"{package}-1.0.dist-info"
    info.mkdir(parents=True, exist_ok=True)
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(f"[{group}]\nmain = {package}\n")
    (folder / f"{package}.py").write_text(textwrap.dedent(source), encoding="utf-8")


def with_path(folder):
    """The environment in which a folder's plug-ins are installed."""
    folders = filter(None, (str(folder), str(dev.ROOT), os.environ.get("PYTHONPATH")))
    return {"PYTHONPATH": os.pathsep.join(folders)}


def run_python(folder, script, **environment):
    """Run a script with those plug-ins. It must succeed."""
    done = subprocess.run(
        [sys.executable, "-c", textwrap.dedent(script)],
        env=os.environ | with_path(folder) | environment,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    return done
