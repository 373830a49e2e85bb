"""A tournament's outcome as JSON, as CSV, and as the columns that people read."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from braitenberg.nodes.declare.problems import errors_in
from braitenberg.nodes.declare.wording import counted
from braitenberg.sim.evaluation.columns import Column
from braitenberg.sim.evaluation.csv_export import csv_bytes
from braitenberg.sim.evaluation.estimates import (
    decimals_for,
    estimate,
    estimate_text,
    figure_text,
    finite_or_none,
)
from braitenberg.sim.evaluation.standings import Standing
from braitenberg.sim.evaluation.tournament import Tournament, is_complete, is_unarmed


def ten_lives_text(standing: Standing) -> str:
    return f"{standing.ten_lives:,} of {len(standing.games):,}" if standing.ten_lives else ""


def has_points(standing: Standing) -> bool:
    """Whether its score is worth a cell. Beside a measure, one of nothing is not."""
    return not standing.measure or standing.high_score > 0


def measure_text(standing: Standing) -> str:
    figure = standing.measure
    return estimate_text(figure, decimals_for(figure.mean)) if figure else ""


def high_score_text(standing: Standing) -> str:
    if not has_points(standing):
        return ""
    return figure_text(standing.high_score) if standing.games else "–"


def notes_on(standing: Standing) -> str:
    notes = []
    if standing.too_close:
        notes.append(f"too close to call with no. {standing.place + 1}")
    if places := standing.same_wiring:
        notes.append(f"same wiring as no. {', '.join(map(str, places))}")
    if is_unarmed(standing.vehicle) and not standing.measure:
        notes.append("no cannon")
    return "; ".join(notes)


STANDING_COLUMNS = (
    Column("No.", lambda s: f"≈ {s.place}" if s.too_close else str(s.place), lambda s: s.place),
    Column("Vehicle", lambda s: s.vehicle.name),
    Column("Author", lambda s: s.vehicle.author, optional=True),
    Column("File", lambda s: s.file, optional=True),
    Column("Measure", measure_text, lambda s: s.measure.mean if s.measure else 0, optional=True),
    Column(
        "Mean score",
        lambda s: estimate_text(s.score) if has_points(s) else "",
        lambda s: s.score.mean,
        optional=True,
    ),
    Column("Ten lives", ten_lives_text, lambda s: s.ten_lives, optional=True),
    Column(
        "Ticks to ten",
        lambda s: estimate_text(s.ticks_to_ten_lives) if s.ten_lives else "",
        lambda s: s.ticks_to_ten_lives.mean,
        optional=True,
    ),
    Column("Mean ticks", lambda s: estimate_text(s.ticks), lambda s: s.ticks.mean),
    Column("High score", high_score_text, lambda s: s.high_score, optional=True),
    Column("Notes", notes_on, optional=True),
)
STANDINGS_LEGEND = "± is a 95% interval, and ≈ is too close to call with the next."


def heading_of(tournament: Tournament, running: bool = False) -> str:
    """The line above the standings: the seed, the rules, and whether it was cut short."""
    text = f"Seed {tournament.seed}, {tournament.conditions}."
    if running or is_complete(tournament):
        return text
    played = sum(len(standing.games) for standing in tournament.standings)
    planned = counted(tournament.games * len(tournament.standings), "game")
    return f"{text} Stopped after {played:,} of {planned}."


def tournament_data(tournament: Tournament) -> dict[str, Any]:
    return {
        "seed": tournament.seed,
        "terms": tournament.conditions,
        "complete": is_complete(tournament),
        "standings": [
            {
                "name": each.vehicle.name,
                "author": each.vehicle.author,
                "file": each.file,
                **(_measure_data(each) if tournament.scene.measure else {}),
                "mean_score": finite_or_none(each.score.mean),
                "score_margin": finite_or_none(each.score.margin),
                "high_score": each.high_score,
                "mean_ticks": finite_or_none(each.ticks.mean),
                "ticks_margin": finite_or_none(each.ticks.margin),
                "ten_lives": each.ten_lives,
                "ticks_to_ten_lives": finite_or_none(each.ticks_to_ten_lives.mean),
                "ticks_to_ten_lives_margin": finite_or_none(each.ticks_to_ten_lives.margin),
                "too_close": each.too_close,
                "same_wiring": each.same_wiring,
                "games": [asdict(game) for game in each.games],
            }
            for each in tournament.standings
        ],
        "left_out": [
            {"file": error.source, "problems": list(map(str, errors_in(error.problems)))}
            for error in tournament.left_out
        ],
    }


def _measure_data(standing: Standing) -> dict[str, float | None]:
    figure = standing.measure or estimate(())
    return {
        "mean_measure": finite_or_none(figure.mean),
        "measure_margin": finite_or_none(figure.margin),
    }


def games_csv(tournament: Tournament) -> bytes:
    measured = bool(tournament.scene.measure)
    header = "place name author file game seed score ticks deaths end life_ticks killed_by"
    rows = (
        (
            *(each.place, each.vehicle.name, each.vehicle.author, each.file, number),
            *(game.seed, game.score, game.ticks, game.deaths, game.end),
            *(_joined(game.life_ticks), _joined(game.killed_by)),
            *(game.shots_fired, game.shots_hit),
            *[game.measure] * measured,
        )
        for each in tournament.standings
        for number, game in enumerate(each.games, 1)
    )
    return csv_bytes([*header.split(), "shots_fired", "shots_hit", *["measure"] * measured], rows)


def _joined(log: Sequence[int | str]) -> int | str:
    return log[0] if len(log) == 1 else " | ".join(map(str, log))


def standings_csv(tournament: Tournament) -> bytes:
    standings = tournament_data(tournament)["standings"]
    rows = [
        {"place": each.place, **row, "games": len(each.games), "notes": notes_on(each)}
        | {"seed": tournament.seed, "terms": tournament.conditions}
        for each, row in zip(tournament.standings, standings, strict=True)
    ]
    header = [key for key in rows[0] if key not in ("too_close", "same_wiring")]
    return csv_bytes(header, ([row[key] for key in header] for row in rows))
