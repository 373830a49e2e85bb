import json

from braitenberg.sim import load_scene
from braitenberg.vehicles import gallery_names, load_vehicle
from tests.support.builders import vehicle_data


def spoil(user):
    user.click(user.card("thrust"))
    user.keys("Delete")


def test_saving_a_gallery_vehicle_asks_for_a_name_and_adds_the_suffix(coward, tmp_path):
    spoil(coward)
    with coward.answering(tmp_path / "mine"):
        coward.keys("Ctrl+S")
    assert load_vehicle(tmp_path / "mine.vehicle.json") == coward.vehicle != load_vehicle("coward")
    assert "•" not in coward.window.windowTitle()
    coward.choose("gallery", "3F Hopper")
    coward.choose("recent", "mine.vehicle.json")
    assert coward.vehicle == load_vehicle(tmp_path / "mine.vehicle.json")


def test_unsaved_work_is_not_dropped_without_asking(coward, tmp_path):
    spoil(coward)
    with coward.answering("Cancel"):
        assert not coward.window.close()
    with coward.answering("Save", "Cancel"):
        assert not coward.window.close()
    with coward.answering("Save", tmp_path / "kept.vehicle.json"):
        assert coward.window.close()
    assert load_vehicle(tmp_path / "kept.vehicle.json") == coward.vehicle


def test_a_bad_file_is_refused_and_the_open_vehicle_stays(coward, tmp_path):
    path = tmp_path / "bad.vehicle.json"
    path.write_text(json.dumps(vehicle_data({"aim": ("sensor.cone", {"range": -1})})))
    with coward.answering(path, "OK") as said:
        coward.keys("Ctrl+O")
    assert 'node "aim": parameter "range"' in said[1]
    assert coward.vehicle == load_vehicle("coward")


def test_a_faulty_vehicle_opens_marked_and_saves_without_loss(user, tmp_path):
    path = tmp_path / "odd.vehicle.json"
    nodes = {"x": ("warp", {"factor": 9}), "go": "motor.thrust"}
    path.write_text(json.dumps(vehicle_data(nodes, ["x:core go"])))
    before = load_vehicle(path)
    with user.answering(path):
        user.button("open")
    assert user.canvas.schematic.cards["x"].fault == "error"
    user.click(user.card("x"))
    user.button("save")
    assert load_vehicle(path) == before


def test_a_scene_is_saved_with_its_seed_and_opened_again(user, tmp_path):
    user.choose("rules", "Practice")
    with user.answering(tmp_path / "drill"):
        user.window.menus.actions["save_scene"].trigger()
    user.choose("rules", "The usual game")
    with user.answering(tmp_path / "drill.scene.json"):
        user.button("open")
    assert user.state.playback.current.scene.objects == load_scene("practice").objects
    assert user.state.playback.current.scene.seed == 8


def test_every_gallery_vehicle_fits_the_canvas_with_nothing_on_top_of_a_card(user):
    for name in gallery_names():
        user.choose("gallery", load_vehicle(name).name)
        schematic, view = user.canvas.schematic, user.canvas.viewport().rect()
        assert view.contains(user.canvas.mapFromScene(schematic.extent()).boundingRect()), name
        assert user.canvas.zoom > 0.75, name
        small = [*schematic.tags.values(), *(mount.pin for mount in schematic.mounts.values())]
        for card in schematic.cards.values():
            assert not any(card.box.intersects(item.sceneBoundingRect()) for item in small), name
