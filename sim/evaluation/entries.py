"""Who takes part: vehicles from files, folders, zips and the gallery, within some limits."""

import os
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from braitenberg.nodes.declare.bodies import body_family
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.program.builder import build_pruned_program
from braitenberg.nodes.program.program import Program
from braitenberg.sim.evaluation.hand_ins import HandIn, hand_ins, is_zip
from braitenberg.vehicles.gallery import in_gallery, locate
from braitenberg.vehicles.io.storage import errors_naming, stem_of
from braitenberg.vehicles.io.vehicle_file import read_vehicle
from braitenberg.vehicles.model.limits import Limits
from braitenberg.vehicles.model.vehicle import Vehicle

MOST_NAMED = 20
OTHER_KINDS = (".scene.json", ".challenge.json", ".checkpoint.json")


class Entry(NamedTuple):
    """One vehicle that takes part, with where it came from and the program that it runs."""

    vehicle: Vehicle
    file: str
    """Its path as it was given, its gallery name, or nothing."""
    program: Program


class Found(NamedTuple):
    """A file that was looked at, the folder or zip that was given for it, and what it is called."""

    source: str
    file: str
    hand_in: HandIn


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
    found: list[Found] = field(default_factory=list)
    _files: set[str] = field(default_factory=set)
    _names: Counter[str] = field(default_factory=Counter)
    _sources: list[str] = field(default_factory=list)

    @property
    def files(self) -> list[str]:
        """Every file that was read, or could not be."""
        return [*self._sources, *(each.file for each in self.found if each.hand_in.content)]

    def enter(self, vehicle: Vehicle, file: str = "") -> None:
        """Add a vehicle. Raises `InputError` if it may not or cannot play."""
        self.unfit[file] = vehicle
        with errors_naming(file or vehicle.name):
            if body_family(vehicle.body) != body_family(self.body):
                raise InputError(
                    f"this is a {vehicle.body}, and these games are in a scene for a {self.body}"
                )
            program = build_pruned_program(vehicle.graph())
            if breaches := list(self.limits.breaches(vehicle)):
                raise InputError(breaches)
        del self.unfit[file]
        self.entries.append(Entry(vehicle, file, program))

    def gather(self, source: str, briefly: bool = False) -> None:
        """Add a gallery vehicle, a file, or every vehicle in a folder or a zip.

        A bad file is left out. Raises `InputError` for a name that leads nowhere. Files are called
        by their paths from `source`, or `briefly` by what is within it.
        """
        self._sources.append(source)
        if not (os.path.isdir(source) or is_zip(source)):
            path = locate(source)
            file = stem_of(path) if in_gallery(path) else path.name if briefly else source
            try:
                content: Vehicle | InputError = read_vehicle(path)
            except InputError as error:
                content = error
            self._take(HandIn(Path(source).parts, content, os.path.realpath(path)), file, "")
            return
        with errors_naming(source):
            found = list(hand_ins(source))
        others = []
        for each in found:
            file = str(Path(*[source] * (not briefly), *each.path))
            self._take(each, file, source)
            if not each.content and each.path[-1] and not file.lower().endswith(OTHER_KINDS):
                others.append(file)
        if others:
            more = f" and {len(others) - MOST_NAMED:,} more" if len(others) > MOST_NAMED else ""
            self.remarks.append(
                f"Not vehicles, and passed over: {', '.join(others[:MOST_NAMED])}{more}"
            )
        if not any(each.content for each in found):
            noun = "folder" if os.path.isdir(source) else "zip"
            self.left_out.append(InputError(f"this {noun} has no vehicles in it", source))

    def take_vehicle(self, vehicle: Vehicle, name: str) -> None:
        """Add a vehicle that is in no file, or leave it out if it may not or cannot play."""
        self._take(HandIn((name,), vehicle), name, "")

    def _take(self, hand_in: HandIn, file: str, source: str) -> None:
        if hand_in.real and hand_in.real in self._files:
            self.remarks += [f"{file}: named twice, and entered once"] * bool(hand_in.content)
            return
        self._files.add(hand_in.real)
        self._names[file] += 1
        if self._names[file] > 1:  # a zip may hold two files of one name
            file = f"{file} ({self._names[file]})"
        self.found.append(Found(source, file, hand_in))
        try:
            if isinstance(hand_in.content, InputError):
                raise hand_in.content
            if hand_in.content:
                self.enter(hand_in.content, file)
        except InputError as error:
            self.left_out.append(InputError(error.problems, file))
