"""The shape that the Lab's panels share: terms and a start button, and beside them the outcome."""

from collections.abc import Sequence

from PySide6.QtWidgets import QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from braitenberg.app import theme

SIDE_WIDTH = 260


def lay_out_panel(
    panel: QWidget,
    terms: Sequence[QWidget],
    control: QWidget,
    top: Sequence[QWidget],
    outcome: QWidget,
) -> None:
    """Put a panel's settings and start button on the left, and its outcome beside them.

    The first of the widgets on `top` takes the spare width.
    """
    holder, scroller = QWidget(), QScrollArea(widgetResizable=True)
    column, side, line, main = QVBoxLayout(holder), QVBoxLayout(), QHBoxLayout(), QVBoxLayout()
    column.setContentsMargins(0, 0, 0, 0)
    for widget in terms:
        column.addWidget(widget)
    scroller.setWidget(holder)
    for widget in (scroller, control):
        widget.setFixedWidth(SIDE_WIDTH)
        side.addWidget(widget)
    for widget in top:
        line.addWidget(widget, int(widget is top[0]))
    main.addLayout(line)
    main.addWidget(outcome, 1)
    row = QHBoxLayout(panel)
    row.setContentsMargins(theme.MARGIN, 0, theme.SPACING, theme.SPACING)
    row.setSpacing(theme.MARGIN)
    row.addLayout(side)
    row.addLayout(main, 1)
