"""Big jobs are done below the limits, and refused past them. `bench growth` times them."""

import json
from dataclasses import replace

import pytest

from braitenberg.sim import record
from braitenberg.vehicles import InputError, load_vehicle
from braitenberg.vehicles.model.vehicle import Note
from tests.support.builders import table, vehicle, vehicle_data

DELAYS = {f"d{at}": ("delay", {"ticks": 660}) for at in range(300)}


@pytest.mark.parametrize("key", ["note", "description", "name"])
def test_a_huge_text_is_shown_in_part_and_kept_whole(user, tmp_path, key):
    text = "word " * 200_000
    change = {"notes": (Note("note", text),)} if key == "note" else {key: text}
    user.load(design := replace(load_vehicle("coward"), **change))
    user.state.selection.select({"note"})
    field = getattr(user.window.panels.inspector.page, "text" if key == "note" else key)
    shown = field.text() if key == "name" else field.toPlainText()
    assert (len(shown) < 2000, "1,000,000 characters" in shown) == (True, True)
    user.fill(field, "x")
    user.state.document.save(tmp_path / "a.json")
    assert load_vehicle(tmp_path / "a.json") == design


def test_a_table_that_needs_too_much_memory_opens_and_saves_but_does_not_run(user, tmp_path):
    cart, path = vehicle_data(DELAYS, body="cart"), tmp_path / "crowd.vehicle.json"
    starts = [{}, *[{"vehicle": cart}] * 100]
    path.write_text(json.dumps(cart | {"scene": {"starts": starts}}))
    user.state.files.open(path)
    assert "over the limit of 128 MB" in user.state.tab.problems[-1].message
    user.state.document.save(path)
    assert len(json.loads(path.read_bytes())["scene"]["starts"]) == 101


def test_copies_count_toward_the_limit():
    with pytest.raises(InputError, match=r"these 200 carts need \d+ MB"):
        record(vehicle(DELAYS, body="cart"), scene=table(population=200), ticks=1)
