"""The built-in parts pass the check that plug-ins are offered, and it finds what it should."""

import math
import random

import pytest

from braitenberg.nodes import Number, Part, Port, check_part, emit, kernel, param, remember, take
from braitenberg.nodes.parts.registry import CATALOGUE
from braitenberg.vehicles import InputError

TABLE = [1.0, 2.0]


def unmarked(x):
    return x


def giving(value):
    value = kernel(value)
    return kernel(lambda node, bus, percept: emit(node, bus, 0, value(node, bus)))


@kernel
def pushes_the_ship(node, bus, percept):
    percept.pose["x"] += 1.0


@kernel
def forgets_its_place(node, bus, percept):
    remember(node, bus, 1, 1.0)


@kernel
def overflows(node, bus, percept):
    big = int(param(node, bus, 0) + 2.0) << 62
    emit(node, bus, 0, float(big * 4 % 7))


FAULTS = {
    "uses math.sin, which may differ": {"step": giving(lambda n, b: math.sin(take(n, b, 0)))},
    "uses \\*\\*": {"step": giving(lambda n, b: take(n, b, 0) ** 3)},
    "uses random.random": {"step": giving(lambda n, b: random.random())},
    "uses TABLE, which is not a number": {"step": giving(lambda n, b: TABLE[0])},
    "uses unmarked, which": {"step": giving(lambda n, b: unmarked(1.0))},
    "with by=0.0 and .* ZeroDivisionError": {"step": giving(lambda n, b: 1 / param(n, b, 0))},
    "the input -1: ValueError": {"step": giving(lambda n, b: math.sqrt(take(n, b, 0)))},
    "IndexError": {"step": giving(lambda n, b: param(n, b, 1))},
    "an output is not a number": {"step": giving(lambda n, b: math.nan)},
    "takes its inputs only in its commit": {"delayed": True},
    "changes the percept": {"step": pushes_the_ship},
    "both memory and a commit": {"memory": lambda params: 1},
    "index 1 is out of bounds": {"memory": lambda params: 1, "commit": forgets_its_place},
    "cannot be compiled": {"step": giving(lambda n, b: float(len([take(n, b, 0)])))},
    "other results once it is compiled": {"step": overflows},
}


@pytest.mark.parametrize("part", CATALOGUE.values(), ids=CATALOGUE)
def test_a_built_in_part_passes(part):
    assert check_part(part) is None


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_named(fault):
    sound = {
        "type": "lab.it",
        "title": "It",
        "help": "Does it.",
        "parameters": (Number(name="by", default=1.0, low=0, high=4),),
        "inputs": (Port(),),
        "outputs": (Port(),),
        "step": giving(lambda node, bus: take(node, bus, 0)),
    }
    with pytest.raises(InputError, match=f"lab.it: .*{fault}"):
        check_part(Part(**sound | FAULTS[fault]))
