"""The World workspace, used with the mouse."""

import math
import os
import shutil

import pytest
from PIL import Image
from PySide6.QtCore import QPoint

from braitenberg.sim import load_scene, save_scene
from braitenberg.sim.challenges.challenge_file import built_ins
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.scene_editing.draft import ItemId
from braitenberg.sim.scenes.scene_file import embedded_scene
from braitenberg.vehicles import load_vehicle, save_vehicle
from braitenberg.vehicles.edits.basic import SetMetadata, SetWeight
from tests.app.state.persistence.test_crash_recovery import recover_as_if_killed
from tests.support.builders import lab, rolling, source
from tests.support.driver import CTRL, RIGHT, SHIFT

pytestmark = pytest.mark.usefixtures("compiled")
BLOCK = {"kind": "block", "x": 200.0, "y": 100.0}


@pytest.fixture
def builder(user):
    user.load(rolling(0.5, 0.5), lab([source(-200, 100), BLOCK], preset="walled"))
    user.workspace("world")
    return user


def scene_of(user):
    return user.state.tab.scene.scene


def titles(user):
    rows = user.window.panels.contents.rows
    return [rows.item(row).text() for row in range(1, rows.count())]


def handle(user, shape, nth=0):
    view = user.window.panels.viewport
    found = [h for h in view.scene_tool.handles(view.to_pixels().m11()) if h.shape == shape]
    return user.in_world(found[nth].at.real, found[nth].at.imag)


def in_game(user):
    return user.state.playback.run.world.as_scene().objects


def test_a_new_user_builds_a_scene_by_mouse_and_finds_it_all_again(launch, tmp_path):
    user = launch()
    user.new(row=1)
    user.workspace("world")
    user.click(user.tile("Track"))
    turns = (math.tau * step / 24 for step in range(25))
    user.draw(*(user.in_world(-150 + 160 * math.cos(a), 120 * math.sin(a)) for a in turns))
    user.drag(user.tile("Light"), user.in_world(250, 150))
    user.drag(user.tile("Wall"), user.in_world(250, 80))
    user.drag(user.tile("Swarm"), user.in_world(200, -100))
    built = scene_of(user)
    user.drag(user.in_world(300, 80), user.in_world(0, -200))
    assert scene_of(user) != built
    user.button("undo")
    with user.answering(tmp_path / "mine"):
        user.button("save")
    user.window.close()

    again = launch()
    scene = scene_of(again)
    assert (scene, again.state.tab.dirty, again.state.playback.run.world.stage()) == (
        built,
        False,
        21,
    )
    assert titles(again) == ["Your cart", "Live copy × 20", "Light 1", "Light 2", "Track", "Wall"]
    assert (scene.rules["shadows"], scene.objects[1]["closed"]) == (True, True)


def test_scenery_is_edited_while_the_game_goes_on_one_undo_step_a_gesture(builder):
    builder.play(40)
    run = builder.state.playback.run
    builder.drag(builder.in_world(-200, 100), builder.in_world(-303, -148))
    builder.play(5)
    assert (builder.state.playback.run, run.tick) == (run, 45)
    for objects in (scene_of(builder).objects, in_game(builder)):
        assert (objects[0]["x"], objects[0]["y"]) == (-300, -150)
    builder.keys("Ctrl+Z")
    assert (in_game(builder)[0]["x"], builder.state.history.undo_title) == (-200, None)
    assert (builder.state.tab.dirty, builder.state.playback.current.is_nudged) == (False, False)


def test_a_change_in_the_past_keeps_a_later_edit_to_the_scenery(builder):
    builder.play(40)
    builder.drag(builder.in_world(-200, 100), builder.in_world(-300, 0))
    builder.play(5)
    builder.state.playback.seek(10)
    builder.state.documents.apply(SetWeight("one-l", 1))
    assert in_game(builder)[0]["x"] == -300


def test_moving_the_start_begins_the_game_again_from_there(builder):
    builder.play(100)
    builder.drag(builder.in_world(0, 0), builder.in_world(-100, -200))
    assert builder.state.playback.run.world.status()[:2] == (-100, -200)


def test_handles_size_and_turn_and_ctrl_stops_snapping(builder):
    builder.click(builder.in_world(200, 100))
    builder.drag(handle(builder, "size"), builder.in_world(331, 152))
    block = scene_of(builder).objects[1]
    assert [block[key] for key in ("x", "y", "width", "height")] == [250, 110, 160, 80]
    builder.drag(handle(builder, "turn"), builder.in_world(50, 118))
    assert scene_of(builder).objects[1]["heading"] == 90
    builder.drag(handle(builder, "turn"), builder.in_world(50, 138), held=CTRL)
    assert scene_of(builder).objects[1]["heading"] == pytest.approx(82, abs=1)
    builder.click(builder.in_world(-200, 100))
    builder.drag(handle(builder, "ring"), builder.in_world(-200, -100))
    assert scene_of(builder).objects[0]["falloff"] == 200


