"""A popup in which a few letters pick one of many things."""

from PySide6.QtCore import (
    QEvent,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QPoint,
    QRectF,
    QSize,
    Qt,
)
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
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
from braitenberg.app.state.user.prompts import SearchEntry
from braitenberg.app.theme.icons import paint_badge
from braitenberg.app.theme.safe_text import elided, one_line
from braitenberg.app.widgets.text_search import best_matches

MOST_ROWS = 200
ROW = 28
LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class EntryDelegate(QStyledItemDelegate):
    """The painter of a match: its badge, title and detail."""

    def __init__(self, box: "SearchBox") -> None:
        super().__init__(box)
        self._box = box

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return QSize(100, ROW)

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        box, entry = QRectF(option.rect), self._box.found[index.row()]
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, theme.blend("accent", "card", 0.35))
        if entry.part:
            paint_badge(painter, QRectF(box.left() + 5, box.top() + 4, 20, 20), entry.part)
        box.adjust(33 if entry.part else 8, 0, -8, 0)
        painter.setFont(theme.font(theme.SMALL))
        painter.setPen(theme.colour("dim"))
        painter.drawText(
            box, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, entry.detail
        )
        room = box.width() - painter.fontMetrics().horizontalAdvance(entry.detail) - 8
        painter.setFont(theme.font())
        painter.setPen(theme.colour("text"))
        painter.drawText(
            box, Qt.AlignmentFlag.AlignVCenter, elided(entry.title, theme.font(), room)
        )
        painter.restore()


class SearchBox(QFrame):
    """A popup with a text field over the entries that match it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setObjectName("popup")
        self._entries: list[SearchEntry] = []
        self.found: list[SearchEntry] = []
        self.field, self.rows = QLineEdit(), QListWidget()
        self.rows.setItemDelegate(EntryDelegate(self))
        self.rows.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.rows.setMouseTracking(True)
        self.rows.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.rows.setAccessibleName("Matches")
        column = QVBoxLayout(self)
        column.setContentsMargins(6, 6, 6, 6)
        column.addWidget(self.field)
        column.addWidget(self.rows)
        self.field.installEventFilter(self)
        self.field.textChanged.connect(self._filter)
        self.field.returnPressed.connect(self._choose)
        self.rows.itemEntered.connect(self.rows.setCurrentItem)
        self.rows.itemClicked.connect(self._choose)

    def offer(self, prompt: str, entries: list[SearchEntry], at: QPoint, width: int = 330) -> None:
        """Pop up with these entries. `at` is a global point for the middle of its top."""
        self._entries = entries
        self.field.setPlaceholderText(one_line(prompt))
        self.field.setAccessibleName(prompt)
        self.field.clear()
        self._filter()
        self.setFixedWidth(width)
        room = self.screen().availableGeometry().adjusted(0, 0, -self.width(), -self.height())
        x, y = at.x() - width // 2, at.y() - 12
        self.move(max(min(x, room.right()), room.left()), max(min(y, room.bottom()), room.top()))
        self.show()
        self.field.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (
            event.type() == QEvent.Type.KeyPress
            and isinstance(event, QKeyEvent)
            and event.key() in LIST_KEYS
        ):
            QApplication.sendEvent(self.rows, event)
            return True
        return False

    def hideEvent(self, event: QEvent) -> None:
        self.rows.clear()
        self._entries, self.found = [], []

    def _filter(self) -> None:
        self.rows.clear()
        self.found = best_matches(
            self.field.text(), self._entries, lambda e: (e.title, f"{e.detail} {e.also}")
        )[:MOST_ROWS]
        for entry in self.found:
            QListWidgetItem(one_line(entry.title), self.rows)
        self.rows.setCurrentRow(0)
        self.setFixedHeight(52 + ROW * min(max(len(self.found), 1), 11))

    def _choose(self) -> None:
        if self.found:
            entry = self.found[max(self.rows.currentRow(), 0)]
            self.hide()
            entry.act()
