import numpy as np
import pytest
from PySide6.QtCore import QPoint

from braitenberg.app.painting.scope_lines import decimate, scale_of
from braitenberg.sim import Scene
from braitenberg.vehicles import load_vehicle
from tests.support.builders import played
from tests.support.driver import CTRL, RIGHT, SHIFT


def test_decimation_keeps_a_one_tick_spike():
    values = np.zeros(4000)
    values[[1234, 3001]] = 1, -2
    ticks, peaks = decimate(values, 77_777, 300)
    assert len(peaks) <= 2 * 302
    assert (peaks.max(), peaks.min()) == (1, -2)
    assert abs(ticks[peaks.argmax()] - (1234 - 3999)) <= 14


def test_a_scale_widens_in_powers_of_two():
    scales = [scale_of(np.array(values)) for values in ([], [0.2], [3], [-0.1, 0.5], [-5])]
    assert scales == [(0, 1), (0, 1), (0, 4), (-1, 1), (-8, 0)]


def test_selecting_a_wire_brings_its_lane_into_view(user):
    user.window.resize(1366, 738)
    user.settle()
    scopes, last = user.window.panels.scopes, user.vehicle.wires[-1].id
    assert last not in [lane[0].id for lane in scopes.lanes]
    user.click(user.on_wire(last, 0.15))
    assert user.state.selection.ids == {last}
    assert scopes.lanes[-1][0].id == last


def test_clicking_a_lane_selects_its_wire(user):
    plot = user.window.panels.scopes.plot
    user.click(plot.mapToGlobal(QPoint(100, plot.lane_height * 2 + 9)))
    assert user.state.selection.ids == {user.vehicle.wires[2].id}
    assert user.canvas.schematic.wires[user.vehicle.wires[2].id].selected


def test_the_wheel_scrolls_the_lanes_and_with_control_zooms_time(user):
    user.window.resize(1366, 738)
    user.settle()
    scopes = user.window.panels.scopes
    user.wheel(scopes, user.middle(scopes), -2)
    user.wheel(scopes, user.middle(scopes), 1, CTRL)
    assert (scopes.lanes[0][0].id, scopes.time.span) == (user.vehicle.wires[2].id, 5 * 66)


def titles(user):
    return [" + ".join(trace.title for trace in lane) for lane in user.window.panels.scopes.lanes]


def name(user, row):
    names = user.window.panels.scopes.names
    return names.mapToGlobal(QPoint(50, names.lane_height * row + 9))


def test_lanes_are_reordered_overlaid_pinned_and_filtered(coward):
    scopes = coward.window.panels.scopes
    coward.drag(name(coward, 3), name(coward, 0))
    coward.drag(name(coward, 3), name(coward, 1), held=SHIFT)
    both = "Left eye → Thrust + Right eye → Thrust"
    assert titles(coward) == ["Right eye → Turn left", both, "Left eye → Turn right"]
    assert len({trace.role for trace in scopes.lanes[1]}) == 2
    coward.click(name(coward, 2), RIGHT)
    coward.pick(scopes.menu, "Pin to the top")
    coward.fill(scopes.filter, "thrust")
    assert titles(coward) == ["Left eye → Turn right", both]
    coward.click(name(coward, 1), RIGHT)
    coward.pick(scopes.menu, "Separate")
    assert len(titles(coward)) == 3


def test_an_added_lane_has_its_whole_past_and_statistics_of_the_span(user):
    user.play(900)
    scopes, (_, log) = (
        user.window.panels.scopes,
        played(load_vehicle("hunter"), Scene(), 900, seed=8),
    )
    for words, channel in (("ship speed", "ship.speed"), ("thrust", "node.thrust")):
        user.click(scopes.add)
        user.type(words)
        user.keys("Return")
        values = log[channel][-661:]
        figures = [float(word) for word in scopes.plot.statistics(0).split()[1::2]]
        assert figures == pytest.approx([values.min(), values.mean(), values.max()], abs=0.051)
