"""The one rule for the files that a command writes, which is applied before its work starts.

An output never replaces an input, another output of the same run, or a vehicle, scene, challenge or
checkpoint that the same command did not make.
"""

import hashlib
import os
import re
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

import platformdirs

from braitenberg.nodes.declare.problems import InputError
from braitenberg.vehicles.io.file_header import FORMAT_PREFIX, KINDS
from braitenberg.vehicles.io.schema import lookup
from braitenberg.vehicles.io.storage import check_writable, is_stream, read_json

OPENING_BYTES = 4096
FORMAT_KEY = re.compile(rf"""format\W?\s*:\s*\W?\s*{FORMAT_PREFIX}({"|".join(KINDS)})""")
OUR_EXPORT = re.compile(r"\w+(,[^\s,]+)+\s|<!doctype html>")
"""How a CSV or a report of ours begins."""


def check_outputs(
    outputs: Iterable[Path | None],
    inputs: Iterable[str | os.PathLike[str] | None],
    is_own: Callable[[Path], bool] = lambda path: False,
) -> None:
    """Raise `InputError`, naming the file that is spared, unless all of these may be written.

    `is_own` says whether a vehicle or a checkpoint is the command's own earlier output.
    """
    sources, written = {_identity(name) for name in inputs if name}, set()
    for path in (each for each in outputs if each and not is_stream(each)):
        if (identity := _identity(path)) in sources:
            raise _spared(path, "this is one of the input files")
        if identity in written:
            raise _spared(path, "two exports cannot go to one file")
        if (kind := _kind_of_work(path)) and not is_own(path):
            raise _spared(
                path, f"this is a {kind} that this command did not make, or that has changed"
            )
        check_writable(path)
        written.add(identity)


def _spared(path: Path, reason: str) -> InputError:
    return InputError(f"{reason}, so nothing was written; give the output another name", str(path))


def _identity(path: str | os.PathLike[str]) -> object:
    """A value that is the same for all names of one file, whether or not it exists yet."""
    with suppress(OSError, ValueError):
        if (status := Path(path).stat()).st_ino:
            return status.st_dev, status.st_ino
    name = os.path.realpath(path)
    return name.casefold() if sys.platform in ("win32", "darwin") else name


def _kind_of_work(path: Path) -> str | None:
    """Which of our kinds of file this is, or may be. A damaged one is still someone's work."""
    try:
        with path.open("rb") as file:
            opening = file.read(OPENING_BYTES).replace(b"\0", b"").decode("ascii", "ignore").lower()
    except OSError:
        return None
    if named := FORMAT_KEY.search(opening):
        return named[1]
    try:
        data = read_json(path)
    except InputError:
        is_hand_in = path.suffix.lower() == ".json" and opening and not OUR_EXPORT.match(opening)
        return "vehicle" if is_hand_in or opening.lstrip().startswith("{") else None
    if named := FORMAT_KEY.search(f"format: {lookup(data, 'format')}".lower()):
        return named[1]
    return None if lookup(data, "nodes") is None else "vehicle"


def note_made_by(command: str, path: Path) -> None:
    """Remember, if the user's folder can be written to, that a command has made this very file."""
    with suppress(OSError):
        if not is_stream(path):
            _receipt_for(path).parent.mkdir(parents=True, exist_ok=True)
            _receipt_for(path).write_bytes(_fingerprint(command, path))


def was_made_by(command: str, path: Path, bears_its_marks: Callable[[Path], bool]) -> bool:
    """Whether a file is a command's output, and has not been changed since.

    Release 1.0.0 and other computers leave no receipt, so their files are judged by their marks.
    """
    with suppress(OSError):
        return _receipt_for(path).read_bytes() == _fingerprint(command, path)
    with suppress(InputError):
        return bears_its_marks(path)
    return False


def _receipt_for(path: Path) -> Path:
    name = hashlib.sha256(os.fsencode(os.path.realpath(path))).hexdigest()[:24]
    return platformdirs.user_state_path("braitenberg-studio") / "outputs" / name


def _fingerprint(command: str, path: Path) -> bytes:
    return f"{command} {hashlib.sha256(path.read_bytes()).hexdigest()}".encode()
