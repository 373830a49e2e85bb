import numpy as np
import pytest
from PySide6.QtCore import QPoint

from braitenberg.app.painting.scope_lines import decimate, scale_of
from braitenberg.sim import Scene
from braitenberg.vehicles import load_vehicle
from braitenberg.vehicles.edits.basic import SetLabel
from tests.support.builders import played, vehicle
from tests.support.driver import CTRL, RIGHT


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
    user.click(plot.mapToGlobal(QPoint(100, plot.rows.tops[2] + 9)))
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


def test_lanes_are_reordered_overlaid_pinned_and_filtered(coward):
    scopes = coward.window.panels.scopes
    coward.drag(on_label(coward, 3), on_label(coward, 0, 0.12))
    coward.drag(on_label(coward, 3), on_label(coward, 1))
    both = "Left eye → Thrust + Right eye → Thrust"
    assert titles(coward) == ["Right eye → Turn left", both, "Left eye → Turn right"]
    assert len({trace.role for trace in scopes.lanes[1]}) == 2
    coward.click(on_label(coward, 2), RIGHT)
    coward.pick(scopes.menu, "Pin to the top")
    coward.fill(scopes.filter, "thrust")
    assert titles(coward) == ["Left eye → Turn right", both]
    coward.click(on_label(coward, 1), RIGHT)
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
        figures = [float(word) for word in scopes.plot.statistics(channel).split()[1::2]]
        assert figures == pytest.approx([values.min(), values.mean(), values.max()], abs=0.051)


def on_label(user, row, share=0.5, x=60):
    labels = user.window.panels.scopes.labels
    return labels.mapToGlobal(
        QPoint(x, labels.rows.tops[row] + round(share * labels.rows.heights[row]))
    )


def test_five_lanes_of_forty_pixels_fit_a_small_screen_with_their_names_whole(user):
    user.window.resize(1366, 738)
    user.state.documents.apply(SetLabel("turn_left", "The motor that turns the ship to its left"))
    user.settle()
    labels = user.window.panels.scopes.labels
    assert labels.name_boxes(0)[0].height() > 20
    user.keys("Ctrl+Z")
    assert (len(labels.rows.lanes) >= 5, min(labels.rows.heights) >= 40) == (True, True)


def test_statistics_stand_beside_the_curve_while_paused(user):
    user.play(200)
    user.state.playback.pause()
    user.settle()
    assert user.window.panels.scopes.labels.readings[4].remarks[0].startswith("min 0.00  mean ")


def test_a_lane_is_resized_by_its_edge(user):
    user.drag(on_label(user, 1, 1.0), on_label(user, 1, 1.0) + QPoint(0, 50))
    assert user.window.panels.scopes.rows.heights[1] >= 90


def test_pointing_at_a_lane_lights_its_wire_and_the_reverse(user):
    scopes, wires = user.window.panels.scopes, user.canvas.schematic.wires
    user.move(on_label(user, 2))
    assert [id_ for id_, wire in wires.items() if wire.pointed] == [scopes.lanes[2][0].id]
    last = user.vehicle.wires[-1].id
    user.move(user.on_wire(last, 0.15))
    assert [lane[0].id for row, lane in enumerate(scopes.lanes) if scopes.rows.tint(row)[1]] == [
        last
    ]


def test_a_lane_dropped_on_a_curve_is_plotted_against_it(user):
    user.load(vehicle({"s": "sensor.speed", "i": "inverter", "t": "motor.thrust"}, ["s i", "i t"]))
    user.play(100)
    scopes = user.window.panels.scopes
    user.drag(on_label(user, 0), on_label(user, 1, x=scopes.labels.width() + 50))
    xs, ys = scopes.plot.curves[0].getData()
    assert (len(scopes.lanes), scopes.labels.readings[0].remarks) == (1, ("upward", "across"))
    assert np.corrcoef(xs, ys)[0, 1] == pytest.approx(1)  # 1 − x, with y down
