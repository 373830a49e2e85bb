"""A game played by the clock, for someone to watch, stop, go back in and change."""

import math
import time
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.graph.elements import End
from braitenberg.nodes.program.builder import with_forced_outputs
from braitenberg.nodes.program.program import Program
from braitenberg.nodes.runtime.kernel import clamp
from braitenberg.nodes.runtime.percept import TICKS_PER_SECOND
from braitenberg.nodes.runtime.rng import MAX_SEED
from braitenberg.sim.compiling.jobs import is_compiled
from braitenberg.sim.debug.breakpoints import BreakpointHit, Breakpoints, LevelBreakpoint
from braitenberg.sim.debug.comparison_run import ComparisonRun
from braitenberg.sim.debug.death_analysis import LEAD_TICKS, DeathAnalysis, analyse_death
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.engine.world import SCENERY, Event, PoseEdit
from braitenberg.sim.runs.result import GameResult, result_of
from braitenberg.sim.runs.timeline import Timeline
from braitenberg.sim.worlds.registry import WORLDS, create_world

FLAT_OUT = math.inf
SLOW_MOTION = 0.25
WORK_A_FRAME = 0.008
"""Seconds. Ticks that do not fit are put off, so a slow engine slows the game, not the window."""
LONGEST_GAP = 0.25
RESULT_SECONDS = 3.0
AHEAD_SECONDS, AHEAD_TICKS = 0.5, 500
"""How long `play_ahead` may take, and the ticks between its looks at the clock."""
MOST_HASTE = 3.0
"""A result is shown more briefly at a higher speed, by at most this factor."""


class OtherGame(NamedTuple):
    """A game that has been put aside, with all that is needed to go back to it."""

    run: Timeline
    scene: Scene
    ghost: ComparisonRun | None


def _parted(scene: Scene, kinds: Container[str]) -> tuple[tuple[Params, ...], Scene]:
    """A scene's objects of these kinds, and the scene without them."""
    if scene.objects is None:
        return (), scene
    rest = tuple(item for item in scene.objects if item["kind"] not in kinds)
    return tuple(i for i in scene.objects if i["kind"] in kinds), replace(scene, objects=rest)


