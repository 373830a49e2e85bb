"""The tour of the book's vehicles, from 1 to 14."""

from PySide6.QtCore import QObject, Signal

from braitenberg.app.state.documents.open_documents import OpenDocuments
from braitenberg.app.state.documents.open_vehicle import OpenVehicle, tab_for
from braitenberg.app.state.user.preferences import Preferences
from braitenberg.vehicles.document import Document
from braitenberg.vehicles.gallery import book_chapters, load_vehicle

BOOKMARK = "book"


class BookTour(QObject):
    """Which tabs the tour has opened, and the chapter that the user last reached."""

    changed = Signal()

    def __init__(self, documents: OpenDocuments, preferences: Preferences) -> None:
        super().__init__(documents)
        self._documents, self._preferences = documents, preferences
        self._chapters: dict[OpenVehicle, str] = {}

    @property
    def chapter(self) -> str | None:
        """The gallery name of the current tab's chapter, if the tour opened it."""
        return self._chapters.get(self._documents.current)

    def resume(self) -> None:
        names = list(book_chapters())
        self._open(next((n for n in self._preferences.words(BOOKMARK) if n in names), names[0]))

    def turn(self, pages: int) -> None:
        """Go forward or back. The tab that is left closes, unless the user has worked in it."""
        names, left = list(book_chapters()), self._documents.current
        if self.chapter:
            self._open(names[(names.index(self.chapter) + pages) % len(names)])
            if not (left.dirty or left.document.path):
                self._documents.close(left)

    def carry_over(self, tab: OpenVehicle) -> None:
        """Keep the present chapter on show in a tab that goes on with the same table."""
        if self.chapter:
            self._chapters[tab] = self.chapter

    def leave(self) -> None:
        self._chapters.pop(self._documents.current, None)
        self.changed.emit()

    def _open(self, name: str) -> None:
        self._chapters = {t: n for t, n in self._chapters.items() if t in self._documents.tabs}
        tab = next((tab for tab, own in self._chapters.items() if own == name), None)
        tab = tab or tab_for(Document(load_vehicle(name)))
        self._chapters[tab] = name
        self._preferences.put(BOOKMARK, [name])
        self._documents.show(tab)
        self.changed.emit()
