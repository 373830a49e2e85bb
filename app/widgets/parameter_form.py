"""Rows of editors, each with its parameter's title and range."""

from collections.abc import Callable, Container, Iterable, Sequence
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from braitenberg.app import theme
from braitenberg.app.theme.safe_text import sentence, tooltip
from braitenberg.app.widgets.buttons import link_button
from braitenberg.app.widgets.labels import plain_label
from braitenberg.app.widgets.parameter_editors import (
    Editor,
    FormulaEditor,
    NumberEditor,
    PointsEditor,
    editor_for,
)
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
    unfolded = Signal(bool)

    def __init__(
        self,
        parameters: Iterable[Parameter],
        sliding: bool = True,
        ranges: bool = True,
        shows_more: bool | None = None,
    ) -> None:
        """If `shows_more` is given, advanced parameters come last, behind a link."""
        super().__init__()
        self._ranges, self._sliding, self._shows_more = ranges, sliding, shows_more
        self._values: Params = {}
        self.in_centimetres: Callable[[], bool] = lambda: False
        self.editors: dict[str, Editor] = {}
        self._rows: dict[str, list[QWidget]] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(3 if sliding else 4)
        self._grid.setHorizontalSpacing(theme.SPACING)
        self._grid.setColumnStretch(1, 1)
        self.more = link_button("", self._toggle_more, self)
        self.more.hide()
        editors = list(filter(None, (editor_for(each, sliding) for each in parameters)))
        for editor in sorted(editors, key=self._is_folded):
            if self._is_folded(editor) and self._grid.indexOf(self.more) < 0:
                self._grid.addWidget(self.more, self._grid.rowCount(), 0, 1, 2)
                self.more.show()
            self._add_row(editor.parameter, editor)

    def show_values(self, values: Params, mixed: Container[str] = ()) -> None:
        self._values = values
        self._show_rows()
        for name, editor in self.editors.items():
            if isinstance(editor, NumberEditor):
                editor.use_centimetres(self.in_centimetres())
            editor.show_value(values[name])
            if name in mixed:
                editor.show_mixed()

    def _is_folded(self, editor: Editor) -> bool:
        return editor.parameter.advanced and self._shows_more is not None

    def _toggle_more(self) -> None:
        self._shows_more = not self._shows_more
        self._show_rows()
        self.unfolded.emit(self._shows_more)

    def _show_rows(self) -> None:
        self.more.setText("Fewer settings" if self._shows_more else "More settings")
        for name, editor in self.editors.items():
            matters, is_away = (
                editor.parameter.matters,
                self._is_folded(editor) and not self._shows_more,
            )
            for widget in self._rows[name]:
                widget.setHidden(bool(is_away or (matters and not matters(self._values))))

    def hand_in(self) -> None:
        for editor in self.editors.values():
            editor.hand_in()

    def _add_row(self, parameter: Parameter, editor: Editor) -> None:
        label, limits = QWidget(), range_text(parameter)
        words = QHBoxLayout(label)
        words.setContentsMargins(0, 0, 0, 0)
        words.addWidget(plain_label(parameter.title or sentence(parameter.name)))
        words.addWidget(plain_label(limits if self._ranges and not self._sliding else "", "small"))
        words.addStretch()
        row, widgets = self._grid.rowCount(), [label, editor]
        is_wide = self._sliding and isinstance(editor, FormulaEditor | PointsEditor)
        line = QVBoxLayout() if is_wide else QHBoxLayout()
        for widget in widgets:
            line.addWidget(widget)
        self._grid.addLayout(line, row, 0, 1, 2)
        if self._sliding and isinstance(editor, NumberEditor):
            self._grid.addWidget(editor.slider, row + 1, 0, 1, 2)
            widgets.append(editor.slider)
        for widget in widgets:
            widget.setToolTip(tooltip(f"{parameter.help} {limits}".strip()))
            widget.setStatusTip(parameter.help)
        self.editors[parameter.name], self._rows[parameter.name] = editor, widgets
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
        self._grid.setRowStretch(self._grid.rowCount(), 1)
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
