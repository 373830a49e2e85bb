"""Learn → The book, and what the inspector shows of a retina."""

import pytest

from braitenberg.nodes.graph.elements import End
from braitenberg.vehicles import gallery_names, load_vehicle
from braitenberg.vehicles.edits.basic import SetMetadata
from braitenberg.vehicles.gallery import gallery_path
from tests.support.builders import source, table, vehicle


def test_the_tour_goes_through_every_vehicle_of_the_book_in_one_tab(user):
    strip, documents = user.window.panels.book, user.state.documents
    user.state.book.resume()
    tabs = len(documents.tabs)
    for name in (name for name in gallery_names() if name.startswith("book-")):
        assert user.state.whole_vehicle == load_vehicle(name)
        assert (strip.isVisible(), len(strip.task.text()) > 40) == (True, True)
        user.click(strip.onward)
    assert (user.state.book.chapter, len(documents.tabs)) == ("book-1", tabs)


def test_the_tour_keeps_a_changed_vehicle_and_its_place(user):
    tour, documents = user.state.book, user.state.documents
    tour.resume()
    documents.apply(SetMetadata("name", "Mine"))
    tour.turn(1)
    assert "Mine" in [tab.title for tab in documents.tabs]
    tour.leave()
    assert not user.window.panels.book.isVisible()
    tour.resume()
    assert tour.chapter == "book-2a"


def test_the_inspector_shows_the_bright_lamp_as_light_and_only_the_dim_one_as_motion(user):
    user.state.files.open(gallery_path("book-8"))
    user.settle()
    user.click(user.card("retina"))
    user.state.playback.step(3)
    rows = user.window.panels.inspector.page.retina.rows
    brightest = rows["raw"].index(max(rows["raw"]))
    assert (brightest >= 6, sum(rows["motion"][:6]) > sum(rows["motion"][6:])) == (True, True)


def test_the_tour_takes_the_place_of_the_offer_of_the_tutorial(user):
    user.window.panels.welcome.start()
    user.state.book.resume()
    assert user.window.panels.welcome.isHidden()


def test_a_time_can_be_typed_in_seconds(user):
    user.load("book-11")
    bead = next(node.id for node in user.vehicle.nodes if node.type == "ergotrix")
    user.state.selection.select({bead})
    for typed, ticks in (("1.5 s", 99), ("2 seconds", 132), ("60 ticks", 60), ("1e999 s", 60)):
        user.fill(user.editor("ticks").field, typed)
        assert user.vehicle.node_by_id[bead].params["ticks"] == ticks


@pytest.mark.parametrize("workspace", ["design", "world"])
def test_a_lamp_that_is_dragged_is_motion_until_it_rests(user, workspace):
    eye = vehicle({"eye": ("sensor.retina", {"reads": "motion"})}, body="cart")
    user.load(eye, table([source(0, 150)]))
    user.workspace(workspace)
    user.play(5)
    assert user.state.playback.readout.output(End("eye", "right")) == 0
    user.drag(user.in_world(0, 150), user.in_world(80, 150))
    for ticks, moves in ((1, True), (20, False)):
        user.play(ticks)
        assert (user.state.playback.readout.output(End("eye", "right")) > 0) == moves


def test_the_tour_stays_on_show_when_another_cart_is_clicked(user):
    tour = user.state.book
    tour.resume()
    while tour.chapter != "book-6":
        tour.turn(1)
    first = user.state.tab
    user.play(5)
    other = user.state.playback.run.world.bodies()[1]
    user.click(user.in_world(other["x"], other["y"]))
    assert (user.state.tab is first, user.window.panels.book.isVisible()) == (False, True)
