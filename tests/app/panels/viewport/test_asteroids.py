from PySide6.QtCore import QPoint, QPointF

from braitenberg.app import theme
from braitenberg.sim import play
from tests.support.builders import driven, rock, scene, vehicle


def colour_in_world(user, x, y):
    viewport = user.window.panels.viewport
    return user.colour_at(viewport.mapToGlobal(viewport.to_pixels().map(QPointF(x, -y)).toPoint()))


def test_the_first_launch_plays_hunter(user, qtbot):
    assert user.window.windowTitle() == "1F Hunter – Braitenberg Studio"
    user.state.playback.start()
    qtbot.waitUntil(lambda: user.state.playback.run.world.tick > 3)
    user.state.playback.stop()
    assert user.window.status.tick.text() == f"tick {user.state.playback.run.world.tick}"


def test_pause_step_and_restart(user):
    playback = user.state.playback.current
    user.button("play")
    user.state.playback.elapse(0.2)
    user.button("step")
    user.keys(".")
    assert (playback.run.world.tick, user.window.transport.buttons["play"].text()) == (2, "Play")
    user.keys("Space")
    user.button("restart")
    assert (playback.run.world.tick, playback.playing) == (0, True)


def test_the_window_plays_the_game_that_the_command_line_does(user, compiled):
    user.choose("rules", "Fair")
    user.choose("speed", "As fast as it goes")

    def type_seed(dialog):
        user.fill(dialog.form.editors["seed"].field, "9007199254740991")

    with user.answering(type_seed):
        user.choose("seed", "Type a seed…")
    while not user.state.playback.current.result:
        user.state.playback.elapse(0.016)
    assert user.state.playback.current.result == play(user.vehicle, rules="fair", seed=2**53 - 1)


def test_rules_are_changed_in_a_form(user):
    user.choose("rules", "Edit the scene and its rules")
    user.fill(user.editor("lives").field, "unlimited")
    assert user.state.playback.current.scene.rules == {"lives": None}
    assert user.window.transport.buttons["rules"].text() == "Asteroids · classic, changed"


def test_a_finished_game_shows_its_result_and_the_next_starts(user):
    user.load(driven(), scene(tick_limit=5))
    ship = colour_in_world(user, 0, -5)
    user.play(9)
    user.state.playback.elapse(0.25)
    assert user.state.playback.current.result.end == "tick_limit"
    assert colour_in_world(user, 0, -5) != ship
    for _ in range(11):
        user.state.playback.elapse(0.25)
    assert user.window.transport.buttons["seed"].text() == "1"


def test_a_field_is_to_scale_and_lights_up(user):
    sensor = vehicle({"s": ("sensor.cone", {"range": 300, "heading": 90})})
    user.load(sensor, scene())
    assert colour_in_world(user, -290, 0) == theme.colour("space")
    user.keys("V")
    dark = colour_in_world(user, -290, 0)
    assert colour_in_world(user, -310, 0) == theme.colour("space") != dark
    user.load(sensor, scene([rock(-80, 0)]))
    assert colour_in_world(user, -290, 0).red() > dark.red() + 30


def test_thrust_shows_a_flame(user):
    user.load(driven(thrust=2), scene())
    flame = colour_in_world(user, 0, -22)
    assert flame.red() > 150 > flame.blue()


def test_a_new_ship_answers_its_first_wire_at_any_time_in_practice(user, compiled):
    user.new()
    user.drag(user.part("sensor.line"), user.at(-250, -150))
    user.drag(user.part("motor.thrust"), user.at(0, 200))
    user.play(11_800)
    user.drag(user.port("line"), user.card("thrust"))
    user.play(5)
    _, y, *_, lives = user.state.playback.run.world.status()
    assert (y > 0, lives) == (True, -1)


def test_a_faulty_graph_leaves_the_ship_its_last_good_one(user):
    nodes = {"a": "inverter", "b": "inverter", "go": "motor.thrust"}
    user.load(vehicle(nodes, ["a b", "a go"]), scene())
    user.drag(user.port("b"), user.card("a"))
    user.play(5)
    assert "last good" in user.window.panels.canvas_panel.banner.text()
    assert user.window.panels.canvas_panel.banner.isVisible()
    assert user.state.playback.readout.level("motor.thrust") == 1
    user.click(user.row(user.window.panels.problems, 0))
    assert user.state.selection.ids == {"a-b", "b-a"}
    user.button("undo")
    assert not user.window.panels.canvas_panel.banner.isVisible()


def test_a_refused_rule_is_said_and_changes_nothing(user):
    user.choose("rules", "Edit the scene and its rules")
    user.fill(user.editor("width").field, "5")
    assert (user.state.playback.current.scene.rules, "Width" in user.status()) == ({}, True)


def test_a_hit_shows_its_points_and_a_rewind_shows_the_same_picture(user, compiled):
    user.load(driven(cannon=1), scene([rock(0, 100)]))
    user.play(60)
    hit, view = (
        next(e for e in user.state.playback.run.events if e.kind == "hit"),
        user.window.panels.viewport,
    )
    pictures = []
    for tick in (hit.tick + 10, 0, hit.tick + 10):
        user.state.playback.seek(tick)
        pictures.append(view.grab().toImage())
    assert pictures[0] == pictures[2] != pictures[1]
    corner = view.mapFromGlobal(user.in_world(hit.x, hit.y)) + QPoint(14, -26)
    colours = (pictures[0].pixelColor(corner + QPoint(x, y)) for x in range(28) for y in range(14))
    assert sum(each == theme.colour("sensors") for each in colours) > 10
