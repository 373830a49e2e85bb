"""The translator, and the dials that stand in for Python's packing."""

import math
import random
from dataclasses import replace

import pytest

from braitenberg.nodes import kernel
from braitenberg.nodes.graph.elements import Node
from braitenberg.nodes.parts.registry import CATALOGUE, RUNNABLE
from braitenberg.nodes.runtime import maths, rng
from braitenberg.sim import Scene
from braitenberg.sim.exports.web.baked_game import portable_world
from braitenberg.sim.exports.web.dials import dials_of, row_of
from braitenberg.sim.exports.web.engine_script import engine_script
from braitenberg.sim.exports.web.expressions import NotTranslatable
from braitenberg.sim.exports.web.player_script import FOLDER
from braitenberg.sim.exports.web.pool import Pool

TABLE = ((1.0, 2.0), (3.0, 4.0))


@kernel
def scaled(x, by=2.0, plus=0.0):
    return x * by + plus


@kernel
def operators(a, b):
    return a % b, a // b, min(a, b, 3), max(a, b), float(int(a) - int(b)), float(0 < a <= b)


@kernel
def bits(a, b):
    return a & b, a | b, a ^ b, a >> 35, (a & 0xFFFFFFFF) << 20


@kernel
def statements(a, b):
    new = this = 0.0
    a, b = b, a
    for at in range(6, -1, -2):
        if at in (2, 6):
            continue
        new += scaled(a, plus=at)
    for at, (first, _) in enumerate(TABLE):
        this -= first * at + TABLE[-1][at]
    while not b > 3:
        b += 7.5
    b %= 2
    return new, this, b, a or b, float(math.isnan(a) == 0)


def in_javascript(reader, function, cases):
    helpers = (FOLDER / "engine/python_maths.js").read_text("utf-8").replace("export ", "")
    engine = f"(() => {{ {helpers} {engine_script((function,), frozenset())} }})()"
    script = f"cases => {{ const run = {engine}.{function.__name__}; "
    script += "return cases.map(each => [run(...each)].flat()); }"
    return [list(map(float, each)) for each in reader.page.evaluate(script, cases)]


def test_operators_statements_maths_and_random_numbers_agree_with_python(reader):
    chance = random.Random(1)
    floats = [[chance.uniform(-40, 40) for _ in "ab"] for _ in range(200)]
    small = [[a, b] for a in range(-7, 8) for b in (-3, -1, 2, 5)]
    large = [[chance.getrandbits(chance.choice((8, 32, 52))) for _ in "ab"] for _ in range(200)]
    for function, cases in (
        (operators, floats + small),
        (statements, floats + small),
        (bits, large + small),
        (maths.atan2, floats + small),
        (maths.pow, [[abs(a), b] for a, b in floats]),
        (maths.log, [[5e-324], [1e-310], [1e308], *([abs(a)] for a, _ in floats)]),
        (maths.sin_cos, [[a * 10**n] for n in (0, 3, 9) for a, _ in floats]),
        (rng.uniform, [[seed, 3, counter] for seed, counter in large]),
    ):
        values = (function(*each) for each in cases)
        wanted = [list(each) if isinstance(each, tuple) else [each] for each in values]
        assert in_javascript(reader, function, cases) == wanted, function.__name__


@pytest.mark.parametrize("world", ["asteroids", "tabletop"])
def test_every_kernel_of_every_part_is_translated(world):
    script = engine_script(portable_world(Scene(world)).page_kernels, frozenset(RUNNABLE))
    assert all(f"function {part.step.__name__}$" in script for part in RUNNABLE.values())


@kernel
def with_a_list(x):
    return [x, x][0]


@kernel
def with_the_systems_sine(x):
    return math.sin(x)


@pytest.mark.parametrize(
    ("function", "words"), [(with_a_list, "[x, x]"), (with_the_systems_sine, "math.sin(x)")]
)
def test_what_it_does_not_know_is_refused_by_name(function, words):
    with pytest.raises(NotTranslatable) as refusal:
        engine_script((function,), frozenset())
    assert str(refusal.value) == f"the kernel {function.__name__} uses `{words}`"


@pytest.mark.parametrize("part", CATALOGUE.values(), ids=lambda part: part.type)
def test_dials_that_are_turned_together_give_what_python_packs(part):
    chance, pool, node = random.Random(2), Pool(), Node("a", part.type, part.defaults)
    dials = dials_of(node, "cart" if part.fits("cart") else "ship", pool)
    for _ in range(10):
        row, params = row_of(node), dict(node.params)
        for dial in dials:
            face = pool.values[dial["face"]]
            if "table" in dial:
                value, *cells = chance.choice(pool.values[dial["table"]])
            else:
                value, cells = chance.uniform(*face["usual"]), []
            params[face["name"]] = value = round(value) if face.get("whole") else value
            for at, cell in (*((at, value) for at in dial["direct"]), *zip(dial["cells"], cells)):  # noqa: B905
                row[at] = float(cell)
        assert row == row_of(replace(node, params=params))
