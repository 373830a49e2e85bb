"""The compiled engine's cache is keyed by everything that its kernels are made from."""

import sys
from pathlib import Path

import pytest

from braitenberg.nodes.runtime.kernel import KERNELS
from braitenberg.sim.engine import compiler
from braitenberg.sim.engine.cache import sources_of
from braitenberg.sim.worlds.registry import WORLDS


def source_of(function):
    return Path(sys.modules[function.__module__].__file__).resolve()


@pytest.mark.parametrize("world", WORLDS.values(), ids=WORLDS)
def test_the_key_covers_the_compiler_and_every_kernel_but_those_of_other_worlds(world):
    others = {source_of(other.entry).parent for other in WORLDS.values() if other is not world}
    ours = [each for each in KERNELS if each.__module__.startswith("braitenberg.")]
    needed = set(map(source_of, (world.entry, compiler.compile_entry, *ours)))
    covered = {source.resolve() for source in sources_of(world.entry)}
    assert {source for source in needed if source.parent not in others} <= covered
