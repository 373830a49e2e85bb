"""Shortcuts for keyboards that have no Latin letters, or that need Shift for the digits.

Such a key is taken for the one in the same place on an American keyboard.
"""

import sys
import unicodedata

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QWindow
from PySide6.QtWidgets import QApplication

PC_ROWS = {2: "1234567890", 16: "QWERTYUIOP[]", 30: "ASDFGHJKL", 44: "ZXCVBNM,."}
"""Runs of keys, by the scan code of the first. X11 and Wayland add 8."""
MAC_ROWS = {0: "ASDFHGZXCV", 11: "BQWERYT123465", 25: "97", 28: "80]OU[IP", 37: "LJ", 40: "K"}
MAC_ROWS |= {43: ",/NM."}
"""The same by virtual key code, which on a Mac names a place."""
UNSHIFTED = "&É\"'(§È_!ÇÀĚŠČŘŽÝÁÍĽŤ"
"""What the French, Belgian, Czech and Slovak layouts have where the digits are, but for + and -."""
GREEK_Q = ("Q", ";")
Modifier = Qt.KeyboardModifier


def american_key(event: QKeyEvent) -> str:
    """What the key in this place is on an American keyboard, or nothing."""
    if sys.platform == "darwin":
        code, rows = event.nativeVirtualKey(), MAC_ROWS
    else:
        code, rows = event.nativeScanCode() - 8 * (sys.platform != "win32"), PC_ROWS
    return "".join(row[code - first] for first, row in rows.items() if 0 <= code - first < len(row))


def stand_in_for(event: QKeyEvent, is_typing: bool) -> str:
    """The key that a press should count as, or nothing if it is right as it is."""
    held, place = event.modifiers(), american_key(event)
    with_ctrl = bool(held & Modifier.ControlModifier) and not held & Modifier.AltModifier
    if not (place and 0 < event.key() <= sys.maxunicode) or (is_typing and not with_ctrl):
        return ""
    letter = chr(event.key())
    if place.isdigit():
        return (
            place if with_ctrl and not held & Modifier.ShiftModifier and letter in UNSHIFTED else ""
        )
    is_foreign = letter.isalpha() and not unicodedata.name(letter, "").startswith("LATIN")
    return place if is_foreign or (place, letter) == GREEK_Q else ""


class LayoutTranslator(QObject):
    """The filter on whichever window has the keyboard, which sends such keys again."""

    def __init__(self, application: QApplication) -> None:
        super().__init__(application)
        application.focusWindowChanged.connect(self._watch)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        target = QApplication.focusWidget() or QApplication.activeWindow()
        if target is None or QApplication.activePopupWidget():
            return False
        is_typing = target.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        if key := stand_in_for(event, is_typing):
            again = QKeyEvent(event.type(), ord(key), event.modifiers(), "", event.isAutoRepeat())
            QApplication.sendEvent(target, again)
        return bool(key)

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)
