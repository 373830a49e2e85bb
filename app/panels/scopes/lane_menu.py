"""What a right-click on a lane offers."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from braitenberg.app.state.scopes.traces import trace_of
from braitenberg.app.widgets.live_menu import LiveMenu
from braitenberg.app.widgets.search_box import SearchEntry
from braitenberg.nodes.graph.elements import End
from braitenberg.sim.debug.breakpoints import Level
from braitenberg.sim.engine.world import STATUS
from braitenberg.sim.runs.signals_file import node_channel

if TYPE_CHECKING:
    from braitenberg.app.panels.scopes.panel import Scopes


def fill_lane_menu(scopes: "Scopes", menu: LiveMenu) -> None:
    bench, row = scopes.bench, scopes.pointer.row
    lanes, levels = bench.sheet.lanes, bench.playback.breakpoints.levels

    def offer(text: str, act: Callable[[], object], checked: bool | None = None) -> None:
        menu.offer(text, partial(scopes.change, act), checked)

    if 0 <= row < len(scopes.lanes):
        group = tuple(trace.channel for trace in scopes.lanes[row])
        own, middle = group[0], sum(scopes.plot.scales[row]) / 2
        for rising, way in ((True, "rises above"), (False, "falls below")):
            level = Level(levels[own].value if own in levels else middle, rising)
            offer(
                f"Pause when it {way} a level",
                partial(levels.update, {own: level}),
                levels.get(own) == level,
            )
        if any(name in levels for name in group):
            offer("Remove the breakpoint", lambda: [levels.pop(name, None) for name in group])
        menu.addSeparator()
        offer(
            "Pin to the top",
            partial(lanes.pinned.symmetric_difference_update, {own}),
            own in lanes.pinned,
        )
        if row:
            offer(
                "Lay over the lane above",
                partial(lanes.overlay, group, scopes.lanes[row - 1][0].channel),
            )
        if len(group) > 1:
            offer("Separate", partial(lanes.separate, group))
        if own in lanes.extras:
            offer("Remove this lane", partial(lanes.extras.remove, own))
        menu.addSeparator()
    menu.offer("Add a node's output or a ship value…", scopes.ask_for_lane)
    plot = scopes.plot
    toggle = partial(setattr, plot, "always_statistics", not plot.always_statistics)
    offer("Statistics while playing too", toggle, plot.always_statistics)


def extra_lanes(scopes: "Scopes") -> list[SearchEntry]:
    vehicle, lanes = scopes.bench.whole, scopes.bench.sheet.lanes
    channels = [f"ship.{name}" for name in STATUS]
    channels += [node_channel(End(node.id, port)) for node in vehicle.nodes for port in node.shown]
    traces = filter(
        None, (trace_of(vehicle, name) for name in channels if name not in lanes.extras)
    )
    return [SearchEntry(trace.title, partial(scopes.add_lane, trace.channel)) for trace in traces]
