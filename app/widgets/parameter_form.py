"""Rows of editors, each with its parameter's title and range."""

from collections.abc import Container, Iterable, Sequence
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QWidget

from braitenberg.app import theme
from braitenberg.app.widgets.labels import plain_label
from braitenberg.app.widgets.parameter_editors import Editor, editor_for
from braitenberg.nodes.declare.parameters import Number, Parameter, Params


def range_text(parameter: Parameter) -> str:
    if not isinstance(parameter, Number) or parameter.high > 1e6:
        return ""
    if parameter.low == -parameter.high:
        text = f"±{parameter.high:,.16g}"
    else:
        text = f"{parameter.low:,.16g}…{parameter.high:,.16g}"
    return text.replace(",", "\u202f")  # a comma would be copied where it means a decimal point


class ParameterForm(QWidget):
    """A row for each parameter, which reports changes by the parameter's name."""

    edited = Signal(str, object)
    slid = Signal(str, object)
    released = Signal()
    refused = Signal(str)

    def __init__(
        self, parameters: Iterable[Parameter], sliding: bool = True, ranges: bool = True
    ) -> None:
        super().__init__()
        self._ranges = ranges
        self.editors: dict[str, Editor] = {}
        self._labels: dict[str, QWidget] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(4)
        self._grid.setColumnStretch(1, 1)
        for parameter in parameters:
            if editor := editor_for(parameter, sliding):
                self._add_row(parameter, editor)

    def show_values(self, values: Params, mixed: Container[str] = ()) -> None:
        for name, editor in self.editors.items():
            editor.show_value(values[name])
            if name in mixed:
                editor.show_mixed()
            matters = editor.parameter.matters
            editor.setHidden(bool(matters and not matters(values)))
            self._labels[name].setHidden(editor.isHidden())

    def hand_in(self) -> None:
        for editor in self.editors.values():
            editor.hand_in()

    def _add_row(self, parameter: Parameter, editor: Editor) -> None:
        label = QWidget()
        words = QHBoxLayout(label)
        words.setContentsMargins(0, 0, theme.SPACING, 0)
        words.addWidget(plain_label(parameter.title))
        words.addWidget(plain_label(range_text(parameter) if self._ranges else "", "small"))
        words.addStretch()
        row = len(self.editors)
        for column, widget in enumerate((label, editor)):
            self._grid.addWidget(widget, row, column)
            widget.setToolTip(parameter.help)
            widget.setStatusTip(parameter.help)
        self.editors[parameter.name], self._labels[parameter.name] = editor, label
        editor.edited.connect(self._on_edited)
        editor.slid.connect(self._on_slid)
        editor.released.connect(self.released)
        editor.refused.connect(self.refused)

    def _sender_name(self) -> str:
        return next(name for name, editor in self.editors.items() if editor is self.sender())

    def _on_edited(self, value: Any) -> None:
        self.edited.emit(self._sender_name(), value)

    def _on_slid(self, value: Any) -> None:
        self.slid.emit(self._sender_name(), value)


class ValuesForm(ParameterForm):
    """A form that keeps its own values, which start as the parameters' defaults."""

    def __init__(self, parameters: Sequence[Parameter], ranges: bool = True, **values: Any) -> None:
        super().__init__(parameters, sliding=False, ranges=ranges)
        self._grid.setRowStretch(len(self.editors), 1)
        self.values = {parameter.name: parameter.default for parameter in parameters}
        self._refusals: dict[str, str] = {}
        self.put(**values)
        self.edited.connect(self._keep)
        for editor in self.editors.values():
            editor.refused.connect(self._note_refusal)

    def put(self, **values: Any) -> None:
        self.values.update(values)
        self.show_values(self.values)

    def is_sound(self) -> bool:
        """Take what is being typed, and return whether nothing was refused.

        After a refusal this is false once, and repeats the refusal.
        """
        self.hand_in()
        refusals, self._refusals = self._refusals, {}
        for message in refusals.values():
            self.refused.emit(message)
        return not refusals

    def _keep(self, name: str, value: Any) -> None:
        self._refusals.pop(name, None)
        self.put(**{name: value})

    def _note_refusal(self, message: str) -> None:
        self._refusals[self._sender_name()] = message
