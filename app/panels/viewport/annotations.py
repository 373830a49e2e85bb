"""What the debugger draws over the game: the coming path, the killer, and a few words."""

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainter

from braitenberg.app import theme
from braitenberg.app.painting.goals import paint_goals
from braitenberg.app.painting.shapes import centre_of, paint_path
from braitenberg.app.state.documents.open_documents import Workbench
from braitenberg.app.state.scopes.traces import trace_of
from braitenberg.app.theme.event_text import EVENT_TITLES, death_analysis_lines
from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.runtime.kernel import Floats
from braitenberg.nodes.runtime.percept import TICKS_PER_SECOND
from braitenberg.sim.challenges.goals import task_text
from braitenberg.sim.debug.death_analysis import LEAD_TICKS, DeathAnalysis
from braitenberg.sim.engine.world import Event

FORESIGHT_TICKS = 3 * TICKS_PER_SECOND


class Annotations:
    def __init__(self, bench: Workbench) -> None:
        self._bench = bench
        self._foreseen: tuple[object, tuple[Floats, list[Event]]] | None = None

    def foresight(self) -> tuple[Floats, list[Event]]:
        """The bench makes a new readout whenever anything changes."""
        if self._foreseen is None or self._foreseen[0] is not self._bench.readout:
            self._foreseen = (
                self._bench.readout,
                self._bench.playback.run.foresee(FORESIGHT_TICKS),
            )
        return self._foreseen[1]

    def inquest(self) -> DeathAnalysis | None:
        """The one in hand, while the cursor is near its death."""
        playback = self._bench.playback
        inquest = playback.inquest
        near = inquest and abs(playback.run.tick - inquest.death.tick) <= LEAD_TICKS
        return inquest if near else None

    def paint(self, painter: QPainter, scale: float) -> None:
        run, inquest = self._bench.playback.run, self.inquest()
        paint_goals(painter, self._goals(), scale)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if not self._bench.playback.playing:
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
            inquest
            and inquest.since <= run.tick <= inquest.death.tick
            and inquest.death.thing < len(objects)
        ):
            killer = objects[inquest.death.thing]
            radius = float(killer["radius"]) + 6 / scale
            painter.setPen(theme.pen("error", 2 / scale))
            painter.drawEllipse(centre_of(killer), radius, radius)

    def _goals(self) -> tuple[Params, ...]:
        sheet = self._bench.sheet
        return sheet.challenge.goals if sheet.challenge and sheet.playback.staging else ()

    def captions(self) -> list[tuple[str, str]]:
        playback, vehicle, lines = self._bench.playback, self._bench.whole, []
        if placeless := [task_text(goal) for goal in self._goals() if "x" not in goal]:
            lines.append((f"Goal: {'. '.join(placeless)}", "dim"))
        if inquest := self.inquest():
            texts = death_analysis_lines(inquest, vehicle)
            lines += [(texts[0], "error"), *((text, "text") for text in texts[1:])]
        if (stop := playback.stopped) and (stop.event or stop.channel):
            trace = trace_of(vehicle, stop.channel)
            cause = trace.title if trace else EVENT_TITLES.get(stop.event, "")
            lines.append((f"Breakpoint: {cause}", "flame"))
            if stop.event == "death":
                lines.append(("Press D to see what led to it", "text"))
        if rival := playback.rival:
            parting = rival.first_difference
            since = "the same so far" if parting is None else f"differs from tick {parting:,}"
            ghost = "Ghost" if rival.run.world.bodies()[0]["alive"] else "Ghost, dead"
            lines.append((f"{ghost}: {rival.name}; {since}", "signals"))
        return lines
