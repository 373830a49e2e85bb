"""What every panel looks at: the vehicle on the bench, its game, and signals of change."""

import time
from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from braitenberg.app.state.documents.open_vehicle import OpenVehicle
from braitenberg.app.theme.safe_text import sentence
from braitenberg.nodes.declare.problems import InputError
from braitenberg.sim.debug.playback import Playback
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.runs.readout import Readout
from braitenberg.sim.worlds.compilation import compile_in_background
from braitenberg.vehicles.document import Document
from braitenberg.vehicles.edits.basic import Edit
from braitenberg.vehicles.edits.circuit_view import Within, scope_of, view_of
from braitenberg.vehicles.edits.symmetry import Symmetric
from braitenberg.vehicles.model.vehicle import Vehicle

FRAME_MS = 15
MANY_NODES = 50
COMPILE_AFTER_MS = 700


class Spotlight(NamedTuple):
    """The path of a signal, to be picked out."""

    ids: frozenset[str]
    things: frozenset[int]


class Workbench(QObject):
    opened = Signal()
    """Another vehicle has taken the bench. The signals below follow it."""
    entered = Signal()
    """The canvas has gone into a circuit, or out of one."""
    replaced = Signal()
    """The vehicle on the bench has been laid out anew by evolution."""
    sheets_changed = Signal()
    restyled = Signal()
    """The theme has changed. The signals below follow it too."""
    vehicle_changed = Signal()
    selection_changed = Signal()
    playback_changed = Signal()
    frame = Signal()
    """There is a new tick to show, or new values for the same tick."""
    spotlight_changed = Signal()
    typing_due = Signal()
    """Fields must hand in what is being typed."""
    interrupted = Signal()
    """A drag in progress must be given up."""
    hinted = Signal(str)
    noted = Signal(str)
    refused = Signal(str)
    panel_wanted = Signal(str)
    example_wanted = Signal(str)
    """Of the part that has this type."""
    run_opened = Signal(object)
    """A checkpoint's file has been opened."""
    reveal_wanted = Signal()
    """The selection should be brought into view."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.sheet = OpenVehicle(Document(Vehicle()), Scene())
        self.sheets: list[OpenVehicle] = []
        self.symmetric = False
        self.spotlight: Spotlight | None = None
        self.readout = self._read()
        self._last_frame = time.perf_counter()
        self._timer = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._on_timer)

    @property
    def document(self) -> Document:
        return self.sheet.document

    @property
    def vehicle(self) -> Vehicle:
        """As the canvas shows it: one level, with each circuit as a card."""
        return self.sheet.view

    @property
    def whole(self) -> Vehicle:
        return self.sheet.document.vehicle

    @property
    def settled(self) -> Vehicle:
        """`vehicle`, without the edit that is being tried."""
        return view_of(self.document.settled, self.sheet.scope)

    @property
    def playback(self) -> Playback:
        return self.sheet.playback

    @property
    def selection(self) -> frozenset[str]:
        return self.sheet.selection

    def start(self) -> None:
        self._last_frame = time.perf_counter()
        self._timer.start()
        QTimer.singleShot(COMPILE_AFTER_MS, self, self._compile)

    def stop(self) -> None:
        self._timer.stop()

    def settle(self) -> None:
        """Leave nothing half done, before a command acts on the document."""
        self.interrupted.emit()
        self.document.discard()
        self.typing_due.emit()

    def show(self, sheet: OpenVehicle) -> None:
        """Only the vehicle on the bench plays; the others wait where they were."""
        self.settle()
        self.document.on_change = self.sheets_changed.emit
        if sheet.playback.scene.world == self.playback.scene.world:
            sheet.playback.pinned = self.playback.pinned
        self.sheet = sheet
        sheet.playback.keep_up()
        if sheet not in self.sheets:
            self.sheets.append(sheet)
        sheet.document.on_change = self._on_edit
        sheet.catch_up()
        self.readout = self._read()
        if self._timer.isActive():
            QTimer.singleShot(COMPILE_AFTER_MS, self, self._compile)
        self.opened.emit()
        self.sheets_changed.emit()
        self.refresh()

    def sheet_with(self, vehicle: Vehicle) -> OpenVehicle | None:
        return next((each for each in self.sheets if each.document.vehicle == vehicle), None)

    def add(self, sheet: OpenVehicle) -> None:
        """In a tab that waits to be chosen."""
        sheet.document.on_change = self.sheets_changed.emit
        self.sheets.append(sheet)
        self.sheets_changed.emit()

    def close(self, sheet: OpenVehicle) -> None:
        """There must be another to show."""
        place = self.sheets.index(sheet)
        self.sheets.remove(sheet)
        if sheet is self.sheet:
            self.show(self.sheets[min(place, len(self.sheets) - 1)])
        self.sheets_changed.emit()

    def turn(self, steps: int) -> None:
        self.show(self.sheets[(self.sheets.index(self.sheet) + steps) % len(self.sheets)])

    def restyle(self) -> None:
        self.settle()
        self.restyled.emit()
        self.refresh()

    def refresh(self) -> None:
        self.vehicle_changed.emit()
        self.selection_changed.emit()
        self.played()

    def set_symmetric(self, symmetric: bool) -> None:
        self.symmetric = symmetric
        self.refresh()

    def apply(self, edit: Edit, series: Hashable = None, one_sided: bool = False) -> bool:
        """Unless it is `one_sided`, an edit in symmetry mode changes twins too."""
        return self._guarded(lambda: self.document.apply(self._placed(edit, one_sided), series))

    def attempt(self, edit: Edit) -> bool:
        return self._guarded(lambda: self.document.attempt(self._placed(edit, False)))

    def enter(self, scope: str) -> None:
        """Open a circuit on the canvas, or with no id, the top level."""
        self.settle()
        left, self.sheet.scope = self.sheet.scope, scope
        self.sheet.selection = frozenset({left}) & self.vehicle.ids
        self.entered.emit()
        self.refresh()

    def leave(self) -> None:
        self.enter(self.whole.node_by_id[self.sheet.scope].inside)

    def select(self, ids: Iterable[str], reveal: bool = False) -> None:
        """If they are all out of view, this goes to the circuit that has the first."""
        wanted = frozenset(ids)
        if wanted != self.selection:
            self.typing_due.emit()
            if wanted.isdisjoint(self.vehicle.ids) and (elsewhere := wanted & self.whole.ids):
                self.enter(scope_of(self.whole, min(elsewhere)))
            self.sheet.selection = wanted & self.vehicle.ids
            self.selection_changed.emit()
        if reveal:
            self.reveal_wanted.emit()

    def _placed(self, edit: Edit, one_sided: bool) -> Edit:
        """An edit is of the view, unless it says itself where it is `Within`."""
        if isinstance(edit, Within):
            return edit
        return Within(
            self.sheet.scope, Symmetric(edit) if self.symmetric and not one_sided else edit
        )

    def played(self) -> None:
        """Call this after changing the playback."""
        self.playback_changed.emit()
        self._show_frame()

    def elapse(self, seconds: float) -> None:
        playback = self.playback
        before = (playback.run, playback.playing)
        if playback.elapse(seconds):
            if (playback.run, playback.playing) != before:
                self.playback_changed.emit()
            self._show_frame()

    def play(self, change: Callable[[Playback], object]) -> None:
        """Do something to the playback, and show the result."""
        self._guarded(lambda: change(self.playback))
        self.played()

    def shine(self, spotlight: Spotlight | None) -> None:
        if spotlight != self.spotlight:
            self.spotlight = spotlight
            self.spotlight_changed.emit()

    def _guarded(self, change: Callable[[], object]) -> bool:
        try:
            change()
        except InputError as error:
            self.refused.emit(sentence(str(error)))
            return False
        return True

    def _on_edit(self) -> None:
        selection, scope, playback = self.selection, self.sheet.scope, self.playback
        ghost = playback.ghost
        self.sheet.catch_up()
        if self.playback is not playback:
            self.show(self.sheet)
        if self.sheet.scope != scope:
            self.entered.emit()
        if self.playback.ghost is not ghost:
            self.playback_changed.emit()
        self.readout = self._read()
        self.vehicle_changed.emit()
        if self.selection != selection:
            self.selection_changed.emit()
        self.frame.emit()

    def _on_timer(self) -> None:
        before, self._last_frame = self._last_frame, time.perf_counter()
        self.elapse(self._last_frame - before)

    def _compile(self) -> None:
        compile_in_background(self.playback.scene.world)

    def _read(self) -> Readout:
        run = self.playback.run
        if self.playback.playing and len(run.program.rows) > MANY_NODES:
            return Readout(run.world.program(0), run.world.bus(0))  # the next tick comes sooner
        return Readout(run.program, run.signals())

    def _show_frame(self) -> None:
        self.readout = self._read()
        self.frame.emit()
