"""A grid of tiles under headings, from which one is dragged or chosen."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from braitenberg.app import theme
from braitenberg.app.theme.icons import icon, paint_tile
from braitenberg.app.theme.safe_text import elided, tooltip

WIDTH, HEIGHT, BADGE, ROW, HELP = 64, 54, 32, 24, 16
SLOP = 4


class Tile(NamedTuple):
    """One of the things that a grid offers."""

    key: Any
    title: str
    icon: str
    tint: str
    help: str
    group: str = ""
    has_example: bool = False
    is_row: bool = False
    """Its title is long, so it takes a whole row."""


class TileDelegate(QStyledItemDelegate):
    """The painter of a heading, or of a tile's badge and title."""

    def __init__(self, grid: "TileGrid") -> None:
        super().__init__(grid)
        self._grid = grid

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        tile, room = self._grid.tiles.get(index.row()), self._grid.viewport().width() - 1
        if tile is None or tile.is_row:
            return QSize(room, ROW)
        return QSize(room // max(room // WIDTH, 1), HEIGHT)

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        box, tile = QRectF(option.rect), self._grid.tiles.get(index.row())
        is_lit = option.state & (QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_Selected)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        text, font, role = index.data(), theme.font(theme.TINY), "text"
        place, align = box.adjusted(4, 6, 0, 0), Qt.AlignmentFlag.AlignVCenter
        if tile and is_lit:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour("hover"))
            painter.drawRoundedRect(box, 7, 7)
        if tile is None:
            text, font, role = text.upper(), theme.font(theme.TINY, bold=True), "dim"
        elif tile.is_row:
            paint_tile(painter, QRectF(box.left() + 4, box.top() + 3, 18, 18), tile.icon, tile.tint)
            place, font = box.adjusted(30, 0, 0, 0), theme.font(12)
        else:
            badge = QRectF(round(box.center().x() - BADGE / 2), box.top() + 4, BADGE, BADGE)
            paint_tile(painter, badge, tile.icon, tile.tint)
            place, align = box.adjusted(-2, BADGE + 5, 2, 0), Qt.AlignmentFlag.AlignCenter
        if tile and tile.has_example and option.state & QStyle.StateFlag.State_MouseOver:
            icon("mdi6.help-circle", "dim").paint(painter, help_box(box).toRect())
        painter.setFont(font)
        painter.setPen(theme.colour(role))
        painter.drawText(place, align, elided(text, font, place.width()))
        painter.restore()


def help_box(tile: QRectF) -> QRectF:
    return QRectF(tile.right() - HELP, tile.top() + 1, HELP - 1, HELP - 1)


class TileGrid(QListWidget):
    """The tiles. It follows the mouse itself, where a QDrag would hide the real thing."""

    chosen = Signal(object)
    """By a double-click or Enter."""
    tapped = Signal(object)
    carried = Signal(object, QMouseEvent)
    example_wanted = Signal(object)
    dropped_nothing = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.tiles: dict[int, Tile] = {}
        """By row. The other rows are headings."""
        self._held: Tile | None = None
        self._carrying = self._asking = False
        self._pressed = self.pos()
        self.setObjectName("tiles")
        self.setAccessibleName(name)
        self.setItemDelegate(TileDelegate(self))
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setMouseTracking(True)
        self.setMinimumSize(2 * WIDTH + 20, HEIGHT + ROW)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)

    def show_tiles(self, tiles: Iterable[Tile], if_none: str = "") -> None:
        self.clear()
        self.tiles, group = {}, ""
        for tile in tiles:
            if tile.group != group:
                QListWidgetItem(group := tile.group, self).setFlags(Qt.ItemFlag.NoItemFlags)
            self.tiles[self.count()] = tile
            QListWidgetItem(tile.title, self).setToolTip(tooltip(f"{tile.title}: {tile.help}"))
        if not self.tiles:
            QListWidgetItem(if_none, self).setFlags(Qt.ItemFlag.NoItemFlags)

    def row_of(self, key: object) -> int | None:
        return next((row for row, tile in self.tiles.items() if tile.key == key), None)

    def choose_current(self) -> None:
        if tile := self.tiles.get(self.currentRow()):
            self.chosen.emit(tile.key)

    def let_go(self) -> None:
        self._held, self._carrying = None, False
        self.viewport().unsetCursor()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._pressed = event.position().toPoint()
        if event.button() == Qt.MouseButton.LeftButton:
            index = self.indexAt(self._pressed)
            self._held = self.tiles.get(index.row())
            on_help = help_box(QRectF(self.visualRect(index))).contains(event.position())
            self._asking = bool(on_help and self._held and self._held.has_example)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held:
            self._carrying |= (event.position().toPoint() - self._pressed).manhattanLength() > SLOP
            if self._carrying:
                self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
                self.carried.emit(self._held.key, event)
        elif not event.buttons():
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        held, carrying = self._held, self._carrying
        self.let_go()
        super().mouseReleaseEvent(event)
        if held and carrying:
            self.carried.emit(held.key, event)
            self.clearSelection()
        elif held and self._asking:
            self.example_wanted.emit(held.key)
        elif held:
            self.tapped.emit(held.key)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if tile := self.tiles.get(self.indexAt(event.position().toPoint()).row()):
            self.chosen.emit(tile.key)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dropped_nothing.emit()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.choose_current()
        else:
            super().keyPressEvent(event)
