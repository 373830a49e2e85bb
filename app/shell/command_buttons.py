"""Buttons that stand for commands and live menus, and follow whether those apply."""

import re

from PySide6.QtWidgets import QToolButton

from braitenberg.app.commands.menus import Menus
from braitenberg.app.commands.shortcut_sheet import native_keys
from braitenberg.app.theme.safe_text import tooltip
from braitenberg.app.widgets.buttons import IconButton


def command_button(
    menus: Menus, name: str, glyph: str, style: str = "flat", words: str = ""
) -> IconButton:
    button = IconButton(words or name.capitalize(), glyph, style, worded=bool(words))
    if menu := menus.share if name == "share" else menus.live.get(name):
        button.setMenu(menu)
        button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        button.setToolTip(menu.title().replace("&", ""))
        menu.aboutToHide.connect(button.forget_pointer)
        return button
    action = menus.actions[name]

    def follow() -> None:
        title = re.sub("&(.)", r"\1", action.text())
        button.setEnabled(action.isEnabled())
        button.setChecked(action.isChecked())
        button.setAccessibleName(title)
        button.setToolTip(tooltip(f"{title} ({native_keys(action.shortcut())})"))

    button.setCheckable(action.isCheckable())
    button.clicked.connect(action.trigger)
    action.changed.connect(follow)
    follow()
    return button
