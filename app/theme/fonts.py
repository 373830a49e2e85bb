"""The typeface, and the sizes that it is used in."""

from functools import cache

from PySide6.QtGui import QFont, QFontDatabase

from braitenberg import resources

BODY, SMALL, TINY = 13, 11, 10
"""Font sizes in pixels."""


@cache
def _family() -> str:
    for path in sorted((resources.FOLDER / "fonts").glob("*.otf")):
        QFontDatabase.addApplicationFont(str(path))
    return "Inter"


@cache
def font(size: int = BODY, bold: bool = False) -> QFont:
    result = QFont(_family())
    result.setPixelSize(size)
    result.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    result.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    result.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return result
