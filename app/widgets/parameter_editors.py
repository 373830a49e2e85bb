"""A widget for each kind of parameter. They hold no state: each shows a value and proposes one."""

import math
import re
from collections.abc import Container
from contextlib import suppress
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from braitenberg.app.theme.number_text import number_text, typed_number
from braitenberg.app.theme.safe_text import sentence
from braitenberg.app.widgets.controls import ComboBox, Slider, TickMenu
from braitenberg.app.widgets.labels import plain_label
from braitenberg.app.widgets.text_fields import NumberField, TextField, show_text
from braitenberg.nodes.declare.bodies import PX_PER_CM
from braitenberg.nodes.declare.parameters import (
    Choice,
    Choices,
    Flag,
    Number,
    Parameter,
    Points,
    Text,
)
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.formulas.parser import FormulaError, FormulaText
from braitenberg.nodes.runtime.percept import TICKS_PER_SECOND

FIELD_WIDTH, WIDE = 104, 140
MANY_OPTIONS, LONGEST_NUMBER = 12, 10
SECONDS = re.compile(r"(.*\d)\s*(?:s|secs?|seconds?)", re.IGNORECASE)


class Editor(QWidget):
    """The base of a widget that shows one parameter's value, and proposes another."""

    edited = Signal(object)
    """A finished change."""
    slid = Signal(object)
    """A change in the middle of a drag, which `released` ends."""
    released = Signal()
    refused = Signal(str)

    def __init__(self, parameter: Parameter) -> None:
        super().__init__()
        self.parameter = parameter
        self.value: Any = None
        self.row = QHBoxLayout(self)
        self.row.setContentsMargins(0, 0, 0, 0)
        self.row.setSpacing(12)

    def show_value(self, value: Any) -> None:
        self.value = value

    def show_mixed(self) -> None:
        """Show that several things are selected, and that their values differ."""

    def hand_in(self) -> None:
        """Propose whatever is being typed."""

    def propose(self, value: Any) -> None:
        try:
            self.edited.emit(self.parameter.read(value))
        except InputError as error:
            self.refused.emit(f"{self.parameter.title}: {error}.")

    def _add_control(self, control: QWidget, width: int | None = None) -> None:
        control.setAccessibleName(self.parameter.title)
        if width:
            control.setFixedWidth(width)
            self.row.addStretch()
        self.row.addWidget(control)
        self.setFocusProxy(control)


class TypedEditor(Editor):
    """An editor whose value is typed, and handed in on Enter or on leaving the field."""

    def __init__(self, parameter: Parameter) -> None:
        super().__init__(parameter)
        self.field = NumberField() if isinstance(parameter, Number) else TextField()
        self.field.editingFinished.connect(self.hand_in)

    def text_of(self, value: Any) -> str:
        raise NotImplementedError

    def parse(self, text: str) -> Any:
        raise NotImplementedError

    def show_value(self, value: Any) -> None:
        if value != self.value or not self.field.isModified():
            self.value = value
            show_text(self.field, self.text_of(value))

    def show_mixed(self) -> None:
        if not self.field.isModified():
            self.field.clear()
            self.field.setModified(False)
            self.field.setPlaceholderText("mixed")

    def hand_in(self) -> None:
        if self.field.isModified():
            self.field.setModified(False)
            self.propose(self.parse(self.field.text()))
            self.show_value(self.value)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.field.isModified():
            self.field.setText(self.text_of(self.value))
        event.ignore()


