"""The folders in which compiled engines are kept between runs."""

import hashlib
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Any

import platformdirs

from braitenberg import nodes

STALE_AFTER = 30 * 24 * 3600
"""Seconds after which another release's compiled code is deleted."""


@cache
def cache_folder(entry: Callable[..., Any]) -> Path:
    """The folder for an entry point's compiled code.

    It is named by a hash of all the source that its kernels can reach, since numba checks only one
    file.
    """
    digest = hashlib.sha256(f"{sys.version} {metadata.version('numba')}".encode())
    for source in sources_of(entry):
        digest.update(source.read_bytes())
    return platformdirs.user_cache_path("braitenberg-studio") / f"engine-{digest.hexdigest()[:16]}"


def sources_of(entry: Callable[..., Any]) -> list[Path]:
    """The files that its kernels may draw on: this package, `nodes/`, and its own world."""
    modules = (__file__, nodes.__file__, entry.__code__.co_filename)
    return [source for module in modules for source in sorted(Path(module).parent.rglob("*.py"))]


def _marker_file(entry: Callable[..., Any]) -> Path:
    """A file that exists once numba's cache holds this copy of the entry point."""
    source = Path(entry.__code__.co_filename)
    identity = f"{source} {source.stat().st_mtime} {entry.__name__}".encode(errors="replace")
    return cache_folder(entry) / f"{hashlib.sha256(identity).hexdigest()[:16]}.done"


def is_cached(entry: Callable[..., Any]) -> bool:
    try:
        return _marker_file(entry).exists()
    except OSError:
        return False


def mark_cached(entry: Callable[..., Any]) -> None:
    with suppress(OSError):
        _marker_file(entry).touch()


def discard_cache(entry: Callable[..., Any]) -> None:
    shutil.rmtree(cache_folder(entry), ignore_errors=True)


def prepare_cache(entry: Callable[..., Any]) -> bool:
    """Make an entry point's cache folder, delete stale ones, and say whether it can be used."""
    folder = cache_folder(entry)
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
