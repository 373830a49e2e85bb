"""The list of parts, from which they are dragged onto the canvas."""

from dataclasses import replace
from functools import cache

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import (
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from braitenberg.app import theme
from braitenberg.app.state.challenges.challenge_controller import has_example
from braitenberg.app.state.documents.open_vehicle import OpenVehicle
from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.icons import icon, paint_badge
from braitenberg.app.theme.safe_text import elided, tooltip
from braitenberg.app.widgets.text_search import best_matches
from braitenberg.nodes.declare.part import Part
from braitenberg.nodes.parts.circuit import CIRCUIT
from braitenberg.nodes.parts.registry import CATALOGUE
from braitenberg.vehicles.gallery import gallery_entries

TYPE, PART = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1
ROW, HEADING_ROW, HELP_WIDTH = 32, 23, 24


def matching_parts(query: str, tab: OpenVehicle) -> list[Part]:
    parts = list(filter(tab.allows, [*CATALOGUE.values(), *instincts_for(tab.view.body)]))
    return best_matches(query, parts, lambda part: (part.title, part.keywords))


@cache
def instincts_for(body: str) -> list[Part]:
    """Gallery vehicles, dressed as parts whose type is their name."""
    return [
        replace(CIRCUIT, type=name, title=card.title, brief="as an instinct", help=card.description)
        for name, card in gallery_entries().items()
        if card.body == body
    ]


def heading_over(part: Part) -> str:
    return part.group if part.type in CATALOGUE else "instincts"


class PartDelegate(QStyledItemDelegate):
    """The painter of a row: a heading, or a part's badge, title and brief."""

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return QSize(120, ROW if index.data(TYPE) else HEADING_ROW)

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        box, part = QRectF(option.rect), index.data(PART)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        lines = [(index.data().upper(), theme.font(theme.TINY, bold=True), "dim", 8, 17)]
        if part:
            if option.state & (QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_Selected):
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(theme.colour("hover"))
                painter.drawRoundedRect(box, 6, 6)
                if has_example(part.type):
                    box.setRight(box.right() - HELP_WIDTH)
                    mark = QRectF(box.right() + 2, box.top(), 18, box.height()).toRect()
                    icon("mdi6.help-circle-outline").paint(painter, mark)
            paint_badge(painter, QRectF(box.left() + 7, box.top() + 5, 22, 22), part)
            lines = [
                (part.title, theme.font(), "text", 38, 14),
                (part.brief, theme.font(theme.SMALL), "dim", 38, 27),
            ]
        for text, font, role, x, y in lines:
            painter.setFont(font)
            painter.setPen(theme.colour(role))
            painter.drawText(box.topLeft() + QPointF(x, y), elided(text, font, box.width() - x))
        painter.restore()


class PartList(QListWidget):
    """The rows of parts, from which one is dragged or chosen.

    It follows the mouse itself, where a QDrag would hide it, so the real card can be shown.
    """

    chosen = Signal(str)
    instinct_chosen = Signal(str)
    example_wanted = Signal(str)
    carried = Signal(str, QMouseEvent)
    dropped_nothing = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._held = ""
        self._carrying = self._asking = False
        self.setAccessibleName("Parts")
        self.setItemDelegate(PartDelegate(self))
        self.setMouseTracking(True)
        self.setMinimumWidth(150)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)

    def list_parts(self, parts: list[Part], grouped: bool) -> None:
        self.clear()
        for before, part in zip([None, *parts], parts, strict=False):
            if grouped and (before is None or heading_over(before) != heading_over(part)):
                QListWidgetItem(heading_over(part), self).setFlags(Qt.ItemFlag.NoItemFlags)
            item = QListWidgetItem(part.title, self)
            item.setData(TYPE, part.type)
            item.setData(PART, part)
            item.setToolTip(tooltip(part.help))
        if not parts:
            QListWidgetItem("no such part", self).setFlags(Qt.ItemFlag.NoItemFlags)
        elif not grouped:
            self.setCurrentRow(0)

    def choose_current(self) -> None:
        self._choose(self.currentItem())

    def _choose(self, item: QListWidgetItem | None) -> None:
        if item and (type_ := item.data(TYPE)):
            (self.chosen if type_ in CATALOGUE else self.instinct_chosen).emit(type_)

    def let_go(self) -> None:
        self._held, self._carrying = "", False
        self.viewport().unsetCursor()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        item = self.itemAt(event.position().toPoint())
        if item and event.button() == Qt.MouseButton.LeftButton:
            self._held = item.data(TYPE) or ""
            on_help = event.position().x() > self.viewport().width() - HELP_WIDTH
            self._asking = on_help and has_example(self._held)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held:
            self._carrying = True
            self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
            self.carried.emit(self._held, event)
        elif not event.buttons():
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._carrying:
            self.carried.emit(self._held, event)
            self.clearSelection()
        asked = self._held if self._asking and not self._carrying else ""
        self.let_go()
        super().mouseReleaseEvent(event)
        if asked:
            self.example_wanted.emit(asked)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._choose(self.itemAt(event.position().toPoint()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dropped_nothing.emit()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.choose_current()
        else:
            super().keyPressEvent(event)


class Palette(QWidget):
    """The panel with a search field over the list of parts."""

    def __init__(self, state: StudioState) -> None:
        super().__init__()
        self._state = state
        self.search = QLineEdit(placeholderText="Search parts", clearButtonEnabled=True)
        self.search.setAccessibleName("Search parts")
        self.search.setAcceptDrops(False)
        self.setFocusProxy(self.search)
        self.parts = PartList()
        self.parts.setStatusTip(
            "Drag a part onto the canvas, or double-click to add it. Its ? opens an example."
        )
        layout = QVBoxLayout(self)
        layout.setContentsMargins(8, 0, 8, 0)
        layout.setSpacing(0)
        layout.addWidget(self.search)
        layout.addWidget(self.parts)
        self.search.textChanged.connect(self._refresh)
        self.search.returnPressed.connect(self.parts.choose_current)
        self.parts.example_wanted.connect(state.challenges.show_example)
        self.parts.dropped_nothing.connect(state.documents.interrupt)
        state.documents.interrupted.connect(self.parts.let_go)
        state.documents.opened.connect(self._refresh)

    def _refresh(self) -> None:
        query = self.search.text()
        self.parts.list_parts(matching_parts(query, self._state.tab), not query.strip())
