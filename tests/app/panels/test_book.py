"""Learn → The book, and what the inspector shows of a retina."""

from braitenberg.vehicles import gallery_names, load_vehicle
from braitenberg.vehicles.edits.basic import SetMetadata
from braitenberg.vehicles.gallery import gallery_path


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
    user.click(user.card("retina"))
    user.state.playback.step(3)
    rows = user.window.panels.inspector.page.retina.rows
    brightest = rows["raw"].index(max(rows["raw"]))
    assert (brightest >= 6, sum(rows["motion"][:6]) > sum(rows["motion"][6:])) == (True, True)
