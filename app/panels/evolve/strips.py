"""Two strips under the canvas: how a vehicle differs from its parent, and simplifying one."""

from collections import Counter
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QProgressBar, QPushButton, QWidget

from braitenberg.app import theme
from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.safe_text import one_line
from braitenberg.app.widgets.labels import plain_label
from braitenberg.app.widgets.live_menu import LiveMenu

MOST_LISTED = 60


class Strip(QFrame):
    """A hidden row under the canvas, with some words and then some controls."""

    def __init__(self, name: str, *widgets: QWidget) -> None:
        """Its words come first, and take the spare width."""
        super().__init__()
        self.setObjectName("strip")
        self.setAccessibleName(name)
        self.words = plain_label(wrap=True)
        row = QHBoxLayout(self)
        row.setContentsMargins(theme.MARGIN, theme.SPACING, theme.MARGIN, theme.SPACING)
        row.addWidget(self.words, 1)
        for widget in widgets:
            if isinstance(widget, QPushButton):
                widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            row.addWidget(widget)
        self.hide()


class SimplifyingStrip(Strip):
    """The progress of a simplification, with a button to cancel it."""

    def __init__(self, state: StudioState) -> None:
        bar, cancel = QProgressBar(), QPushButton("Cancel")
        super().__init__("Simplifying", bar, cancel)
        self.bar, self.cancel = bar, cancel
        bar.setAccessibleName("Cuts tried")
        bar.setFixedWidth(160)
        cancel.clicked.connect(state.simplification.stop)
        state.simplification.started.connect(self._on_start)
        state.simplification.advanced.connect(self._show_progress)
        state.simplification.ended.connect(self.hide)

    def _on_start(self, name: str) -> None:
        self.words.setText(one_line(f"Simplifying {name[:60]}. You can go on working."))
        self.bar.setValue(0)
        self.show()

    def _show_progress(self, done: int, total: int) -> None:
        self.bar.setRange(0, total)
        self.bar.setValue(done)


class LineageStrip(Strip):
    """The strip that counts and lists how a vehicle differs from its parent."""

    def __init__(self, state: StudioState) -> None:
        listing, simplify, dismiss = map(QPushButton, ("Changes…", "Simplify", "Hide"))
        super().__init__("Changes from the parent", listing, simplify, dismiss)
        self._state, self.listing, self.simplify, self.dismiss = state, listing, simplify, dismiss
        listing.setMenu(LiveMenu("Changes", self, self._fill))
        simplify.setStatusTip("Take out whatever makes no measurable difference.")
        dismiss.setStatusTip("Take these marks off the canvas.")
        simplify.clicked.connect(state.simplification.start)
        dismiss.clicked.connect(state.documents.forget_lineage)
        state.documents.vehicle_changed.connect(self._refresh)

    def _refresh(self) -> None:
        tab = self._state.tab
        self.setVisible(tab.lineage is not None)
        if tab.lineage:
            counts = Counter(change.kind for change in tab.changes)
            tally = ", ".join(f"{counts[kind]:,} {kind}" for kind in sorted(counts)) or "no change"
            words = tab.lineage.summary * (tab.revision == 0)
            self.words.setText(one_line(f"From {tab.lineage.parent.name[:40]}: {tally}. {words}"))
            self.listing.setEnabled(bool(counts))
            self.simplify.setEnabled(tab.can_run and bool(self._state.whole_vehicle.wires))

    def _fill(self, menu: LiveMenu) -> None:
        changes = self._state.tab.changes
        for change in changes[:MOST_LISTED]:
            select = partial(self._state.selection.select, {change.id}, reveal=True)
            menu.offer(str(change), select, tip=str(change))
            menu.actions()[-1].setEnabled(change.kind != "removed")
        if len(changes) > MOST_LISTED:
            menu.heading(f"and {len(changes) - MOST_LISTED:,} more")
