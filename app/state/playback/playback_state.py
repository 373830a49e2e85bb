"""The current tab's game: its clock, and every change that the user can make to it."""

import time
from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from braitenberg.app.state.documents.open_documents import OpenDocuments
from braitenberg.app.state.playback.speeds import shifted_speed
from braitenberg.app.state.user.messages import Messages
from braitenberg.app.theme.safe_text import one_line
from braitenberg.nodes.graph.elements import End
from braitenberg.sim.compiling.jobs import EngineJob, request_engine
from braitenberg.sim.debug.breakpoints import LevelBreakpoint
from braitenberg.sim.debug.playback import FLAT_OUT, Playback
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.engine.world import Event, PoseEdit
from braitenberg.sim.engine.world_kind import WorldKind
from braitenberg.sim.runs.readout import Readout
from braitenberg.sim.runs.timeline import Timeline
from braitenberg.sim.worlds.registry import WORLDS

FRAME_MS = 15
COMPILE_AFTER_MS = 700


class PlaybackState(QObject):
    """The game on show. Panels read it through `current`, and change it only by these methods."""

    changed = Signal()
    """Something other than the tick has changed: the speed, the seed, a breakpoint, a pause."""
    frame = Signal()
    """There is a new tick to show, or new values for the same tick."""

    def __init__(self, documents: OpenDocuments, messages: Messages) -> None:
        super().__init__(documents)
        self._documents, self._messages = documents, messages
        self._announced = self._identity
        self._last_frame = time.perf_counter()
        self._timer = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._on_timer)
        self._failed_job: EngineJob | None = None
        self._compile_timer = QTimer(self, singleShot=True, interval=COMPILE_AFTER_MS)
        self._compile_timer.timeout.connect(self._compile)
        self.frame.connect(self._compile_soon)
        documents.edited.connect(self._on_edit)
        documents.refreshed.connect(self.refresh)

    @property
    def current(self) -> Playback:
        return self._documents.current.playback

    @property
    def run(self) -> Timeline:
        return self.current.run

    @property
    def readout(self) -> Readout:
        """The signals of the tick on show. It is a new object whenever anything has changed."""
        return self._documents.current.readout

    @property
    def world(self) -> WorldKind:
        return WORLDS[self.current.scene.world]

    @property
    def _identity(self) -> tuple[object, object]:
        """What an edit can replace: the game, and its ghost."""
        return self.current.run, self.current.ghost

    # The clock

    def start(self) -> None:
        self._last_frame = time.perf_counter()
        self._timer.start()
        self._compile_soon()

    def stop(self) -> None:
        self._timer.stop()
        self._compile_timer.stop()

    def elapse(self, seconds: float) -> None:
        """Let real time pass, and show a frame if there is anything new."""
        playback = self.current
        before = (playback.run, playback.playing)
        if self._documents.current.scene.attempting and not playback.run.head:
            return  # each move of the drag starts the game again
        if playback.elapse(seconds):
            if (playback.run, playback.playing) != before:
                self._announce()
            self._show_frame()

    def refresh(self) -> None:
        """Have the game and its controls drawn again."""
        self._announce()
        self._show_frame()

    # Playing and going back

    def pause(self) -> None:
        self._change(Playback.pause)

    def resume(self) -> None:
        self._change(Playback.resume)

    def toggle(self) -> None:
        self._change(Playback.pause if self.current.playing else Playback.resume)

    def halt(self) -> None:
        """Pause without drawing a frame, since that may be what has gone wrong."""
        self.current.pause()
        self._announce()

    def step(self, ticks: int = 1) -> None:
        self._change(lambda playback: playback.step(ticks))

    def seek(self, tick: int) -> None:
        self._change(lambda playback: playback.seek(tick))

    def set_speed(self, speed: float) -> None:
        self._change(lambda playback: playback.set_speed(speed))

    def shift_speed(self, steps: int) -> None:
        self.set_speed(shifted_speed(self.current.speed, steps))

    def play_ahead(self) -> None:
        """Play as much of a new game as is quick, so that it can all be gone to, and show it."""
        self._change(Playback.play_ahead)
        self._messages.note(
            f"Replaying seed {self.run.seed}. Drag in the scopes to go to any moment."
        )

    # Which game

    def restart(self, seed: int | None = None) -> None:
        self._change(lambda playback: playback.restart(seed))

    def next_game(self) -> None:
        self._change(Playback.next_game)

    def swap_games(self) -> None:
        self._change(Playback.swap_games)

    def set_scene(self, scene: Scene, name: str, path: Path | None = None) -> None:
        self._documents.current.set_scene(scene, name, path)
        self._documents.note_scene_change()
        self.refresh()

    def follow_scene(self, scene: Scene, title: str) -> None:
        """Have the game follow an edit to its scene."""
        self._change(lambda playback: playback.change_scene(scene, title))

    # Changes by hand

    def force(self, forces: dict[End, float]) -> None:
        """Hold these outputs at these values, and let all others go."""
        self._change(lambda playback: playback.force(forces))

    def pose(self, posing: PoseEdit) -> None:
        self._change(lambda playback: playback.pose(posing))

    def forget(self, ids: frozenset[str]) -> None:
        """Have these nodes lose what they have learnt in this game."""
        self._change(lambda playback: playback.forget(ids))

    # Breakpoints

    def set_level_breakpoint(self, channel: str, level: LevelBreakpoint) -> None:
        self._change(lambda playback: playback.set_level_breakpoint(channel, level))

    def remove_level_breakpoints(self, channels: Iterable[str]) -> None:
        self._change(lambda playback: playback.remove_level_breakpoints(channels))

    def toggle_event_breakpoint(self, kind: str) -> None:
        self._change(lambda playback: playback.toggle_event_breakpoint(kind))

    def clear_breakpoints(self) -> None:
        self._change(Playback.clear_breakpoints)

    def run_to_breakpoint(self) -> None:
        if self.current.breakpoints:
            self._change(lambda playback: playback.resume(FLAT_OUT))
        else:
            self._messages.refuse(
                "There is no breakpoint. Right-click a lane, or use Run → Breakpoints."
            )

    # Deaths and comparisons

    def show_death(self, death: Event) -> None:
        self._change(lambda playback: playback.show_death(death))

    def show_last_death(self) -> None:
        """Replay the last death in this game, or if there has been none yet, in the one before."""
        playback = self.current
        other = playback.other_game.run.events if playback.other_game else ()
        if playback.last_death() is None and any(event.kind == "death" for event in other):
            playback.swap_games()
            playback.seek(playback.run.head)
            self._messages.note("This death is in the other game. O goes back.")
        if death := playback.last_death():
            playback.show_death(death)
        else:
            self._messages.refuse("It has not died up to this tick.")
        self.refresh()

    def toggle_pin(self) -> None:
        """Keep a copy of this run to compare others with, or let it go."""
        name = f"{one_line(self._documents.current.view.name)[:30]}, seed {self.run.seed}"
        self._change(lambda playback: playback.toggle_pin(name))

    def dismiss_ghost(self) -> None:
        self._change(Playback.dismiss_comparison)

    def swap_futures(self) -> None:
        self._change(Playback.swap_futures)

    def _change(self, change: Callable[[Playback], object]) -> None:
        self._messages.refusing_errors(lambda: change(self.current))
        self.refresh()

    def _on_edit(self) -> None:
        if self._identity != self._announced:
            self._announce()
        self.frame.emit()

    def _on_timer(self) -> None:
        before, self._last_frame = self._last_frame, time.perf_counter()
        if not self._messages.refusing_errors(lambda: self.elapse(self._last_frame - before)):
            self.halt()

    def _compile_soon(self) -> None:
        """Ask for an engine if the game has none, as after an edit that brings a new part."""
        idle = self._timer.isActive() and not self._compile_timer.isActive()
        if idle and not self.current.is_compiled:
            self._compile_timer.start()

    def _compile(self) -> None:
        job = request_engine(self.current.scene.world, self.current.parts)
        if job.fault and job is not self._failed_job:
            self._failed_job = job
            self._messages.refuse(f"The game is slow, since {job.fault}")

    def _announce(self) -> None:
        self._announced = self._identity
        self.changed.emit()

    def _show_frame(self) -> None:
        self._documents.current.read_signals()
        self.frame.emit()
