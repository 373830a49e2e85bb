"""Games played by the clock for someone to watch, stop, go back in and change."""

import math
import time
from collections.abc import Callable
from typing import NamedTuple

from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.graph.elements import End
from braitenberg.nodes.program.program import Program, forcing
from braitenberg.nodes.runtime.kernel import clamp
from braitenberg.nodes.runtime.percept import TICKS_PER_SECOND
from braitenberg.nodes.runtime.rng import MAX_SEED
from braitenberg.sim.debug.breakpoints import Breakpoints, Stop
from braitenberg.sim.debug.comparison_run import ComparisonRun
from braitenberg.sim.debug.death_analysis import LEAD_TICKS, DeathAnalysis, analyse_death
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.engine.world import Crowd, Event, Posing
from braitenberg.sim.runs.headless import GameResult, result_of
from braitenberg.sim.runs.timeline import Timeline
from braitenberg.sim.worlds.registry import create_world

FLAT_OUT = math.inf
SLOW_MOTION = 0.25
WORK_A_FRAME = 0.008
"""Seconds. Ticks that do not fit are put off, so a slow engine slows the game, not the window."""
LONGEST_GAP = 0.25
RESULT_SECONDS = 3.0
MOST_HASTE = 3.0
"""A result is shown more briefly at a higher speed, by at most this factor."""


class OtherGame(NamedTuple):
    run: Timeline
    scene: Scene
    ghost: ComparisonRun | None


