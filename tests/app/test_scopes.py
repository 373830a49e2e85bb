import numpy as np
from PySide6.QtCore import QPoint

from braitenberg.app.scopes.lanes import decimate, scale_of
from tests.app.driver import CTRL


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
    scopes, last = user.window.scopes, user.vehicle.wires[-1].id
    assert last not in [lane.id for lane in scopes.lanes]
    user.click(user.on_wire(last, 0.15))
    assert user.bench.selection == {last}
    assert scopes.lanes[-1].id == last


def test_clicking_a_lane_selects_its_wire(user):
    plot = user.window.scopes.plot
    user.click(plot.mapToGlobal(QPoint(100, plot.lane_height * 2 + 9)))
    assert user.bench.selection == {user.vehicle.wires[2].id}
    assert user.canvas.schematic.wires[user.vehicle.wires[2].id].selected


def test_the_wheel_scrolls_the_lanes_and_with_control_zooms_time(user):
    scopes = user.window.scopes
    user.wheel(scopes, user.middle(scopes), -2)
    user.wheel(scopes, user.middle(scopes), 1, CTRL)
    assert (scopes.lanes[0].id, scopes.span) == (user.vehicle.wires[2].id, 5 * 66)
