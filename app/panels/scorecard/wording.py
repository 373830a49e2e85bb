"""A scorecard's reading, in the words that its strip shows."""

from typing import NamedTuple

from braitenberg.nodes.declare.wording import counted
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.evaluation.estimates import estimate_text
from braitenberg.sim.evaluation.rating import RATED_TICKS, Verdict, yardstick_of
from braitenberg.sim.evaluation.scorecard import Change, ScorecardReading

LAST_EDIT, SAVED = "last edit", "saved"
MARKS = {
    Verdict.BETTER: ("▲", "motors"),
    Verdict.MAYBE_BETTER: ("△", "motors"),
    Verdict.MAYBE_WORSE: ("▽", "warning"),
    Verdict.WORSE: ("▼", "error"),
}


class Words(NamedTuple):
    """The headline, what the last edit did and its colour, and the small print on each side."""

    headline: str
    edit: str = ""
    edit_role: str = "dim"
    figures: str = ""
    since_saved: str = ""


def words_for(reading: ScorecardReading, scene: Scene, terms: str) -> Words:
    yardstick, card = yardstick_of(scene), reading.card
    rating = f"{yardstick.title} {yardstick.text(card.rating)}"
    meaning = "" if scene.measure else f" ({yardstick.meaning})"
    games = f"{counted(card.rating.count, 'game')}, {terms}"
    words = (
        Words(reading.ladder.headline, figures=f"{rating}{meaning} in {games}")
        if reading.ladder
        else Words(rating, figures=f"In {games}")
    )
    if saved := reading.changes.get(SAVED):
        verdict = f"{saved.verdict.value} than saved" if saved.verdict in MARKS else ""
        words = words._replace(since_saved=verdict)
    if edit := reading.changes.get(LAST_EDIT):
        return words._replace(
            edit=_edit_text(edit, scene), edit_role=MARKS.get(edit.verdict, ("", "dim"))[1]
        )
    return words


def _edit_text(edit: Change, scene: Scene) -> str:
    if edit.verdict not in MARKS:
        return "Last edit: " + (
            "no clear change" if edit.verdict is Verdict.UNCHANGED else "too early to say"
        )
    size = yardstick_of(scene).text(edit.figures.rating).lstrip("−")
    return f"{MARKS[edit.verdict][0]} {size} from your last edit"


def help_for(reading: ScorecardReading | None, scene: Scene) -> str:
    """What the rating is, and the figures that the strip has no room for."""
    yardstick = yardstick_of(scene)
    length = "this scene" if scene.measure else f"{RATED_TICKS:,} ticks with unlimited lives"
    lines = [
        f"The rating is {yardstick.meaning}, in games of {length}. Each ± is a 95% interval. "
        "Rivals and earlier versions play the same seeds."
    ]
    if reading and (reading.card.points.mean or reading.card.deaths.mean):
        points, deaths = (
            estimate_text(reading.card.points, 0),
            estimate_text(reading.card.deaths, 2),
        )
        lines.append(f"Points {points}, deaths {deaths}.")
    if saved := reading and reading.changes.get(SAVED):
        lines.append(f"Since it was saved: {yardstick.text(saved.figures.rating, signed=True)}.")
    for rung in reading.ladder.rungs[::-1] if reading and reading.ladder else ():
        lines.append(f"Against {rung.title}: {yardstick.text(rung.lead, signed=True)}")
    return "\n".join(lines)
