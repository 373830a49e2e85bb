"""An open vehicle: its present value, its file, and its history of edits."""

from pathlib import Path

from braitenberg.vehicles.edits.basic import ReplaceVehicle
from braitenberg.vehicles.io.storage import file_stamp
from braitenberg.vehicles.io.vehicle_file import save_vehicle
from braitenberg.vehicles.model.vehicle import Vehicle
from braitenberg.vehicles.undo_history import UndoHistory


class Document(UndoHistory[Vehicle]):
    """A vehicle that is being edited, with its file and its undo history."""

    def __init__(self, vehicle: Vehicle, path: Path | None = None) -> None:
        super().__init__(vehicle)
        self.path = path
        self.saved: Vehicle | None = vehicle
        self.stamp = file_stamp(path)
        """Of the file, when it was last read or written."""
        self.orphaned = False
        """Its file is gone or unreadable, so this may be the only copy."""

    @property
    def vehicle(self) -> Vehicle:
        return self._value

    @property
    def dirty(self) -> bool:
        """Whether closing it would lose anything."""
        return self.orphaned or self.vehicle != self.saved

    def save(self, path: Path) -> None:
        self.keep()
        save_vehicle(self.vehicle, path)
        self.path, self.saved, self.stamp, self.orphaned = (
            path,
            self.vehicle,
            file_stamp(path),
            False,
        )
        self._end_series()
        self.on_change()

    def count_as_saved(self, vehicle: Vehicle) -> None:
        """Take this vehicle as the saved one, if the document has no file of its own.

        It has been kept safe some other way.
        """
        if self.path is None:
            self.saved = vehicle
            self.on_change()

    def count_as_unsaved(self) -> None:
        """Note that this is now the only copy of the vehicle."""
        self.saved = None
        self.on_change()

    def become_saved(self, vehicle: Vehicle, title: str) -> None:
        """Turn into a vehicle that is kept safe elsewhere. Several in a row share an undo step."""
        self.saved = vehicle
        self.apply(ReplaceVehicle(vehicle, title), series=title)

    def note_file(self, stamp: tuple[int, int, int] | None, contents: Vehicle | None) -> None:
        """Note what its file held when it had that stamp, or `None` if that is not known."""
        self.stamp, self.saved, self.orphaned = stamp, contents, False
        self.on_change()

    def note_unreadable_file(self, stamp: tuple[int, int, int] | None) -> None:
        self.stamp, self.orphaned = stamp, True
        self.on_change()

    def _show(self, value: Vehicle, change: str) -> None:
        self.vehicle.forget_indexes()
        super()._show(value, change)
