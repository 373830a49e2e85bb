"""The toolbar: files and undo on the left, the workspaces in the middle, then Share and search."""

from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QToolBar, QWidget

from braitenberg.app.commands.menus import Menus
from braitenberg.app.shell.command_buttons import command_button
from braitenberg.app.state.studio import StudioState
from braitenberg.app.state.views.workspaces import WORKSPACES
from braitenberg.app.theme.key_names import CTRL
from braitenberg.app.widgets.buttons import IconButton, Segments

GROUPS = (
    {
        "browse": "mdi6.view-grid-outline",
        "new": "mdi6.file-plus-outline",
        "open": "mdi6.folder-open-outline",
        "save": "mdi6.content-save-outline",
    },
    {"undo": "mdi6.undo", "redo": "mdi6.redo"},
    {"symmetry": "mdi6.flip-horizontal"},
)


class Toolbar(QToolBar):
    """The row of icons, with the switcher of workspaces."""

    def __init__(self, state: StudioState, menus: Menus) -> None:
        super().__init__("Toolbar", movable=False)
        self.setObjectName("toolbar")
        self.toggleViewAction().setVisible(False)
        self._layout = state.layout
        self.buttons: dict[str, IconButton] = {}
        left, right = QHBoxLayout(), QHBoxLayout()
        for group in GROUPS:
            for name, glyph in group.items():
                words = " Gallery" if name == "browse" else ""
                self.buttons[name] = command_button(menus, name, glyph, words=words)
                left.addWidget(self.buttons[name])
            left.addSpacing(10)
        left.addStretch()
        find = f" Find anything      {CTRL}+K"
        self.buttons["palette"] = command_button(menus, "palette", "mdi6.magnify", "find", find)
        self.buttons["share"] = command_button(menus, "share", "mdi6.share-variant", words=" Share")
        right.addStretch()
        right.addWidget(self.buttons["share"])
        right.addWidget(self.buttons["palette"])
        self.switcher = Segments(
            "Workspaces",
            {
                name: (space.title, space.icon, f"{space.help} ({CTRL}+{number})")
                for number, (name, space) in enumerate(WORKSPACES.items(), 1)
            },
        )
        row = QWidget()
        grid = QGridLayout(row)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addLayout(left, 0, 0)
        grid.addWidget(self.switcher, 0, 1)
        grid.addLayout(right, 0, 2)
        for column in (0, 2):
            grid.setColumnStretch(column, 1)
        self.addWidget(row)
        self.switcher.chosen.connect(self._choose)
        state.layout.workspace_chosen.connect(self._follow)
        self._follow()

    def _choose(self, name: str) -> None:
        if name != self._layout.workspace:
            self._layout.switch_workspace(name)

    def _follow(self) -> None:
        self.switcher.show_choice(self._layout.workspace)
