"""The vehicles that are open, and every edit to the one on the canvas."""

from collections.abc import Hashable

from PySide6.QtCore import QObject, Signal

from braitenberg.app.state.documents.open_vehicle import OpenVehicle
from braitenberg.app.state.user.messages import Messages
from braitenberg.sim.engine.scene import Scene
from braitenberg.vehicles.document import Document
from braitenberg.vehicles.edits.edit import Edit
from braitenberg.vehicles.edits.symmetry import Symmetric
from braitenberg.vehicles.edits.within_circuit import WithinCircuit
from braitenberg.vehicles.model.circuit_view import view_of
from braitenberg.vehicles.model.vehicle import Vehicle


class OpenDocuments(QObject):
    """The row of tabs, one of which is current: on the canvas, playing, and being edited."""

    opened = Signal()
    """Another tab has become the current one. `vehicle_changed` follows."""
    circuit_changed = Signal()
    """The canvas has gone into a circuit, or out of one. `vehicle_changed` follows."""
    replaced = Signal()
    """The current vehicle has given way to one that is laid out afresh."""
    tabs_changed = Signal()
    vehicle_changed = Signal()
    edited = Signal()
    """Follows `vehicle_changed` after an edit, so that the selection and the game speak last."""
    refreshed = Signal()
    """Follows `vehicle_changed` when everything is to be drawn again."""
    typing_due = Signal()
    """Fields must hand in what is being typed."""
    interrupted = Signal()
    """A drag in progress must be given up."""

    def __init__(self, parent: QObject, messages: Messages) -> None:
        super().__init__(parent)
        self._messages = messages
        self.current = OpenVehicle(Document(Vehicle()), Scene())
        self.tabs: tuple[OpenVehicle, ...] = ()
        self.symmetric = False
        """Whether an edit to one twin is made to the other too."""

    @property
    def settled(self) -> Vehicle:
        """The vehicle as the canvas shows it, without the edit that is being attempted."""
        return view_of(self.current.document.settled, self.current.scope)

    def tab_with(self, vehicle: Vehicle) -> OpenVehicle | None:
        """A tab that has this vehicle, and no changes to its scene that could be lost."""
        alike = (each for each in self.tabs if each.document.vehicle == vehicle)
        return next((each for each in alike if not each.scene.dirty), None)

    def show(self, tab: OpenVehicle) -> None:
        """Make a tab the current one, adding it if it is new. The others' games wait."""
        self.settle()
        self.current.document.on_change = self.tabs_changed.emit
        tab.playback.take_pin_from(self.current.playback)
        self.current = tab
        if tab not in self.tabs:
            self.tabs += (tab,)
        tab.document.on_change = self._on_edit
        tab.follow_document()
        self.opened.emit()
        self.tabs_changed.emit()
        self.refresh()

    def show_next(self, steps: int) -> None:
        self.show(self.tabs[(self.tabs.index(self.current) + steps) % len(self.tabs)])

    def add(self, tab: OpenVehicle) -> None:
        """Add a tab that waits to be chosen."""
        tab.document.on_change = self.tabs_changed.emit
        self.tabs += (tab,)
        self.tabs_changed.emit()

    def move_tab(self, old: int, new: int) -> None:
        tabs = list(self.tabs)
        tabs.insert(new, tabs.pop(old))
        self.tabs = tuple(tabs)
        self.tabs_changed.emit()

    def close(self, tab: OpenVehicle) -> None:
        """Drop a tab without asking. There must be another to show."""
        place = self.tabs.index(tab)
        self.tabs = self.tabs[:place] + self.tabs[place + 1 :]
        if tab is self.current:
            self.show(self.tabs[min(place, len(self.tabs) - 1)])
        self.tabs_changed.emit()

    def apply(self, edit: Edit, series: Hashable = None, one_sided: bool = False) -> bool:
        """Make an edit as one undo step, and return whether it was allowed.

        Unless it is `one_sided`, an edit in symmetry mode changes twins too.
        """
        document, placed = self.current.document, self._placed(edit, one_sided)
        return self._messages.refusing_errors(lambda: document.apply(placed, series))

    def attempt(self, edit: Edit) -> bool:
        """Show an edit in place of the last attempt, as a drag does, until it is kept or not."""
        document, placed = self.current.document, self._placed(edit, one_sided=False)
        return self._messages.refusing_errors(lambda: document.attempt(placed))

    def keep_attempt(self) -> None:
        self.current.document.keep()

    def discard_attempt(self) -> None:
        self.current.document.discard()

    def undo(self) -> None:
        self.current.document.undo()

    def redo(self) -> None:
        self.current.document.redo()

    def replace_vehicle(self, tab: OpenVehicle, vehicle: Vehicle, title: str) -> None:
        """Put a vehicle that is kept elsewhere into a tab. Several in a row are one undo step."""
        tab.document.become_saved(vehicle, title)
        if tab is self.current:
            self.replaced.emit()

    def forget_lineage(self) -> None:
        """Stop marking how the current vehicle differs from its parent."""
        self.current.set_lineage(None)
        self.refresh()

    def set_symmetric(self, symmetric: bool) -> None:
        self.symmetric = symmetric
        self.refresh()

    def enter_circuit(self, scope: str) -> None:
        """Open a circuit on the canvas, or with no id, the top level."""
        self.settle()
        self.current.enter_circuit(scope)
        self.circuit_changed.emit()
        self.refresh()

    def leave_circuit(self) -> None:
        tab = self.current
        self.enter_circuit(tab.document.vehicle.node_by_id[tab.scope].inside)

    def settle(self) -> None:
        """Leave nothing half done, before a command acts on the document."""
        self.interrupt()
        self.discard_attempt()
        self.finish_typing()

    def interrupt(self) -> None:
        """Have any drag in progress given up."""
        self.interrupted.emit()

    def finish_typing(self) -> None:
        """Have every field hand in what is being typed."""
        self.typing_due.emit()

    def note_scene_change(self) -> None:
        """Have the tabs show whether they are saved."""
        self.tabs_changed.emit()

    def refresh(self) -> None:
        """Have the vehicle, the selection and the game all drawn again."""
        self.vehicle_changed.emit()
        self.refreshed.emit()

    def _placed(self, edit: Edit, one_sided: bool) -> Edit:
        """The edit as made to the open circuit, unless it names a circuit itself."""
        if isinstance(edit, WithinCircuit):
            return edit
        return WithinCircuit(
            self.current.scope, Symmetric(edit) if self.symmetric and not one_sided else edit
        )

    def _on_edit(self) -> None:
        tab = self.current
        scope, playback = tab.scope, tab.playback
        tab.follow_document()
        if tab.playback is not playback:
            self.show(tab)
        if tab.scope != scope:
            self.circuit_changed.emit()
        self.vehicle_changed.emit()
        self.edited.emit()