def test_several_are_selected_moved_copied_and_deleted(builder):
    builder.drag(builder.in_world(-400, 250), builder.in_world(400, 40))
    builder.drag(builder.in_world(200, 100), builder.in_world(200, 200))
    assert [item["y"] for item in scene_of(builder).objects] == [200, 200]
    builder.keys("Ctrl+C")
    builder.move(builder.in_world(0, -200))
    builder.keys("Ctrl+V", "Ctrl+D")
    assert [item["y"] for item in scene_of(builder).objects[2:]] == [-200, -200, -230, -230]
    builder.click(builder.in_world(-200, 200), held=SHIFT)
    builder.keys("Delete")
    assert titles(builder) == ["Your cart", "Block 1", "Block 2", "Light"]
    assert len(builder.vehicle.nodes) == 3


def test_escape_gives_up_a_drag_and_a_tile_dropped_outside_adds_nothing(builder):
    before = scene_of(builder)
    builder.press(builder.in_world(200, 100))
    builder.move(builder.in_world(300, 200))
    builder.keys("Esc")
    builder.release(builder.in_world(300, 200))
    builder.draw(builder.tile("Puck"), builder.in_world(0, 200), builder.tile("Light"))
    assert (scene_of(builder), builder.state.history.undo_title) == (before, None)


def test_the_inspector_edits_a_thing_the_rules_and_the_measure(builder):
    builder.click(builder.row(builder.window.panels.contents.rows, 3))
    builder.fill(builder.editor("intensity").field, "3")
    builder.fill(builder.editor("off").field, "10")
    builder.click(builder.row(builder.window.panels.contents.rows, 0))
    slider = builder.editor("width").slider
    builder.drag(builder.middle(slider), builder.middle(slider) + QPoint(60, 0))
    assert builder.state.history.undo_title == "Change the rules"
    builder.drag(builder.tile("Goal"), builder.in_world(0, 200))
    scene = builder.state.playback.current.scene
    assert (scene.objects[0]["intensity"], scene.objects[0]["off"]) == (3, 10)
    assert (scene.rules["width"] > 1500, scene.measure["kind"]) == (True, "near")
    assert builder.window.panels.scorecard.isVisible()


def test_a_source_is_given_a_path(builder):
    builder.click(builder.in_world(-200, 100))
    builder.click(builder.window.panels.settings.page.draw)
    builder.draw(*(builder.in_world(x, 200) for x in (-300, -100, 100)))
    builder.play(100)
    assert (in_game(builder)[0]["x"], in_game(builder)[0]["y"]) == pytest.approx((-200, 200), abs=4)


def test_another_cart_is_a_live_copy_until_it_is_given_a_vehicle(builder):
    builder.click(builder.tile("Cart"))
    builder.click(builder.in_world(-300, -200))
    assert builder.state.playback.run.world.state.carts["live"].tolist() == [1, 1]
    menu = builder.window.panels.settings.page.runs.menu()
    menu.popup(builder.middle(builder.window) - QPoint(0, 400))
    builder.pick(menu, "2a Fear")
    assert titles(builder)[:2] == ["Your cart", "2a Fear"]
    assert builder.state.playback.run.world.state.carts["live"].tolist() == [1, 0]


def test_a_picture_is_laid_on_the_floor_and_a_bad_one_is_refused(builder, tmp_path):
    Image.new("RGB", (3000, 1500)).save(tmp_path / "dark.jpg")
    (tmp_path / "bad.png").write_text("no picture")
    with builder.answering(tmp_path / "dark.jpg", tmp_path / "bad.png", "OK") as said:
        builder.click(builder.tile("Picture"))
        builder.click(builder.tile("Picture"))
    assert "not a whole PNG" in said[-1]
    assert titles(builder)[-1:] == ["Picture"]
    assert builder.colour_at(builder.in_world(400, -200)).lightness() < 25


def test_a_nudge_changes_only_this_game_until_it_is_kept(builder):
    overlay = builder.window.panels.viewport.overlay
    builder.click(builder.window.panels.scene_bar.mode.buttons["game"])
    for keeps in (False, True):
        builder.drag(builder.in_world(200, 100), builder.in_world(300, -100))
        assert (overlay.notice.isVisible(), builder.state.tab.dirty) == (True, False)
        builder.click(overlay.keep) if keeps else builder.button("restart")
        assert in_game(builder)[1]["x"] == pytest.approx(300 if keeps else 200, abs=2)
    assert (overlay.notice.isVisible(), builder.state.tab.dirty) == (False, True)


