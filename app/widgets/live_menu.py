"""A menu that is filled each time that it opens."""

from collections.abc import Callable

from PySide6.QtWidgets import QMenu, QWidget

from braitenberg.app.theme.safe_text import menu_text


class LiveMenu(QMenu):
    """A menu whose entries a function makes afresh whenever it opens."""

    def __init__(self, title: str, parent: QWidget, fill: Callable[["LiveMenu"], None]) -> None:
        super().__init__(title, parent)
        self._fill = fill
        self.setToolTipsVisible(True)
        self.aboutToShow.connect(self.refill)

    def refill(self) -> None:
        self.clear()
        for submenu in self.findChildren(LiveMenu):
            submenu.deleteLater()
        self._fill(self)

    def offer(
        self, text: str, act: Callable[[], object], checked: bool | None = None, tip: str = ""
    ) -> None:
        action = self.addAction(menu_text(text))
        action.setStatusTip(tip)
        action.setCheckable(checked is not None)
        action.setChecked(bool(checked))
        action.triggered.connect(lambda: act())

    def heading(self, text: str) -> None:
        if not self.isEmpty():
            self.addSeparator()
        self.addAction(text).setEnabled(False)
