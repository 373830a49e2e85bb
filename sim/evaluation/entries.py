"""Who takes part: vehicles from files, folders and the gallery, within an organiser's limits."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.program.builder import build_pruned_program
from braitenberg.nodes.program.program import Program
from braitenberg.vehicles.gallery import in_gallery, locate
from braitenberg.vehicles.io.file_header import kind_of
from braitenberg.vehicles.io.storage import errors_naming, read_json, stem_of
from braitenberg.vehicles.io.vehicle_file import read_vehicle
from braitenberg.vehicles.model.limits import Limits
from braitenberg.vehicles.model.vehicle import Vehicle

OPENING_BYTES = 512
MOST_NAMED = 20
OTHER_KINDS = (".scene.json", ".challenge.json", ".checkpoint.json")


class Entry(NamedTuple):
    """One vehicle that takes part, with where it came from and the program that it runs."""

    vehicle: Vehicle
    file: str
    """Its path as it was given, its gallery name, or nothing."""
    program: Program


@dataclass
class EntryList:
    """The vehicles that take part in a tournament or a marking, and the files left out."""

    body: str
    limits: Limits = Limits()
    entries: list[Entry] = field(default_factory=list)
    left_out: list[InputError] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    """About files that were passed over for good reason."""
    unfit: dict[str, Vehicle] = field(default_factory=dict)
    """By file, those that were read but may not or cannot play."""
    _files: set[str] = field(default_factory=set)

    @property
    def files(self) -> list[str]:
        """Every file that was read, or could not be."""
        return [entry.file for entry in self.entries] + [error.source for error in self.left_out]

    def enter(self, vehicle: Vehicle, file: str = "") -> None:
        """Add a vehicle. Raises `InputError` if it may not or cannot play."""
        self.unfit[file] = vehicle
        with errors_naming(file or vehicle.name):
            if vehicle.body != self.body:
                raise InputError(
                    f"this is a {vehicle.body}, and these games are in a scene for a {self.body}"
                )
            program = build_pruned_program(vehicle.graph())
            if breaches := list(self.limits.breaches(vehicle)):
                raise InputError(breaches)
        del self.unfit[file]
        self.entries.append(Entry(vehicle, file, program))

    def gather(self, source: str, briefly: bool = False) -> None:
        """Add a gallery vehicle, a file, or every vehicle in a folder.

        A bad file is left out. Raises `InputError` for a name that leads nowhere. Files are called
        by their paths from `source`, or `briefly` by what is within it.
        """
        if not os.path.isdir(source):
            path = locate(source)
            file = path.name if briefly else source
            self._read(path, stem_of(path) if in_gallery(path) else file)
            return
        found, others = False, []
        for path in self._files_in(source):
            file = str(path.relative_to(source) if briefly else path)
            if _may_be_a_vehicle(path):
                found = True
                self._read(path, file)
            elif not path.name.lower().endswith(OTHER_KINDS):
                others.append(file)
        if others:
            more = f" and {len(others) - MOST_NAMED:,} more" if len(others) > MOST_NAMED else ""
            self.remarks.append(
                f"Not vehicles, and passed over: {', '.join(others[:MOST_NAMED])}{more}"
            )
        if not found:
            self.left_out.append(InputError("this folder has no vehicles in it", source))

    def _files_in(self, top: str) -> Iterator[Path]:
        def unreadable(error: OSError) -> None:
            self.left_out.append(InputError(f"cannot be read: {error.strerror}", error.filename))

        for folder, folders, names in os.walk(top, onerror=unreadable):
            folders[:] = sorted(name for name in folders if not name.startswith((".", "__")))
            yield from (Path(folder, n) for n in sorted(names, key=str.casefold) if n[0] != ".")

    def _read(self, path: Path, file: str) -> None:
        if (real := os.path.realpath(path)) in self._files:
            self.remarks.append(f"{file}: named twice, and entered once")
            return
        self._files.add(real)
        try:
            self.enter(read_vehicle(path), file)
        except InputError as error:
            self.left_out.append(InputError(error.problems, file))


def _may_be_a_vehicle(path: Path) -> bool:
    """Whether a file looks like a vehicle, by its name or by what it starts with.

    Pupils save under any name.
    """
    name = path.name.lower()
    if not os.path.isfile(path):
        return False
    if name.endswith((".vehicle.json", ".vehicle", ".vehicle.json.txt")):
        return True
    if name.endswith(".json"):
        try:
            return kind_of(read_json(path)) == "vehicle"
        except InputError:
            return not name.endswith(".scene.json")
    try:
        with path.open("rb") as file:
            return b"braitenberg-vehicle" in file.read(OPENING_BYTES).replace(b"\0", b"").lower()
    except OSError:
        return False
