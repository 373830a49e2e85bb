"""Games played by the clock, one after another, for someone to watch."""

import math
import time
from collections.abc import Callable

from braitenberg.nodes.chance import MAX_SEED
from braitenberg.nodes.percept import TICKS_PER_SECOND
from braitenberg.nodes.program import Program
from braitenberg.sim.playing import GameResult, result_of
from braitenberg.sim.recorder import Recorder
from braitenberg.sim.run import Run
from braitenberg.sim.scene import Scene
from braitenberg.sim.worlds import create_world

FLAT_OUT = math.inf
WORK_A_FRAME = 0.008
"""Seconds. Ticks that do not fit are put off, so a slow engine slows the game, not the window."""
LONGEST_GAP = 0.25
RESULT_SECONDS = 3.0


class Playback:
    """The clock decides only how many whole ticks are played, never what happens in them."""

    run: Run
    recorder: Recorder

    def __init__(
        self, program: Program, scene: Scene, clock: Callable[[], float] = time.perf_counter
    ) -> None:
        self.scene = scene
        self.playing = True
        self.speed = 1.0
        self._clock = clock
        self._owed = self._since_end = 0.0
        self._begin(program, scene.seed or 0)

    @property
    def result(self) -> GameResult | None:
        return result_of(self.run.world, self.run.seed) if self.run.world.end else None

    def restart(self, seed: int | None = None, scene: Scene | None = None) -> None:
        self.scene = scene or self.scene
        self._begin(self.run.program, self.run.seed if seed is None else seed)

    def next_game(self) -> None:
        self.restart((self.run.seed + 1) % (MAX_SEED + 1))

    def step(self) -> None:
        self.playing = False
        if self.run.world.end:
            self.next_game()
        else:
            self.run.advance(1)

    def elapse(self, seconds: float) -> bool:
        """Let real time pass. Returns whether there is anything new to show."""
        if not self.playing:
            return False
        seconds = min(seconds, LONGEST_GAP)
        if self.run.world.end:
            self._since_end += seconds
            if self._since_end < RESULT_SECONDS / min(max(self.speed, 1.0), 3.0):
                return False
            self.next_game()
            return True
        if self.speed == FLAT_OUT:
            return self._work(math.inf)
        due, self._owed = divmod(self._owed + seconds * self.speed * TICKS_PER_SECOND, 1.0)
        return self._work(due)

    def _begin(self, program: Program, seed: int) -> None:
        self.recorder = Recorder()
        self.run = Run(create_world(self.scene), program, seed, self.recorder)
        self._owed = self._since_end = 0.0

    def _work(self, due: float) -> bool:
        """Play in stretches, each sized by the pace so far to fit the time that is left."""
        start, played, stretch = self._clock(), 0, 1.0
        while played < due and stretch >= 1 and not self.run.world.end:
            played += self.run.advance(int(min(stretch, due - played)))
            spent = max(self._clock() - start, 1e-6)
            stretch = played * min(8.0, (WORK_A_FRAME - spent) / spent)
        return played > 0
