"""`braitenberg challenge`: list the challenges, show one, or mark answers to it."""

from pathlib import Path

from braitenberg.app.cli.terminal.output import print_json, tell, tell_problems
from braitenberg.app.cli.terminal.progress import INTERRUPTED, play_with_progress, print_table
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.declare.wording import counted, plain_line
from braitenberg.sim.challenges.challenge import Challenge
from braitenberg.sim.challenges.challenge_file import built_ins, challenge_warnings, load_challenge
from braitenberg.sim.challenges.goals import task_text
from braitenberg.sim.challenges.mark_tables import MARK_COLUMNS, mark_rows, marks_csv, summary_of
from braitenberg.sim.challenges.marking import Marking
from braitenberg.sim.evaluation.entries import EntryList
from braitenberg.sim.outputs import check_outputs
from braitenberg.vehicles.io.storage import write_bytes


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


def mark(
    source: str, answers: list[str], workers: int | None, csv: Path | None, as_json: bool
) -> int:
    """Mark the answers, and return the exit status. An answer that fails is no error.

    A file that cannot be read is one.
    """
    challenge = load_challenge(source)
    tell_problems(source, challenge_warnings(challenge))
    field = EntryList(challenge.body)
    for answer in answers:
        try:
            field.gather(answer)
        except InputError as error:
            field.left_out.append(error)
    for line in (*map(str, field.left_out), *map(plain_line, field.remarks)):
        tell(line)
    check_outputs([csv], [source, *field.files])
    marking = Marking(challenge, field)
    complete = play_with_progress(marking, workers)
    marks = marking.marks()
    for file in sorted({entry.file for entry in field.entries} - {each.file for each in marks}):
        tell(f"{file}: not marked")
    if as_json:
        heading = {"challenge": challenge.name, "par": challenge.par, "complete": complete}
        print_json(heading | {"marks": list(mark_rows(marks))})
    else:
        print(plain_line(summary_of(challenge, marks)), end="\n\n")
        columns = [column for column in MARK_COLUMNS if column.is_shown(marks)]
        rows = ([column.text(each) for column in columns] for each in marks)
        print_table([c.title for c in columns], [c.number is not None for c in columns], rows)
    if csv:
        write_bytes(csv, marks_csv(marks))
    return int(bool(field.left_out)) if complete else INTERRUPTED
