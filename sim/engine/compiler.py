"""One source at two speeds: the kernels as plain Python, and the same kernels compiled.

The two agree bit for bit, so a game can move from one to the other at any tick.
"""

import hashlib
import shutil
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Any

import platformdirs

from braitenberg import nodes
from braitenberg.nodes.runtime.kernel import KERNELS, Function

STALE_AFTER = 30 * 24 * 3600
"""Seconds after which another release's compiled code is deleted."""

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
def forced(entry: Callable[..., Any], form: Callable[..., Any]) -> Iterator[None]:
    """Have this thread alone use `form` for an entry point."""
    before = getattr(_thread, "forced", {})
    _thread.forced = {**before, entry: form}
    try:
        yield
    finally:
        _thread.forced = before


@cache
def cache_folder(entry: Callable[..., Any]) -> Path:
    """Named by all the source that its kernels can reach, since numba checks only one file."""
    digest = hashlib.sha256(f"{sys.version} {metadata.version('numba')}".encode())
    for source in sources_of(entry):
        digest.update(source.read_bytes())
    return platformdirs.user_cache_path("braitenberg-studio") / f"engine-{digest.hexdigest()[:16]}"


def sources_of(entry: Callable[..., Any]) -> list[Path]:
    """The parts, the entry point's own world, and what all worlds share."""
    packages = (Path(nodes.__file__).parent, Path(entry.__code__.co_filename).parent)
    shared = [Path(__file__), Path(__file__).with_name("world.py")]
    return shared + [source for package in packages for source in sorted(package.rglob("*.py"))]


def _receipt(entry: Callable[..., Any]) -> Path:
    """A file that exists once numba's cache holds this copy of the entry point."""
    source = Path(entry.__code__.co_filename)
    identity = f"{source} {source.stat().st_mtime} {entry.__name__}".encode(errors="replace")
    return cache_folder(entry) / f"{hashlib.sha256(identity).hexdigest()[:16]}.done"


def is_cached(entry: Callable[..., Any]) -> bool:
    try:
        return _receipt(entry).exists()
    except OSError:
        return False


def compile_entry(entry: Callable[..., Any], exercise: Callable[[], object]) -> None:
    """Compile an entry point, or load it from the cache. `exercise` must call it once."""
    with _lock:
        if entry in _compiled:
            return
        keep = _prepare_cache(cache_folder(entry))
        try:
            _compiled[entry] = _build(entry, exercise, keep)
        except Exception:  # a damaged cache or a full disk fails in many ways
            if not keep:
                raise
            shutil.rmtree(cache_folder(entry), ignore_errors=True)
            _compiled[entry] = _build(entry, exercise, keep=False)
        else:
            with suppress(OSError):
                _receipt(entry).touch()


def _build(entry: Callable[..., Any], exercise: Callable[[], object], keep: bool) -> Any:
    import numba
    from numba.extending import register_jitable

    for function, inline in KERNELS.items():
        if function not in _registered:
            register_jitable(_nrt=False, forceinline=inline, error_model="numpy")(function)
            _registered.add(function)
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(cache_folder(entry))
    try:
        form = numba.njit(cache=keep, nogil=True, _nrt=False, error_model="numpy")(entry)
    finally:
        numba.config.CACHE_DIR = usual
    with forced(entry, form):
        exercise()
    return form


def _prepare_cache(folder: Path) -> bool:
    """Whether the folder can be used."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        folder.touch()
        for other in folder.parent.glob("engine-*"):
            if time.time() - other.stat().st_mtime > STALE_AFTER:
                shutil.rmtree(other, ignore_errors=True)
    except OSError:
        return False
    return True
