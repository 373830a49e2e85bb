"""The window that lists the built-in vehicles and challenges, each with a picture and a story."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QHideEvent, QImage, QKeyEvent, QPainter, QShowEvent
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTabBar,
    QVBoxLayout,
    QWidget,
)

from braitenberg.app import theme
from braitenberg.app.panels.gallery.thumbnails import (
    FRAME_MS,
    PICTURE,
    challenge_picture,
    moving_picture,
    path_picture,
)
from braitenberg.app.state.studio import StudioState
from braitenberg.app.widgets.controls import ComboBox
from braitenberg.app.widgets.text_search import best_matches
from braitenberg.nodes.declare.wording import counted
from braitenberg.nodes.parts.registry import CATALOGUE, parts_for
from braitenberg.sim.challenges.challenge_file import built_ins
from braitenberg.vehicles.gallery import gallery_entries, gallery_groups, gallery_path
from braitenberg.vehicles.model.limits import node_count

Drawing = Iterator[QImage | None]
KEY = Qt.ItemDataRole.UserRole
PAD, HEADING, TUTORIAL_LENGTH = 8, 34, 5


class GalleryEntry(NamedTuple):
    """One vehicle or challenge in the list."""

    key: str
    group: str
    title: str
    story: str
    badge: str
    draw: Callable[[], Drawing]
    """It yields None now and then, so that the window goes on meanwhile, and then the picture."""
    open: Callable[[], object]
    parts: frozenset[str]
    """The titles of those that it has, or allows."""
    ideas: tuple[str, ...] = ()


def _titles_of(types: Iterable[str]) -> frozenset[str]:
    return frozenset(CATALOGUE[type_].title for type_ in types)


class GalleryEntryDelegate(QStyledItemDelegate):
    """The painter of a row: a heading, or an entry's picture and words."""

    def __init__(self, browser: "GalleryBrowser") -> None:
        super().__init__(browser)
        self._browser = browser

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return QSize(400, PICTURE.height() + 2 * PAD if index.data(KEY) else HEADING)

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        box = QRectF(option.rect).adjusted(PAD, PAD, -PAD, -PAD)
        entry = self._browser.entries.get(index.data(KEY))
        painter.save()
        if entry is None:
            painter.setFont(theme.font(theme.SMALL, bold=True))
            painter.setPen(theme.colour("dim"))
            painter.drawText(box, Qt.AlignmentFlag.AlignBottom, index.data().upper())
            painter.restore()
            return
        if option.state & (QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_Selected):
            painter.fillRect(option.rect, theme.colour("card"))
        frame = QRectF(box.topLeft(), PICTURE)
        painter.fillRect(frame, theme.colour("space"))
        if picture := self._browser.picture_of(entry.key):
            painter.drawImage(frame, picture)
        words = box.adjusted(PICTURE.width() + 2 * PAD, 0, 0, 0)
        for text, font, role, place, flags in (
            (entry.title, theme.font(15, bold=True), "text", words, Qt.AlignmentFlag.AlignLeft),
            (entry.badge, theme.font(), "motors", words, Qt.AlignmentFlag.AlignRight),
            (
                " · ".join(entry.ideas),
                theme.font(theme.SMALL),
                "inverter",
                words,
                Qt.AlignmentFlag.AlignBottom,
            ),
            (
                entry.story,
                theme.font(),
                "dim",
                words.adjusted(0, 26, 0, 0),
                Qt.TextFlag.TextWordWrap,
            ),
        ):
            painter.setFont(font)
            painter.setPen(theme.colour(role))
            painter.drawText(place, flags, text)
        painter.restore()


