from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent

from braitenberg.nodes.graph.elements import End
from braitenberg.vehicles import load_vehicle
from braitenberg.vehicles.gallery import gallery_path
from tests.support.builders import scene, table, vehicle


def group(user, *ids):
    user.state.selection.select(ids)
    user.keys("Ctrl+G")


def test_a_selection_is_grouped_opened_edited_and_ungrouped(coward):
    original = coward.vehicle
    group(coward, "left", "right")
    assert coward.wiring()[0] == "circuit:left-eye thrust"
    coward.double_click(coward.card("circuit"))
    assert (set(coward.canvas.schematic.cards), len(coward.canvas.schematic.leads)) == (
        {"left", "right"},
        2,
    )
    coward.click(coward.card("left"))
    coward.fill(coward.editor("range").field, "321")
    coward.click(coward.window.panels.canvas_panel.way_out)
    assert coward.state.selection.ids == {"circuit"}
    coward.fill(coward.window.panels.inspector.page.ports.fields[0], "port")
    coward.drag(coward.port("circuit:port"), coward.card("turn_left"))
    assert coward.state.whole_vehicle.wires[-1].source == End("left")
    coward.click(coward.card("circuit"))
    coward.keys("Ctrl+Shift+G")
    assert (coward.node("left").params["range"], coward.state.selection.ids) == (
        321,
        {"left", "right"},
    )
    coward.keys(*["Ctrl+Z"] * 5)
    assert coward.vehicle == original


def test_undoing_a_group_from_inside_it_comes_out(coward):
    group(coward, "left")
    coward.keys("Ctrl+Down", "Ctrl+Z")
    assert (coward.state.tab.scope, len(coward.canvas.schematic.cards)) == ("", 5)


def test_why_and_the_scopes_reach_inside_a_circuit(user):
    user.play(700)
    group(user, "eye", "nose_clear")
    user.state.selection.select({"thrust"})
    user.keys("Shift+W")
    assert {"circuit", "nose_clear", "eye-ray0-nose_clear"} <= user.state.selection.spotlight.ids
    titles = [lane[0].title for lane in user.window.panels.scopes.all_lanes()]
    assert "Circuit: Compound eye · ray0 → Nose clear" in titles
    user.state.selection.select({"eye-ray0-nose_clear"})
    assert user.state.tab.scope == "circuit"
    assert user.canvas.schematic.cards["nose_clear"].meters[0].text.text() not in ("", "–")


def test_a_gallery_vehicle_is_dragged_in_as_an_instinct_and_enabled_by_a_wire(user):
    user.load(vehicle({"half": ("constant", {"value": 0.5})}), scene())
    user.drag(user.part("hopper"), user.at(250, 0))
    user.play(1)
    assert (user.node("circuit").title, user.state.playback.readout.level("motor.turn_right")) == (
        "3F Hopper",
        0.3,
    )
    user.drag(user.port("half"), user.card("circuit"))
    user.play(1)
    assert user.state.playback.readout.level("motor.turn_right") == 0.15


def test_a_file_dropped_on_the_canvas_is_an_instinct_unless_it_cannot_be(coward):
    def drop(name):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(gallery_path(name)))])
        at = QPointF(coward.window.mapFromGlobal(coward.at(300, 0)))
        coward.window.dropEvent(QDropEvent(at, Qt.CopyAction, data, Qt.LeftButton, Qt.NoModifier))
        coward.settle()

    drop("archer")
    assert coward.node("circuit").title == "2F Archer"
    drop("book-1")
    assert coward.vehicle == load_vehicle("book-1")


def test_a_circuit_is_duplicated_with_its_contents(coward):
    group(coward, "left", "thrust")
    coward.keys("Ctrl+D")
    assert (coward.state.selection.ids, len(coward.state.whole_vehicle.nodes)) == ({"circuit-2"}, 9)


def test_a_link_thickens_as_it_learns_and_its_strength_is_kept_or_forgotten(user):
    nodes = {"a": "constant", "b": "constant", "go": "motor.wheel_left"}
    user.load(vehicle(nodes, ["b go 0.1"], body="cart"), table())
    user.state.selection.select({"a", "b"})
    user.keys("Shift+L")
    link = user.canvas.schematic.wires["mnemotrix-go"]
    thin = link.pen().widthF()
    user.play(60)
    assert link.pen().widthF() > thin + 3
    assert user.window.panels.scopes.lanes[0][0].channel == "node.mnemotrix.strength"
    user.click(user.card("mnemotrix"))
    learnt, row = (
        user.state.playback.readout.output(End("mnemotrix", "strength")),
        user.window.panels.inspector.page.learning,
    )
    user.click(row.keep)
    assert user.node("mnemotrix").params["strength"] == round(learnt, 4) > 0.6
    user.click(row.forget)
    assert (user.node("mnemotrix").params["strength"], row.now.text()[-4:]) == (0, "0.00")
    user.play(1)
    assert user.state.playback.readout.output(End("mnemotrix", "strength")) == 0