class Playback:
    """The clock decides only how many whole ticks are played, never what happens in them."""

    def __init__(
        self, program: Program, scene: Scene, clock: Callable[[], float] = time.perf_counter
    ) -> None:
        self.program = program
        """The vehicle as it is now, with nothing forced."""
        self.forces: dict[End, float] = {}
        self.scene = scene
        self.staging: Callable[[int], Scene] | None = None
        """If each seed has a scene of its own, what makes it."""
        self.run = Timeline(create_world(scene), program, scene.seed or 0)
        self.other_game: OtherGame | None = None
        """The game before; or, while that one is open, the game after."""
        self.ghost: ComparisonRun | None = None
        self.pinned: ComparisonRun | None = None
        self.breakpoints = Breakpoints()
        self.stopped: Stop | None = None
        self.inquest: DeathAnalysis | None = None
        self.playing = True
        self.speed = 1.0
        self.errand: float | None = None
        """A speed that holds only until the next stop."""
        self._clock, self.acting = clock, program
        self._owed = self._since_end = 0.0

    @property
    def result(self) -> GameResult | None:
        run = self.run
        return result_of(self.scene, run.world, run.seed, run.events) if run.world.end else None

    @property
    def opening(self) -> Scene:
        """What a restart begins with. On a table, what was arranged by hand stays."""
        world = self.run.world
        posed = any(inputs.posings for inputs in self.run.inputs.values())
        return world.layout() if posed and isinstance(world, Crowd) else self.scene

    @property
    def rival(self) -> ComparisonRun | None:
        return self.pinned or self.ghost

    @property
    def is_as_it_was(self) -> bool:
        """Whether the tick on show ran another version of the vehicle than the present one."""
        return self.run.program is not self.acting and not self.run.program.acts_like(self.acting)

    def rewire(self, program: Program, title: str) -> None:
        if not program.acts_like(self.program):
            self._change_to(program, title)

    def _change_to(self, program: Program, title: str) -> None:
        self.program = program
        self.forces = {end: value for end, value in self.forces.items() if end in program.outputs}
        self.acting = forcing(program, self.forces)
        self._branch()
        self.run.rewire(self.acting)
        self.run.note_edit(title)
        self.keep_up()

    def force(self, forces: dict[End, float]) -> None:
        self.forces = forces
        self._change_to(self.program, "Force an output" if forces else "Release the forces")

    def pose(self, posing: Posing) -> None:
        if self.run.world.end:
            raise InputError("this game is over; go back in time, or restart, to pose it")
        self._branch()
        self.run.pose(posing)
        self.run.note_edit(posing.title)
        self.keep_up()

    def forget(self, ids: frozenset[str]) -> None:
        self._branch()
        self.run.forget(ids)
        self.run.note_edit("Forget what was learnt")
        self.keep_up()

    def take_over(self, run: Timeline, scene: Scene) -> None:
        """Go on with a game that began elsewhere."""
        self._shelve()
        self.scene = scene
        self._turn_to(run)

    def _shelve(self) -> None:
        if self.run.head:
            self.other_game = OtherGame(self.run, self.scene, self.ghost)

    def restart(self, seed: int | None = None, scene: Scene | None = None) -> None:
        seed = self.run.seed if seed is None else seed
        scene = scene or (self.staging(seed) if self.staging else self.opening)
        self._shelve()
        self.scene = scene
        self._turn_to(Timeline(create_world(self.scene), self.acting, seed))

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
        self.playing, self.errand = False, None

    def resume(self, errand: float | None = None) -> None:
        self.playing, self.errand, self.stopped = True, errand, None

    def seek(self, tick: int) -> None:
        self.pause()
        self.stopped, self._since_end = None, 0.0
        self.run.seek(min(tick, self.run.head))
        self.keep_up()

    def step(self, ticks: int = 1) -> None:
        self.pause()
        if ticks < 0:
            self.seek(self.run.tick + ticks)
        elif self.run.world.end:
            self.next_game()
        else:
            self.stopped = None
            self._advance(ticks)
            self.keep_up()

    def last_death(self) -> Event | None:
        deaths = [event for event in self.run.events if event.kind == "death"]
        shown = self.inquest.death.tick if self.inquest else -1
        return next(
            (e for e in reversed(deaths) if e.tick <= self.run.tick or e.tick == shown), None
        )

    def show_death(self, death: Event) -> None:
        """Go to a little before it, and play slowly up to it."""
        self.inquest = analyse_death(self.run, death)
        self.seek(death.tick - LEAD_TICKS)
        self.resume(SLOW_MOTION)

    def keep_up(self) -> None:
        if self.rival:
            self.rival.keep_up(self.run)

    def elapse(self, seconds: float) -> bool:
        """Let real time pass. Returns whether there is anything new to show."""
        if not self.playing:
            return False
        seconds, speed = min(seconds, LONGEST_GAP), self.errand or self.speed
        if self.run.world.end:
            self._since_end += seconds
            haste = MOST_HASTE if self.staging else clamp(speed, 1.0, MOST_HASTE)
            if self.errand:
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
        self.run, self.ghost, self.inquest, self.stopped, self.errand = run, ghost, None, None, None
        self._owed = self._since_end = 0.0
        self.keep_up()

    def _branch(self) -> None:
        """A change in the past leaves the old future as a ghost."""
        if self.run.tick < self.run.head:
            self.ghost, self.inquest = ComparisonRun(self.run.copy(), "before the change"), None
            self.run.cut()
            if self.is_as_it_was:
                self.run.rewire(self.acting)

    def _advance(self, ticks: int) -> int:
        run = self.run
        played = run.advance(min(ticks, run.head - run.tick))
        if played < ticks and not run.world.end:
            if self.is_as_it_was:  # an older game goes on with the vehicle as it is now
                run.rewire(self.acting)
            played += run.advance(ticks - played)
        return played

    def _work(self, due: float) -> bool:
        """Play in stretches, each sized by the pace so far to fit the time that is left."""
        start, played, stretch = self._clock(), 0, 1.0
        while self.playing and played < due and stretch >= 1 and not self.run.world.end:
            before, head = self.run.tick, self.run.head
            played += self._advance(int(min(stretch, due - played)))
            self._stop_if_due(before, head)
            self.keep_up()
            spent = max(self._clock() - start, 1e-6)
            stretch = played * min(8.0, (WORK_A_FRAME - spent) / spent)
        return played > 0

    def _stop_if_due(self, before: int, head: int) -> None:
        """A stretch may have gone past the tick to stop on, so this goes back to it."""
        run = self.run
        stop = self.breakpoints.first_stop(run, before, run.tick)
        if self.errand == SLOW_MOTION and self.inquest:
            last_alive = self.inquest.death.tick - 1
            stop = Stop(last_alive) if before < last_alive <= run.tick else None
        if stop:
            run.seek(max(stop.tick, head))
            run.cut()
            self.seek(stop.tick)
            self.stopped = stop
