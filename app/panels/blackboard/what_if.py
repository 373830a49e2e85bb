"""A blackboard's facts as sliders. They follow the game until one is moved, and never touch it."""

from collections.abc import Mapping

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLabel, QPushButton, QWidget

from braitenberg.app.theme.number_text import signal_text
from braitenberg.app.theme.safe_text import elided
from braitenberg.app.widgets.controls import Slider
from braitenberg.app.widgets.labels import plain_label, restyle
from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.declare.spans import Span
from braitenberg.nodes.parts.blackboard.analysis import relevant_span

STEPS = 200


def slider_span(params: Params, fact: str, now: float = 0.0) -> Span:
    """The ends of a fact's slider.

    A fact that the rules take for a yes or a no runs from 0 to 1, until it is seen beyond.
    """
    conditions = [each for rule in params["rules"] for each in rule["when"] if each["fact"] == fact]
    if 0 <= now <= 1 and all(map(_asks_yes_or_no, conditions)):
        return Span(0.0, 1.0)
    return relevant_span(params, fact, now)


def _asks_yes_or_no(condition: Params) -> bool:
    """Whether a condition treats its fact as a yes or a no.

    Only a value above 1 would turn `> 1` or `<= 1`.
    """
    return condition["value"] == 0 or (
        condition["value"] == 1 and condition["test"] not in (">", "<=")
    )


class WhatIf(QWidget):
    """A slider for each fact, for supposing that it had another value."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.supposed: dict[str, float] = {}
        self.spans: dict[str, Span] = {}
        self.sliders: dict[str, Slider] = {}
        self._rows: list[tuple[QLabel, Slider, QLabel]] = []
        self._params: Params = {}
        self.back = QPushButton("Back to the game's facts")
        self.back.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.back.clicked.connect(self._forget)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setColumnStretch(1, 1)
        self._grid.addWidget(self.back, 0, 0, 1, 3)
        self.setStatusTip("Move a slider to see what it would decide. The game is not affected.")

    def show_facts(self, params: Params, live: Mapping[str, float]) -> dict[str, float]:
        """Move the sliders, and return the facts with the supposed ones in their places."""
        if params is not self._params:
            self._take_up(params)
        facts = {**live, **self.supposed}
        for (name, value), (_, slider, figure) in zip(facts.items(), self._rows, strict=False):
            if not self.spans[name].low <= value <= self.spans[name].high:
                self.spans[name] = slider_span(params, name, value)
            low, high = self.spans[name]
            with QSignalBlocker(slider):
                slider.setValue(round(STEPS * (value - low) / (high - low)))
            figure.setText(signal_text(value))
            restyle(figure, "step" if name in self.supposed else "")
        self.back.setEnabled(bool(self.supposed))
        return facts

    def _take_up(self, params: Params) -> None:
        self._params, names = params, params["facts"]
        self.supposed = {name: value for name, value in self.supposed.items() if name in names}
        self.spans = {name: slider_span(params, name) for name in names}
        while len(self._rows) < len(names):
            self._add_row()
        for at, row in enumerate(self._rows):
            for widget in row:
                widget.setVisible(at < len(names))
        self.sliders = {name: row[1] for name, row in zip(names, self._rows, strict=False)}
        for name, (label, slider, _) in zip(names, self._rows, strict=False):
            label.setText(elided(name, self.font(), 80))
            slider.setAccessibleName(f"What if {name}")

    def _add_row(self) -> None:
        slider, figure = Slider(), plain_label()
        slider.setRange(0, STEPS)
        slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        slider.valueChanged.connect(self._on_slide)
        figure.setFixedSize(44, 20)
        self._rows.append((plain_label(), slider, figure))
        for column, widget in enumerate(self._rows[-1]):
            self._grid.addWidget(widget, len(self._rows), column)
        self._grid.setRowStretch(len(self._rows), 0)
        self._grid.setRowStretch(len(self._rows) + 1, 1)

    def _on_slide(self, step: int) -> None:
        name = next(name for name, slider in self.sliders.items() if slider is self.sender())
        low, high = self.spans[name]
        self.supposed[name] = round(low + (high - low) * step / STEPS, 9)
        self.changed.emit()

    def _forget(self) -> None:
        self.supposed = {}
        self.changed.emit()