class GalleryBrowser(QDialog):
    """The searchable list of vehicles, and that of challenges."""

    def __init__(self, parent: QWidget, state: StudioState) -> None:
        super().__init__(parent)
        self._state = state
        self.entries: dict[str, GalleryEntry] = {}
        self.pictures: dict[str, QImage] = {}
        self._drawing: tuple[str, Drawing] | None = None
        self._variant = theme.variant()
        self.setWindowTitle("Gallery")
        self.resize(QSize(820, 720).boundedTo(parent.size() * 0.92))
        self.tabs, self.list = QTabBar(expanding=False), QListWidget()
        self.search = QLineEdit(
            placeholderText="Search by name, part or idea", clearButtonEnabled=True
        )
        for title in ("Vehicles", "Challenges"):
            self.tabs.addTab(title)
        self.list.setItemDelegate(GalleryEntryDelegate(self))
        self.list.setMouseTracking(True)
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.list.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.idea, self.part = ComboBox(), ComboBox()
        column, row = QVBoxLayout(self), QHBoxLayout()
        for name, widget in (
            ("Shelf", self.tabs),
            ("Search", self.search),
            ("Idea", self.idea),
            ("Part", self.part),
            ("Exhibits", self.list),
        ):
            widget.setAccessibleName(name)
        for widget in (self.search, self.idea, self.part):
            row.addWidget(widget, 2 if widget is self.search else 1)
        column.addWidget(self.tabs)
        column.addLayout(row)
        column.addWidget(self.list)
        self.moving: tuple[str, QImage] | None = None
        self._film: tuple[str, Iterator[QImage]] | None = None
        self._film_timer = QTimer(self, interval=FRAME_MS)
        self._film_timer.timeout.connect(self.show_next_frame)
        self.list.itemEntered.connect(self._point_at)
        for box in (self.idea, self.part):
            box.setMaxVisibleItems(30)
            box.activated.connect(self._refill)
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._draw_a_little)
        self.tabs.currentChanged.connect(self._on_shelf)
        self.search.textChanged.connect(self._refill)
        self.list.itemClicked.connect(self._open)

    def present(self, shelf: int) -> None:
        self.tabs.setCurrentIndex(shelf)
        self.search.clear()
        self.show()
        self.activateWindow()
        self.search.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        if self._variant != theme.variant():
            self._variant, self.pictures = theme.variant(), {}
        self._on_shelf()
        super().showEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()
        self._point_at(None)

    def picture_of(self, key: str) -> QImage | None:
        return self.moving[1] if self.moving and self.moving[0] == key else self.pictures.get(key)

    def show_next_frame(self) -> None:
        if self._film and self.list.underMouse():
            self.moving = self._film[0], next(self._film[1])
            self.list.viewport().update()
        else:
            self._point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._open(self.list.currentItem())
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.list.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _vehicles(self) -> Iterator[GalleryEntry]:
        for group, names in gallery_groups().items():
            for name in names:
                card, open_it = (
                    gallery_entries()[name],
                    partial(self._state.files.open, gallery_path(name)),
                )
                yield GalleryEntry(
                    name,
                    group,
                    card.title,
                    card.description,
                    card.body,
                    partial(path_picture, name),
                    open_it,
                    _titles_of(card.types),
                    card.ideas,
                )

    def _challenges(self) -> Iterator[GalleryEntry]:
        for number, (name, each) in enumerate(built_ins().items(), 1):
            best = self._state.challenges.progress.solution(each)
            badge = (
                f"solved with {counted(node_count(best), 'part')}, par {each.par}" if best else ""
            )
            group = "The tutorial" if number <= TUTORIAL_LENGTH else f"With a {each.body}"
            draw, open_it = (
                partial(challenge_picture, each),
                partial(self._state.challenges.open, each),
            )
            yield GalleryEntry(
                f"challenge {name}",
                group,
                f"{number}. {each.name}",
                each.brief,
                badge,
                draw,
                open_it,
                _titles_of(each.parts or (part.type for part in parts_for(each.body))),
            )

    def _shelf(self) -> list[GalleryEntry]:
        return list(self._challenges() if self.tabs.currentIndex() else self._vehicles())

    def _on_shelf(self) -> None:
        entries = self._shelf()
        for box, noun, options in (
            (self.idea, "idea", {idea for entry in entries for idea in entry.ideas}),
            (self.part, "part", {part for entry in entries for part in entry.parts}),
        ):
            box.clear()
            box.addItems([f"Any {noun}", *sorted(options)])
            box.setVisible(bool(options))
        self._refill()

    def _point_at(self, item: QListWidgetItem | None) -> None:
        """Set a vehicle's picture moving, and stop the last."""
        key = item.data(KEY) if item else None
        if key != (self._film[0] if self._film else None):
            self._film = (key, moving_picture(key)) if key in gallery_entries() else None
            self.moving = None
            self.list.viewport().update()
        (self._film_timer.start if self._film else self._film_timer.stop)()

    def _refill(self) -> None:
        entries = [
            entry
            for entry in self._shelf()
            if (self.idea.currentIndex() < 1 or self.idea.currentText() in entry.ideas)
            and (self.part.currentIndex() < 1 or self.part.currentText() in entry.parts)
        ]
        query = self.search.text().strip()
        found = best_matches(
            query,
            entries,
            lambda e: (e.title, " ".join((e.key, e.group, e.badge, e.story, *e.parts, *e.ideas))),
        )
        self.entries = {each.key: each for each in (found if query else entries)}
        self.list.clear()
        group = ""
        for entry in self.entries.values():
            if entry.group != group and not query:
                QListWidgetItem(group := entry.group, self.list).setFlags(Qt.ItemFlag.NoItemFlags)
            item = QListWidgetItem(f"{entry.title}. {entry.story}", self.list)
            item.setData(KEY, entry.key)
        if not self.entries:
            QListWidgetItem("nothing matches", self.list).setFlags(Qt.ItemFlag.NoItemFlags)
        self.list.setCurrentRow(0 if query else 1)
        self._timer.start()

    def _open(self, item: QListWidgetItem | None) -> None:
        if item and (entry := self.entries.get(item.data(KEY))):
            self.accept()
            entry.open()

    def _draw_a_little(self) -> None:
        """Do a little work on the missing pictures, from the top of the view down."""
        if self._drawing is None:
            top = max(self.list.indexAt(self.list.rect().topLeft()).row(), 0)
            rows = [*range(top, self.list.count()), *range(top)]
            keys = (self.list.item(row).data(KEY) for row in rows)
            if (key := next((k for k in keys if k and k not in self.pictures), None)) is None:
                self._timer.stop()
                return
            self._drawing = (key, self.entries[key].draw())
        if picture := next(self._drawing[1]):
            self.pictures[self._drawing[0]], self._drawing = picture, None
            self.list.viewport().update()
