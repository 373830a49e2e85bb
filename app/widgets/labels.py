"""Labels that never read their text as markup, and restyling a widget."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget


def plain_label(text: str = "", style: str = "", wrap: bool = False) -> QLabel:
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setObjectName(style)
    label.setWordWrap(wrap)
    label.setText(text)
    return label


def restyle(widget: QWidget, style: str) -> None:
    if style != widget.objectName():
        widget.setObjectName(style)
        widget.style().polish(widget)
