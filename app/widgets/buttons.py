"""Buttons that are an icon or a link, and rows of them of which one is chosen."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QToolButton, QWidget

from braitenberg.app.theme.icons import icon
from braitenberg.app.theme.safe_text import menu_text


class IconButton(QToolButton):
    """A button whose icon follows the theme. It shows its text only if it is `worded`."""

    def __init__(self, text: str, glyph: str, style: str = "flat", worded: bool = False) -> None:
        super().__init__()
        self._glyph = glyph
        self.setText(text)
        self.setAccessibleName(text)
        self.setObjectName(style)
        self.setIconSize(QSize(16, 16) if worded else QSize(20, 20))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        if worded:
            self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.toggled.connect(self._colour)
        self._colour()

    def set_glyph(self, glyph: str) -> None:
        if glyph != self._glyph:
            self._glyph = glyph
            self._colour()

    def forget_pointer(self) -> None:
        """Stop looking pointed at. Qt does not see the pointer leave if a menu opens a dialog."""
        self.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
        self.update()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.StyleChange, QEvent.Type.EnabledChange):
            self._colour()
        super().changeEvent(event)

    def _colour(self) -> None:
        role = "dim" if self.isCheckable() and not self.isChecked() else "text"
        role = "on_accent" if self.objectName() == "round" else role
        self.setIcon(icon(self._glyph, role))


class Segments(QFrame):
    """A row of buttons, of which one is chosen."""

    chosen = Signal(str)

    def __init__(self, name: str, options: Mapping[str, tuple[str, str, str]]) -> None:
        """Each option has its title, its icon and its help."""
        super().__init__()
        self.setObjectName("segments")
        self.setAccessibleName(name)
        self.buttons: dict[str, IconButton] = {}
        row = QHBoxLayout(self)
        row.setContentsMargins(2, 2, 2, 2)
        row.setSpacing(2)
        for key, (title, glyph, help_) in options.items():
            button = self.buttons[key] = IconButton(f" {title}", glyph, "", worded=True)
            button.setCheckable(True)
            button.setAutoExclusive(True)
            button.setToolTip(help_)
            button.clicked.connect(self._on_click)
            row.addWidget(button)

    def show_choice(self, key: str) -> None:
        self.buttons[key].setChecked(True)

    def _on_click(self) -> None:
        self.chosen.emit(next(key for key, each in self.buttons.items() if each is self.sender()))


def link_button(text: str, act: Callable[[], object], parent: QWidget | None = None) -> QPushButton:
    button = QPushButton(menu_text(text), parent, autoDefault=False)
    button.setObjectName("link")
    button.setCursor(Qt.CursorShape.PointingHandCursor)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.clicked.connect(lambda: act())
    return button
