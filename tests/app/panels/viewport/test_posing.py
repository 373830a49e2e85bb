import pytest
from PySide6.QtCore import QPoint

from braitenberg.sim import load_scene
from tests.support.builders import driven, played, scene, vehicle
from tests.support.driver import RIGHT
from tests.support.user_actions import in_world

pytestmark = pytest.mark.usefixtures("compiled")


def test_foresight_is_drawn_while_paused_and_follows_a_drag(user):
    user.load(driven(thrust=0.25), scene())
    empty = user.window.panels.viewport.grab().toImage()
    user.button("play")
    assert user.window.panels.viewport.grab().toImage() != empty
    before = user.window.panels.viewport.annotations.foresight()[0]
    user.press(user.tag("one-thrust"))
    user.move(user.tag("one-thrust") + QPoint(50, 0))
    after = user.window.panels.viewport.annotations.foresight()[0]
    user.release(user.tag("one-thrust"))
    assert (len(after), user.state.playback.run.tick) == (198, 0)
    assert after[-1, 3] == pytest.approx(3 * before[-1, 3], rel=1e-3)


def test_things_are_added_dragged_aimed_and_deleted_while_the_sensors_answer(user):
    user.load(vehicle({"s": "sensor.cone", "go": "motor.cannon"}, ["s go"]), scene())
    viewport, playback = user.window.panels.viewport, user.state.playback.current

    def tip():
        point = viewport.pose_tool.arrow_tip(viewport.to_pixels().m11())
        return in_world(user, point.x(), -point.y())

    user.click(user.card("s"))
    user.click(in_world(user, 300, 0), RIGHT)
    user.pick(viewport.menu, "Add a saucer")
    user.drag(in_world(user, 300, 0), in_world(user, -115, 0))
    assert (user.state.playback.readout.wire("s-go"), playback.playing) == (0, False)
    user.drag(tip(), in_world(user, -115, -100))
    user.click(in_world(user, 0, 0))
    user.drag(tip(), in_world(user, -90, 0))
    assert user.state.playback.readout.wire("s-go") == pytest.approx(0.5, abs=0.02)
    [saucer] = playback.run.world.as_scene().objects
    assert (saucer["vy"] < -1, playback.run.tick) == (True, 0)
    user.click(in_world(user, -115, 0))
    user.keys("Delete")
    assert (user.state.playback.readout.wire("s-go"), playback.run.world.as_scene().objects) == (
        0,
        (),
    )
    assert not user.state.document.dirty


def test_the_view_zooms_follows_and_shows_a_trail(user):
    user.load(driven(thrust=0.25), scene())
    user.play(120)
    viewport, y = user.window.panels.viewport, user.state.playback.run.world.status()[1]
    bare = viewport.grab().toImage()
    user.keys("T")
    assert viewport.grab().toImage() != bare
    user.keys("Shift+F")
    user.wheel(viewport, user.middle(viewport) + QPoint(90, 0), 2)
    assert viewport.camera.zoom > 3
    assert (in_world(user, 0, y) - user.middle(viewport)).manhattanLength() <= 3


def test_a_moment_saved_as_a_scene_senses_the_same(user, tmp_path):
    user.play(500)
    with user.answering(tmp_path / "moment"):
        user.window.menus.actions["save_moment"].trigger()
    again, _ = played(user.vehicle, load_scene(tmp_path / "moment.scene.json"))
    assert again.signals().signals == pytest.approx(user.state.playback.readout.bus.signals)
