"""What a right-click on a lane offers, and the lanes that can be added."""

from collections.abc import Callable
from functools import partial

from braitenberg.app.panels.scopes.plot import LanePlot
from braitenberg.app.state.scopes.traces import trace_of
from braitenberg.app.state.studio import StudioState
from braitenberg.app.state.user.prompts import SearchEntry
from braitenberg.app.widgets.live_menu import LiveMenu
from braitenberg.nodes.graph.elements import End
from braitenberg.sim.debug.breakpoints import LevelBreakpoint
from braitenberg.sim.engine.trace import STATUS
from braitenberg.sim.runs.signals_file import node_channel


def offer_lane_actions(menu: LiveMenu, state: StudioState, plot: LanePlot, row: int) -> None:
    """Offer breakpoints on the lane in this row, and ways to rearrange it."""
    scopes, playback = state.scopes, state.playback
    levels = playback.current.breakpoints.levels
    group = tuple(trace.channel for trace in plot.rows.lanes[row])
    own, middle = group[0], sum(plot.scales[row]) / 2
    for rising, way in ((True, "rises above"), (False, "falls below")):
        level = LevelBreakpoint(levels[own].value if own in levels else middle, rising)
        set_it = partial(playback.set_level_breakpoint, own, level)
        menu.offer(f"Pause when it {way} a level", set_it, levels.get(own) == level)
    if any(name in levels for name in group):
        menu.offer("Remove the breakpoint", partial(playback.remove_level_breakpoints, group))
    menu.addSeparator()
    menu.offer("Pin to the top", partial(scopes.toggle_pin, own), own in scopes.lanes.pinned)
    if row:
        above = plot.rows.lanes[row - 1][0].channel
        menu.offer("Lay over the lane above", partial(scopes.overlay, group, above))
    if len(group) > 1:
        plotted = own in scopes.lanes.plotted
        menu.offer("Plot one against the other", partial(scopes.toggle_plot, own), plotted)
        menu.offer("Separate", partial(scopes.separate, group))
    if own in scopes.lanes.extras:
        menu.offer("Remove this lane", partial(scopes.remove_lane, own))
    menu.addSeparator()


def extra_lanes(state: StudioState, add: Callable[[str], None]) -> list[SearchEntry]:
    """The node outputs and ship values that have no lane yet."""
    vehicle, lanes = state.whole_vehicle, state.scopes.lanes
    channels = [f"ship.{name}" for name in STATUS]
    channels += [
        node_channel(End(node.id, port)) for node in vehicle.nodes for port in node.signal_names
    ]
    traces = filter(
        None, (trace_of(vehicle, name) for name in channels if name not in lanes.extras)
    )
    return [SearchEntry(trace.title, partial(add, trace.channel)) for trace in traces]
