"""Whose each file is, by the ways in which course sites name what they hand to a teacher."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from braitenberg.sim.evaluation.entries import Found
from braitenberg.vehicles.io.storage import stem_of
from braitenberg.vehicles.model.vehicle import Vehicle

MOODLE = re.compile(r"(?P<name>.+?)(?:_(?P<id>\d+))?_assignsubmission_")
"""The start of a folder's name or, if the download has no folders, of a file's."""
CANVAS = re.compile(
    r"(?:(?P<name>[^\sA-Z]+?)_)??(?P<late>(?:LATE|late)_)?(?P<id>\d+|anon_[^\W_]+)_"
    r"(?:\d+_.+|text\.html|link\.html)"
)
COPY_NUMBER = re.compile(r" ?\(\d+\)")
"""What Google Drive and browsers put into the name of a second file of one name."""


class Student(NamedTuple):
    """One row of a gradebook."""

    name: str
    id: str = ""
    """The one that the course site gives."""
    place: str = ""
    """What tells it from others of its name, where there is no id."""


class Work(NamedTuple):
    """A file, with its path below the folders that all the others are in too."""

    path: tuple[str, ...]
    found: Found


def students_of(found: Sequence[Found], usual_authors: set[str]) -> dict[Student, list[Found]]:
    """Each student's files. A loose file that is no vehicle, and names nobody, is nobody's.

    An author among the `usual_authors` came with a built-in vehicle, and is not a student's name.
    """
    sources, students = defaultdict[str, list[Work]](list), defaultdict[Student, list[Found]](list)
    for each in found:
        whole = (*Path(each.source).parts[-1:], *each.hand_in.path)
        path = tuple(unicodedata.normalize("NFC", part) for part in whole)
        if match := next(filter(None, map(MOODLE.match, path)), None):
            students[Student(match["name"], match["id"] or "")].append(each)
        else:
            sources[each.source].append(Work(path, each))
    by_moodle = {each.source for files in students.values() for each in files}
    for source, works in sources.items():
        if source in by_moodle:
            works = [work for work in works if work.found.hand_in.content]
        for student, work in _named(_unwrapped(works), usual_authors):
            students[student].append(work.found)
    return dict(students)


def is_late(found: Found) -> bool:
    """Whether Canvas says so."""
    return any((match := CANVAS.fullmatch(part)) and match["late"] for part in found.hand_in.path)


def _unwrapped(works: list[Work]) -> list[Work]:
    """The files without the folders and zips that are round all of them, but for stray ones."""
    while True:
        kept = [w for w in works if w.found.hand_in.content or len(w.path) > 1]
        tops = {work.path[0] for work in kept}
        if len(tops) != 1 or min(len(w.path) for w in kept) == 1 or CANVAS.fullmatch(tops.pop()):
            return [work for work in works if work.path[0]]
        works = [work._replace(path=work.path[1:]) for work in kept]


def _named(works: list[Work], usual_authors: set[str]) -> Iterator[tuple[Student, Work]]:
    tops = {work.path[0] for work in works}
    site = _canvas(tops) or _classroom(tops) or (lambda top: None)
    loose = []
    for work in works:
        if student := site(work.path[0]):
            yield student, work
        elif len(work.path) > 1 or work.path[0].lower().endswith(".zip"):
            folder = re.sub(r"(?i)\.zip$", "", work.path[0])
            yield Student(folder, place=work.found.source), work
        elif work.found.hand_in.content:
            loose.append(work)
    yield from _by_authors(loose, usual_authors)


def _canvas(tops: set[str]) -> Callable[[str], Student | None] | None:
    def student(top: str) -> Student | None:
        match = CANVAS.fullmatch(top)
        return match and Student(match["name"] or match["id"], match["id"])

    return student if 2 * sum(map(bool, map(student, tops))) > len(tops) else None


def _classroom(tops: set[str]) -> Callable[[str], Student | None] | None:
    """Google puts a name before or after a title, with " - " between. The name is what varies."""
    pieces = {top: _stem(top).split(" - ") for top in tops if " - " in _stem(top)}
    if 2 * len(pieces) <= len(tops):
        return None
    firsts, lasts = ({each[end] for each in pieces.values()} for end in (0, -1))
    end = -1 if len(lasts) > len(firsts) else 0
    return lambda top: Student(pieces[top][end].strip()) if top in pieces else None


def _by_authors(works: list[Work], usual_authors: set[str]) -> Iterator[tuple[Student, Work]]:
    """Loose files go by their authors, or else by their names.

    Two are one student's only if both agree, so that a borrowed file never hides a student.
    """

    def author(work: Work) -> str:
        content = work.found.hand_in.content
        own = isinstance(content, Vehicle) and content.author not in usual_authors
        return " ".join(content.author.split()) if own and isinstance(content, Vehicle) else ""

    stems = defaultdict(set)
    for work in works:
        stems[author(work)].add(_stem(work.path[0]))
    for work in works:
        if author(work) and len(stems[author(work)]) == 1:
            yield Student(author(work)), work
        else:
            yield Student(stem_of(PurePosixPath(work.path[0])), place=work.found.file), work


def _stem(name: str) -> str:
    return stem_of(PurePosixPath(COPY_NUMBER.sub("", name) or name))
