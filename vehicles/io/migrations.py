"""x"""

from typing import Any

from braitenberg.nodes.declare.parameters import Number
from braitenberg.nodes.declare.problems import InputError, Problem
from braitenberg.vehicles.io.file_header import KINDS, header, kind_of
from braitenberg.vehicles.io.schema import ObjectSchema, lookup


def check_header(data: Any, kind: str, version: int) -> None:
    """Refuse a file of another kind or a later release, whose other keys would only mislead."""
    found = kind_of(data)
    if found != kind and found in KINDS:
        raise InputError(f"this is a {found}, but a {kind} is needed here")
    try:
        given = Number(name="version", whole=True, high=2**53).read(lookup(data, "version"))
    except InputError:
        given = 0
    if found == kind and given > version:
        raise InputError(
            f'"version" {given} is from a later release, and this one reads up to version '
            f"{version}; update Braitenberg Studio"
        )
    if found != kind:
        problems: list[Problem] = []
        ObjectSchema(*header(kind, version)).read(data, "", problems)
        raise InputError(problems)
