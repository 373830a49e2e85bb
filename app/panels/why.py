"""The panel that splits the selected value into its causes, and lights their path."""

from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QVBoxLayout

from braitenberg.app import theme
from braitenberg.app.state.documents.selection import Spotlight
from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.number_text import signal_text
from braitenberg.app.theme.safe_text import one_line
from braitenberg.app.widgets.dock import DockPanel
from braitenberg.app.widgets.labels import plain_label
from braitenberg.sim.debug.explanations import Explainer, Reason

PROMPT = "Select a motor, or any card or wire, to see where its value comes from."
MEANING = "A row's input is the sum of the rows under it."
TICKS_BETWEEN = 8
"""While the game plays, the tree is read more easily if it changes less often."""


class WhyPanel(DockPanel):
    """The tree of causes of the selected node's or wire's value."""

    def __init__(self, state: StudioState) -> None:
        super().__init__()
        self._state = state
        self._shown: tuple[object, int] = (None, 0)
        self.note, self.tree = plain_label(PROMPT, "dim", wrap=True), QTreeWidget(columnCount=2)
        self.tree.setAccessibleName("Why")
        self.tree.setHeaderHidden(True)
        self.tree.setIndentation(16)
        self.tree.header().setStretchLastSection(False)
        self.tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.tree.setColumnWidth(1, 60)
        column = QVBoxLayout(self)
        column.setContentsMargins(theme.MARGIN, 0, 0, 0)
        column.addWidget(self.note)
        column.addWidget(self.tree)
        self.setFocusProxy(self.tree)
        state.playback.frame.connect(self._refresh)
        state.selection.changed.connect(self._refresh)

    def on_came_to_front(self) -> None:
        self._shown = (None, 0)
        self._refresh()

    def on_went_behind(self) -> None:
        self._state.selection.set_spotlight(None)

    def _refresh(self) -> None:
        state, run = self._state, self._state.playback.run
        if not self.is_in_sight:
            return
        subject = (state.selection.ids, state.playback.readout.program)
        recent = subject == self._shown[0] and 0 <= run.tick - self._shown[1] < TICKS_BETWEEN
        if state.playback.current.playing and recent:
            return
        self._shown, reason = (subject, run.tick), None
        if len(state.selection.ids) == 1:
            explainer = Explainer(
                state.playback.readout, run.world.percept(0), state.whole_vehicle.node_by_id
            )
            reason = explainer.explain(min(state.selection.ids))
        alive = run.world.percept(0).pose["alive"]
        self.note.setText(PROMPT if not reason else MEANING if alive else "It is destroyed.")
        self._fill(self.tree.invisibleRootItem(), (reason,) if reason else ())
        path = list(reason.path()) if reason else []
        ids = frozenset(id_ for step in path for id_ in step.ids)
        things = frozenset(step.thing for step in path if step.thing is not None)
        state.selection.set_spotlight(Spotlight(ids, things) if reason else None)

    def _fill(self, parent: QTreeWidgetItem, reasons: tuple[Reason, ...]) -> None:
        """Show these reasons under a row of the tree.

        Rows are reused, so that what the user has folded or scrolled to stays.
        """
        while parent.childCount() > len(reasons):
            parent.takeChild(parent.childCount() - 1)
        for row, reason in enumerate(reasons):
            if row == parent.childCount():
                QTreeWidgetItem(parent).setExpanded(True)
            item = parent.child(row)
            assert item is not None
            role = "wire" if reason.thing is not None else "text" if reason.matters else "dim"
            value = "" if reason.value is None else signal_text(reason.value)
            for column, text in enumerate((one_line(reason.text), value)):
                item.setText(column, text)
                item.setForeground(column, theme.colour(role))
            self._fill(item, reason.parts)
