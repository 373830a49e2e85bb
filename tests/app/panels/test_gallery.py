import pytest

from braitenberg.vehicles import gallery_names

pytestmark = pytest.mark.usefixtures("compiled")


def test_the_browser_pictures_searches_and_opens_the_gallery(user, qtbot):
    user.button("browse")
    browser = user.window.secondary.gallery
    assert list(browser.entries) == gallery_names()
    qtbot.waitUntil(lambda: len(browser.pictures) >= 2, timeout=60_000)
    assert browser.pictures["book-1"] != browser.pictures["book-2a"]
    qtbot.waitUntil(browser.search.hasFocus)
    user.type("smash")
    assert list(browser.entries) == ["book-2b", "book-3c"]
    user.keys("Return")
    assert (user.vehicle.name, browser.isVisible()) == ("2b Aggression", False)
