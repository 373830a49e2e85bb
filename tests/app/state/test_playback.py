import pytest
from PySide6.QtCore import QPoint, Qt

from braitenberg.sim import Scene, play
from braitenberg.vehicles import load_vehicle
from tests.support.builders import driven, played, rock, scene, vehicle
from tests.support.driver import RIGHT
from tests.support.user_actions import in_world

pytestmark = pytest.mark.usefixtures("compiled")


def at_tick(user, tick, row=0):
    plot = user.window.panels.scopes.plot
    return plot.mapToGlobal(QPoint(round(plot.x_of(tick)), plot.rows.tops[row + 1] - 2))


def until_paused(user):
    while user.state.playback.current.playing:
        user.state.playback.elapse(0.25)
    user.settle()


def captions(user):
    return " | ".join(text for text, _ in user.window.panels.viewport.annotations.captions())


def test_dragging_in_the_scopes_takes_every_view_to_that_tick(user):
    user.play(600)
    user.drag(at_tick(user, 500), at_tick(user, 200))
    run = user.state.playback.run
    assert run.tick == pytest.approx(200, abs=1)
    user.keys(",", ",", ".")
    _, log = played(load_vehicle("hunter"), Scene(), run.tick, seed=8)
    assert (run.tick, run.head, user.state.playback.current.playing) == (
        pytest.approx(199, abs=1),
        600,
        False,
    )
    assert user.colour_at(in_world(user, log["ship.x"][-1], log["ship.y"][-1])).lightness() > 150
    assert (
        user.canvas.schematic.cards["speed"].meters[0].text.text() == f"{log['node.speed'][-1]:.2f}"
    )
    assert user.window.panels.scopes.labels.readings[4].values == (
        f"{log['wire.speed-reverse'][-1]:.2f}",
    )
    user.keys("End")
    assert run.tick == 600


def test_the_bar_reaches_the_whole_game_and_the_past_stays_as_it_happened(user):
    user.load(driven(thrust=0.25), scene())
    user.play(3000)
    user.double_click(user.tag("one-thrust"))
    user.type("0.5")
    user.keys("Return")
    user.play(3000)
    bar = user.window.transport.slider
    user.click(bar.mapToGlobal(QPoint(round(bar.x_of(1500)), 5)))
    assert user.state.playback.run.tick == pytest.approx(1500, abs=10)
    assert (
        user.state.playback.readout.wire("one-thrust"),
        user.window.panels.canvas_panel.notice.isVisible(),
    ) == (
        0.25,
        True,
    )
    assert user.window.panels.scopes.time.left < 1500 < user.window.panels.scopes.time.right


def test_an_edit_in_the_past_leaves_a_ghost_with_dashed_curves(user):
    user.load(driven(thrust=0.25), scene())
    user.play(150)
    user.keys("<", "<")
    user.double_click(user.tag("one-thrust"))
    user.type("-1")
    user.keys("Return", ">", ">")
    ghost = user.state.playback.current.ghost
    assert (ghost.first_difference, "differs from tick 19" in captions(user)) == (19, True)
    assert ghost.run.world.status()[1] > 100 > user.state.playback.run.world.status()[1]
    assert [curve.opts["pen"].style() for curve in user.window.panels.scopes.plot.curves[:2]] == [
        Qt.SolidLine,
        Qt.CustomDashLine,
    ]
    near = [
        user.colour_at(in_world(user, 0, ghost.run.world.status()[1]) + QPoint(dx, 2))
        for dx in range(-6, 7)
    ]
    assert any(colour.blue() > colour.green() + 40 for colour in near)


def test_the_last_game_stays_open_and_a_pinned_run_outlasts_it(user):
    user.load(driven(thrust=1), scene(tick_limit=100))
    user.play(100)
    user.keys("P")
    for _ in range(13):
        user.state.playback.elapse(0.25)
    playback = user.state.playback.current
    assert (playback.run.seed, playback.pinned.run.tick) == (1, playback.run.tick)
    user.keys("O", "<")
    assert (playback.run.seed, playback.run.tick) == (0, 34)


