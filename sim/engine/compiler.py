"""The compiled engines of this process, each made for one world and a set of parts.

A compiled engine and the plain one agree bit for bit, so a game can move from one to the other at
any tick.
"""

import hashlib
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from importlib import metadata
from pathlib import Path
from typing import Any

import numpy as np

from braitenberg.nodes.program.dispatch import dispatch_for
from braitenberg.nodes.runtime import machine_code
from braitenberg.nodes.runtime.kernel import Function
from braitenberg.nodes.runtime.kernel_code import AnyKernel, fingerprint, kernels_from
from braitenberg.sim.engine import cache

RECIPE = (1, machine_code.OPTIONS)
"""Raise the number when the same kernels are to be compiled in another way."""

_loaded: dict[AnyKernel, tuple[tuple[frozenset[str], AnyKernel], ...]] = {}
"""For each entry point, its engines and the parts of each, with the newest first."""
_lock = threading.Lock()
_thread = threading.local()


def fastest(entry: Function, parts: frozenset[str]) -> Function:
    """A compiled form of an entry point that can run these parts, or else the plain one."""
    chosen: Any = getattr(_thread, "forced", {}).get(entry) or _engine_for(entry, parts) or entry
    return chosen  # type: ignore[no-any-return]


def is_compiled(entry: AnyKernel, parts: frozenset[str]) -> bool:
    return _engine_for(entry, parts) is not None


def _engine_for(entry: AnyKernel, parts: frozenset[str]) -> AnyKernel | None:
    return next((engine for own, engine in _loaded.get(entry, ()) if parts <= own), None)


@contextmanager
def forced(entry: AnyKernel, implementation: AnyKernel) -> Iterator[None]:
    """Have this thread alone use `implementation` for an entry point."""
    before = getattr(_thread, "forced", {})
    _thread.forced = {**before, entry: implementation}
    try:
        yield
    finally:
        _thread.forced = before


@dataclass(frozen=True, eq=False)
class EnginePlan:
    """All that an engine is made from: a world's entry point, some parts, and sample arguments."""

    world: str
    entry: AnyKernel
    parts: frozenset[str]
    arguments: tuple[Any, ...] = field(repr=False)

    @cached_property
    def key(self) -> str:
        """A hash that changes whenever the machine code would. Raises `NotCompilable`."""
        from llvmlite import binding

        made_of = (
            fingerprint(self.entry, dispatch_for(self.parts)),
            self.entry.__code__.co_code,  # numba's own cache goes by this
            _layout_of(self.arguments),
            (RECIPE, sys.version, metadata.version("numba"), np.__version__),
            (binding.get_host_cpu_name(), binding.get_host_cpu_features().flatten()),
        )
        return hashlib.sha256(repr(made_of).encode()).hexdigest()[:20]

    @property
    def is_cached(self) -> bool:
        return cache.holds(self.key)

    def load(self, on_progress: Callable[[float], object] = lambda share: None) -> None:
        """Load the engine from the cache, or compile it here and now, and put it to use."""
        with _lock:
            anchor = cache.prepare(self.key)
            try:
                engine = self._build(anchor, on_progress)
            except Exception as error:  # a damaged cache or a full disk fails in many ways
                if anchor:
                    cache.discard(self.key)
                if anchor is None or machine_code.is_fault_of_code(error):
                    raise
                engine = self._build(None, on_progress)
            else:
                cache.mark(self.key, self.world, self.parts)
            _loaded[self.entry] = ((self.parts, engine), *_loaded.get(self.entry, ()))

    def _build(self, anchor: Path | None, on_progress: Callable[[float], object]) -> Any:
        dispatch = dispatch_for(self.parts)
        engine = machine_code.jitted(self.entry, dispatch, anchor)
        total = len(kernels_from(self.entry, dispatch))
        with machine_code.counting_kernels(lambda count: on_progress(count / total)):
            engine(*self.arguments)
        return engine


def _layout_of(value: Any) -> object:
    """What compiled code takes for granted about an argument."""
    if isinstance(value, np.ndarray):
        return value.dtype.descr, value.ndim, value.flags.writeable
    if isinstance(value, tuple):
        return getattr(value, "_fields", ()), list(map(_layout_of, value))
    return type(value).__name__
