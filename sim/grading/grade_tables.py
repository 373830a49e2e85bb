"""A gradebook as CSV, and as the columns that people read."""

from pathlib import Path

from braitenberg.sim.evaluation.columns import Column
from braitenberg.sim.evaluation.csv_export import csv_bytes
from braitenberg.sim.grading.gradebook import Grade, Gradebook, result_of

SIGNS = {"pass": "✓ ", "fail": "✗ "}


def _points_text(grade: Grade) -> str:
    return "" if grade.points is None else f"{grade.points:g} of {grade.out_of}"


GRADE_COLUMNS = (
    Column("Student", lambda g: g.student),
    Column("Id", lambda g: g.id, optional=True),
    Column("Points", _points_text, lambda g: g.points or 0.0),
    Column("Result", lambda g: SIGNS.get(result_of(g), "") + result_of(g)),
    Column("File", lambda g: Path(g.file).name),
    Column("Notes", lambda g: g.notes, optional=True),
    Column("Feedback", lambda g: g.feedback),
)


def grades_csv(book: Gradebook) -> bytes:
    """A whole number of points has no decimals, and an id that is a number stays one."""
    rows = book._rows()
    for row in rows:
        row |= {key: int(v) for key, v in row.items() if isinstance(v, float) and v == int(v)}
        row["id"] = int(row["id"]) if row["id"].isdecimal() and len(row["id"]) < 12 else row["id"]
    return csv_bytes(rows[0] if rows else ("student", "points", "out_of"), map(dict.values, rows))
