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


Site = Callable[[str], Student | None]
"""A way of telling a student from the name of a file or a folder."""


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
    spellings: dict[Student, Student] = {}
    for source, works in sources.items():
        if source in by_moodle:
            works = [work for work in works if work.found.hand_in.content]
        for student, work in _named(_unwrapped(works), usual_authors):
            key = student._replace(name=student.name.casefold())
            students[student if student.place else spellings.setdefault(key, student)].append(
                work.found
            )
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
    answers = {work.path[0] for work in works if work.found.hand_in.content}
    readings = filter(None, (_canvas(tops, answers), _classroom(tops)))
    site = next((each for each in readings if not _lumps(each, works, usual_authors)), None)
    loose = []
    for work in works:
        if site and (student := site(work.path[0])):
            yield student, work
        elif len(work.path) > 1 or work.path[0].lower().endswith(".zip"):
            folder = re.sub(r"(?i)\.zip$", "", work.path[0])
            yield Student(folder, place=work.found.source), work
        elif work.found.hand_in.content:
            loose.append(work)
    yield from _by_authors(loose, usual_authors)


def _lumps(site: Site, works: list[Work], usual_authors: set[str]) -> bool:
    """Whether names only look like a site's: it makes one student of all, or of many authors."""
    files = defaultdict(list)
    for work in works:
        if student := site(work.path[0]):
            files[student].append(work)
    authors = [{author_of(w.found, usual_authors) for w in own} - {""} for own in files.values()]
    if len(files) == 1 and not any(authors):
        return len({work.path[0] for own in files.values() for work in own}) > 1
    return 2 * sum(len(names) > 1 for names in authors) >= len(files)


def _canvas(tops: set[str], answers: set[str]) -> Site | None:
    def student(top: str) -> Student | None:
        match = CANVAS.fullmatch(top)
        return match and Student(match["name"] or match["id"], match["id"])

    named = set(filter(student, tops))
    return student if len(named) > len(answers - named) else None


def _classroom(tops: set[str]) -> Site | None:
    """Google puts a name before or after a title, with " - " between. The name is what varies."""
    pieces = {top: _stem(top).split(" - ") for top in tops if " - " in _stem(top)}
    if 2 * len(pieces) <= len(tops):
        return None
    firsts, lasts = ({each[end] for each in pieces.values()} for end in (0, -1))
    is_last = len(lasts) > len(firsts) or any(each.endswith(".vehicle") for each in firsts)
    return lambda top: Student(pieces[top][-is_last].strip()) if top in pieces else None


def author_of(found: Found, usual_authors: set[str]) -> str:
    """The name in a vehicle's file, unless it came with a built-in one."""
    content = found.hand_in.content
    if isinstance(content, Vehicle) and content.author not in usual_authors:
        return " ".join(content.author.split())
    return ""


def has_namesakes(files: Sequence[Found]) -> bool:
    """Whether some files had one name, until a download numbered them."""
    return len({_stem(each.hand_in.path[-1]) for each in files}) < len(files)


def in_order_of_name(student: Student) -> tuple[str, Student]:
    """A key by which Émile comes among the other Es."""
    return unicodedata.normalize("NFKD", student.name).casefold(), student


def _by_authors(works: list[Work], usual_authors: set[str]) -> Iterator[tuple[Student, Work]]:
    """Loose files go by their authors, or else by their names.

    Two are one student's only if both agree, so that a borrowed file never hides a student.
    """

    def author(work: Work) -> str:
        return author_of(work.found, usual_authors)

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