class Playback:
    """A game being watched: its timeline, speed, breakpoints, forces and ghost.

    The clock decides only how many whole ticks are played, never what happens in them.
    """

    def __init__(
        self, program: Program, scene: Scene, clock: Callable[[], float] = time.perf_counter
    ) -> None:
        self.program = program
        """The vehicle as it is now, with nothing forced."""
        self.forces: dict[End, float] = {}
        self.scene = scene
        self.opening_scene = scene
        """What a restart begins with. It differs from `scene` while an older game is on show."""
        self._scenery: PoseEdit | None = None
        """The last change that `change_scene` made to this game."""
        self.scene_for_seed: Callable[[int], Scene] | None = None
        """If each seed has a scene of its own, what makes it."""
        self.run = Timeline(create_world(scene), program, scene.seed or 0)
        self.other_game: OtherGame | None = None
        """The game before; or, while that one is open, the game after."""
        self.ghost: ComparisonRun | None = None
        """The future that a change in the past has replaced."""
        self.pinned: ComparisonRun | None = None
        self.breakpoints = Breakpoints()
        self.stopped: BreakpointHit | None = None
        self.death_analysis: DeathAnalysis | None = None
        self.playing = True
        self.speed = 1.0
        self.speed_override: float | None = None
        """A speed that holds only until the next stop."""
        self.forced_program = program
        """`program` with the forces in it, which is what runs."""
        self._clock = clock
        self._owed = self._since_end = 0.0

    @property
    def result(self) -> GameResult | None:
        run = self.run
        return result_of(self.scene, run.world, run.seed, run.events) if run.world.end else None

    @property
    def is_nudged(self) -> bool:
        """Whether anything has been moved, added or deleted by hand, in this game alone."""
        return self.run.first_nudge is not None

    @property
    def comparison(self) -> ComparisonRun | None:
        """The run that is drawn beside this one."""
        return self.pinned or self.ghost

    @property
    def parts(self) -> frozenset[str]:
        """The types of part that its games need an engine for."""
        return self.run.world.parts | self.program.parts

    @property
    def is_compiled(self) -> bool:
        return is_compiled(self.scene.world, self.parts)

    @property
    def shows_older_vehicle(self) -> bool:
        """Whether the tick on show ran another version of the vehicle than the present one."""
        return self.run.program is not self.forced_program and not self.run.program.acts_like(
            self.forced_program
        )

    def rewire(self, program: Program, title: str) -> None:
        """Have the vehicle run this program from the next tick on."""
        if not program.acts_like(self.program):
            self._change_to(program, title)

    def _change_to(self, program: Program, title: str) -> None:
        self.program = program
        self.forces = {end: value for end, value in self.forces.items() if end in program.outputs}
        self.forced_program = with_forced_outputs(program, self.forces)
        self._branch()
        self.run.rewire(self.forced_program)
        self.run.note_edit(title)
        self._sync_comparison()

    def force(self, forces: dict[End, float]) -> None:
        self.forces = forces
        self._change_to(self.program, "Force an output" if forces else "Release the forces")

    def pose(self, posing: PoseEdit, title: str = "") -> None:
        if self.run.world.end:
            raise InputError("this game is over; go back in time, or restart, to pose it")
        self._branch()
        self.run.pose(posing)
        self.run.note_edit(title or posing.title)
        self._sync_comparison()

    def change_scene(self, scene: Scene, title: str) -> None:
        """Have every game start in this scene. If only its scenery differs, this one goes on."""
        old, kinds = self.opening_scene, WORLDS[scene.world].scenery
        (before, rest), (after, others) = (_parted(each, kinds) for each in (old, scene))
        if rest != others or self.scene != old or self.run.world.end or not self.run.head:
            self.restart(scene=scene)
            return
        if before != after:
            self.pose(scenery := PoseEdit(SCENERY, {"objects": after}), title)
            self._scenery = scenery
        self.scene = self.opening_scene = scene

    def forget(self, ids: frozenset[str]) -> None:
        self._branch()
        self.run.forget(ids)
        self.run.note_edit("Forget what was learnt")
        self._sync_comparison()

    def take_over(self, run: Timeline, scene: Scene, like: "Playback") -> None:
        """Go on with a game that began in another playback, at that one's pace."""
        self._shelve()
        self.scene = self.opening_scene = scene
        self.playing, self.speed = like.playing, like.speed
        self._turn_to(run)

    def _shelve(self) -> None:
        if self.run.head:
            self.other_game = OtherGame(self.run, self.scene, self.ghost)

    def restart(self, seed: int | None = None, scene: Scene | None = None) -> None:
        seed = self.run.seed if seed is None else seed
        scene = scene or (self.scene_for_seed(seed) if self.scene_for_seed else self.opening_scene)
        self._shelve()
        self.scene = self.opening_scene = scene
        self._turn_to(Timeline(create_world(self.scene), self.forced_program, seed))

    def set_scene_for_seed(self, scene_for_seed: Callable[[int], Scene] | None) -> None:
        self.scene_for_seed = scene_for_seed

    def next_game(self) -> None:
        self.restart((self.run.seed + 1) % (MAX_SEED + 1))

    def swap_games(self) -> None:
        if other := self.other_game:
            self.other_game, self.scene = OtherGame(self.run, self.scene, self.ghost), other.scene
            self._turn_to(other.run, other.ghost)
            self.pause()

    def swap_futures(self) -> None:
        """Go over to the ghost's run, and leave this one as the ghost."""
        if self.ghost:
            self._turn_to(self.ghost.run, ComparisonRun(self.run, "the other future"))
            self.pause()

    def pause(self) -> None:
        self.playing, self.speed_override = False, None

    def resume(self, speed_override: float | None = None) -> None:
        self.playing, self.speed_override, self.stopped = True, speed_override, None

    def set_speed(self, speed: float) -> None:
        self.speed, self.speed_override = speed, None

    @contextmanager
    def held(self) -> Iterator[None]:
        """Keep the game at its tick for a while, without that counting as a pause."""
        playing, self.playing = self.playing, False
        try:
            yield
        finally:
            self.playing = playing

    def play_ahead(self) -> None:
        """Play as much of a new game as is quick, with nothing forced, and go back to its start."""
        until = self._clock() + AHEAD_SECONDS
        if self.forces:
            self.force({})
            self.restart(scene=self.scene)
        while self._clock() < until and self.run.advance(AHEAD_TICKS):
            pass
        self.seek(0)
        self.resume(self.speed)  # as an override, so that it stops at the end

    def seek(self, tick: int) -> None:
        self.pause()
        self.stopped, self._since_end = None, 0.0
        self.run.seek(min(tick, self.run.head))
        self._sync_comparison()

    def step(self, ticks: int = 1) -> None:
        self.pause()
        if ticks < 0:
            self.seek(self.run.tick + ticks)
        elif self.run.world.end:
            self.next_game()
        else:
            self.stopped = None
            self._advance(ticks)
            self._sync_comparison()

    def set_level_breakpoint(self, channel: str, level: LevelBreakpoint) -> None:
        self.breakpoints.levels[channel] = level

    def remove_level_breakpoints(self, channels: Iterable[str]) -> None:
        for channel in channels:
            self.breakpoints.levels.pop(channel, None)

    def toggle_event_breakpoint(self, kind: str) -> None:
        self.breakpoints.events.symmetric_difference_update({kind})

    def clear_breakpoints(self) -> None:
        self.breakpoints = Breakpoints()

    def last_death(self) -> Event | None:
        """The latest death up to the tick on show, or the one that is being replayed."""
        deaths = [event for event in self.run.events if event.kind == "death"]
        shown = self.death_analysis.death.tick if self.death_analysis else -1
        return next(
            (e for e in reversed(deaths) if e.tick <= self.run.tick or e.tick == shown), None
        )

    def show_death(self, death: Event) -> None:
        """Go to a little before a death, and play slowly up to it."""
        self.death_analysis = analyse_death(self.run, death)
        self.seek(death.tick - LEAD_TICKS)
        self.resume(SLOW_MOTION)

    def toggle_pin(self, name: str) -> None:
        """Keep a copy of this run under a name, to compare others with; or let it go."""
        self.pinned = None if self.pinned else ComparisonRun(self.run.copy(), name)
        self._sync_comparison()

    def take_pin_from(self, other: "Playback") -> None:
        """Compare with the run that another playback has pinned, if that is of the same world."""
        if other.scene.world == self.scene.world:
            self.pinned = other.pinned
        self._sync_comparison()

    def dismiss_comparison(self) -> None:
        """Drop the pinned run, or if there is none, the ghost."""
        if self.pinned:
            self.pinned = None
        else:
            self.ghost = None
        self._sync_comparison()

    def _sync_comparison(self) -> None:
        """Bring the comparison run to the tick on show."""
        if self.comparison:
            self.comparison.sync_with(self.run)

    def elapse(self, seconds: float) -> bool:
        """Let real time pass. Returns whether there is anything new to show."""
        if not self.playing:
            return False
        seconds, speed = min(seconds, LONGEST_GAP), self.speed_override or self.speed
        if self.run.world.end:
            self._since_end += seconds
            haste = MOST_HASTE if self.scene_for_seed else clamp(speed, 1.0, MOST_HASTE)
            if self.speed_override:
                self.pause()
            elif self._since_end >= RESULT_SECONDS / haste:
                self.next_game()
            else:
                return False
            return True
        if speed == FLAT_OUT:
            return self._work(math.inf)
        due, self._owed = divmod(self._owed + seconds * speed * TICKS_PER_SECOND, 1.0)
        return self._work(due)

    def _turn_to(self, run: Timeline, ghost: ComparisonRun | None = None) -> None:
        self.run, self.ghost, self.death_analysis, self.stopped, self.speed_override = (
            run,
            ghost,
            None,
            None,
            None,
        )
        self._owed, self._since_end, self._scenery = 0.0, 0.0, None
        self._sync_comparison()

    def _branch(self) -> None:
        """Get ready for a change. If it is in the past, the old future stays as a ghost."""
        if self.run.tick < self.run.head:
            self.ghost, self.death_analysis = (
                ComparisonRun(self.run.copy(), "before the change"),
                None,
            )
            self.run.cut()
            if self.shows_older_vehicle:
                self.run.rewire(self.forced_program)
            if self._scenery:  # it may have been in the future that is cut
                self.run.pose(self._scenery)

    def _advance(self, ticks: int) -> int:
        run = self.run
        played = run.advance(min(ticks, run.head - run.tick))
        if played < ticks and not run.world.end:
            if self.shows_older_vehicle:  # an older game goes on with the vehicle as it is now
                run.rewire(self.forced_program)
            played += run.advance(ticks - played)
        return played

    def _work(self, due: float) -> bool:
        """Play in stretches, each sized by the pace so far to fit the time that is left."""
        start, played, stretch = self._clock(), 0, 1.0
        while self.playing and played < due and stretch >= 1 and not self.run.world.end:
            before, head = self.run.tick, self.run.head
            played += self._advance(int(min(stretch, due - played)))
            self._stop_if_due(before, head)
            self._sync_comparison()
            spent = max(self._clock() - start, 1e-6)
            stretch = played * min(8.0, (WORK_A_FRAME - spent) / spent)
        return played > 0

    def _stop_if_due(self, before: int, head: int) -> None:
        """Pause at the first breakpoint in the stretch just played, going back to its tick."""
        run = self.run
        stop = self.breakpoints.first_stop(run, before, run.tick)
        if self.speed_override == SLOW_MOTION and self.death_analysis:
            last_alive = self.death_analysis.death.tick - 1
            stop = BreakpointHit(last_alive) if before < last_alive <= run.tick else None
        if stop:
            run.seek(max(stop.tick, head))
            run.cut()
            self.seek(stop.tick)
            self.stopped = stop
