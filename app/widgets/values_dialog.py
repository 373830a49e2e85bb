"""A dialog that asks for the values of some parameters."""

from PySide6.QtWidgets import QDialog, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from braitenberg.app.widgets.labels import plain_label
from braitenberg.app.widgets.parameter_form import ValuesForm
from braitenberg.nodes.declare.parameters import Parameter, Params


class ValuesDialog(QDialog):
    """A form of parameters, with Cancel and a button that confirms."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        parameters: tuple[Parameter, ...],
        values: Params,
        verb: str,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.form = ValuesForm(parameters, **values)
        self.error = plain_label(style="error", wrap=True)
        self.form.refused.connect(self._on_refused)
        cancel, confirm = QPushButton("Cancel", autoDefault=False), QPushButton(verb)
        confirm.setDefault(True)
        cancel.clicked.connect(self.reject)
        confirm.clicked.connect(self._finish)
        buttons = QHBoxLayout()
        buttons.addStretch()
        buttons.addWidget(cancel)
        buttons.addWidget(confirm)
        column = QVBoxLayout(self)
        column.addWidget(self.form)
        column.addWidget(self.error)
        column.addLayout(buttons)
        self.setMinimumWidth(380)
        self.focusNextChild()

    def answer(self) -> Params | None:
        accepted = self.exec()
        self.deleteLater()
        return self.form.values if accepted else None

    def _on_refused(self, message: str) -> None:
        self.error.setText(f"{message} The old value is back.")

    def _finish(self) -> None:
        if self.form.is_sound():
            self.accept()
