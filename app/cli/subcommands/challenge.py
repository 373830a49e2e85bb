"""`braitenberg challenge`: list the challenges, show one, or mark answers to it."""

from collections.abc import Sequence
from typing import Any

from braitenberg.app.cli.terminal.output import print_json, tell
from braitenberg.app.cli.terminal.progress import print_table, until_interrupted
from braitenberg.nodes.declare.wording import counted, plain_line
from braitenberg.sim.api.marking import mark
from braitenberg.sim.challenges.challenge import Challenge
from braitenberg.sim.challenges.challenge_file import built_ins, load_challenge
from braitenberg.sim.challenges.goals import task_text
from braitenberg.sim.challenges.mark_tables import MARK_COLUMNS, mark_rows, summary_of
from braitenberg.sim.evaluation.columns import Column
from braitenberg.sim.evaluation.hand_ins import is_zip
from braitenberg.sim.grading.grade_tables import GRADE_COLUMNS


def _outline(challenge: Challenge) -> dict[str, object]:
    return {
        "title": challenge.name,
        "body": challenge.body,
        "brief": challenge.brief,
        "goals": list(map(task_text, challenge.goals)),
        "parts": challenge.parts,
        "par": challenge.par,
    }


def list_challenges(as_json: bool) -> None:
    challenges = built_ins()
    if as_json:
        print_json([{"name": name, **_outline(each)} for name, each in challenges.items()])
    else:
        rows = ((name, each.name, each.body, str(each.par)) for name, each in challenges.items())
        print_table(("Name", "Title", "Body", "Par"), (False, False, False, True), rows)


def describe(source: str, as_json: bool) -> None:
    challenge = load_challenge(source)
    if as_json:
        print_json(_outline(challenge))
        return
    parts = "all" if challenge.parts is None else ", ".join(challenge.parts)
    goals = (f"Goal: {task_text(goal)}." for goal in challenge.goals)
    terms = (
        f"{counted(challenge.games, 'game')} of {counted(challenge.ticks, 'tick')}. Parts: {parts}."
    )
    print(*map(plain_line, (challenge.name, challenge.brief, *goals, terms)), sep="\n")


def mark_answers(source: str, answers: list[str], as_json: bool, **options: Any) -> int:
    """Mark the answers, and return the exit status. An answer that fails is no error.

    A file that cannot be read is one.
    """
    book, status = until_interrupted(lambda: mark(source, answers, **options))
    if book is None:
        return status
    marking, marks = book._marking, book._marking.marks()
    for file in sorted({e.file for e in marking.field.entries} - {each.file for each in marks}):
        tell(f"{file}: not marked")
    if as_json:
        heading = {
            "challenge": book.challenge,
            "par": marking.challenge.par,
            "complete": not status,
        }
        print_json(heading | {"marks": list(mark_rows(marks)), "students": book._rows()})
    elif options["grades"] or any(map(is_zip, answers)) or any(g.id for g in book.grades):
        _print_rows(book._caption(), GRADE_COLUMNS, book.grades)
    else:
        _print_rows(summary_of(marking.challenge, marks), MARK_COLUMNS, marks)
        for grade in (each for each in book.grades if each.same_as):
            tell(f"{grade.student}: {grade.notes}")
    return status or int(bool(marking.field.left_out))


def _print_rows(summary: str, columns: Sequence[Column], rows: Sequence[Any]) -> None:
    print(plain_line(summary), end="\n\n")
    columns = [column for column in columns if column.is_shown(rows)]
    cells = ([column.text(each) for column in columns] for each in rows)
    print_table([c.title for c in columns], [c.number is not None for c in columns], cells)
