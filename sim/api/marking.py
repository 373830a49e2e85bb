"""Marking a class's answers to a challenge."""

import os
from collections.abc import Iterable
from os import PathLike

from braitenberg.nodes.declare.problems import BadArgument, InputError, Problem, errors_in
from braitenberg.sim.challenges.challenge_file import ChallengeLike, as_challenge
from braitenberg.sim.challenges.mark_tables import marks_csv
from braitenberg.sim.challenges.marking import Marking
from braitenberg.sim.evaluation.batch import WORKERS, play_reported
from braitenberg.sim.evaluation.entries import EntryList
from braitenberg.sim.files.outputs import check_outputs
from braitenberg.sim.grading.grade_tables import grades_csv
from braitenberg.sim.grading.gradebook import Gradebook, Grader
from braitenberg.sim.runs.arguments import VehicleLike, as_list, as_path, checked, files_among
from braitenberg.sim.runs.reporter import reporter
from braitenberg.vehicles.io.storage import write_bytes
from braitenberg.vehicles.model.vehicle import Vehicle

NO_LUCK = "its start is neither scattered nor turned, so secret seeds may give the same games"


def mark(
    challenge: ChallengeLike,
    answers: VehicleLike | Iterable[VehicleLike],
    *,
    secret: str | None = None,
    grades: str | PathLike[str] | None = None,
    csv: str | PathLike[str] | None = None,
    workers: int | None = None,
) -> Gradebook:
    """Mark vehicles, files, folders and zips, as `braitenberg challenge` does.

    `secret` is a word from which other seeds are made. `grades` is a CSV file to write with a row
    a student, and `csv` one with a row an answer. A bad answer gets a row; it raises no error.

    >>> from braitenberg.sim import mark
    >>> [grade.passed for grade in mark("outscore", "coward", secret="plum").grades]
    [False]
    """
    task, paths = as_challenge(challenge), (as_path("grades", grades), as_path("csv", csv))
    if paths[0] and paths[0].suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise BadArgument("it is written as CSV, so its name must end in .csv", "grades")
    if secret is not None and not (isinstance(secret, str) and secret.strip()):
        raise BadArgument("it must be a word", "secret")
    if secret and not (task.scatter or task.turn or task.scene.objects is None):
        reporter().problems(task.name, [Problem(NO_LUCK, severity="warning")])
    field, refused = EntryList(task.body), []
    for answer in as_list("answers", answers):
        try:
            if isinstance(answer, Vehicle):
                field.take_vehicle(answer, answer.name)
            else:
                field.gather(os.fspath(answer))
        except InputError as error:
            refused.append(error)
    if refused and not field.found:
        raise refused[0]
    field.left_out += refused
    for each in field.left_out:
        reporter().problems(each.source, errors_in(each.problems))
    for remark in field.remarks:
        reporter().note(remark)
    check_outputs(paths, [*files_among(challenge), *field.files])
    grader = Grader(Marking(task, field, secret))

    def finish() -> Gradebook:
        book = grader.gradebook()
        is_whole = all(grade.points is not None for grade in book.grades)
        if paths[0] and (is_whole or not os.path.isfile(paths[0])):
            write_bytes(paths[0], grades_csv(book))
        if paths[1]:
            write_bytes(paths[1], marks_csv(grader.marking.marks()))
        return book

    return play_reported(grader.marking, checked(WORKERS, workers), finish)