def test_asteroids_has_rocks_a_saucer_and_the_ship(user):
    user.workspace("world")
    user.drag(user.tile("Ship"), user.in_world(-200, 100))
    assert (scene_of(user).objects, len(titles(user))) == (None, 13)
    user.drag(user.tile("Saucer"), user.in_world(200, 0))
    user.drag(handle(user, "arrow"), user.in_world(200, 200))
    *rocks, saucer = scene_of(user).objects
    assert (len(rocks), saucer["vx"], saucer["vy"] > 3) == (12, 0, True)
    assert user.state.playback.run.world.status()[:2] == (-200, 100)
    user.click(user.in_world(-200, 100), RIGHT)
    user.pick(user.window.menus.context, "&Delete")
    assert "cannot be deleted" in user.status()


def test_a_changed_scene_is_asked_about_on_closing_and_on_choosing_another(builder):
    builder.drag(builder.tile("Puck"), builder.in_world(0, 200))
    with builder.answering("Cancel", "Cancel") as said:
        assert not builder.window.close()
        builder.choose("rules", "Crowd")
    assert ("the scene of" in said[0], titles(builder)[-1]) == (True, "Puck")


def test_a_scene_with_a_file_is_saved_there_and_is_one_click_away(builder, tmp_path):
    path = tmp_path / "yard.scene.json"
    with builder.answering(path):
        builder.window.menus.actions["save_scene"].trigger()
    builder.drag(builder.tile("Puck"), builder.in_world(0, 200))
    builder.button("save")
    assert (load_scene(path).objects, builder.state.tab.dirty) == (scene_of(builder).objects, False)
    builder.choose("rules", "Crowd")
    builder.click(builder.window.panels.settings.page.recent[0])
    assert titles(builder)[-1] == "Puck"
    builder.drag(builder.tile("Puck"), builder.in_world(0, -200))
    save_scene(Scene(), path)
    os.utime(path, (0, 0))
    with builder.answering("Cancel"):
        builder.button("save")
    assert load_scene(path) == Scene()


def test_undoing_the_vehicle_does_not_take_its_saved_scene_away(builder, tmp_path):
    builder.state.documents.apply(SetMetadata("author", "me"))
    builder.drag(builder.tile("Puck"), builder.in_world(0, 200))
    with builder.answering(tmp_path / "mine"):
        builder.button("save")
    while builder.state.document.undo_title:
        builder.state.documents.undo()
    builder.button("save")
    assert embedded_scene(load_vehicle(tmp_path / "mine.vehicle.json")) == scene_of(builder)


def test_a_vehicles_own_scene_is_not_replaced_unasked(user, tmp_path):
    save_vehicle(load_vehicle("book-2a"), path := tmp_path / "fear.vehicle.json")
    shutil.copy(path, tmp_path / "before")
    user.state.files.open(path)
    user.choose("rules", "Crowd")
    user.workspace("world")
    user.drag(user.tile("Puck"), user.in_world(0, 0))
    with user.answering("Save it separately…", tmp_path / "other"):
        user.button("save")
    assert (path.read_bytes(), user.state.tab.dirty) == ((tmp_path / "before").read_bytes(), False)


def test_a_scene_and_a_challenge_in_the_making_come_back_after_a_crash(builder, tmp_path):
    builder.drag(builder.tile("Puck"), builder.in_world(0, 200))
    builder.click(builder.window.panels.scene_bar.challenge)
    builder.fill(builder.window.panels.settings.page.lines["name"], "Maze")
    builder.drag(builder.tile("Avoid"), builder.in_world(0, -200))
    before = builder.state.scene.draft
    tab = recover_as_if_killed(builder, tmp_path)
    assert (tab.scene.draft, tab.dirty, tab.document.vehicle.extra) == (before, True, {})


def test_a_challenges_scene_is_fixed_until_a_copy_is_edited(user):
    user.state.challenges.start_tutorial()
    user.workspace("world")
    user.drag(user.tile("Block"), user.in_world(100, 0))
    assert ("is fixed" in user.status(), user.state.tab.scene.dirty) == (True, False)
    user.click(user.window.panels.scene_bar.challenge)
    assert ItemId("goal", 0) in user.state.scene.things


def test_world_follows_the_tab_without_waiting_for_its_game(user):
    own, scene, locks = user.state.tab, user.state.scene, []
    user.state.challenges.open(built_ins()["line"])
    scene.changed.connect(lambda: locks.append(scene.is_locked))
    user.state.playback.changed.disconnect(scene._follow_game)
    user.state.documents.show(own)
    assert locks[-1] is False
