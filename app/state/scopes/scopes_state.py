"""The lanes of the current tab's scopes, and every change to them."""

from collections.abc import Callable
from typing import Literal, TypeAlias
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, Signal

from braitenberg.app.state.documents.open_documents import OpenDocuments
from braitenberg.app.state.documents.open_vehicle import OpenVehicle
from braitenberg.app.state.scopes.lane_set import Group, LaneSet

ExportKind: TypeAlias = Literal["csv", "png", "gif", "gif with scopes"]


class ScopesState(QObject):
    """Which lanes the scopes have. Each tab keeps its own."""

    changed = Signal()
    export_wanted = Signal(str)

    def __init__(self, documents: OpenDocuments) -> None:
        super().__init__(documents)
        self._documents = documents
        self._lanes: WeakKeyDictionary[OpenVehicle, LaneSet] = WeakKeyDictionary()
        self.statistics_while_playing = False

    @property
    def lanes(self) -> LaneSet:
        return self._lanes.setdefault(self._documents.current, LaneSet())

    def set_filter(self, text: str) -> None:
        self._change(lambda lanes: lanes.set_filter(text))

    def add_lane(self, channel: str) -> None:
        self._change(lambda lanes: lanes.add(channel, self._documents.current.document.vehicle))

    def remove_lane(self, channel: str) -> None:
        self._change(lambda lanes: lanes.remove(channel))

    def move_lane(self, channel: str, to: str) -> None:
        vehicle = self._documents.current.document.vehicle
        self._change(lambda lanes: lanes.move(channel, to, vehicle))

    def toggle_pin(self, channel: str) -> None:
        self._change(lambda lanes: lanes.toggle_pin(channel))

    def overlay(self, group: Group, host: str, plotted: bool = False) -> None:
        self._change(lambda lanes: lanes.overlay(group, host, plotted))

    def toggle_plot(self, channel: str) -> None:
        self._change(lambda lanes: lanes.toggle_plot(channel))

    def resize_lane(self, channel: str, height: int) -> None:
        self._change(lambda lanes: lanes.resize(channel, height))

    def separate(self, group: Group) -> None:
        self._change(lambda lanes: lanes.separate(group))

    def toggle_statistics(self) -> None:
        self.statistics_while_playing = not self.statistics_while_playing
        self.changed.emit()

    def export(self, kind: ExportKind) -> None:
        """Have the stretch of time that the scopes show saved to a file."""
        self.export_wanted.emit(kind)

    def _change(self, change: Callable[[LaneSet], None]) -> None:
        change(self.lanes)
        self.changed.emit()
