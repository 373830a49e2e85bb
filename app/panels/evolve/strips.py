"""Two strips under the canvas: how a vehicle differs from its parent, and simplifying one."""

from collections import Counter
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QProgressBar, QPushButton, QWidget

from braitenberg.app import theme
from braitenberg.app.state.challenges.challenge_controller import stage
from braitenberg.app.state.documents.open_documents import Workbench
from braitenberg.app.state.documents.open_vehicle import Lineage, OpenVehicle
from braitenberg.app.state.evolution.worker_process import WorkerProcess
from braitenberg.app.theme.safe_text import one_line
from braitenberg.app.widgets.labels import plain_label
from braitenberg.app.widgets.live_menu import LiveMenu
from braitenberg.sim.challenges.challenge_file import challenge_data
from braitenberg.sim.scenes.scene_file import scene_data
from braitenberg.vehicles.document import Document
from braitenberg.vehicles.io.vehicle_file import vehicle_data
from braitenberg.vehicles.io.vehicle_reader import vehicle_from_data

MOST_LISTED = 60


class Strip(QFrame):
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
    def __init__(self, bench: Workbench) -> None:
        bar, cancel = QProgressBar(), QPushButton("Cancel")
        super().__init__("Simplifying", bar, cancel)
        self._bench, self.bar, self.cancel = bench, bar, cancel
        self.errand = WorkerProcess(self)
        self._source = bench.sheet
        self._original = bench.whole
        bar.setAccessibleName("Cuts tried")
        bar.setFixedWidth(160)
        cancel.clicked.connect(self.stop)
        self.errand.news.connect(self._hear)
        self.errand.failed.connect(self._on_failure)

    def begin(self) -> None:
        sheet = self._source = self._bench.sheet
        self._original, challenge = self._bench.whole, sheet.challenge
        measure = {
            "fitness": "challenge",
            "challenge": challenge and challenge_data(challenge),
            "scene": scene_data(sheet.playback.opening),
        }
        self.errand.start("simplify", vehicle=vehicle_data(self._original), measure=measure)
        self.words.setText(
            one_line(f"Simplifying {self._original.name[:60]}. You can go on working.")
        )
        self.bar.setValue(0)
        self.show()

    def stop(self) -> None:
        self.errand.stop()
        self.hide()

    def _hear(self, news: dict[str, Any]) -> None:
        if "step" in news:
            self.bar.setRange(0, news["step"][1])
            self.bar.setValue(news["step"][0])
            return
        self.hide()
        bench, source, simple = self._bench, self._source, vehicle_from_data(news["result"])
        sheet = OpenVehicle(Document(simple), source.playback.opening, source.scene_name)
        if source.challenge:
            stage(sheet, source.challenge)
            sheet.is_guest = True
        sheet.document.saved, sheet.lineage = None, Lineage(self._original, news["words"])
        untouched = bench.sheet is source and bench.whole is self._original
        (bench.show if untouched else bench.add)(sheet)
        bench.noted.emit(f"{simple.name} is in a tab.")

    def _on_failure(self, cause: str) -> None:
        self.hide()
        self._bench.refused.emit(f"It was not simplified, because {cause}")


class LineageStrip(Strip):
    def __init__(self, bench: Workbench, simplifying: SimplifyingStrip) -> None:
        listing, simplify, dismiss = map(QPushButton, ("Changes…", "Simplify", "Hide"))
        super().__init__("Changes from the parent", listing, simplify, dismiss)
        self._bench, self.listing, self.simplify, self.dismiss = bench, listing, simplify, dismiss
        listing.setMenu(LiveMenu("Changes", self, self._fill))
        simplify.setStatusTip("Take out whatever makes no measurable difference.")
        dismiss.setStatusTip("Take these marks off the canvas.")
        simplify.clicked.connect(simplifying.begin)
        dismiss.clicked.connect(self._forget)
        bench.vehicle_changed.connect(self._refresh)

    def _refresh(self) -> None:
        sheet = self._bench.sheet
        self.setVisible(sheet.lineage is not None)
        if sheet.lineage:
            counts = Counter(change.kind for change in sheet.changes)
            tally = ", ".join(f"{counts[kind]:,} {kind}" for kind in sorted(counts)) or "no change"
            words = sheet.lineage.words * (sheet.revision == 0)
            self.words.setText(one_line(f"From {sheet.lineage.parent.name[:40]}: {tally}. {words}"))
            self.listing.setEnabled(bool(counts))
            self.simplify.setEnabled(sheet.can_run and bool(self._bench.whole.wires))

    def _fill(self, menu: LiveMenu) -> None:
        changes = self._bench.sheet.changes
        for change in changes[:MOST_LISTED]:
            select = partial(self._bench.select, {change.id}, reveal=True)
            menu.offer(str(change), select, tip=str(change))
            menu.actions()[-1].setEnabled(change.kind != "removed")
        if len(changes) > MOST_LISTED:
            menu.heading(f"and {len(changes) - MOST_LISTED:,} more")

    def _forget(self) -> None:
        self._bench.sheet.lineage = None
        self._bench.refresh()
