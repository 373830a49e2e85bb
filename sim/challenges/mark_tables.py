"""A challenge's marks as JSON, as CSV, and as the columns that people read."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from braitenberg.sim.challenges.challenge import Challenge
from braitenberg.sim.challenges.goals import GOALS
from braitenberg.sim.challenges.marking import Mark, measure_text
from braitenberg.sim.evaluation.columns import Column
from braitenberg.sim.evaluation.csv_export import csv_bytes

MARK_COLUMNS = (
    Column("File", lambda m: m.file),
    Column("Author", lambda m: m.vehicle.author if m.vehicle else "", optional=True),
    Column("Result", lambda m: "✓ pass" if m.passed else "✗ fail"),
    Column(
        "Measure",
        lambda m: measure_text(m.goal_results[0].measure) if m.goal_results else "",
        lambda m: m.goal_results[0].measure if m.goal_results else np.nan,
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
        headline = mark.headline_result
        yield {
            "file": mark.file,
            "name": mark.vehicle.name if mark.vehicle else "",
            "author": mark.vehicle.author if mark.vehicle else "",
            "passed": mark.passed,
            "measure": mark.goal_results[0].measure if mark.goal_results else None,
            "nodes": mark.nodes,
            "failing_seed": headline.seed if headline and not headline.met else None,
            "reason": " ".join(mark.reasons),
        }


def marks_csv(marks: Sequence[Mark]) -> bytes:
    header = ("file", "name", "author", "result", "measure", "nodes", "failing_seed", "reason")
    rows = (row | {"result": "pass" if row["passed"] else "fail"} for row in mark_rows(marks))
    return csv_bytes(header, ([row[key] for key in header] for row in rows))
