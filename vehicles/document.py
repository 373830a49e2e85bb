"""An open vehicle: its present value, its file, and its history of edits."""

from collections.abc import Callable, Hashable
from pathlib import Path
from typing import NamedTuple

from braitenberg.vehicles.edits.basic import ReplaceVehicle
from braitenberg.vehicles.edits.edit import Edit
from braitenberg.vehicles.io.storage import file_stamp
from braitenberg.vehicles.io.vehicle_file import save_vehicle
from braitenberg.vehicles.model.vehicle import Vehicle


class UndoStep(NamedTuple):
    """One entry in the undo history: an edit's title, and the vehicle before and after it."""

    title: str
    before: Vehicle
    after: Vehicle
    series: Hashable = None


class Document:
    """A vehicle that is being edited, with its file and its undo history."""

    def __init__(self, vehicle: Vehicle, path: Path | None = None) -> None:
        self.vehicle = vehicle
        self.path = path
        self.saved: Vehicle | None = vehicle
        self.stamp = file_stamp(path)
        """Of the file, when it was last read or written."""
        self.orphaned = False
        """Its file is gone or unreadable, so this may be the only copy."""
        self.last_change = ""
        """The name of whatever made the vehicle as it is now."""
        self.on_change: Callable[[], None] = lambda: None
        self._done: list[UndoStep] = []
        self._undone: list[UndoStep] = []
        self._trial: UndoStep | None = None

    @property
    def dirty(self) -> bool:
        """Whether closing it would lose anything."""
        return self.orphaned or self.vehicle != self.saved

    @property
    def attempting(self) -> bool:
        """Whether an edit is being tried, and has been neither kept nor discarded."""
        return self._trial is not None

    @property
    def settled(self) -> Vehicle:
        """The vehicle without the edit that is being tried."""
        return self._trial.before if self._trial else self.vehicle

    @property
    def undo_title(self) -> str | None:
        return self._done[-1].title if self._done else None

    @property
    def redo_title(self) -> str | None:
        return self._undone[-1].title if self._undone else None

    def apply(self, edit: Edit, series: Hashable = None) -> None:
        """Make one undo step. Successive edits of one `series`, like keystrokes, share a step."""
        self.keep()
        self._record(self._step(edit, self.vehicle)._replace(series=series))

    def attempt(self, edit: Edit) -> None:
        """Show an edit in place of the last attempt, as a drag does, until `keep` or `discard`."""
        self._trial = self._step(edit, self.settled)
        self._show(self._trial.after, self._trial.title)

    def keep(self) -> None:
        """Make the edit that is being tried an undo step."""
        if trial := self._trial:
            self._trial = None
            self._record(trial)

    def discard(self) -> None:
        """Take back the edit that is being tried."""
        if trial := self._trial:
            self._trial = None
            self._show(trial.before, trial.title)

    def undo(self) -> None:
        self.keep()
        if self._done:
            self._undone.append(self._done.pop()._replace(series=None))
            self._show(self._undone[-1].before, f"Undo {self._undone[-1].title}")

    def redo(self) -> None:
        self.keep()
        if self._undone:
            self._done.append(self._undone.pop())
            self._show(self._done[-1].after, self._done[-1].title)

    def save(self, path: Path) -> None:
        self.keep()
        save_vehicle(self.vehicle, path)
        self.path, self.saved, self.stamp, self.orphaned = (
            path,
            self.vehicle,
            file_stamp(path),
            False,
        )
        if self._done:
            self._done[-1] = self._done[-1]._replace(series=None)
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

    @staticmethod
    def _step(edit: Edit, before: Vehicle) -> UndoStep:
        return UndoStep(edit.title(before), before, edit.apply(before))

    def _record(self, step: UndoStep) -> None:
        if step.after != step.before:
            self._undone.clear()
            if step.series is not None and self._done and self._done[-1].series == step.series:
                step = self._done.pop()._replace(after=step.after)
            if step.after != step.before:
                self._done.append(step)
        self._show(step.after, step.title)

    def _show(self, vehicle: Vehicle, change: str) -> None:
        self.vehicle.forget_indexes()
        self.vehicle, self.last_change = vehicle, change
        self.on_change()
