import pytest
from PySide6.QtCore import QPoint, QPointF

from braitenberg.app import theme
from braitenberg.sim import load_scene
from braitenberg.vehicles import load_vehicle
from braitenberg.vehicles.edits.basic import SetWeight
from braitenberg.vehicles.gallery import gallery_path
from tests.sim.worlds.tabletop.test_book import flees
from tests.support.builders import lab, rolling, source, table
from tests.support.command_line import braitenberg, read_signals
from tests.support.driver import RIGHT

pytestmark = pytest.mark.usefixtures("compiled")


def on_table(user, x, y):
    view = user.window.panels.viewport
    return view.mapToGlobal(view.to_pixels().map(QPointF(x, -y)).toPoint())


def world(user):
    return user.state.playback.run.world


def test_fear_is_built_by_mouse_from_new_on(user):
    user.new(row=1)
    assert (user.vehicle.body, user.state.playback.current.scene.world) == ("cart", "tabletop")
    assert user.window.panels.scorecard.isHidden()
    with pytest.raises(StopIteration):
        user.part("motor.thrust")
    for side, x, heading in (("left", -33, "90"), ("right", 33, "-90")):
        user.drag(user.part("sensor.field"), user.at(x, -110))
        [eye] = user.state.selection.ids
        user.fill(user.editor("heading").field, heading)
        user.fill(user.editor("spread").field, "220")
        user.drag(user.part(f"motor.wheel_{side}"), user.at(7 * x, 170))
        user.drag(user.port(eye), user.card(f"wheel_{side}"))
        user.fill(user.editor("weight").field, "2")
    assert user.wiring() == ["field wheel_left", "field-2 wheel_right"]
    assert flees(user.vehicle)


def test_the_field_is_shaded_in_its_own_colour(user):
    user.load(rolling(0, 0), table([source(-300, 0, "heat"), source(300, 0, "oxygen")]))
    hot, airy, far = (
        user.colour_at(on_table(user, x, y)) for x, y in ((-300, 50), (300, 50), (0, 330))
    )
    assert (hot.red() > hot.blue(), airy.blue() > airy.red()) == (True, True)
    ground = theme.colour("floor_white").lightness()
    assert abs(far.lightness() - ground) < abs(hot.lightness() - ground)


def test_things_are_added_dragged_and_changed_while_it_runs(user):
    user.load("book-3a", table())
    menu = user.window.panels.viewport.menu
    for text, x in (("Add a source of light", 200), ("Add a block", -200)):
        user.click(on_table(user, x, 100), RIGHT)
        user.pick(menu, text)
    user.drag(on_table(user, 200, 100), on_table(user, 300, -200))
    user.click(on_table(user, 300, -200), RIGHT)

    def brighten(dialog):
        user.fill(dialog.form.editors["intensity"].field, "2")

    with user.answering(brighten):
        user.pick(menu, "Settings…")
    assert user.state.playback.current.playing
    lamp, block = world(user).as_scene().objects
    assert (lamp["x"], lamp["intensity"], block["kind"]) == (pytest.approx(300, abs=3), 2, "block")
    user.play(1500)
    assert world(user).status()[:2] == pytest.approx((300, -200), abs=170)
    user.click(on_table(user, 0, 0), RIGHT)
    carts = next(action.menu() for action in menu.actions() if action.menu())
    menu.close()
    carts.popup(user.middle(user.window) - QPoint(0, 300))
    user.pick(carts, "2a Fear")
    user.click(user.window.panels.viewport.overlay.keep)
    assert (world(user).stage(), world(user).status()[:2]) == (2, (0, 0))
    assert world(user).as_scene().objects[0]["intensity"] == 2


def test_clicking_a_cart_puts_it_on_the_canvas_and_the_scopes(user):
    user.load("book-2a", load_scene("crowd"))
    user.play(200)
    first, (ours, theirs, *_) = user.state.tab, world(user).bodies().copy()
    user.click(on_table(user, theirs["x"], theirs["y"]))
    assert (user.vehicle.name, world(user).tick) == ("2b Aggression", 200)
    assert world(user).status()[:2] == (theirs["x"], theirs["y"])
    assert user.window.panels.scopes.lanes[0][0].title == "Left eye → Right wheel"
    assert user.state.playback.run.record.read("wire.left-wheel_right", 100, 200).min() >= 0
    user.state.documents.apply(SetWeight("left-wheel_right", 0))
    user.play(1)
    assert user.state.playback.readout.wire("left-wheel_right") == 0
    user.click(on_table(user, ours["x"], ours["y"]))
    assert (user.state.tab, world(user).tick) == (first, 201)
    user.state.playback.restart()
    assert world(user).stage() == 7


def test_the_debugger_explains_a_fall(user):
    user.load(rolling(2, 2), table())
    user.play(500)
    user.keys("D")
    assert (
        user.window.panels.viewport.annotations.captions()[0][0] == "Fell off the edge at tick 91"
    )


def test_a_gallery_cart_runs_in_its_own_scene_and_keeps_the_ship_columns():
    assert braitenberg("run", "book-3a", "--ticks", 5, "--signals", "s.csv").returncode == 0
    signals, start = read_signals("s.csv"), load_vehicle("book-3a").scene["starts"][0]
    assert (signals["ship.x"][0], signals["ship.lives"][0]) == (start["x"], 1)
    wrong = braitenberg("run", "book-3a", "--scene", "practice")
    assert (wrong.returncode, "a cart cannot run" in wrong.stderr) == (1, True)


def test_a_click_on_a_descendant_shows_its_wiring_and_the_table_goes_on(user, compiled):
    user.state.files.open(gallery_path("book-6"))
    user.play(1500)
    cart = world(user).state.carts[world(user).state.carts["generation"].argmax()].copy()
    design = world(user).vehicle_at(int(cart["thing"]))
    user.click(on_table(user, cart["x"], cart["y"]))
    assert (user.vehicle, design.name) == (design, f"Generation {cart['generation']}")
    assert world(user).status()[:2] == (cart["x"], cart["y"])
    assert user.window.panels.lineage.words.text().startswith("From 6 Selection")
    user.play(800)
    assert world(user).stage() == 24


def test_marks_pucks_shadows_and_teams_are_painted(user):
    objects = [
        {"kind": "mark", "points": [[-500, -250], [-300, -250]], "width": 80},
        {"kind": "puck", "x": 400, "y": -250, "radius": 40},
        {"kind": "block", "y": 200, "width": 20, "height": 100},
        source(-100, 200, falloff=300),
    ]
    user.load(rolling(0, 0), lab(objects, [{}, {"x": -400, "colour": "#00ff00"}], shadows=True))
    mark, bare, puck, shaded, lit, cart = (
        user.colour_at(on_table(user, *place))
        for place in ((-400, -250), (-400, -150), (400, -250), (100, 200), (-300, 200), (-400, 0))
    )
    assert mark.lightness() < bare.lightness()
    assert puck.red() > puck.blue()
    assert shaded.red() - shaded.blue() < lit.red() - lit.blue() - 20
    assert cart.green() > cart.red() + 30


def test_a_big_swarm_is_painted_where_it_is(user):
    user.load(rolling(0, 0), lab([], [{"count": 60, "scatter": 300, "colour": "#00ff00"}]))
    picture, window = user.window.grab().toImage(), user.window
    places = (window.mapFromGlobal(on_table(user, c["x"], c["y"])) for c in world(user).bodies())
    near = [QPoint(x, y) for x in (-2, 0, 2) for y in (-2, 0, 2)]
    assert all(any(picture.pixelColor(at + each).green() > 200 for each in near) for at in places)
