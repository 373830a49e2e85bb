"""Reading and atomically writing files, with errors that name the file and the cause."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any

from braitenberg.nodes.declare.problems import InputError
from braitenberg.vehicles.io import json_text
from braitenberg.vehicles.io.file_header import KINDS


@contextmanager
def errors_naming(source: object) -> Iterator[None]:
    """Name `source` in any `InputError` that does not name one yet."""
    try:
        yield
    except InputError as error:
        raise InputError(error.problems, error.source or str(source)) from None


def read_json(path: Path) -> Any:
    with errors_naming(path):
        try:
            with path.open("rb") as file:
                data = file.read(json_text.MAX_BYTES + 1)
        except FileNotFoundError:
            raise InputError("there is no such file") from None
        except (OSError, ValueError) as error:
            cause = "it is a folder" if os.path.isdir(path) else _cause(error)  # noqa: PTH112
            raise InputError(f"cannot be read: {cause}") from None
        return json_text.parse(json_text.decode(data))


def file_stamp(path: Path | None) -> tuple[int, int, int] | None:
    """A value that changes whenever the file does, or None if there is no file to look at."""
    try:
        status = path.stat() if path else None
    except OSError:
        return None
    return (status.st_mtime_ns, status.st_size, status.st_ino) if status else None


def stem_of(path: Path) -> str:
    """A file's name without its endings: `fox` for `fox.vehicle.json`."""
    inner = Path(path.stem)
    return inner.stem if inner.suffix.lower().lstrip(".") in KINDS else path.stem


def encode(text: str) -> bytes:
    # A lone surrogate has no UTF-8 form, but its backslash form is the JSON that it came from.
    return text.encode(errors="backslashreplace")


def write_json(path: Path, text: str) -> None:
    """Write JSON text atomically, unless it is too big to be read back."""
    data = encode(text)
    if len(data) > json_text.MAX_BYTES:
        raise InputError(json_text.too_big().problems, str(path))
    with atomic_write(path) as file:
        file.write(data)


@contextmanager
def atomic_write(path: Path) -> Iterator[IO[bytes]]:
    """A file that takes the place of `path` only once it is whole and on disk.

    A link is followed, and an old file's permissions are kept.
    """
    try:
        if path.exists() and not path.is_file():  # a pipe or a device cannot be replaced
            with path.open("wb") as file:
                yield file
            return
        target = Path(os.path.realpath(path))
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, "The file is read-only")
        draft = target.with_name(f".{target.name[:40]}.{secrets.token_hex(4)}.tmp")
        try:
            with draft.open("xb") as file:
                if target.exists():
                    with suppress(OSError):  # some file systems have no permissions
                        shutil.copymode(target, draft)
                yield file
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            with suppress(OSError):
                draft.unlink()
    except OSError as error:
        cause = "its folder does not exist" if error.errno == errno.ENOENT else _cause(error)
        raise InputError(f"cannot be written: {cause}; nothing was changed", str(path)) from None


def _cause(error: Exception) -> str:
    text = getattr(error, "strerror", None) or str(error)
    return text[:1].lower() + text[1:]
