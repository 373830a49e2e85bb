"""A visit to the window with the how-to's plug-in. It needs a process of its own."""

import sys

from braitenberg.sim.engine.world import PoseEdit
from braitenberg.vehicles.edits.basic import SetParams
from tests.benchmarks.measuring import open_window
from tests.support.builders import vehicle

errors = []
sys.excepthook = lambda *error: errors.append(error) or sys.__excepthook__(*error)
user = open_window()
state, panels = user.state, user.window.panels


def offered():
    return {tile.key for tile in panels.palette.parts.tiles.values()}


assert "acme.peak" in offered()
assert "acme.oar_left" not in offered()
state.files.new("acme.boat")
user.settle()
assert {"acme.peak", "acme.oar_left", "sensor.field"} <= offered()
assert "motor.thrust" not in offered()

nodes = {"one": "constant", "peak": "acme.peak", "oar": "acme.oar_left"}
user.load(vehicle(nodes, ["one peak", "peak oar"], body="acme.boat"))
user.click(user.card("peak"))
assert list(panels.inspector.page.form.editors) == ["keeps"]
assert not panels.inspector.page.example.isEnabled()
state.documents.apply(SetParams("peak", {"keeps": 0.5}))
user.play(20)
assert state.playback.run.record.read("node.peak", 20, 20).tolist() == [1.0]
assert state.playback.run.world.status()[2] != 0

user.workspace("world")
user.drag(user.tile("Reef"), user.in_world(-300, 200))
assert state.playback.current.scene.objects[-1] == {"kind": "reef", "x": -300, "y": 200}
user.workspace("design")

before = panels.viewport.grab().toImage()
state.playback.pose(PoseEdit(None, {"kind": "reef", "x": 200.0, "y": -100.0}))
user.settle()
assert panels.viewport.grab().toImage() != before
state.playback.pose(PoseEdit(None, {"kind": "reef"}))
user.play(5)
state.playback.show_last_death()
user.window.grab()
assert state.playback.current.death_analysis
assert errors == []
