"""The keys that every one of our files starts with: its `format` and its `version`."""

from collections.abc import Mapping
from typing import Any

from braitenberg.nodes.declare.parameters import Choice, Number, Parameter, keyword
from braitenberg.vehicles.io.schema import SCHEMA_LINK, lookup

FORMAT_PREFIX = "braitenberg-"
KINDS = ("vehicle", "scene", "challenge", "checkpoint")


def header(kind: str, version: int) -> tuple[Parameter, ...]:
    """The declarations of the keys that a file of this kind starts with."""
    return (
        Choice(name="format", required=True, options={FORMAT_PREFIX + kind: ""}),
        Number(name="version", required=True, whole=True, low=1, high=version),
        SCHEMA_LINK,
    )


def header_data(kind: str, version: int) -> dict[str, Any]:
    """The `format` and `version` to write at the start of a file."""
    return {"format": FORMAT_PREFIX + kind, "version": version}


def kind_of(data: Any) -> str | None:
    """What a file says that it is: "vehicle", "scene" and so on."""
    name = keyword(lookup(data, "format"))
    ours = isinstance(name, str) and name.startswith(FORMAT_PREFIX)
    return name.removeprefix(FORMAT_PREFIX) if ours else None


def with_header(data: Mapping[str, Any], kind: str, version: int, **others: Any) -> dict[str, Any]:
    """The data with `format`, `version` and any others added where they are missing."""
    usual = header_data(kind, version) | others
    return {**data, **{key: value for key, value in usual.items() if lookup(data, key) is None}}
