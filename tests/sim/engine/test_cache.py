"""The compiled engine's cache is keyed by all that its machine code is made from, and no more."""

import sys
from dataclasses import replace
from types import ModuleType

import numpy as np
import pytest

from braitenberg.nodes.runtime.kernel_code import fingerprint
from braitenberg.sim.compiling.plans import all_parts, exact_plan
from braitenberg.sim.engine import cache
from braitenberg.sim.engine.compiler import EnginePlan, fastest
from braitenberg.sim.worlds.asteroids import constants
from tests.support.plugins import GAIN, RAIL, add_plugin, run_python

HELPER = '''
import numpy as np
from braitenberg.nodes import kernel
SCALE, PAIR, CURVE = 2.0, (1, (2, 3)), np.array([1.0, 2.0])

@kernel
def helper(x, shift=0.5):
    """Says what it is."""
    return SCALE * x + PAIR[1][0] + CURVE[0] + shift
'''
ENTRY = '''
import lab_helper
from braitenberg.nodes import kernel

def making(offset):
    @kernel
    def add(x):
        return x + offset
    return add

add = making(7)

def entry(values):
    """Fills the values."""
    values[0] = add(lab_helper.helper(values[0])) * 3 + lab_helper.SCALE
'''
CHANGES = {
    "a kernel's operator": ("SCALE * x", "SCALE / x"),
    "a number in the entry point": ("* 3", "* 4"),
    "a constant of another module": ("= 2.0, (1", "= 2.5, (1"),
    "a constant's type": ("= 2.0, (1", "= 2, (1"),
    "a nested tuple": ("(2, 3)", "(4, 3)"),
    "an array": ("[1.0, 2.0]", "[1.5, 2.0]"),
    "a default argument": ("shift=0.5", "shift=0.25"),
    "an enclosed value": ("making(7)", "making(8)"),
}
EDITS_OF_NO_EFFECT = {
    "a docstring": ("Says what it is.", "Says it\n    at length."),
    "the entry point's docstring": ("Fills the values.", "Fills\n    them."),
    "no docstring": ('"""Says what it is."""', ""),
    "lines above": ("from braitenberg", "# A comment.\n\nUNUSED = 1\nfrom braitenberg"),
}


@pytest.fixture
def plan_with(monkeypatch, tmp_path):
    """The plan of a tiny engine of two modules, after an edit to them."""
    monkeypatch.setattr(cache, "cache_root", lambda: tmp_path / "cache")

    def plan(old="", new=""):
        assert old in HELPER + ENTRY
        for name, text in (("lab_helper", HELPER), ("lab_entry", ENTRY)):
            monkeypatch.setitem(sys.modules, name, module := ModuleType(name))
            exec(text.replace(old, new), vars(module))
        return EnginePlan("lab", module.entry, frozenset(), (np.ones(1),))

    return plan


def loaded(plan):
    """What its compiled engine gives, which must be what the plain one does; and if it was new."""
    plan.load()
    engine, fast, slow = fastest(plan.entry, plan.parts), np.ones(1), np.ones(1)
    engine(fast)
    plan.entry(slow)
    assert fast == slow
    return fast[0], not engine.stats.cache_hits


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_a_change_is_compiled_anew(plan_with, change):
    loaded(plan_with())
    assert not plan_with(*change).is_cached
    assert loaded(plan_with(*change))[1]


@pytest.mark.parametrize("edit", EDITS_OF_NO_EFFECT.values(), ids=EDITS_OF_NO_EFFECT)
def test_an_edit_that_changes_no_code_recompiles_nothing(plan_with, edit):
    value, _ = loaded(plan_with())
    assert plan_with(*edit).is_cached
    assert loaded(plan_with(*edit)) == (value, False)


def test_a_damaged_cache_or_one_that_cannot_be_written_is_done_without(plan_with, monkeypatch):
    value, _ = loaded(plan_with())
    for path in cache.cache_root().rglob("*.nbc"):
        path.write_bytes(b"half a file")
    assert loaded(plan_with()) == (value, True)
    (blocked := cache.cache_root() / "file").touch()
    monkeypatch.setattr(cache, "cache_root", lambda: blocked)
    assert loaded(plan_with()) == (value, True)


def test_the_key_follows_the_parts_the_arrays_and_our_own_constants(monkeypatch):
    plan = exact_plan("asteroids", all_parts("asteroids"))
    state, *rest = plan.arguments
    other_state = state._replace(things=np.zeros(1, [("y", float), ("x", float)]))
    keys = {
        plan.key,
        replace(plan, parts=plan.parts - {"delay"}).key,
        replace(plan, parts=plan.parts - {"sensor.cone"}).key,
        replace(plan, arguments=(other_state, *rest)).key,
    }
    assert replace(plan).key == plan.key
    monkeypatch.setattr(constants, "DRAG", 0.96)
    assert len(keys | {replace(plan).key}) == 5


def test_kernels_that_call_each_other_have_a_fingerprint(plan_with):
    entry = plan_with("return x + offset", "return add(x) + offset").entry
    assert fingerprint(entry, {}) != fingerprint(plan_with().entry, {})


def test_a_plugin_that_is_new_or_changed_never_meets_old_machine_code(tmp_path):
    """Each game is played by a process of its own, in the cache that the one before has left."""
    script = """
        from braitenberg.sim import Scene, play
        from braitenberg.sim.compiling.jobs import compile_now
        from braitenberg.sim.compiling.plans import has_cached_engine
        from tests.support.builders import program_of, vehicle
        nodes = {"one": "constant", "gain": "lab.gain", "go": "motor.wheel_left"}
        cart = vehicle(nodes, ["one gain", "gain go"], body="cart")
        was_cached = has_cached_engine("lab.rail", program_of(cart).parts)
        compile_now("lab.rail", program_of(cart).parts)
        print(was_cached, play(cart, scene=Scene("lab.rail"), ticks=100).score)
    """

    def game(source):
        add_plugin(tmp_path, "lab", source + RAIL)
        private = {"XDG_CACHE_HOME": str(tmp_path / "cache"), "PYTHONDONTWRITEBYTECODE": "1"}
        return run_python(tmp_path, script, **private).stdout.split()

    assert game(GAIN) == ["False", "200"]
    assert game(GAIN.replace("    emit(", '    """Scale it."""\n    emit(')) == ["True", "200"]
    assert game(GAIN.replace("EXTRA = 0.0", "EXTRA = 1.0")) == ["False", "300"]
