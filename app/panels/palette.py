"""The palette of parts, from which they are dragged onto the canvas."""

from dataclasses import replace
from functools import cache

from PySide6.QtWidgets import (
    QLineEdit,
    QVBoxLayout,
    QWidget,
)

from braitenberg.app import theme
from braitenberg.app.state.challenges.challenge_controller import has_example
from braitenberg.app.state.documents.open_vehicle import OpenVehicle
from braitenberg.app.state.studio import StudioState
from braitenberg.app.widgets.text_search import best_matches
from braitenberg.app.widgets.tile_grid import Tile, TileGrid
from braitenberg.nodes.declare.part import Part
from braitenberg.nodes.parts.circuit import CIRCUIT
from braitenberg.nodes.parts.registry import CATALOGUE, parts_for
from braitenberg.vehicles.gallery import gallery_entries


def matching_parts(query: str, tab: OpenVehicle) -> list[Part]:
    parts = list(filter(tab.allows, [*parts_for(tab.view.body), *instincts_for(tab.view.body)]))
    return best_matches(query, parts, lambda part: (part.title, part.keywords))


@cache
def instincts_for(body: str) -> list[Part]:
    """Gallery vehicles, dressed as parts whose type is their name."""
    return [
        replace(CIRCUIT, type=name, title=card.title, brief="as an instinct", help=card.description)
        for name, card in gallery_entries().items()
        if card.body == body
    ]


def tile_of(part: Part, grouped: bool) -> Tile:
    is_part = part.type in CATALOGUE
    group = (part.group if is_part else "whole vehicles, as instincts") if grouped else ""
    role = theme.part_role(part)
    return Tile(
        part.type,
        part.title,
        part.icon,
        role,
        part.help,
        group,
        has_example(part.type),
        not is_part,
    )


class Palette(QWidget):
    """The panel with a search field over the grid of parts."""

    def __init__(self, state: StudioState) -> None:
        super().__init__()
        self._state = state
        self.search = QLineEdit(placeholderText="Search parts", clearButtonEnabled=True)
        self.search.setAccessibleName("Search parts")
        self.search.setAcceptDrops(False)
        self.setFocusProxy(self.search)
        self.parts = TileGrid("Parts")
        self.parts.setStatusTip(
            "Drag a part onto the canvas, or double-click to add it. Its ? opens an example."
        )
        layout = QVBoxLayout(self)
        layout.setContentsMargins(8, 0, 0, 0)
        layout.setSpacing(0)
        field = QVBoxLayout()
        field.setContentsMargins(0, 0, 8, 0)
        field.addWidget(self.search)
        layout.addLayout(field)
        layout.addWidget(self.parts)
        self.search.textChanged.connect(self._refresh)
        self.search.returnPressed.connect(self.parts.choose_current)
        self.parts.example_wanted.connect(state.challenges.show_example)
        self.parts.dropped_nothing.connect(state.documents.interrupt)
        state.documents.interrupted.connect(self.parts.let_go)
        state.documents.opened.connect(self.search.clear)
        state.documents.opened.connect(self._refresh)
        state.documents.vehicle_changed.connect(self._follow_body)
        self._body = ""

    def _follow_body(self) -> None:
        if self._state.whole_vehicle.body != self._body:
            self._refresh()

    def _refresh(self) -> None:
        query, self._body = self.search.text(), self._state.whole_vehicle.body
        parts = matching_parts(query, self._state.tab)
        self.parts.show_tiles((tile_of(part, not query.strip()) for part in parts), "no such part")
        if query.strip():
            self.parts.setCurrentRow(0)
