"""What the debugger draws over the game: the coming path, the killer, and a few words."""

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainter

from braitenberg.app import theme
from braitenberg.app.painting.goals import paint_goals, paint_measure
from braitenberg.app.painting.shapes import centre_of, paint_path
from braitenberg.app.state.scopes.traces import trace_of
from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.event_text import EVENT_TITLES, death_analysis_lines
from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.runtime.kernel import Floats
from braitenberg.nodes.runtime.percept import TICKS_PER_SECOND
from braitenberg.sim.challenges.goals import task_text
from braitenberg.sim.debug.death_analysis import LEAD_TICKS, DeathAnalysis
from braitenberg.sim.engine.world import Event
from braitenberg.sim.evaluation.estimates import figure_text
from braitenberg.sim.evaluation.rating import yardstick_of

FORESIGHT_TICKS = 3 * TICKS_PER_SECOND


class Annotations:
    """The marks and captions that the viewport adds to the current tab's game."""

    def __init__(self, state: StudioState) -> None:
        self._state = state
        self._foreseen: tuple[object, tuple[Floats, list[Event]]] | None = None

    def foresight(self) -> tuple[Floats, list[Event]]:
        """The path and the events of the next few seconds, kept until anything changes."""
        if self._foreseen is None or self._foreseen[0] is not self._state.playback.readout:
            self._foreseen = (
                self._state.playback.readout,
                self._state.playback.run.predict(FORESIGHT_TICKS),
            )
        return self._foreseen[1]

    def death_analysis(self) -> DeathAnalysis | None:
        """The analysis of a death, while the cursor is near that death."""
        playback = self._state.playback.current
        analysis = playback.death_analysis
        near = analysis and abs(playback.run.tick - analysis.death.tick) <= LEAD_TICKS
        return analysis if near else None

    def paint(self, painter: QPainter, scale: float) -> None:
        run, analysis = self._state.playback.run, self.death_analysis()
        paint_measure(painter, self._state.playback.current.scene.measure, scale)
        paint_goals(painter, self._goals(), scale)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if not self._state.playback.current.playing:
            path, events = self.foresight()
            deaths = [event for event in events if event.kind == "death"]
            pen = theme.pen("text", 1.3 / scale, 0.8)
            pen.setDashPattern([3, 3])
            paint_path(painter, path[:, 0], path[:, 1], pen)
            painter.setPen(theme.pen("error", 2 / scale))
            for death in deaths:
                centre, arm = QPointF(death.x, -death.y), 5 / scale
                painter.drawLines(
                    [QLineF(-arm, -way, arm, way).translated(centre) for way in (arm, -arm)]
                )
        objects = run.world.percept(0).objects
        if (
            analysis
            and analysis.since <= run.tick <= analysis.death.tick
            and analysis.death.thing < len(objects)
        ):
            killer = objects[analysis.death.thing]
            radius = float(killer["radius"]) + 6 / scale
            painter.setPen(theme.pen("error", 2 / scale))
            painter.drawEllipse(centre_of(killer), radius, radius)

    def _goals(self) -> tuple[Params, ...]:
        tab = self._state.tab
        return (
            tab.challenge.goals
            if tab.challenge and tab.playback.scene_for_seed
            else tab.scene.draft.goals
        )

    def captions(self) -> list[tuple[str, str]]:
        playback, vehicle, lines = self._state.playback.current, self._state.whole_vehicle, []
        if not self._state.tab.challenge and any("x" not in goal for goal in self._goals()):
            lines.append((f"Goal: {'. '.join(map(task_text, self._goals()))}", "dim"))
        if playback.scene.measure and len(readings := playback.run.world.readings()):
            title, _, decimals = yardstick_of(playback.scene)
            lines.append((f"{title}: {figure_text(readings[0], decimals)}", "text"))
        if analysis := self.death_analysis():
            texts = death_analysis_lines(analysis, vehicle)
            lines += [(texts[0], "error"), *((text, "text") for text in texts[1:])]
        if (stop := playback.stopped) and (stop.event or stop.channel):
            trace = trace_of(vehicle, stop.channel)
            cause = trace.title if trace else EVENT_TITLES.get(stop.event, "")
            lines.append((f"Breakpoint: {cause}", "flame"))
            if stop.event == "death":
                lines.append(("Press D to see what led to it", "text"))
        if comparison := playback.comparison:
            parting = comparison.first_difference
            since = "the same so far" if parting is None else f"differs from tick {parting:,}"
            ghost = "Ghost" if comparison.run.world.bodies()[0]["alive"] else "Ghost, dead"
            lines.append((f"{ghost}: {comparison.name}; {since}", "signals"))
        return lines
