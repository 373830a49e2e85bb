"""How time and memory grow with the job, in the window: each case at one size and four times it."""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from functools import partial

from braitenberg.vehicles.edits.basic import Move
from braitenberg.vehicles.edits.symmetry import Mirror
from braitenberg.vehicles.model.vehicle import Note
from tests.benchmarks.measuring import open_window, report, scratch
from tests.support.builders import vehicle, vehicle_data

GROWTH = 4


def one_sided(nodes):
    """Chains of a cone and an inverter, all on the left."""
    specs, wires = {"go": "motor.turn_left"}, []
    for at in range(nodes // 2 - 1):
        specs |= {f"eye{at}": ("sensor.cone", {"heading": 30}), f"not{at}": "inverter"}
        wires += [f"eye{at} not{at}", f"not{at} go"]
    design = vehicle(specs, wires)
    places = {id_: (-300 - 200 * (at % 50), 80 * (at // 50)) for at, id_ in enumerate(specs)}
    return Move(places).apply(design)


def command(name, nodes, user):
    user.load(one_sided(nodes))
    user.state.selection.select(user.vehicle.places)
    yield
    user.window.menus.actions[name].trigger()


def mute_one_side(nodes, user):
    design = one_sided(nodes)
    user.load(Mirror(frozenset(design.places)).apply(design))
    user.state.documents.set_symmetric(True)
    user.state.selection.select(design.places)
    yield
    user.window.menus.actions["mute"].trigger()


def long_text(key, word, size, user):
    text, design = word * (size // len(word)), one_sided(4)
    if key == "note":
        design = replace(design, notes=(Note("note", text),))
    elif key == "label":
        design = replace(design, nodes=(replace(design.nodes[0], label=text), *design.nodes[1:]))
    else:
        design = replace(design, **{key: text})
    yield
    user.load(design)
    user.state.selection.select({"note": {"note"}, "label": {"go"}}.get(key, ()))


def crowd(ticks, carts, user):
    data = vehicle_data({f"d{at}": ("delay", {"ticks": ticks}) for at in range(300)}, body="cart")
    starts = [
        {"x": 25 * (at % 40) - 500, "y": 25 * (at // 40), "vehicle": data} for at in range(carts)
    ]
    path = scratch() / "crowd.vehicle.json"
    path.write_text(json.dumps(data | {"scene": {"starts": [{"y": -99}, *starts[1:]]}}))
    yield
    user.state.files.open(path)


CASES = {
    "Mirror, 2,500 nodes": (partial(command, "mirror"), 2500),
    "Mute in symmetry mode, 5,000 nodes": (mute_one_side, 2500),
    "Duplicate, 2,500 nodes": (partial(command, "duplicate"), 2500),
    **{
        f"{name}, 5,000 nodes": (partial(command, name), 4996)
        for name in ("delete", "dissolve", "mute", "group", "lay_out", "cut", "space")
    },
    **{
        f"a {key} of 15 MB, {shape}": (partial(long_text, key, word), 15_000_000)
        for key in ("note", "description", "name", "label")
        for shape, word in (("in words", "word "), ("in lines", "a\n"))
    },
    **{f"500 carts with 300 delays of {n}": (partial(crowd, n), 500) for n in (1, 66, 660)},
}


def measure(name, size):
    """In a process of its own, for the sake of the peak of memory."""
    os.environ["XDG_CONFIG_HOME"] = tempfile.mkdtemp(dir=scratch())  # so that no tab comes back
    user = open_window()
    steps = CASES[name][0](size, user)
    next(steps)
    user.settle()
    start = time.perf_counter()
    next(steps, None)
    user.settle()
    user.window.repaint()
    print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
    sys.stdout.flush()
    os._exit(0)


if __name__ == "__main__" and sys.argv[1:]:
    measure(sys.argv[1], int(sys.argv[2]))
elif __name__ == "__main__":
    for name, (_, size) in CASES.items():
        (small, _), (large, peak) = (
            map(float, subprocess.check_output([*sys.orig_argv, name, str(each)]).split())
            for each in (size // GROWTH, size)
        )
        report(f"{name}: {large:.1f} s, {peak:.0f} MB; times a quarter's", large / small, "", 6)
