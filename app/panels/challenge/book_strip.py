"""The strip under the canvas that leads through the book's vehicles."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QVBoxLayout

from braitenberg.app import theme
from braitenberg.app.state.studio import StudioState
from braitenberg.app.widgets.buttons import link_button
from braitenberg.app.widgets.labels import plain_label
from braitenberg.vehicles.gallery import book_chapters, gallery_entries


class BookStrip(QFrame):
    """A chapter's title and its thing to try, with buttons that turn the page."""

    def __init__(self, state: StudioState) -> None:
        super().__init__()
        self._tour = tour = state.book
        self.setObjectName("strip")
        self.title, self.task = plain_label(style="heading"), plain_label(wrap=True)
        self.count = plain_label(style="dim")
        self.back, self.onward = QPushButton("Back"), QPushButton("Next")
        self.onward.setObjectName("primary")
        column, row = QVBoxLayout(self), QHBoxLayout()
        column.setContentsMargins(theme.MARGIN, theme.SPACING, theme.MARGIN, theme.SPACING)
        column.addWidget(self.title)
        column.addWidget(self.task)
        column.addLayout(row)
        row.addWidget(self.count)
        row.addWidget(link_button("Leave the tour", tour.leave))
        row.addStretch()
        for button, pages in ((self.back, -1), (self.onward, 1)):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(lambda _=False, pages=pages: tour.turn(pages))
            row.addWidget(button)
        state.documents.opened.connect(self._refresh)
        tour.changed.connect(self._refresh)
        self.hide()

    def _refresh(self) -> None:
        self.setVisible(bool(name := self._tour.chapter))
        if name:
            chapters = book_chapters()
            number = list(chapters).index(name) + 1
            self.title.setText(gallery_entries()[name].title)
            self.task.setText(f"Try this: {chapters[name]}")
            self.count.setText(f"{number} of {len(chapters)}")
            self.back.setEnabled(number > 1)
            self.onward.setText("Next" if number < len(chapters) else "From the start")
