"""A seed gives the same game, and the same evolution, on every machine.

A change that is meant to alter games alters `pinned_games.json`. Write that anew from the `games`
that `python -m tests.support.pinned_games` prints, and say in the README that games differ.
"""

import ast
import json
import math
import os
import subprocess
import sys
from pathlib import Path

import pytest

import dev
from braitenberg.nodes.runtime.kernel_code import EXACT_FUNCTIONS

PINNED = json.loads(Path(__file__).with_name("pinned_games.json").read_bytes())
SYSTEM_MATHS = {name for name in dir(math) if callable(getattr(math, name))} | {
    "arcsin", "arccos", "arctan", "arctan2", "power", "unwrap", "logspace", "geomspace",
}  # fmt: skip
EXACT = EXACT_FUNCTIONS | {"factorial", "fsum", "isclose", "nextafter", "prod"}
RANDOM_BY_MATHS = {"gauss", "normalvariate", "expovariate", "normal", "NormalDist"}
ONLY_DRAWS = {"sim/exports/html_report.py", "sim/exports/web/dials.py"}


def pinned_games(**environment):
    command = [sys.executable, "-m", "tests.support.pinned_games"]
    done = subprocess.run(command, cwd=dev.ROOT, env=os.environ | environment, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return json.loads(done.stdout)


def test_whole_games_and_evolutions_are_as_pinned(compiled):
    assert pinned_games()["games"] == PINNED


@pytest.mark.skipif(sys.platform != "linux", reason="it preloads a library")
def test_they_are_the_same_with_the_systems_maths_shifted_by_one_bit(compiled, tmp_path):
    source, library = dev.ROOT / "tests/support/shifted_maths.c", tmp_path / "shifted.so"
    flags = ("-shared", "-fPIC", "-nostdlib", "-fno-builtin")
    subprocess.run(["gcc", *flags, "-o", library, source], check=True)
    shifted = pinned_games(LD_PRELOAD=f"{library} libm.so.6")
    assert shifted["system's sine"] == math.nextafter(math.sin(1.0), math.inf)
    assert shifted["games"] == PINNED


def is_whole_power(node):
    return isinstance(node, ast.BinOp) and ast.unparse(node.left).lstrip("-").isdigit()


def uses_of_system_maths(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            is_maths = ast.unparse(node.value) in ("math", "np") and node.attr in SYSTEM_MATHS
            if (is_maths and node.attr not in EXACT) or node.attr in RANDOM_BY_MATHS:
                yield ast.unparse(node)
        elif isinstance(node, ast.ImportFrom) and node.module in ("math", "statistics"):
            yield from {each.name for each in node.names} & (SYSTEM_MATHS | RANDOM_BY_MATHS)
        elif isinstance(getattr(node, "op", None), ast.Pow) and not is_whole_power(node):
            yield ast.unparse(node)


def test_nothing_below_the_window_calls_the_systems_maths():
    found = [
        f"{name}: {use}"
        for folder in ("nodes", "vehicles", "sim")
        for path in (dev.ROOT / folder).rglob("*.py")
        if (name := path.relative_to(dev.ROOT).as_posix()) not in ONLY_DRAWS
        for use in uses_of_system_maths(ast.parse(path.read_bytes()))
    ]
    assert found == []
    assert len(list(uses_of_system_maths(ast.parse("math.sin(x) + x**0.3 + rng.gauss()")))) == 3
