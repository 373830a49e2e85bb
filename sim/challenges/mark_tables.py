"""A challenge's marks as JSON, as CSV, and as the columns that people read."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from braitenberg.sim.challenges.challenge import Challenge
from braitenberg.sim.challenges.goals import GOALS
from braitenberg.sim.challenges.marking import Mark, figure
from braitenberg.sim.evaluation.csv_export import csv_bytes
from braitenberg.sim.evaluation.tournament_tables import Column

MARK_COLUMNS = (
    Column("File", lambda m: m.file),
    Column("Author", lambda m: m.vehicle.author if m.vehicle else "", optional=True),
    Column("Result", lambda m: "✓ pass" if m.passed else "✗ fail"),
    Column(
        "Measure",
        lambda m: figure(m.findings[0].measure) if m.findings else "",
        lambda m: m.findings[0].measure if m.findings else np.nan,
    ),
    Column("Nodes", lambda m: "" if m.nodes is None else f"{m.nodes:,}", lambda m: m.nodes or 0),
    Column("Reason", lambda m: " ".join(m.reasons), optional=True),
)


def summary_of(challenge: Challenge, marks: Sequence[Mark]) -> str:
    passed = f"{sum(mark.passed for mark in marks):,} of {len(marks):,} pass"
    measured = GOALS[challenge.goals[0]["kind"]].measured
    return f"{challenge.name}: {passed}. The measure is {measured}."


def mark_rows(marks: Sequence[Mark]) -> Iterator[dict[str, Any]]:
    for mark in marks:
        telling = mark.telling
        yield {
            "file": mark.file,
            "name": mark.vehicle.name if mark.vehicle else "",
            "author": mark.vehicle.author if mark.vehicle else "",
            "passed": mark.passed,
            "measure": mark.findings[0].measure if mark.findings else None,
            "nodes": mark.nodes,
            "failing_seed": telling.seed if telling and not telling.met else None,
            "reason": " ".join(mark.reasons),
        }


def marks_csv(marks: Sequence[Mark]) -> bytes:
    header = ("file", "name", "author", "result", "measure", "nodes", "failing_seed", "reason")
    rows = (row | {"result": "pass" if row["passed"] else "fail"} for row in mark_rows(marks))
    return csv_bytes(header, ([row[key] for key in header] for row in rows))
