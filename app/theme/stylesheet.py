"""Applying the theme to Qt's own widgets: their palette, font and style sheet."""

from string import Template

from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QApplication

from braitenberg.app.theme.colours import THEMES, all_colours, blend, choose, colour, variant
from braitenberg.app.theme.fonts import font


def apply_variant(name: str) -> None:
    """Choose the light or dark variant, and give it to every widget that lacks it."""
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    if name == variant() and application.styleSheet():
        return
    choose(name)
    role = QPalette.ColorRole
    palette = QPalette(colour("card"), colour("panel"))
    for ours, theirs in {
        "text": (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
        "field": (role.Base,),
        "card": (role.AlternateBase, role.ToolTipBase),
        "dim": (role.PlaceholderText,),
        "accent": (role.Highlight, role.Accent, role.Link),
        "on_accent": (role.HighlightedText,),
    }.items():
        for each in theirs:
            palette.setColor(each, colour(ours))
    codes = {name: value.name() for name, value in all_colours().items()}
    sheet = Template((THEMES / "widgets.qss").read_text(encoding="utf-8"))
    application.setFont(font())
    application.setPalette(palette)
    application.setStyleSheet(sheet.substitute(codes, faint=blend("dim", "card", 0.5).name()))
