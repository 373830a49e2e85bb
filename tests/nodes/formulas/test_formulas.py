import math
import random

import numpy as np
import pytest

from braitenberg.nodes.formulas.machine import run_formula
from braitenberg.nodes.formulas.parser import FormulaError, parse_formula
from braitenberg.vehicles import InputError
from tests.support.builders import played, scene, vehicle


def value_of(text, **given):
    names, code, depth = parse_formula(text)
    inputs = np.array([given[name] for name in names], float)
    return run_formula(np.array(code), 0, inputs, 0, np.zeros(depth), 0)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1 + 2 * 3 - -4 / 8", 7.5),
        ("  2 × (a − 1)\n+ .5", 4.5),
        ("a / 0", 0),
        ("sqrt(-a) + sqrt(16)", 4),
        ("(a > 2) + (a >= 4) + (a == 3) + (a != 3)", 2),
        ("(1 < a <= 3) + (1 < a < 2)", 1),
        ("clamp(a, 0, 2) + min(a, 9, 1) + max(a, 5)", 8),
        ("sin(a) + cos(a) + exp(1) + abs(-a)", math.sin(3) + math.cos(3) + math.e + 3),
    ],
)
def test_what_a_formula_comes_to(text, value):
    assert value_of(text, a=3) == pytest.approx(value)


def random_sum(rng, depth):
    """A formula's text, and its value where a is 2 and b is −0.5."""
    if depth == 0:
        return rng.choice([("a", 2.0), ("b", -0.5), ("0", 0.0), ("1.5", 1.5)])
    (first, x), (second, y) = (random_sum(rng, rng.randrange(depth)) for _ in range(2))
    ways = {"+": x + y, "-": x - y, "*": x * y, "/": x / y if y else 0.0, "<": float(x < y)}
    sign = rng.choice(list(ways))
    return f"({first} {sign} {second})", ways[sign]


def test_random_formulas_agree_with_plain_arithmetic():
    for seed in range(300):
        text, value = random_sum(random.Random(seed), 6)
        assert value_of(text, a=2, b=-0.5) == value


def test_no_formula_overflows():
    assert math.isfinite(value_of("exp(1000) * exp(1000) * 1e999 - exp(1000) + sin(1e300)"))


@pytest.mark.parametrize(
    ("text", "at", "cause"),
    [
        ("a + (b", 4, "no partner"),
        ("2a", 1, "put \\*"),
        ("a ^ 2", 2, "no powers"),
        ("a = 1", 2, "write =="),
        ("1 + sqr(a)", 4, 'did you mean "sqrt"'),
        ("é + clamp(a)", 4, "takes a value, its least"),
        ("0,5", 0, "write 0.5"),
        ("a +", 3, "missing"),
        ("", 0, "missing"),
        ("a.real", 0, "not a number"),
        ("a if b else c", 2, "cannot be a name"),
        ("__import__('os')", 11, "has no"),
        ("a+" * 600 + "a", 1000, "over the limit"),
    ],
)
def test_a_bad_formula_is_shown_where_it_is_wrong(text, at, cause):
    with pytest.raises(FormulaError, match=cause) as caught:
        parse_formula(text)
    assert caught.value.at == at


def test_each_name_is_a_port():
    nodes = {"one": "constant", "f": ("formula", {"text": "light * light - heat"})}
    design = vehicle(nodes, ["one f:light 3", "one f:heat 2"])
    assert design.node_by_id["f"].inputs == ("light", "heat")
    assert played(design, scene())[1]["node.f"][0] == 7


def test_a_file_with_a_bad_formula_names_the_node():
    with pytest.raises(InputError, match=r"sum.*character 3"):
        vehicle({"sum": ("formula", {"text": "a ^ 2"})})
