"""The compiler, which turns a world's kernels from plain Python into machine code with numba.

The two agree bit for bit, so a game can move from one to the other at any tick.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from braitenberg.nodes.runtime.kernel import KERNELS, Function
from braitenberg.sim.engine.cache import cache_folder, discard_cache, mark_cached, prepare_cache

_compiled: dict[Callable[..., Any], Callable[..., Any]] = {}
_registered: set[Callable[..., Any]] = set()
_lock = threading.Lock()
_thread = threading.local()


def fastest(entry: Function) -> Function:
    """The compiled form of an entry point if that is ready, and the plain one if not."""
    chosen: Any = getattr(_thread, "forced", {}).get(entry) or _compiled.get(entry, entry)
    return chosen  # type: ignore[no-any-return]


def is_compiled(entry: Callable[..., Any]) -> bool:
    return entry in _compiled


@contextmanager
def forced(entry: Callable[..., Any], implementation: Callable[..., Any]) -> Iterator[None]:
    """Have this thread alone use `implementation` for an entry point."""
    before = getattr(_thread, "forced", {})
    _thread.forced = {**before, entry: implementation}
    try:
        yield
    finally:
        _thread.forced = before


def compile_entry(entry: Callable[..., Any], call_once: Callable[[], object]) -> None:
    """Compile an entry point, or load it from the cache. `call_once` must call it once."""
    with _lock:
        if entry in _compiled:
            return
        use_cache = prepare_cache(entry)
        try:
            _compiled[entry] = _build(entry, call_once, use_cache)
        except Exception:  # a damaged cache or a full disk fails in many ways
            if not use_cache:
                raise
            discard_cache(entry)
            _compiled[entry] = _build(entry, call_once, use_cache=False)
        else:
            mark_cached(entry)


def _build(entry: Callable[..., Any], call_once: Callable[[], object], use_cache: bool) -> Any:
    """Wrap an entry point with numba, and call it, which is what makes numba compile it."""
    import numba
    from numba.extending import register_jitable

    for function, inline in KERNELS.items():
        if function not in _registered:
            register_jitable(_nrt=False, forceinline=inline, error_model="numpy")(function)
            _registered.add(function)
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(cache_folder(entry))
    try:
        compiled = numba.njit(cache=use_cache, nogil=True, _nrt=False, error_model="numpy")(entry)
    finally:
        numba.config.CACHE_DIR = usual
    with forced(entry, compiled):
        call_once()
    return compiled
