"""The window shows a vehicle whose plug-in is missing, and no command fails on it."""

import json

import pytest

from braitenberg.app.commands.command_table import MENUS, commands_in
from tests.support.builders import vehicle_data


@pytest.mark.parametrize("body", ["ship", "lab.raft"])
def test_it_can_be_looked_at_edited_and_saved(user, tmp_path, body):
    nodes = {"g": ("lab.gain", {"by": 3}), "eye": "sensor.cone", "sail": "lab.sail"}
    data = vehicle_data(nodes, ["eye g:in", "g:out sail"], body=body, scene={"world": "lab.sea"})
    path = tmp_path / "raft.vehicle.json"
    path.write_text(json.dumps(data))
    user.state.files.open(path)
    user.play(5)
    for id_ in nodes:
        user.click(user.card(id_))
        assert not user.window.grab().isNull()
    for command in (each for menu in MENUS for each in commands_in(menu)):
        if command.name in ("mirror", "restart", "tidy", "select_all", "duplicate"):
            user.window.menus.actions[command.name].trigger()
            user.settle()
    assert any("lab.gain" in str(problem) for problem in user.state.tab.problems)
    assert user.state.files.save()
    saved = json.loads(path.read_bytes())
    assert (saved["body"], saved["scene"]) == (body, {"world": "lab.sea"})
    assert saved["nodes"][0]["params"] == {"by": 3}
    assert {("eye", "g:in"), ("g:out", "sail")} <= {(w["from"], w["to"]) for w in saved["wires"]}
