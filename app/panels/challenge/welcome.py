"""The offer of the tutorial at the first launch. It sits on the canvas and blocks nothing."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton

from braitenberg.app import theme
from braitenberg.app.state.studio import StudioState
from braitenberg.app.widgets.labels import plain_label


class Welcome(QFrame):
    """The strip that offers the tutorial, until it has been answered once."""

    def __init__(self, state: StudioState) -> None:
        super().__init__()
        self._preferences = state.preferences
        self.setObjectName("strip")
        self.accept, self.decline = QPushButton("Start the tutorial"), QPushButton("No, thanks")
        self.accept.setObjectName("primary")
        self.decline.setStatusTip("It stays in the Learn menu.")
        row = QHBoxLayout(self)
        row.setContentsMargins(theme.MARGIN, theme.SPACING, theme.MARGIN, theme.SPACING)
        row.addWidget(plain_label("New here? Build a creature of your own.", wrap=True), 1)
        for button in (self.accept, self.decline):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(self._answered)
            row.addWidget(button)
        self.accept.clicked.connect(state.challenges.start_tutorial)
        state.layout.workspace_chosen.connect(self.hide)
        state.book.changed.connect(self.hide)
        self.hide()

    def start(self) -> None:
        self.setVisible(not self._preferences.words("welcomed"))

    def _answered(self) -> None:
        self._preferences.put("welcomed", ["yes"])
        self.hide()