class NumberEditor(TypedEditor):
    """A field for a number, and if it is `sliding`, a slider that its form lays out."""

    def __init__(self, parameter: Number, sliding: bool = True) -> None:
        super().__init__(parameter)
        self._number, self._sliding = parameter, sliding
        self._unit = {"degrees": "°", "": ""}.get(parameter.unit, f" {parameter.unit}")
        self._usual, self._per_unit = parameter.usual_range, 1.0
        fine = min(0.01, 10 ** math.floor(math.log10((self._usual[1] - self._usual[0]) / 100)))
        self._step = 1.0 if parameter.unit or parameter.whole else fine
        self.field.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.slider = Slider(self)
        self.slider.setHidden(not sliding)
        if sliding:
            self.slider.setAccessibleName(f"{parameter.title} slider")
            self.slider.valueChanged.connect(self._on_slide)
            self.slider.sliderReleased.connect(self.released)
            self.slider.setObjectName("slim")
            self.field.setObjectName("value")
        self._add_control(self.field, FIELD_WIDTH if sliding and len(self._unit) < 8 else WIDE)

    def use_centimetres(self, wanted: bool) -> None:
        """Show and take a length in centimetres. Its value stays in pixels."""
        if self._number.unit == "px":
            self._unit, self._per_unit = (" cm", PX_PER_CM) if wanted else (" px", 1)

    def text_of(self, value: Any) -> str:
        if value is None:
            return self.parameter.null_means
        value = value if self._per_unit == 1 else value / self._per_unit
        text = number_text(value)
        text = (
            text
            if len(text) <= LONGEST_NUMBER
            else number_text(float(f"{value:.4g}") if abs(value) < 1000 else round(value))
        )
        return text + (self._unit.replace("ticks", "tick") if value == 1 else self._unit)

    def parse(self, text: str) -> Any:
        if self._number.unit == "ticks" and (seconds := SECONDS.fullmatch(text.strip())):
            with suppress(ValueError, OverflowError):
                return round(float(typed_number(seconds[1])) * TICKS_PER_SECOND)
        text = text.strip().removesuffix(self._unit.strip()).removesuffix(self._unit.strip(" s"))
        null = self.parameter.null_means
        if null and text.strip().lower() in (null, ""):
            return None
        number = typed_number(text)
        with suppress(ValueError):
            return number if self._per_unit == 1 else float(number) * self._per_unit
        return number

    def show_value(self, value: Any) -> None:
        super().show_value(value)
        if value is None or not self._sliding or self.slider.isSliderDown():
            return
        # The slider covers the usual values, and stretches to take in an unusual one.
        low, high = self._usual
        if not low <= value <= high:
            reach = 1.5 * abs(value)
            low = min(low, -reach) if low < 0 else low
            high = max(high, reach)
        low, high = max(low, self._number.low), min(high, self._number.high)
        with QSignalBlocker(self.slider):
            self.slider.setRange(math.ceil(low / self._step), math.floor(high / self._step))
            self.slider.setValue(round(value / self._step))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        way = {Qt.Key.Key_Up.value: 1, Qt.Key.Key_Down.value: -1}.get(event.key())
        if way is None or self.value is None:
            super().keyPressEvent(event)
            return
        self.hand_in()
        times = 10 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
        value = round(self.value + way * times * self._step, 9)
        self.propose(min(max(value, self._number.low), self._number.high))

    def hand_in(self) -> None:
        self.slider.setSliderDown(False)
        super().hand_in()

    def _on_slide(self, position: int) -> None:
        self.slid.emit(self.parameter.read(round(position * self._step, 9)))


class PointsEditor(TypedEditor):
    """A field for a list of points, like `0 0; 0.5 1`."""

    def __init__(self, parameter: Points) -> None:
        super().__init__(parameter)
        self.field.setPlaceholderText("0 0; 0.5 1; 1 0")
        self._add_control(self.field)

    def text_of(self, value: Any) -> str:
        return "; ".join(f"{number_text(x)} {number_text(y)}" for x, y in value or ())

    def parse(self, text: str) -> Any:
        pairs = [pair.replace(", ", " ").split() for pair in text.split(";") if pair.strip()]
        return [[typed_number(word) for word in pair] for pair in pairs]


class TextEditor(TypedEditor):
    """A field for a line of text."""

    def __init__(self, parameter: Text) -> None:
        super().__init__(parameter)
        self._add_control(self.field)

    def text_of(self, value: Any) -> str:
        return " ".join(str(value or "").splitlines())

    def parse(self, text: str) -> Any:
        return text


class FormulaEditor(TextEditor):
    """A field for a formula. A bad one stays to be mended, with its fault marked and explained."""

    def __init__(self, parameter: FormulaText) -> None:
        super().__init__(parameter)
        self.fault = plain_label(style="error", wrap=True)
        self.fault.hide()
        self.field.textEdited.connect(self.fault.hide)
        self.row.removeWidget(self.field)
        column = QVBoxLayout()
        column.setSpacing(2)
        column.addWidget(self.field)
        column.addWidget(self.fault)
        self.row.addLayout(column)

    def show_value(self, value: Any) -> None:
        super().show_value(value)
        if not self.field.isModified():
            self.fault.hide()

    def hand_in(self) -> None:
        if not self.field.isModified():
            return
        try:
            self.parameter.read(text := self.field.text())
        except FormulaError as error:
            self.field.setSelection(min(error.at, len(text) - 1), 1)
            self.fault.setText(sentence(str(error)))
            self.fault.show()
            self.refused.emit(f"{sentence(str(error))}. It is not applied.")
        else:
            super().hand_in()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        self.show_value(self.value)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.field.isModified():
            event.accept()  # the keyboard stays at the fault


