"""Reading and atomically writing files, with errors that name the file and the cause."""

import errno
import os
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePath
from typing import IO, Any

from braitenberg.nodes.declare.problems import BadArgument, InputError
from braitenberg.vehicles.io import json_text
from braitenberg.vehicles.io.file_header import KINDS


@contextmanager
def errors_naming(source: object) -> Iterator[None]:
    """Name `source` in any `InputError` that does not name one yet."""
    try:
        yield
    except BadArgument:  # it names its argument already
        raise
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
            raise InputError(f"cannot be read: {_cause(error, path)}") from None
        return json_text.parse(json_text.decode(data))


def file_stamp(path: Path | None) -> tuple[int, int, int] | None:
    """A value that changes whenever the file does, or None if there is no file to look at."""
    try:
        status = path.stat() if path else None
    except OSError:
        return None
    return (status.st_mtime_ns, status.st_size, status.st_ino) if status else None


def require(name: str, value: object, kind: Any, expected: str) -> None:
    """Raise `BadArgument` unless an argument of a public function is of this kind."""
    if not isinstance(value, kind):
        raise BadArgument(f"a {type(value).__name__} is not allowed; expected {expected}", name)


def stem_of(path: PurePath) -> str:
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
    write_bytes(path, data)


def write_bytes(path: Path, data: bytes) -> None:
    with atomic_write(path) as file:
        file.write(data)


@contextmanager
def atomic_write(path: Path) -> Iterator[IO[bytes]]:
    """A file that takes the place of `path` only once it is whole and on disk.

    A link is followed, and an old file's permissions are kept.
    """
    with _explaining_failure(path):
        if is_stream(path):
            with path.open("wb") as file:
                yield file
            return
        target = Path(os.path.realpath(path))
        with _draft_for(target) as draft:
            with draft.open("xb") as file:
                with suppress(OSError):  # there may be no old file, or no permissions
                    shutil.copymode(target, draft)
                yield file
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)


def check_writable(path: Path) -> None:
    """Raise the `InputError` that `atomic_write` would begin with, and change nothing."""
    with _explaining_failure(path):
        if not is_stream(path):
            with _draft_for(Path(os.path.realpath(path))) as draft:
                draft.touch()


def make_folder(path: Path) -> None:
    with _explaining_failure(path):
        path.mkdir(parents=True, exist_ok=True)


def is_stream(path: Path) -> bool:
    """Whether a path is a pipe or a device, which is written to and never replaced."""
    return os.path.exists(path) and not (os.path.isfile(path) or os.path.isdir(path))


@contextmanager
def _draft_for(target: Path) -> Iterator[Path]:
    """A free name beside a file that may be written. Whatever is left there is deleted."""
    if target.exists() and not os.access(target, os.W_OK):
        raise OSError(errno.EROFS, "The file is read-only")
    with suppress(FileNotFoundError):
        target.open("r+b").close()  # Windows refuses this while a spreadsheet has it open
    draft = target.with_name(f".{target.name[:40]}.{secrets.token_hex(4)}.tmp")
    try:
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def _explaining_failure(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = "its folder does not exist" if error.errno == errno.ENOENT else _cause(error, path)
        raise InputError(f"cannot be written: {cause}; nothing was changed", str(path)) from None


def _cause(error: Exception, path: Path) -> str:
    """Why a file could not be used, as a clause."""
    if os.path.isdir(path):
        return "it is a folder"
    text = getattr(error, "strerror", None) or str(error)
    if sys.platform == "win32" and isinstance(error, PermissionError) and os.path.isfile(path):
        text += " (if another program has it open, close it there)"
    return text[:1].lower() + text[1:]
