"""The built-in vehicles, and finding a vehicle by a path or a gallery name."""

import json
import os
from functools import cache
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from braitenberg.nodes.declare.parameters import keyword
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.declare.wording import did_you_mean
from braitenberg.vehicles.io.storage import read_json, require, stem_of
from braitenberg.vehicles.io.vehicle_file import SUFFIX, read_vehicle
from braitenberg.vehicles.model.vehicle import Vehicle

FOLDER = Path(__file__).parent
MADE_FOR = dict.fromkeys(("strategist", "marksman", "champion-fair"), "fair")
"""The preset that the window opens each of these under. Commands play the usual one."""


def gallery_groups() -> dict[str, list[str]]:
    """The gallery's headings, each with the names of its vehicles."""
    groups: dict[str, list[str]] = read_json(FOLDER / "contents.json")
    return groups


def book_chapters() -> dict[str, str]:
    """The vehicles of Braitenberg's book in its order, each with one thing to try."""
    chapters: dict[str, str] = read_json(FOLDER / "book.json")
    return chapters


def gallery_names() -> list[str]:
    """The names of the built-in vehicles, simplest first.

    >>> from braitenberg.vehicles import gallery_names
    >>> "hunter" in gallery_names()
    True
    """
    return [name for names in gallery_groups().values() for name in names]


class GalleryEntry(NamedTuple):
    """What a list shows of one built-in vehicle."""

    title: str
    body: str
    description: str
    types: frozenset[str]
    """Of its parts."""
    ideas: tuple[str, ...]


@cache
def gallery_entries() -> dict[str, GalleryEntry]:
    """The entry of each built-in vehicle, by name, without the work of opening any."""
    files = {
        name: json.loads((FOLDER / f"{name}{SUFFIX}").read_bytes()) for name in gallery_names()
    }
    ideas = read_json(FOLDER / "ideas.json")
    return {
        name: GalleryEntry(
            data["name"],
            data["body"],
            data["description"],
            frozenset(node["type"] for node in data["nodes"]),
            tuple(idea for idea, names in ideas.items() if name in names),
        )
        for name, data in files.items()
    }


def gallery_path(name: str) -> Path:
    """The file of a built-in vehicle. Raises `InputError` if there is none of that name."""
    if (found := _find(name)) is None:
        raise InputError(f"there is no such gallery vehicle{_name_hint(name)}", name)
    return FOLDER / f"{found}{SUFFIX}"


def _find(text: str) -> str | None:
    """The gallery name for this text, which is a name or the title that the window shows."""
    names, wanted = gallery_names(), keyword(text)
    if wanted in names:
        return str(wanted)
    return next((n for n, card in gallery_entries().items() if keyword(card.title) == wanted), None)


def in_gallery(path: Path) -> bool:
    return path.parent == FOLDER


def locate(name_or_path: str | PathLike[str]) -> Path:
    """The file that a path or a gallery name means.

    A file that exists wins over a gallery vehicle of the same name.
    """
    text = os.fspath(name_or_path)
    if not os.path.isfile(text) and _find(text):
        return gallery_path(text)
    if not os.path.lexists(text):
        hint = _name_hint(stem_of(Path(text))) if Path(text).name == text else ""
        raise InputError(f"there is no such file or gallery vehicle{hint}", text)
    return Path(text)


def load_vehicle(name_or_path: str | PathLike[str]) -> Vehicle:
    """Read a vehicle from a file, or from the gallery by its name in any letter case.

    Raises `InputError` for a file that cannot be opened. A vehicle with a faulty graph does
    open, so that it can be mended and saved, but it cannot be played.

    >>> from braitenberg.vehicles import load_vehicle
    >>> load_vehicle("Hunter").body
    'ship'
    """
    require("name_or_path", name_or_path, str | PathLike, "a file or a gallery name")
    return read_vehicle(locate(name_or_path))


def _name_hint(name: str) -> str:
    titled = [
        n for n, card in gallery_entries().items() if name.lower() in card.title.lower().split()
    ]
    nearest = did_you_mean(titled[0] if titled else name, gallery_names())
    return nearest or "; `braitenberg gallery` lists them"


@cache
def gallery_authors() -> frozenset[str]:
    """The authors of the built-in vehicles, whom a copy of one still names."""
    return frozenset(read_json(gallery_path(name)).get("author", "") for name in gallery_names())