class ChoiceEditor(Editor):
    """A drop-down list for one of several options."""

    def __init__(self, parameter: Choice, width: int) -> None:
        super().__init__(parameter)
        self.box = ComboBox()
        self.box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for index, (option, help_) in enumerate(parameter.options.items()):
            self.box.addItem(option)
            self.box.setItemData(index, sentence(help_), Qt.ItemDataRole.ToolTipRole)
        self.box.textActivated.connect(self.propose)
        self._add_control(self.box, width)

    def show_value(self, value: Any) -> None:
        super().show_value(value)
        self.box.setCurrentText(value)

    def show_mixed(self) -> None:
        self.box.setPlaceholderText("mixed")
        self.box.setCurrentIndex(-1)


class ChoicesEditor(Editor):
    """A button whose menu ticks any of several options."""

    def __init__(self, parameter: Choices) -> None:
        super().__init__(parameter)
        self._choices = parameter
        self.button = QPushButton(autoDefault=False)
        self.button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        menu = TickMenu(self.button)
        if len(parameter.options) > MANY_OPTIONS:
            menu.addAction("Tick all").setData(True)
            menu.addAction("Tick none").setData(False)
            menu.addSeparator()
        self.options = {name: menu.addAction(text) for name, text in parameter.options.items()}
        for action in self.options.values():
            action.setCheckable(True)
        menu.triggered.connect(self._on_toggle)
        self.button.setMenu(menu)
        self._add_control(self.button, WIDE)

    def show_value(self, value: Any) -> None:
        super().show_value(value)
        chosen = self._choices.implied if value is None else value
        for name, action in self.options.items():
            action.setChecked(name in chosen)
        names = [a.text() for a in self.options.values() if a.isChecked() and a.isVisible()]
        summary = names[0] if len(names) == 1 else f"{len(names)} kinds" if names else "nothing"
        self.button.setText(self._choices.implied_title if value is None else summary)

    def limit_to(self, names: Container[str]) -> None:
        for name, action in self.options.items():
            action.setVisible(name in names)

    def show_mixed(self) -> None:
        self.button.setText("mixed")

    def _on_toggle(self, picked: QAction) -> None:
        for action in () if picked.isCheckable() else self.options.values():
            action.setChecked(picked.data() and action.isVisible())
        chosen = tuple(name for name, action in self.options.items() if action.isChecked())
        offered = tuple(name for name in chosen if self.options[name].isVisible())
        usual = tuple(name for name in self._choices.implied if self.options[name].isVisible())
        self.propose(None if offered == usual else offered)


class FlagEditor(Editor):
    """A tick box for a yes or a no."""

    def __init__(self, parameter: Flag) -> None:
        super().__init__(parameter)
        self.box = QCheckBox()
        self.box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.box.clicked.connect(self._on_click)
        self._add_control(self.box, FIELD_WIDTH)

    def show_value(self, value: Any) -> None:
        super().show_value(value)
        self.box.setChecked(bool(value))
        self.box.setText("yes" if value else "no")

    def show_mixed(self) -> None:
        self.box.setText("mixed")

    def _on_click(self) -> None:
        self.propose(self.box.isChecked())


def editor_for(parameter: Parameter, sliding: bool = True) -> Editor | None:
    """The editor that suits a parameter, or `None` for a table that needs more than a row."""
    match parameter:
        case Number():
            return NumberEditor(parameter, sliding)
        case Choices():
            return ChoicesEditor(parameter)
        case Choice():
            return ChoiceEditor(parameter, WIDE)
        case Flag():
            return FlagEditor(parameter)
        case FormulaText():
            return FormulaEditor(parameter)
        case Text():
            return TextEditor(parameter)
        case Points():
            return PointsEditor(parameter)
    return None
