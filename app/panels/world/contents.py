"""The list of what is in the scene."""

from collections import Counter

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QVBoxLayout

from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.icons import tile_icon
from braitenberg.app.theme.safe_text import one_line
from braitenberg.app.widgets.dock import DockPanel
from braitenberg.app.widgets.labels import plain_label
from braitenberg.sim.scene_editing.things import Thing

ORDER = ("start", "goal", "measure", "object")


def _rank(thing: Thing) -> tuple[int, str]:
    return ORDER.index(thing.id.section), "" if thing.id.section == "start" else thing.title


class SceneContents(DockPanel):
    """A row for the scene itself, and one for each thing. Selecting a row selects its thing."""

    def __init__(self, state: StudioState) -> None:
        super().__init__()
        self._editor = state.scene
        self.things: list[Thing] = []
        self.rows = QListWidget()
        self.rows.setUniformItemSizes(True)
        self.rows.setAccessibleName("In this scene")
        self.rows.setIconSize(QSize(18, 18))
        self.rows.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        self.rows.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.rows.setMinimumHeight(60)
        self.setFocusProxy(self.rows)
        column = QVBoxLayout(self)
        column.setContentsMargins(8, 0, 4, 0)
        column.addWidget(plain_label(" IN THIS SCENE", "section"))
        column.addWidget(self.rows)
        self.rows.itemSelectionChanged.connect(self._select)
        state.scene.changed.connect(self._on_change)

    def on_came_to_front(self) -> None:
        things = sorted(self._editor.things.values(), key=_rank)
        chosen, model = self._editor.document.selected, self.rows.model()
        with QSignalBlocker(self.rows):
            if things != self.things:
                self._list(things)
            selection = QItemSelection()
            for row in [row for row, t in enumerate(things, 1) if t.id in chosen] or [0]:
                selection.select(model.index(row, 0), model.index(row, 0))
            self.rows.selectionModel().select(
                selection, QItemSelectionModel.SelectionFlag.ClearAndSelect
            )
            if len(chosen) == 1:
                self.rows.scrollTo(selection.indexes()[0])
        self.rows.viewport().update()

    def _on_change(self) -> None:
        if self.isVisible() and not self._editor.document.attempting:
            self.on_came_to_front()

    def _list(self, things: list[Thing]) -> None:
        self.things, place = things, self.rows.verticalScrollBar().value()
        self.rows.clear()
        QListWidgetItem(tile_icon("mdi6.tune", "dim"), "Rules and measure", self.rows)
        counts, seen = Counter(thing.title for thing in things), Counter[str]()
        for thing in things:
            seen[thing.title] += 1
            number = f" {seen[thing.title]}" if counts[thing.title] > 1 else ""
            icon = tile_icon(thing.template.icon, thing.template.tint)
            QListWidgetItem(icon, one_line(thing.title) + number, self.rows)
        self.rows.verticalScrollBar().setValue(place)

    def _select(self) -> None:
        rows = (index.row() for index in self.rows.selectedIndexes())
        self._editor.select([self.things[row - 1].id for row in rows if row])
