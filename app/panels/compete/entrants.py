"""The list of vehicles, files and folders that are to take part in something."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QFileDialog,
    QHBoxLayout,
    QListWidget,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from braitenberg.app.state.documents.open_vehicle import OpenVehicle
from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.safe_text import one_line, tooltip
from braitenberg.app.widgets.live_menu import LiveMenu
from braitenberg.nodes.declare.problems import InputError
from braitenberg.sim.evaluation.entries import EntryList
from braitenberg.sim.evaluation.tournament import USUAL_ENTRANTS
from braitenberg.vehicles.gallery import gallery_entries

USUAL_TITLE = "Hunter, Archer, Hopper and Bomber"
USUAL_FIELD = "With none added, these play:\nHunter, Archer, Hopper, Bomber"
LONE_FIELD = "With none added, this vehicle\nplays alone in its scene"


class Entrants(QWidget):
    """The list of what is entered, with buttons to add and remove."""

    def __init__(self, state: StudioState, usual: bool = True) -> None:
        """If `usual`, the gallery is offered, and its fighters stand in for an empty list."""
        super().__init__()
        self._usual = usual
        self._state = state
        self.sources: list[OpenVehicle | str] = []
        """An open vehicle is taken as it is at the start; a folder is read then."""
        self.list = QListWidget()
        self.list.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        self.list.setObjectName("boxed")
        self.list.setAccessibleName("Entrants")
        self.list.setMinimumHeight(60)
        self.menu = LiveMenu("Add", self, self._fill_menu)
        self.add_button, self.remove_button = (
            QPushButton(text, autoDefault=True) for text in ("Add…", "Remove")
        )
        self.add_button.setMenu(self.menu)
        buttons = QHBoxLayout()
        for button in (self.add_button, self.remove_button):
            buttons.addWidget(button)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.list, 1)
        column.addLayout(buttons)
        self.remove_button.clicked.connect(self._remove)
        self.list.itemSelectionChanged.connect(self._enable)
        state.documents.opened.connect(self._suit_the_body)
        self.add()

    def add(self, *sources: OpenVehicle | str) -> None:
        self.sources = list(dict.fromkeys([*self.sources, *sources]))
        self.list.clear()
        for row, source in enumerate(self.sources):
            if isinstance(source, OpenVehicle):
                self.list.addItem(f"{one_line(source.document.vehicle.name)} (its tab)")
            else:
                self.list.addItem(one_line(Path(source).name or source))
                self.list.item(row).setToolTip(tooltip(source))
        if self._usual and not self.sources:
            self.list.addItem(USUAL_FIELD if self._is_ship() else LONE_FIELD)
            self.list.item(0).setFlags(Qt.ItemFlag.NoItemFlags)
        self._enable()

    def enter_into(self, field: EntryList) -> None:
        usual = USUAL_ENTRANTS if field.body == "ship" or not self._usual else [self._state.tab]
        for source in self.sources or usual:
            try:
                if isinstance(source, OpenVehicle):
                    field.take_vehicle(source.document.vehicle, "in a tab")
                else:
                    field.gather(source, briefly=True)
            except InputError as error:
                field.left_out.append(error)

    def _is_ship(self) -> bool:
        return self._state.vehicle.body == "ship"

    def _suit_the_body(self) -> None:
        if not self.sources:
            self.add()

    def _fill_menu(self, menu: LiveMenu) -> None:
        menu.offer("This vehicle", lambda: self.add(self._state.tab))
        menu.offer("Files, or a zip…", self._choose_files)
        menu.offer("A folder…", self._choose_folder)
        if not self._usual:
            return
        if self._is_ship():
            menu.offer(USUAL_TITLE, partial(self.add, *USUAL_ENTRANTS))
        menu.heading("Gallery")
        for name, card in gallery_entries().items():
            if card.body == self._state.vehicle.body:
                menu.offer(card.title, partial(self.add, name))

    def _choose_files(self) -> None:
        kinds, folder = (
            "Vehicles and zips (*.json *.zip);;All files (*)",
            str(self._state.files.folder()),
        )
        self.add(*QFileDialog.getOpenFileNames(self, "Enter vehicles", folder, kinds)[0])

    def _choose_folder(self) -> None:
        title = "Enter every vehicle in a folder"
        if folder := QFileDialog.getExistingDirectory(self, title, str(self._state.files.folder())):
            self.add(folder)

    def _remove(self) -> None:
        rows = {index.row() for index in self.list.selectedIndexes()}
        self.sources = [each for row, each in enumerate(self.sources) if row not in rows]
        self.add()

    def _enable(self) -> None:
        self.remove_button.setEnabled(bool(self.list.selectedIndexes()))
