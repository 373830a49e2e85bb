"""A blackboard's reasoning at a glance: the rules that fired, the priorities, and the scores."""

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from braitenberg.app import theme
from braitenberg.app.theme.number_text import number_text, signal_text
from braitenberg.app.theme.safe_text import elided
from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.parts.blackboard.analysis import impacts_of
from braitenberg.nodes.parts.blackboard.tables import names_in

ROW, NAME_WIDTH, FIGURE_WIDTH, GAP = 21, 84, 40, 18


class Reasoning(NamedTuple):
    """One decision: which rules fired, the goals' priorities, and the want that runs."""

    fired: tuple[bool, ...]
    priorities: tuple[float, ...]
    running: int
    """The want's index, or −1."""


def rule_text(rule: Params) -> str:
    def condition(each: Params) -> str:
        times = f" × {each['times']}" if each["times"] else ""
        return f"{each['fact']} {each['test']} {number_text(each['value'])}{times}"

    when = (" or " if rule["join"] == "any" else " and ").join(map(condition, rule["when"]))
    effects = ", ".join(f"{goal} × {number_text(by)}" for goal, by in rule["multiply"].items())
    lead = ["otherwise"] if rule["otherwise"] else []
    if when:
        lead.append(f"if {when}")
    return f"{' '.join(lead) or 'always'}: {effects or 'nothing'}"


class ReasoningView(QWidget):
    """The bars and rules that explain one decision."""

    def __init__(self) -> None:
        super().__init__()
        self.params: Params = {}
        self.reasoning: Reasoning | None = None
        self.setAccessibleName("Workings")

    def show_reasoning(self, params: Params, reasoning: Reasoning | None) -> None:
        if params is not self.params or reasoning != self.reasoning:
            self.params, self.reasoning = params, reasoning
            rows = len(params["rules"]) + max(len(params["goals"]), len(params["wants"])) + 3
            self.setMinimumHeight(ROW * rows)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.reasoning is None:
            return
        split = (self.width() - GAP) * 0.4
        with QPainter(self) as painter:
            self._paint_priorities(painter, self.reasoning, split)
            self._paint_scores(painter, self.reasoning, split + GAP)
            self._paint_rules(painter, self.reasoning)

    def _paint_priorities(self, painter: QPainter, reasoning: Reasoning, width: float) -> None:
        self._heading(painter, "Priorities", 0, 0)
        shares = np.diag(reasoning.priorities)
        for at, goal in enumerate(names_in(self.params, "goals")):
            line = QRectF(0, ROW * (at + 1), width, ROW)
            self._bar(painter, line, goal, theme.series_role(at), shares[at], (0, 1))

    def _paint_scores(self, painter: QPainter, reasoning: Reasoning, left: float) -> None:
        self._heading(painter, "Scores, by goal", left, 0)
        shares = impacts_of(self.params) * reasoning.priorities
        lowest = shares.clip(max=0).sum(axis=1).min()
        highest = max(shares.clip(min=0).sum(axis=1).max(), 1.0)
        for at, want in enumerate(names_in(self.params, "wants")):
            line = QRectF(left, ROW * (at + 1), self.width() - left, ROW)
            if at == reasoning.running:
                painter.fillRect(line, theme.blend("accent", "panel", 0.35))
            self._bar(painter, line, want, "text", shares[at], (lowest, highest))

    def _paint_rules(self, painter: QPainter, reasoning: Reasoning) -> None:
        top = ROW * (max(len(reasoning.priorities), len(self.params["wants"])) + 1.4)
        self._heading(painter, "Rules", 0, top)
        for at, rule in enumerate(self.params["rules"]):
            mark, role = ("●", "text") if reasoning.fired[at] else ("○", "dim")
            line = QRectF(0, top + ROW * (at + 1), self.width(), ROW)
            self._words(painter, line, f"{mark}  {at + 1}. {rule_text(rule)}", role)

    def _heading(self, painter: QPainter, text: str, x: float, y: float) -> None:
        painter.setFont(theme.font(theme.TINY, bold=True))
        painter.setPen(theme.colour("dim"))
        painter.drawText(QRectF(x, y, 200, ROW), Qt.AlignmentFlag.AlignVCenter, text.upper())

    def _words(self, painter: QPainter, box: QRectF, text: str, role: str) -> None:
        painter.setFont(theme.font(12))
        painter.setPen(theme.colour(role))
        painter.drawText(
            box, Qt.AlignmentFlag.AlignVCenter, elided(text, theme.font(12), box.width())
        )

    def _bar(
        self,
        painter: QPainter,
        line: QRectF,
        name: str,
        role: str,
        shares: np.ndarray,
        span: tuple[float, float],
    ) -> None:
        """Paint a named total as a bar, with a piece for each goal.

        What adds to it is stacked to the right of zero, and what takes away to the left.
        """
        self._words(painter, QRectF(line.left() + 3, line.top(), NAME_WIDTH - 6, ROW), name, role)
        track = line.adjusted(NAME_WIDTH, 4, -FIGURE_WIDTH - 4, -4)
        self._words(
            painter,
            QRectF(track.right() + 6, line.top(), FIGURE_WIDTH, ROW),
            signal_text(float(shares.sum())),
            "text",
        )
        painter.fillRect(track, theme.colour("field"))
        scale = track.width() / (span[1] - span[0])
        zero = track.left() - span[0] * scale
        ends = {True: zero, False: zero}
        for goal, share in enumerate(shares.tolist()):
            start, ends[share > 0] = ends[share > 0], ends[share > 0] + share * scale
            piece = QRectF(start, track.top(), share * scale, track.height()).normalized()
            painter.fillRect(piece, theme.colour(theme.series_role(goal)))
        painter.setPen(theme.pen("dim", 0))
        painter.drawLine(QLineF(zero, line.top() + 2, zero, line.bottom() - 2))