def test_show_last_death_plays_slowly_up_to_it_and_names_the_sensors(user):
    sensors = {"front": "sensor.cone", "side": ("sensor.cone", {"heading": 90})}
    user.load(vehicle(sensors), scene([rock(300, 300), rock(-400, 0, vx=1)], lives=1))
    user.play(10_000)
    user.state.playback.next_game()
    user.keys("D")
    playback = user.state.playback.current
    death = playback.death_analysis.death
    assert playback.run.tick == death.tick - 132
    user.state.playback.elapse(0.25)
    assert playback.run.tick == death.tick - 128
    assert "side saw it for 132 ticks" in captions(user)
    assert "Did not see it: front" in captions(user)
    killer = playback.run.world.percept(0).objects[death.thing]
    ring = [user.colour_at(in_world(user, killer["x"], 0) + QPoint(0, dy)) for dy in range(9, 16)]
    assert any(colour.red() > colour.green() + 80 for colour in ring)
    until_paused(user)
    assert playback.run.tick == death.tick - 1


def test_a_dragged_level_stops_the_game_on_the_exact_tick_at_full_speed(user):
    user.load(
        vehicle({"s": "sensor.radius", "j": "motor.hyperjump"}, ["s j"]),
        scene([rock(-600, 30, vx=0.1)]),
    )
    plot = user.window.panels.scopes.plot
    user.click(at_tick(user, -100), RIGHT)
    user.pick(user.window.panels.scopes.menu, "Pause when it rises above a level")
    user.drag(
        *(plot.mapToGlobal(QPoint(99, round(plot.height_of(0, level)))) for level in (0.5, 0.75))
    )
    level = user.state.playback.current.breakpoints.levels["wire.s-j"].value
    assert level == pytest.approx(0.75, abs=0.02)
    user.choose("speed", "As fast as it goes")
    until_paused(user)
    values = played(user.vehicle, user.state.playback.current.scene, 6000)[1]["wire.s-j"]
    assert user.state.playback.run.tick == (values > level).argmax() > 5000
    assert user.window.transport.buttons["play"].text() == "Play"


def test_run_to_next_searches_for_an_event(user):
    user.keys("F8")
    assert "no breakpoint" in user.status()
    user.window.menus.actions["pause_on_death"].trigger()
    user.keys("F8")
    until_paused(user)
    tick = user.state.playback.run.tick
    assert [play(user.vehicle, seed=8, ticks=ticks).deaths for ticks in (tick - 1, tick)] == [0, 1]
    assert (user.state.playback.current.speed, captions(user)) == (
        1,
        "Breakpoint: Death | Press D to see what led to it",
    )


def test_a_forced_output_acts_is_marked_and_is_never_saved(coward, tmp_path):
    coward.click(coward.card("left"))
    force = coward.window.panels.inspector.page.force
    coward.window.panels.inspector.ensureWidgetVisible(force)
    coward.click(force.box.mapToGlobal(QPoint(7, force.box.height() // 2)))
    coward.drag(
        coward.middle(force.editor.slider), coward.middle(force.editor.slider) + QPoint(400, 0)
    )
    coward.play(3)
    assert coward.state.playback.readout.level("motor.thrust") == 2
    assert coward.canvas.schematic.cards["left"].meters[0].flag.isVisible()
    with coward.answering(tmp_path / "v.json"):
        coward.keys("Ctrl+S")
    assert load_vehicle(tmp_path / "v.json") == load_vehicle("coward")
    coward.window.menus.actions["release"].trigger()
    assert (coward.state.playback.readout.level("motor.thrust"), force.box.isChecked()) == (
        0,
        False,
    )


@pytest.mark.parametrize(
    ("title", "deaths"),
    [
        ("Passing rock", 0),
        ("Head on rock", 1),
        ("Rock crossing the edge", 1),
        ("Homing missile", 1),
    ],
)
def test_the_teaching_scenes_bring_something_to_a_ship_at_rest(user, title, deaths):
    user.load(vehicle({"s": "sensor.radius"}))
    user.choose("rules", title)
    user.play(660)
    run = user.state.playback.run
    readings = run.record.read("node.s", 0, run.tick)
    assert (readings[0], readings.max() > 0.6, run.world.bodies()[0]["deaths"]) == (0, True, deaths)


def test_the_old_future_outlasts_the_next_game_and_can_be_taken_back(user):
    user.play(200)
    user.keys("<")
    x, y, *_ = user.state.playback.run.world.status()
    user.drag(in_world(user, x, y), in_world(user, 300, 200))
    assert "differs from tick 134" in captions(user)
    user.choose("seed", "Next seed")
    user.keys("O")
    user.window.menus.actions["swap_futures"].trigger()
    run = user.state.playback.run
    assert (run.tick, run.head, run.world.status()[:2]) == (134, 200, (x, y))


def test_moving_in_time_keeps_the_selection(user):
    user.play(300)
    user.click(at_tick(user, 100))
    user.click(user.card("thrust"))
    user.click(user.window.transport.slider)
    assert user.state.selection.ids == {"thrust"}
