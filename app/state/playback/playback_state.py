"""Commands that steer the game: play, step, speed, seed, rules and scene."""

from dataclasses import replace

from braitenberg.app.state.documents.open_documents import Workbench
from braitenberg.app.theme.safe_text import one_line
from braitenberg.nodes.declare.parameters import Params
from braitenberg.sim.debug.breakpoints import Breakpoints
from braitenberg.sim.debug.comparison_run import ComparisonRun
from braitenberg.sim.debug.playback import FLAT_OUT, Playback
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.engine.world import WorldKind
from braitenberg.sim.worlds.registry import WORLDS

SPEEDS = (0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 10.0, 100.0, FLAT_OUT)


def speed_text(speed: float) -> str:
    return "max" if speed == FLAT_OUT else f"{speed:g}×"


def shifted_speed(speed: float, steps: int) -> float:
    return SPEEDS[min(max(SPEEDS.index(speed) + steps, 0), len(SPEEDS) - 1)]


class Transport:
    def __init__(self, bench: Workbench) -> None:
        self._bench = bench

    @property
    def world(self) -> WorldKind:
        return WORLDS[self._bench.playback.scene.world]

    def toggle(self) -> None:
        self._bench.play(Playback.pause if self._bench.playback.playing else Playback.resume)

    def step(self, ticks: int = 1) -> None:
        self._bench.play(lambda playback: playback.step(ticks))

    def seek(self, tick: int) -> None:
        self._bench.play(lambda playback: playback.seek(tick))

    def run_to_next(self) -> None:
        if self._bench.playback.breakpoints:
            self._bench.play(lambda playback: playback.resume(FLAT_OUT))
        else:
            self._bench.refused.emit(
                "There is no breakpoint. Right-click a lane, or use Debug → Pause on."
            )

    def toggle_event_break(self, kind: str) -> None:
        self._bench.play(lambda p: p.breakpoints.events.symmetric_difference_update({kind}))

    def clear_breakpoints(self) -> None:
        self._bench.playback.breakpoints = Breakpoints()
        self._bench.played()

    def show_last_death(self) -> None:
        """In this game, or if there has been none yet, in the one before."""
        playback = self._bench.playback
        other = playback.other_game.run.events if playback.other_game else ()
        if playback.last_death() is None and any(event.kind == "death" for event in other):
            playback.swap_games()
            playback.seek(playback.run.head)
            self._bench.noted.emit("This death is in the other game. O goes back.")
        if death := playback.last_death():
            playback.show_death(death)
        else:
            self._bench.refused.emit("It has not died up to this tick.")
        self._bench.played()

    def toggle_pin(self) -> None:
        playback = self._bench.playback
        name = f"{one_line(self._bench.vehicle.name)[:30]}, seed {playback.run.seed}"
        playback.pinned = None if playback.pinned else ComparisonRun(playback.run.copy(), name)
        self._bench.play(Playback.keep_up)

    def dismiss_ghost(self) -> None:
        playback = self._bench.playback
        if playback.pinned:
            playback.pinned = None
        else:
            playback.ghost = None
        self._bench.play(Playback.keep_up)

    def restart(self, seed: int | None = None) -> None:
        self._bench.playback.restart(seed)
        self._bench.played()

    def next_game(self) -> None:
        self._bench.playback.next_game()
        self._bench.played()

    def set_speed(self, speed: float) -> None:
        self._bench.playback.speed, self._bench.playback.errand = speed, None
        self._bench.played()

    def shift_speed(self, steps: int) -> None:
        self.set_speed(shifted_speed(self._bench.playback.speed, steps))

    def set_scene(self, scene: Scene, name: str) -> None:
        self._bench.sheet.scene_name, self._bench.sheet.scene_as_chosen = name, scene
        self._bench.playback.staging = None
        self._bench.playback.restart(scene.seed, scene)
        self._bench.played()

    def set_preset(self, preset: str) -> None:
        self._change_rules(self._bench.playback.scene.with_preset(preset).rules)

    def set_rules(self, rules: Params) -> None:
        """Keep as overrides only what differs from the preset."""
        scene = self._bench.playback.scene
        usual = self.world.rules_of(
            Scene(scene.world, rules={"preset": self.world.preset_of(scene)})
        )
        others = {name: value for name, value in scene.rules.items() if name not in usual}
        self._change_rules(others | {n: value for n, value in rules.items() if value != usual[n]})

    def _change_rules(self, rules: Params) -> None:
        self._bench.playback.restart(scene=replace(self._bench.playback.opening, rules=rules))
        self._bench.played()
