"""The versions of our file formats, and the migrations that bring an older file up to date.

To change a format, raise its number in `VERSIONS`. If older files must then be rewritten, add a
function to `MIGRATIONS` under the version that it starts from:

    def rename_author(data: dict[str, Any]) -> dict[str, Any]:
        return {"maker" if keyword(key) == "author" else key: data[key] for key in data}

    MIGRATIONS = {("vehicle", 1): rename_author}

A migration is given a copy of the JSON before anything has checked it, so keys may be missing or
in any letter case, and values may be of any type. It leaves what is wrong for the reader to report.

A vehicle or scene inside another file is migrated when it is read in its turn. If it names no
version it is taken to be of the present one, unless the outer file's migration gives it one.
"""

import copy
from collections.abc import Callable
from typing import Any, TypeAlias

from braitenberg.nodes.declare.parameters import Number, keyword
from braitenberg.nodes.declare.problems import InputError, Problem
from braitenberg.vehicles.io.file_header import KINDS, header, kind_of
from braitenberg.vehicles.io.schema import ObjectSchema, lookup

Migration: TypeAlias = Callable[[dict[str, Any]], dict[str, Any]]

VERSIONS = {"vehicle": 2, "scene": 2, "challenge": 2, "checkpoint": 2}
"""The latest version of each kind of file. `versions.py` says which one a file is written as."""

MIGRATIONS: dict[tuple[str, int], Migration] = {}
"""For a kind of file and a version, the function that turns its data into the next version's.

A version that only adds optional keys needs none.
"""


def migrate(data: Any, kind: str) -> Any:
    """A file's data as the present version has it. Every reader begins with this.

    Raises `InputError` for a file of another kind or from a later release. `data` is not changed.
    """
    present = VERSIONS[kind]
    _check_header(data, kind, present)
    given = _version_of(data)
    if not 1 <= given < present:
        return data
    data = copy.deepcopy(data)
    for version in range(given, present):
        if migration := MIGRATIONS.get((kind, version)):
            data = migration(data)
    return {key: present if keyword(key) == "version" else value for key, value in data.items()}


def _check_header(data: Any, kind: str, version: int) -> None:
    """Refuse a file of another kind or a later release, whose other keys would only mislead."""
    found = kind_of(data)
    if found != kind and found in KINDS:
        raise InputError(f"this is a {found}, but a {kind} is needed here")
    if found == kind and (given := _version_of(data)) > version:
        raise InputError(
            f'"version" {given} is from a later release, and this one reads up to version '
            f"{version}; update Braitenberg Studio"
        )
    if found != kind:
        problems: list[Problem] = []
        ObjectSchema(*header(kind, version)).read(data, "", problems)
        raise InputError(problems)


def _version_of(data: Any) -> int:
    """The version that a file names, or 0 if that is missing or no whole number."""
    try:
        return int(Number(name="version", whole=True, high=2**53).read(lookup(data, "version")))
    except InputError:
        return 0
