"""The files in a folder or a zip of hand-ins, however they are nested, read in memory."""

import io
import os
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from braitenberg.nodes.declare.problems import InputError
from braitenberg.vehicles.io import json_text
from braitenberg.vehicles.io.file_header import kind_of
from braitenberg.vehicles.io.storage import stem_of
from braitenberg.vehicles.io.vehicle_reader import vehicle_from_data
from braitenberg.vehicles.model.vehicle import Vehicle

OPENING_BYTES = 512
VEHICLE_ENDINGS = (".vehicle.json", ".vehicle", ".vehicle.json.txt")
MOST_NESTING = 4
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeDecodeError)
UTF_8_NAMES, ENCRYPTED = 0x800, 0x1


class HandIn(NamedTuple):
    """One file, or an empty folder."""

    path: tuple[str, ...]
    """The folders and zips that it is in, and then its name, which is empty for an empty folder."""
    content: Vehicle | InputError | None
    """`None` if it is not meant as a vehicle."""
    real: str = ""
    """Its real path, if it is on the disk."""


@dataclass
class Allowance:
    """How many more files, and megabytes of JSON and of zips, may be read in a zip."""

    files: int
    megabytes: float
    within: "Allowance | None" = None

    def __post_init__(self) -> None:
        self._words = f"{self.files:,} files, or {self.megabytes:,.0f} MB of JSON files and zips"

    def spend(self, files: int, size: int) -> None:
        self.files, self.megabytes = self.files - files, self.megabytes - size / 2**20
        if min(self.files, self.megabytes) < 0:
            raise InputError(f"this zip is over the limit of {self._words}")
        if self.within:
            self.within.spend(files, size)


whole_allowance = partial(Allowance, 50_000, 2000)
students_allowance = partial(Allowance, 5_000, 100)
"""For a zip within the whole, so that one student's cannot spoil the marking of the rest."""


def is_zip(path: str) -> bool:
    return os.path.isfile(path) and (path.lower().endswith(".zip") or zipfile.is_zipfile(path))


def hand_ins(source: str) -> Iterator[HandIn]:
    """All that is in a folder or a zip. Raises `InputError` if a zip is damaged or too big."""
    if os.path.isdir(source):
        return _in_folder(source)
    return iter(_in_zip(partial(_open_file, Path(source)), (), whole_allowance(), 1))


def _open_file(path: Path) -> IO[bytes]:
    return path.open("rb")


def _is_hidden(path: tuple[str, ...]) -> bool:
    *folders, name = path
    is_dotted = name.startswith(".") and name.lower() not in VEHICLE_ENDINGS
    return is_dotted or any(each.startswith((".", "__")) for each in folders)


def _in_folder(top: str) -> Iterator[HandIn]:
    errors: list[OSError] = []
    allowance = whole_allowance()
    for folder, folders, names in os.walk(top, onerror=errors.append):
        inside = Path(folder).relative_to(top).parts
        folders[:] = sorted(name for name in folders if not _is_hidden((name, "")))
        names = [name for name in sorted(names, key=str.casefold) if not _is_hidden((name,))]
        if inside and not (names or folders):
            yield HandIn((*inside, ""), None)
        for name in names:
            if os.path.isfile(file := Path(folder, name)):
                for each in _in_file(partial(_open_file, file), (*inside, name), allowance, 0):
                    yield (
                        each._replace(real=os.path.realpath(file))
                        if len(each.path) == len(inside) + 1
                        else each
                    )
    for error in errors:
        inside = Path(error.filename).relative_to(top).parts
        yield HandIn((*inside, ""), InputError(f"cannot be read: {error.strerror}"))


def _in_file(
    open_: Callable[[], IO[bytes]], path: tuple[str, ...], allowance: Allowance, depth: int
) -> list[HandIn]:
    """A file or, if it is a zip, all that is in it. `depth` counts the zips round it."""
    try:
        if not path[-1].lower().endswith(".zip"):
            return [HandIn(path, _vehicle_in(open_, path[-1]))]
        if depth >= MOST_NESTING:
            raise InputError(f"zips within zips may go only {MOST_NESTING} deep")
        own = allowance if allowance.within or not depth else students_allowance(allowance)
        return _in_zip(open_, path, own, depth + 1) or [HandIn(path, None)]
    except InputError as error:
        return [HandIn(path, error)]
    except DAMAGE:
        return [HandIn(path, InputError("this file is damaged within its zip"))]
    except OSError as error:
        return [HandIn(path, InputError(f"cannot be read: {error.strerror}"))]


def _in_zip(
    open_: Callable[[], IO[bytes]], path: tuple[str, ...], allowance: Allowance, depth: int
) -> list[HandIn]:
    try:
        with open_() as file, zipfile.ZipFile(_seekable(file, allowance)) as archive:
            members = archive.infolist()
            wanted = (".json", ".zip", *VEHICLE_ENDINGS)
            size = sum(each.file_size for each in members if each.filename.lower().endswith(wanted))
            allowance.spend(len(members), size)
            named = [(path + _parts_of(each), each) for each in members]
            found = []
            for inner, member in sorted(named, key=lambda pair: [*map(str.casefold, pair[0])]):
                if _is_hidden(inner):
                    folder = (*inner[:-1], "")  # it may be all that a student handed in
                    if len(folder) > len(path) + 1 and not _is_hidden(folder):
                        found.append(HandIn(folder, None))
                elif member.is_dir():
                    found.append(HandIn(inner, None))
                else:
                    found += _in_file(partial(_open, archive, member), inner, allowance, depth)
            return found
    except (*DAMAGE, OSError, ValueError) as error:
        if isinstance(error, InputError):
            raise
        raise InputError("this zip is damaged, or was cut short; download it again") from None


def _seekable(file: IO[bytes], allowance: Allowance) -> IO[bytes]:
    """A zip within a zip is read into memory, since each seek in it would unpack it afresh."""
    if not isinstance(file, zipfile.ZipExtFile):
        return file
    data = file.read(int(max(allowance.megabytes, 0) * 2**20) + 1)
    allowance.spend(0, len(data))
    return io.BytesIO(data)


def _parts_of(member: zipfile.ZipInfo) -> tuple[str, ...]:
    name = member.filename
    if not member.flag_bits & UTF_8_NAMES:  # macOS writes UTF-8 without saying so
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    *folders, last = name.replace("\\", "/").split("/")
    return (*(each for each in folders if each not in ("", ".", "..")), last)


def _open(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    if member.flag_bits & ENCRYPTED:
        raise InputError("its zip has a password; make the zip without one")
    # Python unpacks the other methods without a bound on memory.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError("its zip is packed in an unusual way; make it with the usual settings")
    return archive.open(member)


def _vehicle_in(open_: Callable[[], IO[bytes]], name: str) -> Vehicle | None:
    """The vehicle in a file that looks like one by its name or its start. Pupils use any name."""
    lower = name.lower()
    with open_() as file:
        data = file.read(OPENING_BYTES)
        is_named = lower.endswith(VEHICLE_ENDINGS)
        says_so = b"braitenberg-vehicle" in data.replace(b"\0", b"").lower()
        if not (is_named or says_so or lower.endswith(".json")):
            return None
        data += file.read(json_text.MAX_BYTES)
    try:
        parsed = json_text.parse(json_text.decode(data))
    except InputError:
        if lower.endswith(".scene.json"):
            return None
        raise
    if not is_named and kind_of(parsed) != "vehicle":
        return None
    return vehicle_from_data(parsed, unicodedata.normalize("NFC", stem_of(PurePosixPath(name))))
