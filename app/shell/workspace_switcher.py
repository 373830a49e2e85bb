"""The row of workspaces, at the end of the menu bar."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTabBar

from braitenberg.app.state.studio import StudioState
from braitenberg.app.state.views.workspaces import WORKSPACES
from braitenberg.app.theme.key_names import CTRL


class WorkspaceSwitcher(QTabBar):
    """A tab for each workspace."""

    def __init__(self, state: StudioState) -> None:
        super().__init__(usesScrollButtons=False)
        self._layout = state.layout
        self.setObjectName("workspaces")
        self.setAccessibleName("Workspaces")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for number, space in enumerate(WORKSPACES.values(), 1):
            self.setTabToolTip(self.addTab(space.title), f"{space.help} ({CTRL}+{number})")
        self._follow()
        self.currentChanged.connect(self._on_choice)
        state.layout.workspace_chosen.connect(self._follow)

    def _on_choice(self, index: int) -> None:
        if (name := list(WORKSPACES)[index]) != self._layout.workspace:
            self._layout.switch_workspace(name)

    def _follow(self) -> None:
        self.setCurrentIndex(list(WORKSPACES).index(self._layout.workspace))
