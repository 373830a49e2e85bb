"""The gradebook: a row for each student, from the best of the files that they handed in."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from braitenberg.nodes.declare.wording import counted
from braitenberg.sim.challenges.challenge import Challenge
from braitenberg.sim.challenges.marking import Mark, Marking
from braitenberg.sim.evaluation.duplicate_entries import wiring_digest
from braitenberg.sim.evaluation.entries import Found
from braitenberg.sim.grading.feedback import feedback_on, feedback_on_nothing, is_unwired
from braitenberg.sim.grading.students import (
    Student,
    author_of,
    has_namesakes,
    in_order_of_name,
    is_late,
    students_of,
)
from braitenberg.sim.runs.tabular import Tabular
from braitenberg.vehicles.gallery import gallery_authors
from braitenberg.vehicles.model.vehicle import Vehicle

MOST_NAMED, MANY_TRIES, LONGEST_NAME = 3, 6, 60


@dataclass(frozen=True)
class Grade:
    """One student's `points`, `out_of` one for each goal, with the `file` that counted.

    It also has `student`, `id`, `passed`, `goal_points`, `feedback`, `vehicle`, `notes`, and in
    `same_as` those with the same wiring. `points` is `None` if the marking was stopped too soon.

    >>> from braitenberg.sim import mark
    >>> grade = mark("flee", ["book-2a"]).grades[0]
    >>> grade.student, grade.out_of
    ('book-2a', 2)
    """

    student: str
    points: float | None
    out_of: int
    passed: bool = False
    file: str = ""
    feedback: str = field(default="", repr=False)
    id: str = field(default="", repr=False)
    goal_points: tuple[float, ...] = field(default=(), repr=False)
    same_as: tuple[str, ...] = field(default=(), repr=False)
    vehicle: Vehicle | None = field(default=None, repr=False)
    _remarks: tuple[str, ...] = field(default=(), repr=False)
    _mark: Mark | None = field(default=None, repr=False)

    @property
    def notes(self) -> str:
        """What only the teacher need know."""
        others = len(self.same_as) - MOST_NAMED
        names = ", ".join(self.same_as[:MOST_NAMED]) + f" and {others:,} more" * (others > 0)
        return "; ".join([*[f"same wiring as {names}"] * bool(names), *self._remarks])


@dataclass(frozen=True)
class Gradebook(Tabular):
    """The `grades` of a class for one `challenge`, in order of name.

    >>> from braitenberg.sim import mark
    >>> book = mark("move", [])
    >>> book.challenge, book.grades
    ('Make it move', ())
    """

    challenge: str
    grades: tuple[Grade, ...] = field(repr=False)
    _marking: Marking = field(repr=False, compare=False)

    def _caption(self) -> str:
        passed = f"{sum(grade.passed for grade in self.grades):,} of {len(self.grades):,} pass"
        secret = ", on secret seeds" if self._marking.secret else ""
        return f"{self.challenge}: {passed}{secret}. Each goal is worth a point."

    def _rows(self) -> list[dict[str, Any]]:
        return [
            {"student": grade.student, "points": grade.points, "out_of": grade.out_of}
            | {"id": grade.id, "result": result_of(grade)}
            | {
                f"goal_{n + 1}": grade.goal_points[n] if grade.goal_points else None
                for n in range(grade.out_of)
            }
            | {"file": grade.file, "feedback": grade.feedback, "notes": grade.notes}
            for grade in self.grades
        ]


def result_of(grade: Grade) -> str:
    return "not marked" if grade.points is None else "pass" if grade.passed else "fail"


class Grader:
    """The maker of a marking's gradebook, which can be asked again as more games finish."""

    def __init__(self, marking: Marking) -> None:
        self.marking, start = marking, marking.challenge.start
        self._usual_authors = {*gallery_authors(), start.author if start else ""}
        students = students_of(marking.field.found, self._usual_authors).items()
        self._students = sorted(students, key=lambda pair: in_order_of_name(pair[0]))
        self._wirings = {e.file: wiring_digest(e.program.graph) for e in marking.field.entries}
        self._start = start and start.wires and wiring_digest(start.graph().pruned())

    def gradebook(self) -> Gradebook:
        marks, challenge = (
            {mark.file: mark for mark in self.marking.marks()},
            self.marking.challenge,
        )
        graded = [self._grade(student, files, marks) for student, files in self._students]
        alike = defaultdict(list)
        for grade, wiring in graded:
            alike[wiring].append(grade)
        names = Counter(grade.student for grade, _ in graded)

        def named(grade: Grade) -> str:
            is_shared = names[grade.student] > 1 and grade.id
            return f"{grade.student} ({grade.id})" if is_shared else grade.student

        grades = (
            replace(grade, same_as=tuple(named(g) for g in alike[wiring] if g is not grade))
            if wiring
            else grade
            for grade, wiring in graded
        )
        return Gradebook(challenge.name, tuple(grades), self.marking)

    def _grade(
        self, student: Student, files: Sequence[Found], marks: Mapping[str, Mark]
    ) -> tuple[Grade, str]:
        """A student's grade, and the digest of its wiring if that is the student's own work."""
        challenge, tries = self.marking.challenge, [f for f in files if f.hand_in.content]
        blank = Grade(student.name, 0.0, len(challenge.goals), id=student.id)
        if not tries:
            names = [each.hand_in.path[-1] for each in files if each.hand_in.path[-1]]
            return replace(blank, feedback=feedback_on_nothing(names)), ""
        if any(each.file not in marks for each in tries):
            return replace(blank, points=None, file=tries[0].file), ""
        best = max(tries, key=lambda each: _merit(marks[each.file], challenge))
        mark, wiring = marks[best.file], self._wirings.get(best.file, "")
        points, is_start = _points_of(mark, challenge), wiring == self._start
        remarks = [
            *["the challenge's start, unchanged"] * is_start,
            *_remarks_on(student, tries, best, self._usual_authors),
        ]
        return replace(
            blank,
            points=round(sum(points), 2),
            passed=mark.passed,
            file=str(Path(*best.hand_in.path)) if best.source else best.file,
            feedback=feedback_on(mark, challenge),
            goal_points=points,
            vehicle=mark.vehicle,
            _remarks=tuple(remarks),
            _mark=mark,
        ), "" if is_start or is_unwired(mark) else wiring


def _points_of(mark: Mark, challenge: Challenge) -> tuple[float, ...]:
    """The points for each goal. A miss is never rounded up to a whole one."""
    if not mark.goal_results or (is_unwired(mark) and not mark.passed):
        return (0.0,) * len(challenge.goals)
    return tuple(1.0 if r.met else min(round(r.share, 2), 0.99) for r in mark.goal_results)


def _merit(mark: Mark, challenge: Challenge) -> tuple[float, ...]:
    points = sum(_points_of(mark, challenge))
    return points, bool(mark.goal_results), mark.vehicle is not None, -(mark.nodes or 0)


def _remarks_on(
    student: Student, tries: Sequence[Found], best: Found, usual_authors: set[str]
) -> Iterator[str]:
    if len(tries) > 1:
        yield f"the best of {counted(len(tries), 'file')}"
    authors = {author_of(each, usual_authors) for each in tries} - {""}
    if student.place and (len(authors) > 1 or len(tries) >= MANY_TRIES):
        yield "if this folder is several students', give it by itself"
    elif not (student.place or student.id) and (len(authors) > 1 or has_namesakes(tries)):
        yield "check that they are all this student's"
    if (author := author_of(best, usual_authors)) and student.place and author != student.name:
        yield f"its author is {author[:LONGEST_NAME]}"
    if is_late(best):
        yield "late"
