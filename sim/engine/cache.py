"""The cache: a folder for each compiled engine, named by its key, and kept between runs."""

import json
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import platformdirs

STALE_AFTER = 30 * 24 * 3600
"""Seconds without use after which an engine is deleted."""
LABEL = "engine.json"
"""The file that names an engine's world and parts. It is written once the engine is whole."""


def cache_root() -> Path:
    return platformdirs.user_cache_path("braitenberg-studio")


def _folder(key: str) -> Path:
    return cache_root() / f"engine-{key}"


def holds(key: str) -> bool:
    with suppress(OSError):
        return (_folder(key) / LABEL).exists()
    return False


def labels_for(world: str) -> Iterator[frozenset[str]]:
    """The parts of each engine of a world. An engine may be of code that has changed since."""
    with suppress(OSError):
        for path in cache_root().glob(f"engine-*/{LABEL}"):
            with suppress(OSError, ValueError, LookupError, TypeError):
                if (label := json.loads(path.read_bytes()))["world"] == world:
                    yield frozenset(label["parts"])


def mark(key: str, world: str, parts: frozenset[str]) -> None:
    """Note that an engine is whole."""
    label, path = json.dumps({"world": world, "parts": sorted(parts)}), _folder(key) / LABEL
    with suppress(OSError):
        if not path.exists() or path.read_bytes() != label.encode():
            path.write_bytes(label.encode())


def discard(key: str) -> None:
    shutil.rmtree(_folder(key), ignore_errors=True)


def prepare(key: str) -> Path | None:
    """Make an engine's folder, and delete stale ones.

    Returns an empty file there for numba to take as the source, or `None` if nothing can be kept.
    """
    folder = _folder(key)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        (folder / "engine.py").open("a").close()
        folder.touch()
    except OSError:
        return None
    for other in cache_root().glob("engine-*"):
        with suppress(OSError):
            if time.time() - other.stat().st_mtime > STALE_AFTER:
                shutil.rmtree(other)
    return folder / "engine.py"
